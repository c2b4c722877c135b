#include "app/storage/run_classifier.h"

#include "app/storage/run_loader.h"
#include "app/storage/stored_pack.h"
#include "base/memory.h"

#include <string.h>

struct RunClassifier {
    Store *store;
    RunArchive *archive;
    RunLoader *loader;
    RunEntry *attempted; /* Without journals. The last one is that of the pending load. */
    int32_t attempted_count, attempted_capacity;
    bool is_updating; /* A load may finish inside run_classifier_update(). */
};

RunClassifier *run_classifier_new(Store *store, JobQueue *jobs, GameRegistry *registry,
                                  RunArchive *archive) {
    RunClassifier *classifier = NEW(RunClassifier, 1);
    *classifier = (RunClassifier){
        .store = store, .archive = archive, .loader = run_loader_new(store, jobs, registry)};
    return classifier;
}

void run_classifier_free(RunClassifier *classifier) {
    run_loader_free(classifier->loader);
    free(classifier->attempted);
    free(classifier);
}

static void copy_classification(RunEntry *entry, const RunEntry *classified) {
    if (entry->journal_hash != classified->journal_hash) return;
    memcpy(entry->map_key, classified->map_key, sizeof entry->map_key);
    entry->endless = classified->endless;
    entry->summary.round = classified->summary.round;
    entry->is_classified = true;
}

/* A FetchCallback for `attempted[index]`. */
static void store_classification(void *context, int32_t index, const StorageKey *key) {
    RunClassifier *classifier = context;
    RunEntry entry = {};
    StoreStatus status = store_load(classifier->store, key, &RUN_ENTRY_FORMAT, &entry);
    if (status == STORE_NOT_FETCHED)
        store_fetch(classifier->store, key, store_classification, classifier, index);
    if (status != STORE_OK) return;
    copy_classification(&entry, &classifier->attempted[index]);
    (void)store_save(classifier->store, key, &RUN_ENTRY_FORMAT, &entry);
}

/* Also applies to an archive that was reloaded before the store had the result. */
static void update_archive(RunArchive *archive, int32_t index, const RunEntry *attempted) {
    if (!attempted->is_classified) return;
    copy_classification(&archive->entries[index], attempted);
    archive->summaries[index] = archive->entries[index].summary;
}

static void on_record_loaded(void *context, const Record *record) {
    RunClassifier *classifier = context;
    int32_t index = classifier->attempted_count - 1;
    RunEntry *attempted = &classifier->attempted[index];
    if (record) {
        run_entry_classify(attempted, record);
        StorageKey key = run_entry_get_key(attempted->id);
        store_classification(classifier, index, &key);
    }
    run_classifier_update(classifier);
}

static void on_run_loaded(void *context, Run *run, RunEntryRevision) {
    RunClassifier *classifier = context;
    if (run)
        classifier->attempted[classifier->attempted_count - 1].summary.round =
            run_entry_get_round(run);
    on_record_loaded(classifier, run ? &run->record : nullptr);
    run_free(run);
}

static const RunEntry *find_attempted(const RunClassifier *classifier, uint64_t id) {
    for (int32_t i = 0; i < classifier->attempted_count; i++)
        if (classifier->attempted[i].id == id) return &classifier->attempted[i];
    return nullptr;
}

static const RunEntry *start_load(RunClassifier *classifier, const RunEntry *entry) {
    RESERVE(classifier->attempted, classifier->attempted_capacity, classifier->attempted_count + 1);
    RunEntry *attempted = &classifier->attempted[classifier->attempted_count++];
    *attempted = *entry;
    /* The loader would report the missing pack of a run that the player has not opened. */
    if (entry->custom && !stored_pack_exists(classifier->store, entry->fingerprint))
        return attempted;
    StorageKey key = run_entry_get_key(entry->id);
    if (entry->finished)
        run_loader_load_record(classifier->loader, &key, on_record_loaded, classifier);
    else
        run_loader_load_run(classifier->loader, &key, on_run_loaded, classifier);
    return attempted;
}

void run_classifier_update(RunClassifier *classifier) {
    if (classifier->is_updating) return;
    classifier->is_updating = true;
    RunArchive *archive = classifier->archive;
    for (int32_t i = 0; i < archive->count; i++) {
        const RunEntry *entry = &archive->entries[i];
        if (entry->is_classified) continue;
        const RunEntry *attempted = find_attempted(classifier, entry->id);
        if (!attempted && !run_loader_is_busy(classifier->loader))
            attempted = start_load(classifier, entry);
        if (attempted) update_archive(archive, i, attempted);
    }
    classifier->is_updating = false;
}
