#include "app/storage/run_archive.h"

#include "app/storage/stored_pack.h"
#include "base/memory.h"

typedef struct {
    RunArchive *archive;
    Store *store;
} ArchiveReload;

static void load_entry(void *context, const StorageKey *key) {
    const ArchiveReload *reload = context;
    RunArchive *archive = reload->archive;
    RunEntry entry = {};
    if (store_load_summary(reload->store, key, &RUN_ENTRY_FORMAT, &entry) != STORE_OK) return;
    entry.journal = (SaveBytes){};
    RESERVE(archive->entries, archive->capacity, archive->count + 1);
    archive->entries[archive->count++] = entry;
    archive->unfinished_count += !entry.finished;
}

static int compare_descending(int64_t a, int64_t b) {
    return (a < b) - (a > b);
}

static int compare_entries(const void *first, const void *second) {
    const RunEntry *a = first, *b = second;
    if (a->finished != b->finished) return a->finished - b->finished;
    if (!a->finished) return compare_descending(a->saved_unix_ms, b->saved_unix_ms);
    int order = compare_descending(a->summary.score, b->summary.score);
    /* Of equal scores, the earlier one ranks higher. */
    return order ? order : compare_descending(b->saved_unix_ms, a->saved_unix_ms);
}

void run_archive_reload(RunArchive *archive, Store *store) {
    archive->count = archive->unfinished_count = 0;
    store_for_each_key(store, RUN_ENTRY_PREFIX, load_entry, &(ArchiveReload){archive, store});
    size_t count = (size_t)archive->count;
    if (count) qsort(archive->entries, count, sizeof(RunEntry), compare_entries);
    archive->summaries = memory_resize(archive->summaries, count + 1, sizeof(RunSummary));
    for (size_t i = 0; i < count; i++) archive->summaries[i] = archive->entries[i].summary;
}

int32_t run_archive_list_table(const RunArchive *archive, const ResultTable *table,
                               const RunEntry *results[static RESULTS_PER_TABLE_MAX]) {
    int32_t result_count = 0;
    for (int32_t i = archive->unfinished_count;
         i < archive->count && result_count < RESULTS_PER_TABLE_MAX; i++)
        if (result_table_contains(table, &archive->entries[i]))
            results[result_count++] = &archive->entries[i];
    return result_count;
}

static bool is_pack_used(const void *context, uint64_t fingerprint) {
    const RunArchive *archive = context;
    for (int32_t i = 0; i < archive->count; i++)
        if (archive->entries[i].fingerprint == fingerprint) return true;
    return false;
}

void run_archive_remove_unused_packs(const RunArchive *archive, Store *store) {
    /* An entry of a newer version cannot be read, so its pack is unknown. */
    if (!store_has_logged(store, STORE_EVENT_NEWER_VERSION))
        stored_pack_remove_unused(store, is_pack_used, archive);
}

void run_archive_free(RunArchive *archive) {
    free(archive->entries);
    free(archive->summaries);
    *archive = (RunArchive){};
}
