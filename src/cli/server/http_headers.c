#include "cli/server/http_headers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Returns the `q` parameter in `parameters`, or 1 if there is none. */
static double parse_quality(const char *parameters) {
    const char *quality = strcasestr(parameters, "q=");
    return quality ? strtod(quality + strlen("q="), nullptr) : 1;
}

bool http_headers_accept_gzip(const HttpRequest *request) {
    Buffer list = {};
    http_request_join_headers(request, "Accept-Encoding", &list);
    double gzip_quality = -1, wildcard_quality = 0;
    for (char *rest = list.data, *item; (item = strsep(&rest, ","));) {
        item += strspn(item, " \t");
        double quality = parse_quality(item);
        item[strcspn(item, "; \t")] = '\0';
        if (strcasecmp(item, "gzip") == 0 || strcasecmp(item, "x-gzip") == 0)
            gzip_quality = quality;
        if (strcmp(item, "*") == 0) wildcard_quality = quality;
    }
    buffer_free(&list);
    return (gzip_quality >= 0 ? gzip_quality : wildcard_quality) > 0;
}

static bool list_contains_tag(const char *list, const char *entity_tag) {
    for (;;) {
        list += strspn(list, ", \t");
        if (*list == '*') return true;
        if (strncmp(list, "W/", 2) == 0) list += 2;
        if (strncmp(list, entity_tag, strlen(entity_tag)) == 0) return true;
        /* A tag may contain commas, so it ends only at its closing quote. */
        const char *closing_quote = *list == '"' ? strchr(list + 1, '"') : nullptr;
        if (!closing_quote) return false;
        list = closing_quote + 1;
    }
}

bool http_headers_match_entity_tag(const HttpRequest *request, const char *entity_tag) {
    Buffer list = {};
    http_request_join_headers(request, "If-None-Match", &list);
    bool matches = list_contains_tag(buffer_get_string(&list), entity_tag);
    buffer_free(&list);
    return matches;
}
