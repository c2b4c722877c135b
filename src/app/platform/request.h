/* Asynchronous requests to the browser's services.
 *
 * Memory: the queue retains only each request's callback, context and tag. `text` and `bytes` are
 * copied before request_send() returns, and `context` must stay valid until the callback has run or
 * the queue is freed. */
#pragma once

#include "app/platform/platform.h"

typedef struct {
    int32_t status; /* 0 on failure. Otherwise 1, or the service's own, such as an HTTP status. */
    const char *bytes; /* NUL-terminated, and valid until the callback returns. */
    size_t length;
} Response;

typedef void ResponseCallback(void *context, int32_t tag, const Response *response);

/* service.h says which fields each service reads. */
typedef struct {
    Service service;
    const char *text; /* May be nullptr. */
    const void *bytes;
    size_t length;
    size_t limit;

    ResponseCallback *on_response; /* May be nullptr. */
    void *context;
    int32_t tag; /* Passed to `on_response`, for example to detect a stale response. */
} Request;

typedef struct RequestQueue RequestQueue;

/* `platform` must outlive the queue. */
RequestQueue *request_queue_new(Platform *platform);

/* Drops the pending requests without calling their callbacks. */
void request_queue_free(RequestQueue *queue);

/* Starts `request`. Its callback runs exactly once, never before this function returns. */
void request_send(RequestQueue *queue, const Request *request);

/* Completes the pending request `request_id`. Returns whether it had a callback. */
bool request_queue_complete(RequestQueue *queue, int32_t request_id, const Response *response);
