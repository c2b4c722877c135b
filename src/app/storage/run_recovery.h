/* Rebuilds a quarantined run from its snapshot, as a new entry.
 *
 * Memory: a recovery may have requests pending, so free it only when the RequestQueue will complete
 * no more requests. */
#pragma once

#include "app/storage/run_entry.h"
#include "job/job_queue.h"

typedef struct RunRecovery RunRecovery;

/* Every pointer must outlive the RunRecovery. */
typedef struct {
    Store *store;
    Platform *platform;
    JobQueue *jobs;
    GameRegistry *registry;
    const Settings *settings; /* For the player name. */
} RunRecoveryDependencies;

RunRecovery *run_recovery_new(RunRecoveryDependencies dependencies);

/* Cancels the pending jobs. */
void run_recovery_free(RunRecovery *recovery);

/* Starts to recover the entry that was at `key`, and ignores a key of any other value. On success
 * it logs STORE_EVENT_RUN_RECOVERED and calls store_mark_changed(). Nothing happens if the entry
 * has no valid snapshot, or if another tab has written it again. */
void run_recovery_start(RunRecovery *recovery, const StorageKey *key);
