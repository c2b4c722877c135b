#include "app/page_options.h"

#include "scene/draw_list.h"

#include <string.h>

/* `parameter` is a whole "name=value" pair. */
static bool has_parameter(const char *query, const char *parameter) {
    size_t length = strlen(parameter);
    for (const char *separator = query; (separator = strpbrk(separator, "?&")); separator++) {
        const char *start = separator + 1;
        if (strcspn(start, "&") == length && strncmp(start, parameter, length) == 0) return true;
    }
    return false;
}

PageOptions page_options_parse(const char *query) {
    static const char *const QUALITY_PARAMETERS[QUALITY_COUNT] = {"quality=low", "quality=medium",
                                                                  "quality=high"};
    PageOptions options = {.is_clock_manual = has_parameter(query, "clock=manual")};
    for (int32_t i = 0; i < QUALITY_COUNT; i++)
        if (has_parameter(query, QUALITY_PARAMETERS[i])) options.quality_override = i + 1;
    return options;
}
