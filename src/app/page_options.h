/* The options in the page's URL, which docs/page.md lists. They last for one visit. */
#pragma once

#include <stdint.h>

typedef struct {
    bool is_clock_manual;
    int32_t quality_override; /* Numbered as SETTING_QUALITY. 0 leaves that setting in effect. */
} PageOptions;

/* `query` is empty or starts with '?'. Unknown parameters are ignored. */
PageOptions page_options_parse(const char *query);
