#include "features/common/progress_bar.h"

#include "ui/html.h"

void progress_bar_write(Buffer *out, const char *label, float fraction) {
    html_append(out, "<progress aria-label='%s' max=100 value=%d></progress>", label,
                (int)(100 * fraction));
}
