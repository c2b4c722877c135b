#include "cli/server/origin_check.h"

#include <string.h>
#include <strings.h>

/* `host` is the value of a Host or X-Forwarded-Host header, or nullptr. Only the first item of a
 * list counts. The scheme is not compared, because a proxy may terminate TLS. */
static bool origin_matches_host(const char *origin, const char *host) {
    const char *separator = strstr(origin, "://");
    if (!separator || !host) return false;
    const char *authority = separator + strlen("://");
    size_t authority_length = strlen(authority), host_length = strcspn(host, ", \t");
    if (strncasecmp(authority, host, authority_length) != 0) return false;
    /* Origin omits the scheme's default port, and Host may include it. */
    const char *default_port = strncmp(origin, "https:", strlen("https:")) == 0 ? ":443" : ":80";
    return host_length == authority_length ||
           (host_length == authority_length + strlen(default_port) &&
            strncmp(host + authority_length, default_port, strlen(default_port)) == 0);
}

bool origin_check_is_cross_origin(const HttpRequest *request) {
    /* Browsers send this only over HTTPS and to loopback. It holds even if a proxy rewrites Host.
     */
    const char *site = http_request_get_header(request, "Sec-Fetch-Site");
    if (site) return strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
    /* X-Forwarded-Host needs no trusted proxy: a page of another origin can set it only after a
     * CORS preflight, which this server never grants. */
    const char *origin = http_request_get_header(request, "Origin");
    return origin && !origin_matches_host(origin, http_request_get_header(request, "Host")) &&
           !origin_matches_host(origin, http_request_get_header(request, "X-Forwarded-Host"));
}
