#include "ui/run_caption.h"

#include "ui/pack_text.h"
#include "ui/widgets.h"

void run_caption_write(Buffer *out, const View *view) {
    const GameSetup *setup = defense_get_setup(view->defense);
    html_append(out, "<p class=note>%s · %s",
                pack_text_translate(view_get_pack(view), defense_get_map(view->defense)->name),
                ui_get_difficulty_label(setup->difficulty));
    if (setup->modifier) html_append(out, " · %s", modifier_get_text(setup->modifier).name);
    /* TRANSLATORS: Marks a run in which the player used rewind, the forecast or a hint. */
    if (view->assisted) html_append(out, " · %s", _("Assisted"));
    html_append(out, "</p>");
}
