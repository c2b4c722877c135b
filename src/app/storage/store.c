#include "app/storage/store.h"

#include "app/storage/value_copies.h"
#include "base/memory.h"

#include <string.h>

/* A value that has not reached its final form in localStorage. */
typedef struct {
    StorageKey key;
    const StorageFormat *format;
    Buffer bytes; /* The whole value. */
    uint64_t checksum;
    uint64_t stored_checksum; /* Of the stored value, as this tab last saw it, or 0 for none. */
    bool is_migrated;         /* This tab found it in localStorage, and has not changed it. */
    RetryTimer retry;

    uint64_t blob_id;       /* Of a blob that is written or being written, or 0. */
    uint64_t blob_checksum; /* Of its content, which `bytes` may have replaced. */
    int32_t write_id;       /* Of the pending write of that blob, or 0. */
} PendingValue;

typedef struct {
    int32_t id;
    StorageKey key;
    uint64_t blob_id;
    FetchCallback *on_fetched;
    void *context;
    int32_t tag;
} Fetch;

struct Store {
    Platform *platform;
    RequestQueue *requests;
    BlobStore *blobs;
    Buffer load_buffer, scratch;
    int32_t loaded_version;
    StoreEvent *events; /* Oldest first. */
    int32_t event_count, event_capacity;
    uint32_t logged_kinds; /* One bit for each StoreEventKind. */
    bool has_changed, may_have_room;
    PendingValue *pending; /* Oldest first. */
    int32_t pending_count, pending_capacity;
    Fetch *fetches;
    int32_t fetch_count, fetch_capacity;
    const Fetch *fetched; /* This and its response are set during its callback. */
    const Response *fetched_response;
    int32_t last_request_id;
    bool is_persistence_requested, is_persistence_denied;
};

Store *store_new(Platform *platform, RequestQueue *requests) {
    Store *store = NEW(Store, 1);
    *store = (Store){
        .platform = platform, .requests = requests, .blobs = blob_store_new(platform, requests)};
    return store;
}

void store_free(Store *store) {
    blob_store_free(store->blobs);
    buffer_free(&store->load_buffer);
    buffer_free(&store->scratch);
    free(store->events);
    for (int32_t i = 0; i < store->pending_count; i++) buffer_free(&store->pending[i].bytes);
    free(store->pending);
    free(store->fetches);
    free(store);
}

BlobStore *store_get_blobs(Store *store) {
    return store->blobs;
}

/* ---- Events and state ---- */

static void append_event(Store *store, StoreEvent event) {
    RESERVE(store->events, store->event_capacity, store->event_count + 1);
    store->events[store->event_count++] = event;
    store->logged_kinds |= 1u << event.kind;
}

void store_log_event(Store *store, StoreEventKind kind) {
    bool is_logged_once = kind == STORE_EVENT_NEWER_VERSION || kind == STORE_EVENT_WRITE_FAILED;
    if (!is_logged_once || !store_has_logged(store, kind))
        append_event(store, (StoreEvent){.kind = kind});
}

bool store_poll_event(Store *store, StoreEvent *event) {
    if (store->event_count == 0) return false;
    *event = store->events[0];
    store->event_count--;
    memmove(store->events, store->events + 1, (size_t)store->event_count * sizeof *event);
    return true;
}

bool store_has_logged(const Store *store, StoreEventKind kind) {
    return store->logged_kinds & 1u << kind;
}

void store_mark_changed(Store *store) {
    store->has_changed = true;
    store->may_have_room = true;
}

bool store_poll_changed(Store *store) {
    bool has_changed = store->has_changed;
    store->has_changed = false;
    return has_changed;
}

/* ---- Pending values ---- */

static bool is_large(const StorageKey *key, const StorageFormat *format) {
    return format->visit_summary && key->area == STORAGE_LOCAL;
}

static bool is_written_ahead(const PendingValue *pending) {
    return pending->stored_checksum == pending->checksum;
}

static PendingValue *find_pending(const Store *store, const StorageKey *key) {
    for (int32_t i = 0; i < store->pending_count; i++)
        if (storage_key_equals(&store->pending[i].key, key)) return &store->pending[i];
    return nullptr;
}

/* Takes ownership of `bytes`, and replaces any pending value at `key`. */
static PendingValue *set_pending(Store *store, const StorageKey *key, const StorageFormat *format,
                                 Buffer bytes, uint64_t checksum, uint64_t stored_checksum) {
    PendingValue *pending = find_pending(store, key);
    if (!pending) {
        RESERVE(store->pending, store->pending_capacity, store->pending_count + 1);
        pending = &store->pending[store->pending_count++];
        *pending = (PendingValue){.key = *key, .stored_checksum = stored_checksum};
    }
    buffer_free(&pending->bytes);
    pending->format = format;
    pending->bytes = bytes;
    pending->checksum = checksum;
    pending->is_migrated = false;
    return pending;
}

static void discard_blob(Store *store, PendingValue *pending) {
    value_blob_remove(store->blobs, &pending->key, pending->blob_id);
    pending->blob_id = 0;
}

/* Removes `pending` from the list, and its blob. The caller owns the bytes of the result. */
static PendingValue detach_pending(Store *store, PendingValue *pending) {
    discard_blob(store, pending);
    PendingValue detached = *pending;
    const PendingValue *new_end = store->pending + --store->pending_count;
    memmove(pending, pending + 1, (size_t)(new_end - pending) * sizeof *pending);
    return detached;
}

static void drop_pending(Store *store, const StorageKey *key) {
    PendingValue *pending = find_pending(store, key);
    if (!pending) return;
    PendingValue detached = detach_pending(store, pending);
    buffer_free(&detached.bytes);
}

/* Drops the pending value at `key` if another tab has superseded it, and passes it to its format's
 * `on_conflict` if that would lose it. Returns the value if it is still pending. */
static PendingValue *resolve_conflict(Store *store, const StorageKey *key) {
    PendingValue *pending = find_pending(store, key);
    if (!pending) return nullptr;
    ValueHeader stored = value_copy_peek(store->platform, PRIMARY_PREFIX, key);
    bool is_stored = stored.checksum == pending->checksum;
    if (is_stored) pending->stored_checksum = stored.checksum;
    if (is_stored && stored.blob_id) {
        drop_pending(store, key);
        return nullptr;
    }
    /* A removal affects only the value that the other tab could see. */
    if (stored.checksum ? stored.checksum == pending->stored_checksum : !is_written_ahead(pending))
        return pending;

    PendingValue detached = detach_pending(store, pending);
    ValueHeader header;
    if (stored.checksum && !detached.is_migrated && detached.format->on_conflict &&
        value_decode_header(detached.bytes.data, detached.bytes.length, &header))
        detached.format->on_conflict(store, &detached.key, &header.fields);
    buffer_free(&detached.bytes);
    store_mark_changed(store);
    return find_pending(store, key);
}

/* ---- Writing pending values ---- */

static void write_ahead(Store *store, PendingValue *pending) {
    if (!is_written_ahead(pending) &&
        value_copy_write(store->platform, PRIMARY_PREFIX, &pending->key, &pending->bytes))
        pending->stored_checksum = pending->checksum;
}

static void record_failure(Store *store, PendingValue *pending) {
    retry_timer_start(&pending->retry, platform_get_monotonic_ms(store->platform),
                      pending->bytes.length);
    if (!pending->is_migrated) store_log_event(store, STORE_EVENT_WRITE_FAILED);
}

static bool write_reference(Store *store, const PendingValue *pending) {
    const StorageFormat *format = pending->format;
    ValueHeader header;
    if (!value_decode_header(pending->bytes.data, pending->bytes.length, &header)) return false;
    void *value = NEW(char, format->value_size);
    format->visit(value, &header.fields);
    header.version = format->version;
    header.blob_id = pending->blob_id;
    value_encode(&store->scratch, header, format->visit_summary, value);
    free(value);
    return value_copies_replace(store->platform, store->blobs, &pending->key, &store->scratch);
}

static void on_blob_written(void *context, int32_t write_id, const Response *response);

static void start_blob_write(Store *store, PendingValue *pending) {
    discard_blob(store, pending);
    pending->blob_id = value_blob_generate_id(store->platform);
    pending->blob_checksum = pending->checksum;
    pending->write_id = ++store->last_request_id;
    StorageKey blob_key = value_blob_get_key(&pending->key, pending->blob_id);
    blob_store_put(store->blobs, &blob_key, pending->bytes.data, pending->bytes.length,
                   (ResponseHandler){on_blob_written, store, pending->write_id});
}

/* Performs the next step of the write, and drops `pending` after the last. */
static void advance_write(Store *store, PendingValue *pending) {
    StorageKey key = pending->key;
    if (pending->write_id || blob_store_is_unwritten(store->blobs, &key)) return;
    bool has_blob = is_large(&key, pending->format);
    if (has_blob && (!pending->blob_id || pending->blob_checksum != pending->checksum ||
                     value_blob_is_expiring(store->platform, pending->blob_id))) {
        start_blob_write(store, pending);
    } else if (has_blob ? write_reference(store, pending)
                        : value_copies_write(store->platform, &key, &pending->bytes)) {
        pending->blob_id = 0;
        drop_pending(store, &key);
    } else {
        record_failure(store, pending);
    }
}

static void on_blob_written(void *context, int32_t write_id, const Response *response) {
    Store *store = context;
    for (int32_t i = 0; i < store->pending_count; i++) {
        PendingValue *pending = &store->pending[i];
        if (pending->write_id != write_id) continue;
        StorageKey key = pending->key;
        pending->write_id = 0;
        if (!response->status) pending->blob_id = 0;
        pending = resolve_conflict(store, &key);
        if (!pending || pending->write_id) return;
        if (response->status) {
            advance_write(store, pending);
        } else {
            write_ahead(store, pending);
            record_failure(store, pending);
        }
        return;
    }
}

static bool is_write_due(const Store *store, const PendingValue *pending, bool is_forced) {
    if (pending->write_id) return false;
    /* A migrated value is safe where it is, so it is retried only by the next page load. */
    if (pending->is_migrated && pending->retry.has_failed) return false;
    return is_forced || platform_get_monotonic_ms(store->platform) >= pending->retry.due_ms;
}

void store_retry_deferred(Store *store) {
    bool is_forced = store->may_have_room;
    store->may_have_room = false;
    blob_store_retry(store->blobs, is_forced);
    for (int32_t i = 0; i < store->pending_count; i++) {
        if (!is_write_due(store, &store->pending[i], is_forced)) continue;
        StorageKey key = store->pending[i].key;
        PendingValue *pending = resolve_conflict(store, &key);
        if (pending) advance_write(store, pending);
        if (find_pending(store, &key) != &store->pending[i]) i--;
    }
}

void store_flush(Store *store) {
    for (int32_t i = 0; i < store->pending_count; i++) {
        PendingValue *pending = &store->pending[i];
        if (!pending->write_id || is_written_ahead(pending)) continue;
        uint64_t checksum =
            value_copy_peek(store->platform, PRIMARY_PREFIX, &pending->key).checksum;
        if (!checksum || checksum == pending->stored_checksum) write_ahead(store, pending);
    }
}

void store_await_writes(Store *store, ResponseHandler handler) {
    /* A read waits for the earlier transactions, and this key has no blob. */
    blob_store_get(store->blobs, &(StorageKey){.name = VALUE_BLOB_PREFIX}, handler);
}

bool store_is_deferred(const Store *store, const StorageKey *key) {
    const PendingValue *pending = find_pending(store, key);
    return pending && !is_written_ahead(pending);
}

bool store_has_unsaved_data(const Store *store) {
    for (int32_t i = 0; i < store->pending_count; i++)
        if (!is_written_ahead(&store->pending[i])) return true;
    return blob_store_has_unwritten(store->blobs);
}

bool store_has_failed_write(const Store *store) {
    for (int32_t i = 0; i < store->pending_count; i++)
        if (store->pending[i].retry.has_failed && !store->pending[i].is_migrated) return true;
    return blob_store_has_failed(store->blobs);
}

/* ---- Loading ---- */

void store_quarantine(Store *store, const StorageKey *key, const StorageFormat *format) {
    drop_pending(store, key);
    value_copies_quarantine(store->platform, key);
    append_event(store, (StoreEvent){STORE_EVENT_QUARANTINED, *key, format->corruption_message});
}

static void fill_load_buffer(Store *store, const char *bytes, size_t length) {
    buffer_truncate(&store->load_buffer, 0);
    buffer_append(&store->load_buffer, bytes, length);
}

/* Decodes the content of the load buffer: the summary, if `header->blob_id` is then set. */
static StoreStatus decode_value(Store *store, const StorageFormat *format, void *value,
                                ValueHeader *header) {
    if (!value_decode_header(store->load_buffer.data, store->load_buffer.length, header))
        return STORE_CORRUPT;
    store->loaded_version = header->version;
    if (header->version > format->version) return STORE_NEWER;
    FieldVisitor *visit = header->blob_id ? format->visit_summary : format->visit;
    if (visit) visit(value, &header->fields);
    return header->fields.failed ? STORE_CORRUPT : STORE_OK;
}

static StoreStatus load_copy(Store *store, const char *prefix, const StorageKey *key,
                             const StorageFormat *format, void *value, ValueHeader *header) {
    if (!value_copy_read(store->platform, prefix, key, &store->load_buffer)) return STORE_MISSING;
    return decode_value(store, format, value, header);
}

static StoreStatus restore_secondary_copy(Store *store, const StorageKey *key,
                                          const StorageFormat *format, void *value,
                                          ValueHeader *header) {
    StoreStatus status = load_copy(store, SECONDARY_PREFIX, key, format, value, header);
    if (status != STORE_OK && status != STORE_NEWER) {
        store_quarantine(store, key, format);
        return STORE_CORRUPT;
    }
    value_copies_restore(store->platform, key, &store->load_buffer);
    append_event(store, (StoreEvent){STORE_EVENT_COPY_RESTORED, *key, format->corruption_message});
    return status;
}

static StoreStatus load_without_blob(Store *store, const StorageKey *key,
                                     const StorageFormat *format, void *value,
                                     ValueHeader *header) {
    const PendingValue *pending = resolve_conflict(store, key);
    if (pending) {
        fill_load_buffer(store, pending->bytes.data, pending->bytes.length);
        return decode_value(store, format, value, header);
    }
    StoreStatus status = load_copy(store, PRIMARY_PREFIX, key, format, value, header);
    if (status == STORE_CORRUPT) status = restore_secondary_copy(store, key, format, value, header);
    if (status == STORE_NEWER) store_log_event(store, STORE_EVENT_NEWER_VERSION);
    return status;
}

StoreStatus store_load_summary(Store *store, const StorageKey *key, const StorageFormat *format,
                               void *value) {
    return load_without_blob(store, key, format, value, &(ValueHeader){});
}

StoreStatus store_load(Store *store, const StorageKey *key, const StorageFormat *format,
                       void *value) {
    ValueHeader reference, header;
    StoreStatus status = load_without_blob(store, key, format, value, &reference);
    if (status != STORE_OK || !reference.blob_id) return status;
    if (!store->fetched || !storage_key_equals(&store->fetched->key, key)) return STORE_NOT_FETCHED;

    const Response *response = store->fetched_response;
    if (!response->length || store->fetched->blob_id != reference.blob_id) {
        store_log_event(store, STORE_EVENT_READ_FAILED);
        return STORE_READ_FAILED;
    }
    fill_load_buffer(store, response->bytes, response->length);
    if (decode_value(store, format, value, &header) == STORE_OK && !header.blob_id &&
        header.checksum == reference.checksum)
        return STORE_OK;
    store_quarantine(store, key, format);
    return STORE_CORRUPT;
}

int32_t store_get_loaded_version(const Store *store) {
    return store->loaded_version;
}

static void on_blob_fetched(void *context, int32_t id, const Response *response) {
    Store *store = context;
    Fetch *slot = store->fetches;
    while (slot->id != id) slot++;
    Fetch fetch = *slot;
    *slot = store->fetches[--store->fetch_count];

    uint64_t blob_id = value_copy_peek(store->platform, PRIMARY_PREFIX, &fetch.key).blob_id;
    if (blob_id && blob_id != fetch.blob_id) {
        /* The value has been replaced since the request. */
        store_fetch(store, &fetch.key, fetch.on_fetched, fetch.context, fetch.tag);
        return;
    }
    store->fetched = &fetch;
    store->fetched_response = response;
    fetch.on_fetched(fetch.context, fetch.tag, &fetch.key);
    store->fetched = nullptr;
}

void store_fetch(Store *store, const StorageKey *key, FetchCallback *on_fetched, void *context,
                 int32_t tag) {
    uint64_t blob_id = value_copy_peek(store->platform, PRIMARY_PREFIX, key).blob_id;
    Fetch fetch = {++store->last_request_id, *key, blob_id, on_fetched, context, tag};
    RESERVE(store->fetches, store->fetch_capacity, store->fetch_count + 1);
    store->fetches[store->fetch_count++] = fetch;
    StorageKey blob_key = value_blob_get_key(key, blob_id);
    blob_store_get(store->blobs, &blob_key, (ResponseHandler){on_blob_fetched, store, fetch.id});
}

bool store_is_fetching(const Store *store) {
    return store->fetch_count > 0;
}

/* ---- Saving and removing ---- */

static bool write_synchronously(Store *store, const StorageKey *key, const StorageFormat *format,
                                const Buffer *bytes) {
    if (!is_large(key, format))
        return !blob_store_is_unwritten(store->blobs, key) &&
               value_copies_write(store->platform, key, bytes);
    /* The secondary copy keeps the previous reference until the next one replaces it. */
    return (!format->write_ahead_bytes_max || bytes->length <= format->write_ahead_bytes_max) &&
           value_copy_write(store->platform, PRIMARY_PREFIX, key, bytes);
}

static StoreStatus save_value(Store *store, const StorageKey *key, const StorageFormat *format,
                              void *value, bool may_defer) {
    ValueHeader stored = value_copy_peek(store->platform, PRIMARY_PREFIX, key);
    if (stored.version > format->version) return STORE_NEWER;
    Buffer bytes = {};
    uint64_t checksum =
        value_encode(&bytes, (ValueHeader){.version = format->version}, format->visit, value);
    bool is_written = write_synchronously(store, key, format, &bytes);
    if (is_written ? !is_large(key, format) : !may_defer) {
        buffer_free(&bytes);
        if (is_written)
            drop_pending(store, key);
        else
            store_log_event(store, STORE_EVENT_WRITE_FAILED);
        return is_written ? STORE_OK : STORE_WRITE_FAILED;
    }
    PendingValue *pending = set_pending(store, key, format, bytes, checksum, stored.checksum);
    if (is_written) pending->stored_checksum = checksum;
    if (is_large(key, format)) {
        /* Any blob is stale, unless it has this content: then the next retry completes the write.
         */
        if (!pending->write_id && pending->blob_checksum != checksum)
            start_blob_write(store, pending);
    } else if (!blob_store_is_unwritten(store->blobs, key)) {
        record_failure(store, pending);
    }
    return is_written ? STORE_OK : STORE_DEFERRED;
}

StoreStatus store_save(Store *store, const StorageKey *key, const StorageFormat *format,
                       void *value) {
    return save_value(store, key, format, value, false);
}

StoreStatus store_save_or_defer(Store *store, const StorageKey *key, const StorageFormat *format,
                                void *value) {
    return save_value(store, key, format, value, true);
}

void store_remove(Store *store, const StorageKey *key, const StorageFormat *format) {
    drop_pending(store, key);
    store->may_have_room |= key->area == STORAGE_LOCAL;
    if (value_copy_peek(store->platform, PRIMARY_PREFIX, key).version <= format->version)
        value_copies_remove(store->platform, store->blobs, key);
}

void store_for_each_key(Store *store, const char *prefix, StorageKeyVisitor *visit, void *context) {
    Buffer keys = {};
    platform_list_keys(store->platform, storage_key_qualify(prefix, &(StorageKey){}).text, &keys);
    for (int32_t i = 0; i < store->pending_count; i++)
        if (storage_key_has_prefix(&store->pending[i].key, prefix))
            key_list_add(&keys, &store->pending[i].key);
    key_list_for_each(keys.data, keys.length, visit, context);
    buffer_free(&keys);
}

/* ---- Maintenance ---- */

typedef struct {
    Store *store;
    const StorageFormat *format;
    void *value;
} Migration;

/* Leaves a corrupt or newer value for store_load() to report. */
static void migrate_value(void *context, const StorageKey *key) {
    const Migration *migration = context;
    Store *store = migration->store;
    ValueHeader header;
    if (find_pending(store, key) ||
        load_copy(store, PRIMARY_PREFIX, key, migration->format, migration->value, &header) !=
            STORE_OK ||
        header.blob_id)
        return;
    PendingValue *pending = set_pending(store, key, migration->format, store->load_buffer,
                                        header.checksum, header.checksum);
    store->load_buffer = (Buffer){};
    pending->is_migrated = true;
    start_blob_write(store, pending);
}

void store_migrate(Store *store, const char *prefix, const StorageFormat *format) {
    Migration migration = {store, format, NEW(char, format->value_size)};
    store_for_each_key(store, prefix, migrate_value, &migration);
    free(migration.value);
}

static void remove_if_orphan(void *context, const StorageKey *blob_key) {
    Store *store = context;
    if (value_blob_is_orphan(store->platform, blob_key))
        blob_store_remove(store->blobs, blob_key, (ResponseHandler){});
}

static void on_value_blobs_listed(void *store, int32_t, const Response *response) {
    key_list_for_each(response->bytes, response->length, remove_if_orphan, store);
}

void store_remove_orphans(Store *store) {
    /* Blocked localStorage has no keys, and would make every blob an orphan. */
    Buffer keys = {};
    platform_list_keys(store->platform, storage_key_qualify("", &(StorageKey){}).text, &keys);
    if (keys.length)
        blob_store_list(store->blobs, VALUE_BLOB_PREFIX,
                        (ResponseHandler){on_value_blobs_listed, store});
    buffer_free(&keys);
}

/* ---- Persistence ---- */

static void on_persistence_response(void *context, int32_t, const Response *response) {
    Store *store = context;
    store->is_persistence_denied = !response->status;
}

void store_request_persistence(Store *store) {
    if (store->is_persistence_requested) return;
    store->is_persistence_requested = true;
    request_send(store->requests, &(Request){.service = SERVICE_REQUEST_PERSISTENCE,
                                             .on_response = on_persistence_response,
                                             .context = store});
}

bool store_is_persistence_denied(const Store *store) {
    return store->is_persistence_denied;
}
