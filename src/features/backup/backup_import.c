/* One request or job is pending at a time, and each result advances the import by one step. A part
 * is read, verified, inflated and validated, and in the second pass its items are then merged. */
#include "features/backup/backup_import.h"

#include "app/storage/run_entry.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "features/backup/backup_merge.h"
#include "features/backup/backup_validation_job.h"

#include <string.h>

/* Zeroed while no import is in progress. */
typedef struct {
    BackupImportPass pass;
    Buffer file_name;
    size_t file_size, file_offset, uncompressed_bytes;
    BackupChain chain;
    JobId validation_job;

    /* For the second pass. */
    BackupMerger merger;
    Buffer part;     /* Uncompressed. */
    Codec reader;    /* Over `part`. */
    BackupItem item; /* The current one, which points into `part`. */
    StorageKey *failed_blobs;
    int32_t failed_blob_count, failed_blob_capacity;
    int32_t result_counts[MERGE_RESULT_COUNT];
} ImportProgress;

struct BackupImport {
    BackupImportDependencies deps;
    ImportProgress progress;
};

static void start_pass(BackupImport *importer, BackupImportPass pass);
static void merge_items(BackupImport *importer);

/* ---- Ending ---- */

static void end_import(BackupImport *importer) {
    ImportProgress *progress = &importer->progress;
    job_queue_cancel(importer->deps.jobs, &progress->validation_job);
    backup_merger_free(&progress->merger);
    buffer_free(&progress->file_name);
    buffer_free(&progress->part);
    free(progress->failed_blobs);
    *progress = (ImportProgress){};
}

static void fail_import(BackupImport *importer, BackupResult result) {
    static const char *const CAUSES[] = {
        [BACKUP_WRONG_FORMAT] = N_("{file} is not a Parapet backup."),
        [BACKUP_NEWER_VERSION] = N_("{file} comes from a newer version of Parapet."),
        [BACKUP_TRUNCATED] = N_("{file} is cut short: its end is missing."),
        [BACKUP_CORRUPT] = N_("{file} is damaged: it has changed since it was made."),
        [BACKUP_TOO_LARGE] = N_("{file} is larger than a backup can be, which is 1 GB."),
        [BACKUP_UNREADABLE] = N_("{file} could not be read."),
    };
    Text cause = i18n_format_message(
        MSG_FROM(CAUSES[result], ARG_TEXT("file", importer->progress.file_name.data)));
    if (importer->progress.pass == BACKUP_IMPORT_MERGING) {
        /* TRANSLATORS: {cause} is a whole sentence, such as "a.backup could not be read." */
        view_show_error(importer->deps.view,
                        MSG("{cause} Only part of it came in.", ARG_TEXT("cause", cause.text)));
        store_mark_changed(importer->deps.store);
    } else {
        /* TRANSLATORS: {cause} is a whole sentence, such as "a.backup could not be read." */
        view_show_error(importer->deps.view,
                        MSG("{cause} Nothing was changed.", ARG_TEXT("cause", cause.text)));
    }
    end_import(importer);
}

static void finish_import(BackupImport *importer) {
    View *view = importer->deps.view;
    const int32_t *counts = importer->progress.result_counts;
    if (counts[MERGE_NO_SPACE])
        view_show_error(
            view,
            MSG("The backup did not all fit: this browser's storage is full or blocked. "
                "Items added: {added}. Left out: {omitted}. Nothing that was here is lost. "
                "Make room, and import it again.",
                ARG_INT("added", counts[MERGE_ADDED]), ARG_INT("omitted", counts[MERGE_NO_SPACE])));
    else if (counts[MERGE_CONFLICT])
        view_show_success(view,
                          MSG("The backup is in. Items added or improved: {added}. Already here: "
                              "{unchanged}. Different here, and left as they are: {conflicts}.",
                              ARG_INT("added", counts[MERGE_ADDED]),
                              ARG_INT("unchanged", counts[MERGE_UNCHANGED]),
                              ARG_INT("conflicts", counts[MERGE_CONFLICT])));
    else
        view_show_success(
            view,
            MSG("The backup is in. Items added or improved: {added}. Already here: {unchanged}.",
                ARG_INT("added", counts[MERGE_ADDED]),
                ARG_INT("unchanged", counts[MERGE_UNCHANGED])));
    store_mark_changed(importer->deps.store);
    store_request_persistence(importer->deps.store);
    end_import(importer);
}

/* ---- Reading parts ---- */

/* Sends `request`, with `importer` as the context of `on_response`. */
static void send_request(BackupImport *importer, ResponseCallback *on_response, Request request) {
    request.on_response = on_response;
    request.context = importer;
    request_send(importer->deps.requests, &request);
}

static void read_file_range(BackupImport *importer, size_t length, ResponseCallback *on_response) {
    ImportProgress *progress = &importer->progress;
    uint32_t offset = (uint32_t)progress->file_offset;
    progress->file_offset += length;
    send_request(importer, on_response,
                 (Request){SERVICE_READ_FILE_RANGE, .text = progress->file_name.data,
                           .bytes = &offset, .length = sizeof offset, .limit = length});
}

static void on_part_validated(void *context, Buffer *output) {
    BackupImport *importer = context;
    ImportProgress *progress = &importer->progress;
    BackupResult result = backup_validation_job_read_output(output);
    if (result != BACKUP_OK) {
        fail_import(importer, result);
        return;
    }
    progress->reader = codec_make_reader(buffer_get_string(&progress->part), progress->part.length);
    merge_items(importer);
}

static void on_part_inflated(void *context, int32_t, const Response *response) {
    BackupImport *importer = context;
    ImportProgress *progress = &importer->progress;
    progress->uncompressed_bytes += response->length;
    if (!response->status || progress->uncompressed_bytes > BACKUP_BYTES_MAX) {
        fail_import(importer, response->status ? BACKUP_TOO_LARGE : BACKUP_CORRUPT);
        return;
    }
    /* The first pass keeps no items, so it merges none. */
    buffer_truncate(&progress->part, 0);
    if (progress->pass == BACKUP_IMPORT_MERGING)
        buffer_append(&progress->part, response->bytes, response->length);
    progress->validation_job =
        job_queue_submit(importer->deps.jobs, &(JobRequest){.type = &BACKUP_VALIDATION_JOB,
                                                            .input = response->bytes,
                                                            .input_length = response->length,
                                                            .on_done = on_part_validated,
                                                            .context = importer});
}

/* The response holds a part and the frame of the next one. The checksum is not a job, because it
 * takes about as long as the copy that a job's input requires. */
static void on_part_read(void *context, int32_t, const Response *response) {
    BackupImport *importer = context;
    BackupChain *chain = &importer->progress.chain;
    size_t length = chain->length;
    if (response->length != length + BACKUP_FRAME_SIZE) {
        fail_import(importer, BACKUP_UNREADABLE);
    } else if (!backup_verify_part(chain, response->bytes)) {
        fail_import(importer, BACKUP_CORRUPT);
    } else {
        backup_read_frame(chain, response->bytes + length);
        send_request(importer, on_part_inflated,
                     (Request){SERVICE_INFLATE, .bytes = response->bytes, .length = length,
                               .limit = BACKUP_PART_BYTES_MAX});
    }
}

static void read_next_part(BackupImport *importer) {
    const ImportProgress *progress = &importer->progress;
    size_t length = progress->chain.length;
    size_t remaining_bytes = progress->file_size - progress->file_offset;
    bool is_at_end = !remaining_bytes && !length && backup_verify_part(&progress->chain, "");
    if (is_at_end && progress->pass == BACKUP_IMPORT_VALIDATING)
        start_pass(importer, BACKUP_IMPORT_MERGING);
    else if (is_at_end)
        finish_import(importer);
    else if (!length || length > 2 * BACKUP_PART_BYTES_MAX)
        fail_import(importer, BACKUP_CORRUPT);
    else if (length + BACKUP_FRAME_SIZE > remaining_bytes)
        fail_import(importer, BACKUP_TRUNCATED);
    else
        read_file_range(importer, length + BACKUP_FRAME_SIZE, on_part_read);
}

/* The response holds the header and the first frame. */
static void on_header_read(void *context, int32_t, const Response *response) {
    BackupImport *importer = context;
    ImportProgress *progress = &importer->progress;
    BackupResult result =
        response->status ? backup_read_header(&progress->chain, response->bytes, response->length)
                         : BACKUP_UNREADABLE;
    if (result == BACKUP_OK && response->length < progress->file_offset) result = BACKUP_TRUNCATED;
    if (result != BACKUP_OK) {
        fail_import(importer, result);
        return;
    }
    backup_read_frame(&progress->chain, response->bytes + BACKUP_HEADER_SIZE);
    read_next_part(importer);
}

static void start_pass(BackupImport *importer, BackupImportPass pass) {
    ImportProgress *progress = &importer->progress;
    progress->pass = pass;
    progress->file_offset = progress->uncompressed_bytes = 0;
    if (pass == BACKUP_IMPORT_MERGING)
        progress->merger = backup_merger_make(importer->deps.store, importer->deps.platform);
    read_file_range(importer, BACKUP_HEADER_SIZE + BACKUP_FRAME_SIZE, on_header_read);
}

/* ---- Merging items ---- */

static void finish_blob(BackupImport *importer, MergeResult result) {
    ImportProgress *progress = &importer->progress;
    progress->result_counts[result]++;
    if (result == MERGE_NO_SPACE) {
        RESERVE(progress->failed_blobs, progress->failed_blob_capacity,
                progress->failed_blob_count + 1);
        progress->failed_blobs[progress->failed_blob_count++] = progress->item.key;
    }
    merge_items(importer);
}

static void on_blob_written(void *importer, int32_t, const Response *response) {
    finish_blob(importer, response->status ? MERGE_ADDED : MERGE_NO_SPACE);
}

static void write_blob(BackupImport *importer) {
    const BackupItem *item = &importer->progress.item;
    blob_store_put(store_get_blobs(importer->deps.store), &item->key, item->bytes, item->length,
                   (ResponseHandler){on_blob_written, importer});
}

static void on_pack_outcome(void *context, BackupPackOutcome outcome) {
    BackupImport *importer = context;
    ImportProgress *progress = &importer->progress;
    if (outcome.kind == BACKUP_PACK_UNRELATED) {
        write_blob(importer);
        return;
    }
    backup_merger_redirect_pack(&progress->merger, &progress->item.key, outcome.backup_key,
                                outcome.library_key);
    static const MergeResult RESULTS[] = {[BACKUP_PACK_ADDED] = MERGE_ADDED,
                                          [BACKUP_PACK_PRESENT] = MERGE_UNCHANGED,
                                          [BACKUP_PACK_DECLINED] = MERGE_CONFLICT};
    finish_blob(importer, RESULTS[outcome.kind]);
}

/* A backup has its blobs first, in the order of their keys, so a pack precedes all of its data. */
static void add_blob(BackupImport *importer) {
    const BackupItem *item = &importer->progress.item;
    if (!storage_key_has_prefix(&item->key, PACK_COLLECTION_PREFIX) ||
        !library_offer_backup_pack(importer->deps.library, item->bytes, item->length,
                                   (BackupPackListener){on_pack_outcome, importer}))
        write_blob(importer);
}

static void on_stored_blob_read(void *context, int32_t, const Response *response) {
    BackupImport *importer = context;
    const BackupItem *item = &importer->progress.item;
    if (!response->status) {
        finish_blob(importer, MERGE_NO_SPACE);
    } else if (!response->length) {
        add_blob(importer);
    } else {
        bool is_equal = response->length == item->length &&
                        memcmp(response->bytes, item->bytes, item->length) == 0;
        /* Any snapshot of a run is as good as another. */
        bool is_snapshot = storage_key_has_prefix(&item->key, RUN_ENTRY_PREFIX);
        finish_blob(importer, is_equal || is_snapshot ? MERGE_UNCHANGED : MERGE_CONFLICT);
    }
}

/* An item requires the blob of the same name, except for a run, whose snapshot is optional. */
static bool is_missing_required_blob(const ImportProgress *progress) {
    const StorageKey *key = &progress->item.key;
    if (storage_key_has_prefix(key, RUN_ENTRY_PREFIX)) return false;
    for (int32_t i = 0; i < progress->failed_blob_count; i++)
        if (strcmp(progress->failed_blobs[i].name, key->name) == 0) return true;
    return false;
}

static void on_value_written(void *context, int32_t, const Response *) {
    BackupImport *importer = context;
    ImportProgress *progress = &importer->progress;
    progress->result_counts[backup_merger_finish_item(&progress->merger)]++;
    merge_items(importer);
}

/* Merges the remaining items of the part, and continues after each response of IndexedDB. */
static void merge_items(BackupImport *importer) {
    ImportProgress *progress = &importer->progress;
    BackupItem *item = &progress->item;
    while (progress->reader.next != progress->reader.end) {
        backup_visit_item(item, &progress->reader);
        if (!backup_merger_redirect_key(&progress->merger, &item->key)) continue;
        if (!item->version) {
            blob_store_get(store_get_blobs(importer->deps.store), &item->key,
                           (ResponseHandler){on_stored_blob_read, importer});
            return;
        }
        MergeResult result = is_missing_required_blob(progress)
                                 ? MERGE_NO_SPACE
                                 : backup_merger_add_item(&progress->merger, item);
        if (result == MERGE_DEFERRED) {
            store_await_writes(importer->deps.store, (ResponseHandler){on_value_written, importer});
            return;
        }
        progress->result_counts[result]++;
    }
    read_next_part(importer);
}

/* ---- The interface ---- */

BackupImport *backup_import_new(BackupImportDependencies dependencies) {
    BackupImport *importer = NEW(BackupImport, 1);
    importer->deps = dependencies;
    return importer;
}

void backup_import_free(BackupImport *importer) {
    end_import(importer);
    free(importer);
}

void backup_import_start(BackupImport *importer, const char *file_name, double size) {
    buffer_append_string(&importer->progress.file_name, file_name);
    if (size > (double)BACKUP_BYTES_MAX) {
        fail_import(importer, BACKUP_TOO_LARGE);
        return;
    }
    importer->progress.file_size = (size_t)size;
    start_pass(importer, BACKUP_IMPORT_VALIDATING);
}

BackupImportPass backup_import_get_pass(const BackupImport *importer) {
    return importer->progress.pass;
}

int32_t backup_import_get_percent(const BackupImport *importer) {
    const ImportProgress *progress = &importer->progress;
    /* The first read may extend past the end of a truncated file. */
    if (progress->file_offset >= progress->file_size) return 100;
    return (int32_t)(100 * (uint64_t)progress->file_offset / progress->file_size);
}
