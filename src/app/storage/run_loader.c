#include "app/storage/run_loader.h"

#include "app/storage/stored_pack.h"
#include "base/memory.h"
#include "run/jobs/run_load_job.h"

#include <math.h>

/* A run within both limits opens on the calling thread in about one frame, which is less than a job
 * takes to start and spares the player a flash of the progress bar. */
constexpr size_t IMMEDIATE_JOURNAL_BYTES_MAX = 64 * 1024;
constexpr int64_t IMMEDIATE_WORK_MAX = 4 * WORK_SLICE;

/* Exactly one is set. */
typedef struct {
    RunLoadedCallback *on_run;
    RecordLoadedCallback *on_record;
    void *context;
} LoadCallbacks;

struct RunLoader {
    Store *store;
    JobQueue *jobs;
    GameRegistry *registry;
    int32_t generation; /* Changes when a load ends, which makes its requests stale. */

    /* The pending load. */
    LoadCallbacks callbacks;
    StorageKey key;
    RunEntryRevision source;
    Buffer journal, pack_source;
    JobId job;
    float progress;
};

RunLoader *run_loader_new(Store *store, JobQueue *jobs, GameRegistry *registry) {
    RunLoader *loader = NEW(RunLoader, 1);
    *loader = (RunLoader){.store = store, .jobs = jobs, .registry = registry};
    return loader;
}

void run_loader_cancel(RunLoader *loader) {
    job_queue_cancel(loader->jobs, &loader->job);
    buffer_free(&loader->journal);
    buffer_free(&loader->pack_source);
    *loader = (RunLoader){.store = loader->store,
                          .jobs = loader->jobs,
                          .registry = loader->registry,
                          .generation = loader->generation + 1};
}

void run_loader_free(RunLoader *loader) {
    run_loader_cancel(loader);
    free(loader);
}

bool run_loader_is_busy(const RunLoader *loader) {
    return loader->callbacks.on_run || loader->callbacks.on_record;
}

float run_loader_get_progress(const RunLoader *loader) {
    return loader->journal.length ? fminf(loader->progress, 0.99f) : 1;
}

/* Ends the load, then calls its callback, which may start another. `loaded` is nullptr on failure,
 * and is otherwise freed here. */
static void finish_load(RunLoader *loader, LoadedRun *loaded) {
    LoadCallbacks callbacks = loader->callbacks;
    RunEntryRevision source = loader->source;
    run_loader_cancel(loader);
    if (callbacks.on_record) {
        callbacks.on_record(callbacks.context, loaded ? &loaded->record : nullptr);
    } else if (callbacks.on_run) {
        callbacks.on_run(callbacks.context, loaded ? loaded->run : nullptr, source);
        if (loaded) loaded->run = nullptr;
    }
    if (loaded) loaded_run_free(loaded);
}

static void finish_with_result(RunLoader *loader, SaveResult result, LoadedRun *loaded) {
    switch (result) {
    case SAVE_OK: break;
    case SAVE_CORRUPT: store_quarantine(loader->store, &loader->key, &RUN_ENTRY_FORMAT); break;
    case SAVE_NEWER_VERSION: store_log_event(loader->store, STORE_EVENT_NEWER_VERSION); break;
    case SAVE_DIVERGED: store_log_event(loader->store, STORE_EVENT_RUN_DIVERGED); break;
    case SAVE_MISSING_PACK: store_log_event(loader->store, STORE_EVENT_PACK_MISSING); break;
    }
    finish_load(loader, result == SAVE_OK ? loaded : nullptr);
}

static SaveBytes get_journal(const RunLoader *loader) {
    return (SaveBytes){loader->journal.data, loader->journal.length};
}

/* Returns whether the load has finished. It leaves every error to the job. */
static bool try_immediate_load(RunLoader *loader) {
    if (loader->journal.length > IMMEDIATE_JOURNAL_BYTES_MAX) return false;
    LoadedRun loaded;
    SaveBytes journal = get_journal(loader);
    if (save_open(loader->registry, journal, (SaveBytes){}, &loaded, &(Error){}) != SAVE_OK)
        return false;
    if (loader->callbacks.on_run &&
        loaded_run_replay(&loaded, IMMEDIATE_WORK_MAX, &(Error){}) != STEP_DONE) {
        loaded_run_free(&loaded);
        return false;
    }
    finish_load(loader, &loaded);
    return true;
}

static void on_job_progress(void *context, float progress, const Buffer *) {
    RunLoader *loader = context;
    loader->progress = fmaxf(loader->progress, progress);
}

static void on_job_done(void *context, Buffer *output) {
    RunLoader *loader = context;
    LoadedRun loaded;
    SaveResult result = run_load_job_read_output(output->data, output->length, loader->registry,
                                                 &loaded, &(Error){});
    finish_with_result(loader, result, &loaded);
}

/* Replaces any pending job. */
static void submit_job(RunLoader *loader, SaveBytes snapshot) {
    RunLoadRequest request = {
        .save = get_journal(loader),
        .snapshot = snapshot,
        .replay = loader->callbacks.on_run != nullptr,
        .pack_source = {loader->pack_source.data, loader->pack_source.length},
    };
    Buffer input = {};
    run_load_job_write_input(&input, loader->registry, &request);
    job_queue_cancel(loader->jobs, &loader->job);
    loader->job = job_queue_submit_buffer(loader->jobs, &input,
                                          (JobRequest){.type = &RUN_LOAD_JOB,
                                                       .on_done = on_job_done,
                                                       .on_progress = on_job_progress,
                                                       .context = loader});
}

static void on_snapshot(void *context, int32_t generation, const Response *response) {
    RunLoader *loader = context;
    if (generation == loader->generation && response->length)
        submit_job(loader, (SaveBytes){response->bytes, response->length});
}

/* The job starts without the snapshot, and is restarted from it if it arrives in time. */
static void start_job(RunLoader *loader) {
    submit_job(loader, (SaveBytes){});
    StorageKey snapshot_key = run_entry_get_key(loader->source.id);
    if (loader->callbacks.on_run)
        blob_store_get(store_get_blobs(loader->store), &snapshot_key,
                       (ResponseHandler){on_snapshot, loader, loader->generation});
}

/* A FetchCallback. The job reports a missing pack, unless it finds the rules elsewhere. */
static void load_pack(void *context, int32_t generation, const StorageKey *key) {
    RunLoader *loader = context;
    if (generation != loader->generation) return;
    StoredPack pack = {};
    StoreStatus status = store_load(loader->store, key, &STORED_PACK_FORMAT, &pack);
    if (status == STORE_NOT_FETCHED) {
        store_fetch(loader->store, key, load_pack, loader, generation);
        return;
    }
    if (status == STORE_OK)
        buffer_append(&loader->pack_source, pack.source.data, pack.source.length);
    start_job(loader);
}

/* A FetchCallback. */
static void load_entry(void *context, int32_t generation, const StorageKey *key) {
    RunLoader *loader = context;
    if (generation != loader->generation) return;
    RunEntry entry = {};
    StoreStatus status = store_load(loader->store, key, &RUN_ENTRY_FORMAT, &entry);
    if (status == STORE_NOT_FETCHED) {
        store_fetch(loader->store, key, load_entry, loader, generation);
        return;
    }
    if (status != STORE_OK) {
        finish_load(loader, nullptr);
        return;
    }
    loader->key = *key;
    loader->source = (RunEntryRevision){entry.id, entry.journal_hash};
    const Game *built_in = game_registry_find_built_in(loader->registry, entry.game_key);
    bool needs_pack = (!built_in || built_in->pack || entry.custom) &&
                      !save_find_loaded_game(loader->registry, entry.journal);
    buffer_append(&loader->journal, entry.journal.data, entry.journal.length);
    StorageKey pack_key = stored_pack_get_key(entry.fingerprint);
    if (needs_pack)
        load_pack(loader, generation, &pack_key);
    else if (!try_immediate_load(loader))
        start_job(loader);
}

static void start_load(RunLoader *loader, const StorageKey *key, LoadCallbacks callbacks) {
    run_loader_cancel(loader);
    loader->callbacks = callbacks;
    load_entry(loader, loader->generation, key);
}

void run_loader_load_run(RunLoader *loader, const StorageKey *key, RunLoadedCallback *on_loaded,
                         void *context) {
    start_load(loader, key, (LoadCallbacks){.on_run = on_loaded, .context = context});
}

void run_loader_load_record(RunLoader *loader, const StorageKey *key,
                            RecordLoadedCallback *on_loaded, void *context) {
    start_load(loader, key, (LoadCallbacks){.on_record = on_loaded, .context = context});
}
