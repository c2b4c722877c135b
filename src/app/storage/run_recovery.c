#include "app/storage/run_recovery.h"

#include "app/storage/stored_pack.h"
#include "base/memory.h"
#include "run/jobs/run_load_job.h"

typedef struct RecoveryTask {
    struct RecoveryTask *next;
    RunRecovery *recovery;
    StorageKey key;
    JobId job;
} RecoveryTask;

struct RunRecovery {
    RunRecoveryDependencies deps;
    RecoveryTask *tasks; /* The pending ones. */
};

RunRecovery *run_recovery_new(RunRecoveryDependencies dependencies) {
    RunRecovery *recovery = NEW(RunRecovery, 1);
    recovery->deps = dependencies;
    return recovery;
}

static void remove_task(RunRecovery *recovery, RecoveryTask *task) {
    RecoveryTask **link = &recovery->tasks;
    while (*link != task) link = &(*link)->next;
    *link = task->next;
    job_queue_cancel(recovery->deps.jobs, &task->job);
    free(task);
}

void run_recovery_free(RunRecovery *recovery) {
    while (recovery->tasks) remove_task(recovery, recovery->tasks);
    free(recovery);
}

static void store_recovered_run(const RecoveryTask *task, const Run *run) {
    const RunRecoveryDependencies *deps = &task->recovery->deps;
    if (store_load_summary(deps->store, &task->key, &RUN_ENTRY_FORMAT, &(RunEntry){}) !=
        STORE_MISSING)
        return;
    Buffer journal = {};
    RunEntry entry = run_entry_from_run(run_entry_generate_id(deps->platform), run,
                                        deps->settings->player_name, deps->platform, &journal);
    StorageKey key = run_entry_get_key(entry.id);
    stored_pack_save(deps->store, run_get_game(run));
    if (store_save(deps->store, &key, &RUN_ENTRY_FORMAT, &entry) == STORE_OK) {
        blob_store_remove(store_get_blobs(deps->store), &task->key, (ResponseHandler){});
        store_log_event(deps->store, STORE_EVENT_RUN_RECOVERED);
        store_mark_changed(deps->store);
    }
    buffer_free(&journal);
}

static void on_job_done(void *context, Buffer *output) {
    RecoveryTask *task = context;
    LoadedRun loaded;
    if (run_load_job_read_output(output->data, output->length, task->recovery->deps.registry,
                                 &loaded, &(Error){}) == SAVE_OK) {
        store_recovered_run(task, loaded.run);
        loaded_run_free(&loaded);
    }
    remove_task(task->recovery, task);
}

static void on_snapshot(void *context, int32_t, const Response *response) {
    RecoveryTask *task = context;
    const RunRecoveryDependencies *deps = &task->recovery->deps;
    if (!response->length) {
        remove_task(task->recovery, task);
        return;
    }
    Buffer input = {};
    run_load_job_write_input(
        &input, deps->registry,
        &(RunLoadRequest){.save = {response->bytes, response->length}, .replay = true});
    task->job = job_queue_submit_buffer(
        deps->jobs, &input,
        (JobRequest){.type = &RUN_LOAD_JOB, .on_done = on_job_done, .context = task});
}

void run_recovery_start(RunRecovery *recovery, const StorageKey *key) {
    if (!storage_key_has_prefix(key, RUN_ENTRY_PREFIX)) return;
    RecoveryTask *task = NEW(RecoveryTask, 1);
    *task = (RecoveryTask){.next = recovery->tasks, .recovery = recovery, .key = *key};
    recovery->tasks = task;
    blob_store_get(store_get_blobs(recovery->deps.store), key,
                   (ResponseHandler){on_snapshot, task});
}
