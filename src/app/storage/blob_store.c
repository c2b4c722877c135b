#include "app/storage/blob_store.h"

#include "base/memory.h"
#include "base/text.h"

constexpr double RETRY_DELAY_MS = 1000;
constexpr size_t MEGABYTE = (size_t)1024 * 1024;

typedef struct {
    StorageKey key;
    Buffer bytes;
    int32_t write_id; /* Of the pending write, or 0. */
    RetryTimer retry;
} UnwrittenBlob;

/* A pending request whose response the store sees before the caller does. */
typedef struct {
    int32_t id;
    Service service;
    StorageKey key; /* The prefix, for SERVICE_LIST_BLOBS. */
    ResponseHandler handler;
} BlobRequest;

struct BlobStore {
    Platform *platform;
    RequestQueue *requests;
    UnwrittenBlob *unwritten;
    int32_t unwritten_count, unwritten_capacity;
    BlobRequest *pending;
    int32_t pending_count, pending_capacity;
    int32_t last_request_id;
};

void retry_timer_start(RetryTimer *timer, double now_ms, size_t length) {
    size_t megabyte_count = length / MEGABYTE;
    *timer = (RetryTimer){true, now_ms + RETRY_DELAY_MS * (double)(1 + megabyte_count)};
}

BlobStore *blob_store_new(Platform *platform, RequestQueue *requests) {
    BlobStore *blobs = NEW(BlobStore, 1);
    *blobs = (BlobStore){.platform = platform, .requests = requests};
    return blobs;
}

void blob_store_free(BlobStore *blobs) {
    for (int32_t i = 0; i < blobs->unwritten_count; i++) buffer_free(&blobs->unwritten[i].bytes);
    free(blobs->unwritten);
    free(blobs->pending);
    free(blobs);
}

/* ---- Unwritten blobs ---- */

static UnwrittenBlob *find_unwritten(const BlobStore *blobs, const StorageKey *key) {
    for (int32_t i = 0; i < blobs->unwritten_count; i++)
        if (storage_key_equals(&blobs->unwritten[i].key, key)) return &blobs->unwritten[i];
    return nullptr;
}

/* Accepts nullptr. */
static void drop_unwritten(BlobStore *blobs, UnwrittenBlob *blob) {
    if (!blob) return;
    buffer_free(&blob->bytes);
    *blob = blobs->unwritten[--blobs->unwritten_count];
}

bool blob_store_is_unwritten(const BlobStore *blobs, const StorageKey *key) {
    return find_unwritten(blobs, key) != nullptr;
}

bool blob_store_has_unwritten(const BlobStore *blobs) {
    return blobs->unwritten_count > 0;
}

bool blob_store_has_failed(const BlobStore *blobs) {
    for (int32_t i = 0; i < blobs->unwritten_count; i++)
        if (blobs->unwritten[i].retry.has_failed) return true;
    return false;
}

/* ---- Requests ---- */

static void finish_write(BlobStore *blobs, const BlobRequest *request, bool is_committed) {
    UnwrittenBlob *blob = find_unwritten(blobs, &request->key);
    if (!blob || blob->write_id != request->id) return;
    blob->write_id = 0;
    if (is_committed)
        drop_unwritten(blobs, blob);
    else
        retry_timer_start(&blob->retry, platform_get_monotonic_ms(blobs->platform),
                          blob->bytes.length);
}

static void on_response(void *context, int32_t id, const Response *response) {
    BlobStore *blobs = context;
    BlobRequest *slot = blobs->pending;
    while (slot->id != id) slot++;
    BlobRequest request = *slot;
    *slot = blobs->pending[--blobs->pending_count];

    Response result = *response;
    Buffer bytes = {}; /* A copy, because the handler may replace an unwritten blob. */
    const UnwrittenBlob *blob = find_unwritten(blobs, &request.key);
    if (request.service == SERVICE_PUT_BLOB) {
        finish_write(blobs, &request, response->status != 0);
    } else if (request.service == SERVICE_GET_BLOB && blob) {
        buffer_append(&bytes, blob->bytes.data, blob->bytes.length);
        result = (Response){1, buffer_get_string(&bytes), bytes.length};
    } else if (request.service == SERVICE_LIST_BLOBS) {
        buffer_append(&bytes, response->bytes, response->length);
        for (int32_t i = 0; i < blobs->unwritten_count; i++)
            if (storage_key_has_prefix(&blobs->unwritten[i].key, request.key.name))
                key_list_add(&bytes, &blobs->unwritten[i].key);
        result = (Response){response->status, buffer_get_string(&bytes), bytes.length};
    }
    if (request.handler.on_response)
        request.handler.on_response(request.handler.context, request.handler.tag, &result);
    buffer_free(&bytes);
}

static void send_request(BlobStore *blobs, Service service, const StorageKey *key,
                         const void *bytes, size_t length, ResponseHandler handler) {
    request_send(blobs->requests, &(Request){.service = service,
                                             .text = storage_key_qualify("", key).text,
                                             .bytes = bytes,
                                             .length = length,
                                             .on_response = handler.on_response,
                                             .context = handler.context,
                                             .tag = handler.tag});
}

/* Returns a handler that passes the response through on_response() to `handler`. */
static ResponseHandler intercept_response(BlobStore *blobs, Service service, const StorageKey *key,
                                          ResponseHandler handler) {
    RESERVE(blobs->pending, blobs->pending_capacity, blobs->pending_count + 1);
    int32_t id = ++blobs->last_request_id;
    blobs->pending[blobs->pending_count++] = (BlobRequest){id, service, *key, handler};
    return (ResponseHandler){on_response, blobs, id};
}

void blob_store_get(BlobStore *blobs, const StorageKey *key, ResponseHandler handler) {
    send_request(blobs, SERVICE_GET_BLOB, key, nullptr, 0,
                 intercept_response(blobs, SERVICE_GET_BLOB, key, handler));
}

void blob_store_list(BlobStore *blobs, const char *prefix, ResponseHandler handler) {
    StorageKey key = {.area = STORAGE_LOCAL};
    text_copy(key.name, sizeof key.name, prefix);
    send_request(blobs, SERVICE_LIST_BLOBS, &key, nullptr, 0,
                 intercept_response(blobs, SERVICE_LIST_BLOBS, &key, handler));
}

void blob_store_put(BlobStore *blobs, const StorageKey *key, const void *bytes, size_t length,
                    ResponseHandler handler) {
    send_request(blobs, SERVICE_PUT_BLOB, key, bytes, length, handler);
}

static void start_write(BlobStore *blobs, UnwrittenBlob *blob, ResponseHandler handler) {
    handler = intercept_response(blobs, SERVICE_PUT_BLOB, &blob->key, handler);
    blob->write_id = handler.tag;
    blob_store_put(blobs, &blob->key, blob->bytes.data, blob->bytes.length, handler);
}

void blob_store_save(BlobStore *blobs, const StorageKey *key, const Buffer *bytes,
                     ResponseHandler handler) {
    UnwrittenBlob *blob = find_unwritten(blobs, key);
    if (!blob) {
        RESERVE(blobs->unwritten, blobs->unwritten_capacity, blobs->unwritten_count + 1);
        blob = &blobs->unwritten[blobs->unwritten_count++];
        *blob = (UnwrittenBlob){.key = *key};
    }
    buffer_truncate(&blob->bytes, 0);
    buffer_append(&blob->bytes, bytes->data, bytes->length);
    start_write(blobs, blob, handler);
}

void blob_store_remove(BlobStore *blobs, const StorageKey *key, ResponseHandler handler) {
    drop_unwritten(blobs, find_unwritten(blobs, key));
    send_request(blobs, SERVICE_REMOVE_BLOB, key, nullptr, 0, handler);
}

void blob_store_retry(BlobStore *blobs, bool is_forced) {
    for (int32_t i = 0; i < blobs->unwritten_count; i++) {
        UnwrittenBlob *blob = &blobs->unwritten[i];
        if (!blob->write_id &&
            (is_forced || platform_get_monotonic_ms(blobs->platform) >= blob->retry.due_ms))
            start_write(blobs, blob, (ResponseHandler){});
    }
}
