/* Opens stored runs, one at a time. A short run of a known game opens as soon as it has been read;
 * loading a pack and replaying a long journal are jobs.
 *
 * Errors: every failure except a missing entry is logged as a StoreEvent.
 *
 * Memory: the loader copies the journal. Starting another load, or freeing the loader, cancels the
 * pending one without calling its callback. A loader may have a request pending, so free it only
 * when the RequestQueue will complete no more requests. */
#pragma once

#include "app/storage/run_entry.h"
#include "job/job_queue.h"

typedef struct RunLoader RunLoader;

/* `run` is nullptr on failure. Otherwise the callee owns it, and it came from entry `source`. */
typedef void RunLoadedCallback(void *context, Run *run, RunEntryRevision source);

/* `record` is nullptr on failure. Otherwise it is valid until the callback returns. */
typedef void RecordLoadedCallback(void *context, const Record *record);

/* The arguments must outlive the loader. Stored packs are added to `registry`. */
RunLoader *run_loader_new(Store *store, JobQueue *jobs, GameRegistry *registry);
void run_loader_free(RunLoader *loader);

/* Opens the entry at `key` and plays it to its end. `on_loaded` runs once, possibly before this
 * function returns. */
void run_loader_load_run(RunLoader *loader, const StorageKey *key, RunLoadedCallback *on_loaded,
                         void *context);

/* The same for the record alone, which is not played. */
void run_loader_load_record(RunLoader *loader, const StorageKey *key,
                            RecordLoadedCallback *on_loaded, void *context);

void run_loader_cancel(RunLoader *loader);
bool run_loader_is_busy(const RunLoader *loader);

/* Returns the progress of the pending load, from 0 to less than 1, or 1 if there is none or
 * its entry is still being read, which is too brief for a progress bar. */
float run_loader_get_progress(const RunLoader *loader);
