/* Blobs in IndexedDB. Operations take effect, and respond, in the order of their calls.
 *
 * A blob given to blob_store_save() stays in memory until its transaction has committed. Until then
 * it is read and listed as if it were stored, and a failed write is retried.
 *
 * Memory: every function copies its bytes. Free the store only when the RequestQueue will complete
 * no more requests. */
#pragma once

#include "app/platform/request.h"
#include "app/storage/storage_key.h"

typedef struct BlobStore BlobStore;

/* As in a Request. `on_response` may be nullptr. */
typedef struct {
    ResponseCallback *on_response;
    void *context;
    int32_t tag;
} ResponseHandler;

/* When to repeat a failed write. A zeroed RetryTimer has not failed. */
typedef struct {
    bool has_failed;
    double due_ms;
} RetryTimer;

/* Records a failure at `now_ms`. The delay is a second, and another for each whole megabyte of
 * `length`, so that retries take a bounded share of the main thread. */
void retry_timer_start(RetryTimer *timer, double now_ms, size_t length);

/* `platform` and `requests` must outlive the store. */
[[nodiscard]] BlobStore *blob_store_new(Platform *platform, RequestQueue *requests);
void blob_store_free(BlobStore *blobs);

/* Responds as SERVICE_GET_BLOB does. */
void blob_store_get(BlobStore *blobs, const StorageKey *key, ResponseHandler handler);

/* Responds with the key list of the blobs whose names start with `prefix`. If the status is 0, the
 * list has only the unwritten ones. */
void blob_store_list(BlobStore *blobs, const char *prefix, ResponseHandler handler);

/* Makes one attempt to write the blob. */
void blob_store_put(BlobStore *blobs, const StorageKey *key, const void *bytes, size_t length,
                    ResponseHandler handler);

/* Writes the blob, and retries in blob_store_retry(). `handler` receives the first outcome. */
void blob_store_save(BlobStore *blobs, const StorageKey *key, const Buffer *bytes,
                     ResponseHandler handler);

void blob_store_remove(BlobStore *blobs, const StorageKey *key, ResponseHandler handler);

/* Repeats the failed writes that are due, or all of them if `is_forced`. */
void blob_store_retry(BlobStore *blobs, bool is_forced);

/* These three describe the blobs of blob_store_save() that have not been committed. */
bool blob_store_is_unwritten(const BlobStore *blobs, const StorageKey *key);
bool blob_store_has_unwritten(const BlobStore *blobs);
bool blob_store_has_failed(const BlobStore *blobs);
