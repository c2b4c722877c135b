/* An index of the stored runs: those that can be continued, and the results of finished ones.
 *
 * Memory: the archive owns its arrays, which run_archive_reload() may move. */
#pragma once

#include "app/storage/run_entry.h"

/* How many results a table lists. The others stay stored, and are listed among the replays. */
constexpr int32_t RESULTS_PER_TABLE_MAX = 20;

/* A zeroed RunArchive is empty. */
typedef struct {
    /* Without their journals. The first `unfinished_count` are unfinished, newest first. The
     * results follow, best first. */
    RunEntry *entries;
    RunSummary *summaries; /* Parallel to `entries`. */
    int32_t count, capacity;
    int32_t unfinished_count;
} RunArchive;

/* Replaces the content of `archive` with the entries in `store`. */
void run_archive_reload(RunArchive *archive, Store *store);

/* Writes the best entries of `table` to `results`, best first, and returns their count. They are
 * valid until the archive is reloaded. */
int32_t run_archive_list_table(const RunArchive *archive, const ResultTable *table,
                               const RunEntry *results[static RESULTS_PER_TABLE_MAX]);

/* Removes from `store` the packs that no entry of `archive` was played with. */
void run_archive_remove_unused_packs(const RunArchive *archive, Store *store);

void run_archive_free(RunArchive *archive);
