#include "cli/server/http.h"

#include "base/json_write.h"
#include "base/memory.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static constexpr int32_t CONNECTIONS_MAX = 800;
static constexpr int32_t CONNECTIONS_PER_ADDRESS_MAX = 400;
static constexpr int32_t LARGE_TRANSFERS_MAX = 32;
static constexpr int32_t LARGE_TRANSFERS_PER_ADDRESS_MAX = 8;
static constexpr int32_t IDLE_TIMEOUT_SECONDS = 15;
static constexpr int32_t THREAD_STACK_BYTES = 1024 * 1024;

struct HttpServer {
    struct MHD_Daemon *daemon;
    HttpHandler handler;
    TrustedProxies proxies;
    /* One connection of a proxy carries the requests of many clients in turn, so the limit for each
     * address applies both to the connections of a peer and to the active requests of a client. */
    atomic_int connection_counts[CLIENT_SLOT_COUNT], request_counts[CLIENT_SLOT_COUNT];
    atomic_int large_transfer_total, large_transfer_counts[CLIENT_SLOT_COUNT];
};

static in_port_t *get_port_field(struct sockaddr *address) {
    if (address->sa_family == AF_INET6) return &((struct sockaddr_in6 *)address)->sin6_port;
    return &((struct sockaddr_in *)address)->sin_port;
}

/* Returns -1 with errno set on failure. */
static int open_listen_socket(struct addrinfo *address_info, int32_t *port) {
    int listen_socket =
        socket(address_info->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listen_socket < 0) return -1;
    *get_port_field(address_info->ai_addr) = htons((uint16_t)*port);
    if (setsockopt(listen_socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listen_socket, address_info->ai_addr, address_info->ai_addrlen) != 0 ||
        listen(listen_socket, SOMAXCONN) != 0 ||
        getsockname(listen_socket, address_info->ai_addr, &address_info->ai_addrlen) != 0) {
        int saved_errno = errno;
        close(listen_socket);
        errno = saved_errno;
        return -1;
    }
    *port = ntohs(*get_port_field(address_info->ai_addr));
    return listen_socket;
}

int http_listen(const char *host, int32_t *port, int32_t fallback_port_count, Error *error) {
    struct addrinfo *address_info;
    int lookup_error =
        getaddrinfo(host, nullptr, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &address_info);
    if (lookup_error) {
        error_set_format(error, SERVER_ERROR_LISTEN_FAILED, "cannot listen on %s: %s", host,
                         gai_strerror(lookup_error));
        return -1;
    }
    int listen_socket;
    while ((listen_socket = open_listen_socket(address_info, port)) < 0 && errno == EADDRINUSE &&
           fallback_port_count-- > 0 && *port < UINT16_MAX)
        ++*port;
    if (listen_socket < 0 && errno == EADDRINUSE)
        error_set_format(
            error, SERVER_ERROR_PORT_IN_USE,
            "port %d is already in use; choose another with --port, or --port 0 for any", *port);
    else if (listen_socket < 0)
        error_set_format(error, SERVER_ERROR_LISTEN_FAILED, "cannot listen on %s port %d: %s", host,
                         *port, strerror(errno));
    freeaddrinfo(address_info);
    return listen_socket;
}

bool http_request_is_read_only(const HttpRequest *request) {
    return strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
}

const char *http_request_get_parameter(const HttpRequest *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *http_request_get_header(const HttpRequest *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

typedef struct {
    const char *name;
    Buffer *list;
} HeaderSearch;

static enum MHD_Result append_matching_header(void *context,
                                              enum MHD_ValueKind kind [[maybe_unused]],
                                              const char *name, const char *value) {
    const HeaderSearch *search = context;
    if (value && strcasecmp(name, search->name) == 0)
        buffer_printf(search->list, "%s%s", search->list->length ? "," : "", value);
    return MHD_YES;
}

void http_request_join_headers(const HttpRequest *request, const char *name, Buffer *list) {
    MHD_get_connection_values(request->connection, MHD_HEADER_KIND, append_matching_header,
                              &(HeaderSearch){name, list});
}

HttpResponse http_response_add_header(HttpResponse response, const char *name, const char *value) {
    MHD_add_response_header(response.handle, name, value);
    return response;
}

HttpResponse http_response_from_buffer(unsigned status, const char *content_type, Buffer *body) {
    HttpResponse response = {
        status, MHD_create_response_from_buffer(body->length, body->data, MHD_RESPMEM_MUST_FREE),
        body->length};
    *body = (Buffer){};
    return http_response_add_header(response, "Content-Type", content_type);
}

HttpResponse http_response_from_json(unsigned status, Buffer *body) {
    buffer_append_string(body, "\n");
    return http_response_from_buffer(status, HTTP_JSON_CONTENT_TYPE, body);
}

HttpResponse http_response_from_error(unsigned status, const char *format, ...) {
    Buffer message = {}, body = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    JsonWriter json = {.output = &body};
    json_begin_object(&json, nullptr);
    json_write_string(&json, "error", buffer_get_string(&message));
    json_end_object(&json);
    buffer_free(&message);
    return http_response_from_json(status, &body);
}

HttpResponse http_response_method_not_allowed(const char *allowed_methods) {
    HttpResponse response = http_response_from_error(MHD_HTTP_METHOD_NOT_ALLOWED,
                                                     "This address takes only %s", allowed_methods);
    return http_response_add_header(response, "Allow", allowed_methods);
}

static enum MHD_Result send_response(struct MHD_Connection *connection, HttpResponse response) {
    http_response_add_header(response, "X-Content-Type-Options", "nosniff");
    if (!MHD_get_response_header(response.handle, "Cache-Control"))
        http_response_add_header(response, "Cache-Control", "no-cache");
    enum MHD_Result result = MHD_queue_response(connection, response.status, response.handle);
    MHD_destroy_response(response.handle);
    return result;
}

/* A response sent during an upload is lost when the connection resets, so a body over the limit is
 * read and discarded before it is rejected, unless it is also over this limit. */
static constexpr size_t DISCARDED_BYTES_MAX = 3 * HTTP_BODY_BYTES_MAX;

typedef struct {
    HttpRequest request;
    size_t received;
    bool is_large_transfer; /* Whether it counts toward the limits on those. */
    bool is_discarding;
} Upload;

static HttpResponse reject_large_body(void) {
    return http_response_from_error(MHD_HTTP_CONTENT_TOO_LARGE,
                                    "A request may hold at most %zu bytes", HTTP_BODY_BYTES_MAX);
}

static HttpResponse reject_large_transfer(void) {
    HttpResponse response =
        http_response_from_error(MHD_HTTP_SERVICE_UNAVAILABLE, "The server is busy; try again");
    return http_response_add_header(response, "Retry-After", "5");
}

static void end_large_transfer(HttpServer *server, Upload *upload) {
    if (!upload->is_large_transfer) return;
    upload->is_large_transfer = false;
    atomic_fetch_sub(&server->large_transfer_total, 1);
    atomic_fetch_sub(
        &server->large_transfer_counts[client_address_get_slot(upload->request.client)], 1);
}

/* Returns whether the request may keep `byte_count` bytes in memory until it completes. */
static bool reserve_memory(HttpServer *server, Upload *upload, size_t byte_count) {
    if (byte_count <= HTTP_SMALL_BODY_BYTES_MAX || upload->is_large_transfer) return true;
    upload->is_large_transfer = true;
    int32_t slot = client_address_get_slot(upload->request.client);
    int32_t total = atomic_fetch_add(&server->large_transfer_total, 1);
    int32_t client_count = atomic_fetch_add(&server->large_transfer_counts[slot], 1);
    if (total >= LARGE_TRANSFERS_MAX || client_count >= LARGE_TRANSFERS_PER_ADDRESS_MAX)
        end_large_transfer(server, upload);
    return upload->is_large_transfer;
}

/* Starts discarding the body unless it may grow to `byte_count` bytes. */
static void admit_body(HttpServer *server, Upload *upload, size_t byte_count) {
    if (!upload->is_discarding && byte_count <= HTTP_BODY_BYTES_MAX &&
        reserve_memory(server, upload, byte_count))
        return;
    upload->is_discarding = true;
    buffer_free(&upload->request.body);
    end_large_transfer(server, upload);
}

static HttpResponse reject_body(size_t byte_count) {
    return byte_count > HTTP_BODY_BYTES_MAX ? reject_large_body() : reject_large_transfer();
}

static HttpResponse run_handler(HttpServer *server, Upload *upload) {
    HttpResponse response =
        server->handler.handle_request(server->handler.context, &upload->request);
    buffer_free(&upload->request.body);
    if (reserve_memory(server, upload, response.buffered_bytes)) return response;
    MHD_destroy_response(response.handle);
    return reject_large_transfer();
}

static ClientAddress get_peer_address(struct MHD_Connection *connection) {
    return client_address_from_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

static ClientAddress find_client(const HttpServer *server, const HttpRequest *request) {
    Buffer forwarded_for = {};
    http_request_join_headers(request, "X-Forwarded-For", &forwarded_for);
    ClientAddress client = trusted_proxies_find_client(
        &server->proxies, get_peer_address(request->connection), forwarded_for.data);
    buffer_free(&forwarded_for);
    return client;
}

static atomic_int *get_request_count(HttpServer *server, const Upload *upload) {
    return &server->request_counts[client_address_get_slot(upload->request.client)];
}

static HttpResponse reject_concurrent_request(void) {
    HttpResponse response =
        http_response_from_error(MHD_HTTP_TOO_MANY_REQUESTS, "Too many requests at once");
    return http_response_add_header(response, "Retry-After", "1");
}

/* Called once with the headers, once for each chunk of the body, and once more at its end. */
static enum MHD_Result on_request_data(void *context, struct MHD_Connection *connection,
                                       const char *path, const char *method, const char *,
                                       const char *chunk, size_t *chunk_length,
                                       void **request_context) {
    HttpServer *server = context;
    Upload *upload = *request_context;
    if (!upload) {
        *request_context = upload = NEW(Upload, 1);
        upload->request = (HttpRequest){.connection = connection, .method = method, .path = path};
        upload->request.client = find_client(server, &upload->request);
        if (atomic_fetch_add(get_request_count(server, upload), 1) >= CONNECTIONS_PER_ADDRESS_MAX)
            return send_response(connection, reject_concurrent_request());
        const char *length = http_request_get_header(&upload->request, "Content-Length");
        size_t declared_bytes = length ? strtoul(length, nullptr, 10) : 0;
        admit_body(server, upload, declared_bytes);
        bool is_waiting_to_send = http_request_get_header(&upload->request, "Expect") != nullptr;
        if (upload->is_discarding && (is_waiting_to_send || declared_bytes > DISCARDED_BYTES_MAX))
            return send_response(connection, reject_body(declared_bytes));
        return MHD_YES;
    }
    if (*chunk_length) {
        upload->received += *chunk_length;
        admit_body(server, upload, upload->received);
        if (!upload->is_discarding) buffer_append(&upload->request.body, chunk, *chunk_length);
        *chunk_length = 0;
        return upload->received <= DISCARDED_BYTES_MAX ? MHD_YES : MHD_NO;
    }
    return send_response(connection, upload->is_discarding ? reject_body(upload->received)
                                                           : run_handler(server, upload));
}

static void on_request_completed(void *context, struct MHD_Connection *, void **request_context,
                                 enum MHD_RequestTerminationCode termination_code
                                 __attribute__((unused))) {
    Upload *upload = *request_context;
    if (!upload) return;
    atomic_fetch_sub(get_request_count(context, upload), 1);
    end_large_transfer(context, upload);
    buffer_free(&upload->request.body);
    free(upload);
    *request_context = nullptr;
}

static enum MHD_Result should_accept_connection(void *context, const struct sockaddr *address,
                                                socklen_t) {
    const HttpServer *server = context;
    ClientAddress peer = client_address_from_socket(address);
    bool is_within_limit =
        server->connection_counts[client_address_get_slot(peer)] < CONNECTIONS_PER_ADDRESS_MAX;
    return is_within_limit || trusted_proxies_contain(&server->proxies, peer) ? MHD_YES : MHD_NO;
}

static void count_connection(void *context, struct MHD_Connection *connection, void **,
                             enum MHD_ConnectionNotificationCode code) {
    HttpServer *server = context;
    atomic_fetch_add(
        &server->connection_counts[client_address_get_slot(get_peer_address(connection))],
        code == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1);
}

HttpServer *http_start_server(int listen_socket, HttpHandler handler,
                              const TrustedProxies *proxies) {
    HttpServer *server = NEW(HttpServer, 1);
    server->handler = handler;
    server->proxies = *proxies;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listen_socket, nullptr},
        {MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS_MAX, nullptr},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_TIMEOUT_SECONDS, nullptr},
        {MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK_BYTES, nullptr},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)on_request_completed, server},
        {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)count_connection, server},
        {MHD_OPTION_END, 0, nullptr},
    };
    unsigned mode = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC;
    server->daemon = MHD_start_daemon(mode, 0, should_accept_connection, server, on_request_data,
                                      server, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    if (server->daemon) return server;
    free(server);
    return nullptr;
}

void http_stop_server(HttpServer *server) {
    MHD_stop_daemon(server->daemon);
    free(server);
}
