/* Writes blobs before the values that reference them, so that an import
 * restores them in that order. Each response advances the export by one step. */
#include "features/backup/backup_export.h"

#include "base/i18n.h"
#include "base/memory.h"

#include <string.h>

/* A part is closed once it has reached this size. */
constexpr size_t PART_BYTES = (size_t)128 * 1024;

/* Zeroed while no export is in progress. */
typedef struct {
    bool is_busy;
    Buffer file_name;
    Buffer keys;             /* NUL-terminated: the names of the blobs, then of the values. */
    size_t blob_keys_length; /* The length of the first group. */
    size_t key_offset;       /* Of the next key. */
    bool has_unreadable_blobs;
    Buffer part; /* Uncompressed. */
    BackupChain chain;
    size_t uncompressed_bytes, file_bytes, chunk_count;
} ExportProgress;

struct BackupExport {
    Store *store;
    RequestQueue *requests;
    View *view;
    ExportProgress progress;
};

static void continue_export(BackupExport *exporter);

static void end_export(BackupExport *exporter) {
    ExportProgress *progress = &exporter->progress;
    buffer_free(&progress->file_name);
    buffer_free(&progress->keys);
    buffer_free(&progress->part);
    *progress = (ExportProgress){};
}

static void fail_export(BackupExport *exporter, Message message) {
    view_show_error(exporter->view, message);
    end_export(exporter);
}

/* Sends `request`, with `exporter` as the context of `on_response`. */
static void send_request(BackupExport *exporter, ResponseCallback *on_response, Request request) {
    request.on_response = on_response;
    request.context = exporter;
    request_send(exporter->requests, &request);
}

static void stage_chunk(BackupExport *exporter, const void *bytes, size_t length) {
    request_send(exporter->requests, &(Request){.service = SERVICE_STAGE_FILE_CHUNK,
                                                .bytes = bytes,
                                                .length = length,
                                                .limit = exporter->progress.chunk_count++});
    exporter->progress.file_bytes += length;
}

static void write_part(BackupExport *exporter, const void *compressed, size_t length) {
    ExportProgress *progress = &exporter->progress;
    Buffer frame = {};
    if (!progress->file_bytes) backup_write_header(&progress->chain, &frame);
    backup_write_frame(&progress->chain, compressed, length, &frame);
    stage_chunk(exporter, frame.data, frame.length);
    stage_chunk(exporter, compressed, length);
    buffer_free(&frame);
}

static void on_part_deflated(void *context, int32_t, const Response *response) {
    BackupExport *exporter = context;
    ExportProgress *progress = &exporter->progress;
    progress->uncompressed_bytes += progress->part.length;
    if (!response->status) {
        fail_export(exporter, MSG("No backup was made: the browser ran out of memory."));
    } else if (progress->part.length > BACKUP_PART_BYTES_MAX ||
               progress->uncompressed_bytes > BACKUP_BYTES_MAX ||
               progress->file_bytes + response->length > BACKUP_BYTES_MAX - PART_BYTES) {
        fail_export(exporter, MSG("No backup was made: there is more than a backup holds, which is "
                                  "1 GB. Reset some models."));
    } else {
        write_part(exporter, response->bytes, response->length);
        buffer_truncate(&progress->part, 0);
        continue_export(exporter);
    }
}

static void on_file_saved(void *context, int32_t, const Response *response) {
    BackupExport *exporter = context;
    if (!response->status) {
        fail_export(exporter, MSG("No backup was made: the browser would not save the file."));
        return;
    }
    if (exporter->progress.has_unreadable_blobs)
        view_show_error(exporter->view, MSG("This backup is incomplete: the browser would not let "
                                            "some runs, drafts, packs or models be read."));
    view_show_success(exporter->view, MSG("Your backup is {file}.",
                                          ARG_TEXT("file", exporter->progress.file_name.data)));
    end_export(exporter);
}

static bool is_next_key_blob(const ExportProgress *progress) {
    return progress->key_offset < progress->blob_keys_length;
}

static StorageKey peek_next_key(const ExportProgress *progress) {
    StorageKey key = {.area = STORAGE_LOCAL};
    text_copy(key.name, sizeof key.name, progress->keys.data + progress->key_offset);
    return key;
}

/* Returns the next key, and advances past it. */
static StorageKey read_next_key(ExportProgress *progress) {
    StorageKey key = peek_next_key(progress);
    progress->key_offset += strlen(key.name) + 1;
    return key;
}

static void append_item(ExportProgress *progress, BackupItem *item) {
    Codec writer = codec_make_writer(&progress->part);
    backup_visit_item(item, &writer);
}

static void on_blob_read(void *context, int32_t, const Response *response) {
    BackupExport *exporter = context;
    ExportProgress *progress = &exporter->progress;
    BackupItem item = {read_next_key(progress), .bytes = response->bytes,
                       .length = response->length};
    progress->has_unreadable_blobs |= !response->status;
    if (response->length) append_item(progress, &item);
    continue_export(exporter);
}

/* Returns false if the value must be fetched first. */
static bool append_value(BackupExport *exporter, const StorageKey *key) {
    BackupItem item = {.key = *key};
    StoreStatus status = backup_load_item(exporter->store, &item);
    if (status == STORE_OK) append_item(&exporter->progress, &item);
    exporter->progress.has_unreadable_blobs |= status == STORE_READ_FAILED;
    return status != STORE_NOT_FETCHED;
}

static void on_value_fetched(void *exporter, int32_t, const StorageKey *key) {
    append_value(exporter, key);
    continue_export(exporter);
}

static void continue_export(BackupExport *exporter) {
    ExportProgress *progress = &exporter->progress;
    while (progress->key_offset < progress->keys.length && progress->part.length < PART_BYTES) {
        if (is_next_key_blob(progress)) {
            StorageKey key = peek_next_key(progress);
            blob_store_get(store_get_blobs(exporter->store), &key,
                           (ResponseHandler){on_blob_read, exporter});
            return;
        }
        StorageKey key = read_next_key(progress);
        if (!append_value(exporter, &key)) {
            store_fetch(exporter->store, &key, on_value_fetched, exporter, 0);
            return;
        }
    }
    if (progress->part.length) {
        send_request(exporter, on_part_deflated,
                     (Request){SERVICE_DEFLATE, .bytes = progress->part.data,
                               .length = progress->part.length});
    } else if (progress->file_bytes) {
        write_part(exporter, "", 0);
        send_request(exporter, on_file_saved,
                     (Request){SERVICE_SAVE_FILE_CHUNKS, .text = progress->file_name.data});
    } else {
        fail_export(exporter, MSG("No backup was made: nothing is stored in this browser."));
    }
}

static void append_key(void *keys, const StorageKey *key) {
    if (!storage_key_is_internal(key)) buffer_append(keys, key->name, strlen(key->name) + 1);
}

static void on_blobs_listed(void *context, int32_t, const Response *response) {
    BackupExport *exporter = context;
    ExportProgress *progress = &exporter->progress;
    progress->has_unreadable_blobs = !response->status;
    key_list_for_each(response->bytes, response->length, append_key, &progress->keys);
    progress->blob_keys_length = progress->keys.length;
    store_for_each_key(exporter->store, "", append_key, &progress->keys);
    continue_export(exporter);
}

BackupExport *backup_export_new(Store *store, RequestQueue *requests, View *view) {
    BackupExport *exporter = NEW(BackupExport, 1);
    *exporter = (BackupExport){.store = store, .requests = requests, .view = view};
    return exporter;
}

void backup_export_free(BackupExport *exporter) {
    end_export(exporter);
    free(exporter);
}

void backup_export_start(BackupExport *exporter, const char *file_name) {
    exporter->progress.is_busy = true;
    buffer_append_string(&exporter->progress.file_name, file_name);
    blob_store_list(store_get_blobs(exporter->store), "",
                    (ResponseHandler){on_blobs_listed, exporter});
}

bool backup_export_is_busy(const BackupExport *exporter) {
    return exporter->progress.is_busy;
}

int32_t backup_export_get_percent(const BackupExport *exporter) {
    const ExportProgress *progress = &exporter->progress;
    if (!progress->keys.length) return -1;
    return (int32_t)(100 * (uint64_t)progress->key_offset / progress->keys.length);
}
