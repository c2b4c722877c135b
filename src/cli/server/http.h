/* An HTTP server on libmicrohttpd, with one thread for each connection, so that a slow client or
 * handler blocks no other.
 *
 * Memory: a request and its strings are valid until its handler returns. The handler creates
 * exactly one response and returns it, and the server frees it. */
#pragma once

#include "base/buffer.h"
#include "cli/server/server_error.h"
#include "cli/server/trusted_proxies.h"

#include <microhttpd.h>
#include <stdint.h>

#define HTTP_JSON_CONTENT_TYPE "application/json; charset=utf-8"

/* Holds a script of SCRIPT_BYTES_MAX with its newlines escaped. */
constexpr size_t HTTP_BODY_BYTES_MAX = 20 * 1024 * 1024;

/* To bound memory, only a few requests at a time may have a larger body or buffered response. The
 * others get status 503. */
constexpr size_t HTTP_SMALL_BODY_BYTES_MAX = 2 * 1024 * 1024;

typedef struct {
    struct MHD_Connection *connection;
    const char *method, *path;
    ClientAddress client; /* The peer, or the client that a trusted proxy names. */
    Buffer body;
} HttpRequest;

typedef struct {
    unsigned status;
    struct MHD_Response *handle;
    size_t buffered_bytes; /* The size of the body, if this response alone keeps it in memory. */
} HttpResponse;

/* Called concurrently, once for each request, after its whole body has arrived. */
typedef struct {
    HttpResponse (*handle_request)(void *context, const HttpRequest *request);
    void *context;
} HttpHandler;

/* Returns a listening socket and sets `*port` to its port, or returns -1 with `error` set. Port 0
 * selects any free port. If `*port` is in use, up to `fallback_port_count` following ports are
 * tried. */
[[nodiscard]] int http_listen(const char *host, int32_t *port, int32_t fallback_port_count,
                              Error *error);

typedef struct HttpServer HttpServer;

/* Takes ownership of `listen_socket`, and copies `proxies`. Returns nullptr on failure. */
[[nodiscard]] HttpServer *http_start_server(int listen_socket, HttpHandler handler,
                                            const TrustedProxies *proxies);

/* Waits for every running handler, and frees `server`. */
void http_stop_server(HttpServer *server);

/* True for GET and HEAD. */
bool http_request_is_read_only(const HttpRequest *request);

/* Each returns nullptr if the query parameter or header is absent. */
const char *http_request_get_parameter(const HttpRequest *request, const char *name);
const char *http_request_get_header(const HttpRequest *request, const char *name);

/* Writes the values of every header called `name`, in order and separated by commas, to the empty
 * `list`. */
void http_request_join_headers(const HttpRequest *request, const char *name, Buffer *list);

/* Each takes the memory of `body`, and leaves it zeroed. */
HttpResponse http_response_from_buffer(unsigned status, const char *content_type, Buffer *body);
HttpResponse http_response_from_json(unsigned status, Buffer *body);

/* The body is `{"error": MESSAGE}`. */
[[gnu::format(printf, 2, 3)]] HttpResponse http_response_from_error(unsigned status,
                                                                    const char *format, ...);

/* Status 405. `allowed_methods` is the value of the Allow header. */
HttpResponse http_response_method_not_allowed(const char *allowed_methods);

/* Copies `name` and `value`, and returns `response`. Cache-Control defaults to `no-cache`. */
HttpResponse http_response_add_header(HttpResponse response, const char *name, const char *value);
