/* Migrates stored runs of version 1. They have no map key and no `endless` flag, which are read
 * from their journals. An unfinished one that was saved between waves lists the previous round, so
 * it is replayed. A journal that is long, or whose pack is not loaded, is opened by a job.
 *
 * Errors: an entry that cannot be opened or written stays as it is until the next page load.
 *
 * Memory: free a classifier only when the RequestQueue will complete no more requests. */
#pragma once

#include "app/storage/run_archive.h"
#include "job/job_queue.h"

typedef struct RunClassifier RunClassifier;

/* The arguments must outlive the result. */
[[nodiscard]] RunClassifier *run_classifier_new(Store *store, JobQueue *jobs,
                                                GameRegistry *registry, RunArchive *archive);
void run_classifier_free(RunClassifier *classifier);

/* Classifies the entries of the archive that need it, in the store and in the archive. The order of
 * the archive does not change. Call it after each run_archive_reload(). */
void run_classifier_update(RunClassifier *classifier);
