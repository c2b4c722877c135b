/* Interprets the request headers that hold lists. Each may be repeated over several lines. */
#pragma once

#include "cli/server/http.h"

/* Whether Accept-Encoding allows gzip. */
bool http_headers_accept_gzip(const HttpRequest *request);

/* Whether If-None-Match is `*` or lists `entity_tag`, which includes its quotes. The comparison is
 * weak: a `W/` prefix is ignored. */
bool http_headers_match_entity_tag(const HttpRequest *request, const char *entity_tag);
