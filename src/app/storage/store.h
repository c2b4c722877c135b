/* Versioned, checksummed values. docs/storage.md describes the layout.
 *
 * A small value is written twice to Web Storage, and a corrupt copy is replaced by the other. A
 * value whose format has a summary is large, and in STORAGE_LOCAL it is written in three steps:
 *
 *   1. Whole to localStorage, synchronously. This is the write-ahead copy.
 *   2. Whole to IndexedDB, as a blob whose name is never reused.
 *   3. Once that has committed, a reference to the blob, with the summary, replaces the first.
 *
 * So localStorage alone determines the current value of a key, after an interruption at any step.
 *
 * Errors: the store displays nothing. Each function returns its status, and anything that the
 * player should learn of is also appended to an event log, which the application drains after
 * every change. A caller that has no fallback may therefore discard a status.
 *
 * Memory: the store owns one load buffer. Pointers inside a loaded value refer to it, and are valid
 * until the next load. Free the store only when the RequestQueue will complete no more requests. */
#pragma once

#include "app/storage/blob_store.h"
#include "app/storage/value_encoding.h"

typedef struct Store Store;

/* `platform` and `requests` must outlive the store. */
Store *store_new(Platform *platform, RequestQueue *requests);
void store_free(Store *store);

/* Returns the blobs, which the store owns. A value is not written while the blob of the same name
 * is unwritten, so it never refers to a blob that is not there. */
BlobStore *store_get_blobs(Store *store);

/* ---- Values ---- */

typedef struct {
    /* Marked with N_(). A whole sentence: "A saved run was damaged and has been set aside." */
    const char *corruption_message;
    int32_t version; /* The version that is written, and the highest that is read. */
    FieldVisitor *visit;
    /* Optional. Called when a deferred value is dropped because the stored value at `key` has
     * changed since it was deferred. It may save the value, whose fields are in `reader`. */
    void (*on_conflict)(Store *store, const StorageKey *key, Codec *reader);

    /* For large values. The summary is a few bytes of fields that `visit` also reads or derives. */
    FieldVisitor *visit_summary;
    size_t value_size;
    /* If not 0, a longer value gets a write-ahead copy only in store_flush(). */
    size_t write_ahead_bytes_max;
} StorageFormat;

typedef enum {
    STORE_OK,
    STORE_MISSING,      /* There is no such value, or storage is blocked. */
    STORE_NEWER,        /* The value has a later version. It is never overwritten or removed. */
    STORE_CORRUPT,      /* No copy was intact, and the value has been quarantined. */
    STORE_NOT_FETCHED,  /* The value is in IndexedDB: see store_fetch(). */
    STORE_READ_FAILED,  /* It has been fetched, but IndexedDB is blocked or has lost it. */
    STORE_WRITE_FAILED, /* Storage is blocked or full. The previous value remains. */
    STORE_DEFERRED,     /* The value is only in memory so far. The previous value remains. */
} StoreStatus;

/* Decodes the value at `key` into `value`, whose content is unspecified unless the result is
 * STORE_OK. */
[[nodiscard]] StoreStatus store_load(Store *store, const StorageKey *key,
                                     const StorageFormat *format, void *value);

/* As store_load(), but may set only the fields of the summary, and never needs IndexedDB. */
[[nodiscard]] StoreStatus store_load_summary(Store *store, const StorageKey *key,
                                             const StorageFormat *format, void *value);

typedef void FetchCallback(void *context, int32_t tag, const StorageKey *key);

/* Reads the value at `key` from IndexedDB, and then calls `on_fetched`, during which store_load()
 * of `key` does not return STORE_NOT_FETCHED. The callback runs exactly once, never before this
 * function returns. */
void store_fetch(Store *store, const StorageKey *key, FetchCallback *on_fetched, void *context,
                 int32_t tag);

/* Returns whether any store_fetch() is pending. */
bool store_is_fetching(const Store *store);

/* Returns the version of the value that the latest successful load read. */
int32_t store_get_loaded_version(const Store *store);

/* Encodes `value` and writes it synchronously. Returns STORE_OK, STORE_NEWER or
 * STORE_WRITE_FAILED. `format` must outlive the store if it has a summary. */
[[nodiscard]] StoreStatus store_save(Store *store, const StorageKey *key,
                                     const StorageFormat *format, void *value);

/* As store_save(), for a key in STORAGE_LOCAL, but returns STORE_DEFERRED instead of failing: the
 * store keeps the value in memory, loads and lists it as if it were stored, and writes it as soon
 * as it can. `format` must outlive the store. */
StoreStatus store_save_or_defer(Store *store, const StorageKey *key, const StorageFormat *format,
                                void *value);

/* Retries the failed writes that are due, or all of them if storage may have more room. Call it
 * after every change. */
void store_retry_deferred(Store *store);

/* Makes a write-ahead copy of each large value that has none. Call it while the page may close. */
void store_flush(Store *store);

/* Responds once IndexedDB has answered every write that has been started. */
void store_await_writes(Store *store, ResponseHandler handler);

/* Returns whether the value at `key` is only in this tab's memory. */
bool store_is_deferred(const Store *store, const StorageKey *key);

/* Returns whether closing the page now would lose a value or a blob. */
bool store_has_unsaved_data(const Store *store);

/* Returns whether the latest write of some value or blob has failed, and is waiting for a retry. */
bool store_has_failed_write(const Store *store);

/* Removes the value, unless it has a later version than `format`. */
void store_remove(Store *store, const StorageKey *key, const StorageFormat *format);

/* Moves a value that loaded but is invalid to "damaged/", and logs STORE_EVENT_QUARANTINED. */
void store_quarantine(Store *store, const StorageKey *key, const StorageFormat *format);

/* Calls `visit` for each key in STORAGE_LOCAL whose name starts with `prefix`. `visit` may modify
 * the store. */
void store_for_each_key(Store *store, const char *prefix, StorageKeyVisitor *visit, void *context);

/* ---- Maintenance, once for each page load ---- */

/* Performs steps 2 and 3 for each whole value of `format` under `prefix`: those of Parapet 0.1.0,
 * and the write-ahead copies of closed tabs. A value that cannot be moved stays usable. */
void store_migrate(Store *store, const char *prefix, const StorageFormat *format);

/* Removes the blobs of large values that an interrupted write left without a reference. */
void store_remove_orphans(Store *store);

/* ---- Persistence ---- */

/* Asks the browser not to evict the site's storage, once for each page load. Some browsers prompt
 * the player, so call it only when there is something to lose. */
void store_request_persistence(Store *store);

/* Returns whether the browser has denied that request, or does not support it. */
bool store_is_persistence_denied(const Store *store);

/* ---- Events and state ---- */

typedef enum {
    STORE_EVENT_QUARANTINED,   /* A corrupt value is gone. */
    STORE_EVENT_COPY_RESTORED, /* A corrupt value was replaced by its second copy. */
    STORE_EVENT_NEWER_VERSION, /* Logged at most once. */
    STORE_EVENT_WRITE_FAILED,  /* Logged at most once. */
    STORE_EVENT_READ_FAILED,   /* IndexedDB did not return a value. Its reference is kept. */
    STORE_EVENT_PACK_MISSING,  /* A stored run cannot be opened without its pack. */
    STORE_EVENT_RUN_DIVERGED,  /* A stored run does not replay to its checkpoints. It is kept. */
    STORE_EVENT_RUN_RECOVERED, /* A corrupt run was rebuilt from its snapshot. */
} StoreEventKind;

typedef struct {
    StoreEventKind kind;
    StorageKey key;                 /* For the first two kinds. */
    const char *corruption_message; /* The format's, for the first two kinds. */
} StoreEvent;

/* Logs an event that the caller detected, such as a blob of a newer version. */
void store_log_event(Store *store, StoreEventKind kind);

/* Removes the oldest event from the log into `*event`. Returns false if the log is empty. */
[[nodiscard]] bool store_poll_event(Store *store, StoreEvent *event);

/* Returns whether an event of that kind has ever been logged. */
bool store_has_logged(const Store *store, StoreEventKind kind);

/* Records that values were written without the knowledge of the modules that cache them, as by a
 * backup import. The application then reloads them, as it does after a write by another tab. */
void store_mark_changed(Store *store);

/* Returns whether store_mark_changed() was called since the previous call. */
[[nodiscard]] bool store_poll_changed(Store *store);
