#include "app/storage/autosave.h"

#include "app/storage/stored_pack.h"
#include "base/memory.h"

constexpr double JOURNAL_INTERVAL_MS = 1000;
constexpr double SNAPSHOT_INTERVAL_MS = 15000;
constexpr int32_t SNAPSHOT_DISTANCE_TICKS = 200;

struct Autosave {
    Store *store;
    Platform *platform;
    RunEntryRevision revision; /* Of the shared entry, as last saved. */
    RunEntryRevision source;   /* Zeroed once the shared entry has replaced it. */
    bool is_shared;            /* The shared entry has been written. */
    bool is_deferred;          /* Its last write is only in memory so far. */
    bool is_dirty;
    bool saved_assisted, saved_finished;
    ReplayPosition saved_position;
    double saved_ms;
    int32_t snapshot_tick;
    double snapshot_ms;
    Buffer journal; /* Reused by each write. */
};

Autosave *autosave_new(Store *store, Platform *platform, RunEntryRevision source) {
    Autosave *autosave = NEW(Autosave, 1);
    *autosave = (Autosave){
        .store = store,
        .platform = platform,
        .revision.id = run_entry_generate_id(platform),
        .source = source,
        .is_dirty = true,
        .snapshot_ms = platform_get_monotonic_ms(platform),
    };
    return autosave;
}

void autosave_free(Autosave *autosave) {
    if (autosave) buffer_free(&autosave->journal);
    free(autosave);
}

uint64_t autosave_get_entry_id(const Autosave *autosave) {
    return autosave->revision.id;
}

void autosave_mark_dirty(Autosave *autosave) {
    autosave->is_dirty = true;
}

void autosave_fork(Autosave *autosave) {
    Autosave *fork = autosave_new(autosave->store, autosave->platform, (RunEntryRevision){});
    buffer_free(&autosave->journal);
    *autosave = *fork;
    free(fork);
}

static void remove_source_entry(Autosave *autosave) {
    if (autosave->source.id && run_entry_is_stored(autosave->store, autosave->source))
        run_entry_remove(autosave->store, autosave->source.id);
    autosave->source = (RunEntryRevision){};
}

/* An untouched run is not worth continuing, and a finished sandbox run is not a result. */
static bool should_share(const Run *run, bool keeps_result) {
    if (game_status_is_over(run_get_status(run)))
        return keeps_result && !run_get_options(run)->setup.sandbox;
    ReplayPosition end = record_get_end(&run->record);
    return end.command_count > 0 || end.tick > 0;
}

/* Completes the last write of the shared entry, unless that is still deferred. */
static void confirm_shared_entry(Autosave *autosave) {
    StorageKey key = run_entry_get_key(autosave->revision.id);
    autosave->is_deferred = store_is_deferred(autosave->store, &key);
    if (autosave->is_deferred) return;
    remove_source_entry(autosave);
    autosave->is_shared = true;
}

static void write_shared_entry(Autosave *autosave, RunEntry *entry) {
    StorageKey key = run_entry_get_key(entry->id);
    if (store_save_or_defer(autosave->store, &key, &RUN_ENTRY_FORMAT, entry) == STORE_NEWER) return;
    autosave->revision.journal_hash = entry->journal_hash;
    confirm_shared_entry(autosave);
}

static void write_journal(Autosave *autosave, const Run *run, AutosaveOptions options) {
    Store *store = autosave->store;
    RunEntry entry = run_entry_from_run(autosave->revision.id, run, options.player_name,
                                        autosave->platform, &autosave->journal);
    /* A reload must not prefer the tab's stale copy to a newer shared one. */
    if (store_save(store, &TAB_RUN_KEY, &RUN_ENTRY_FORMAT, &entry) != STORE_OK)
        store_remove(store, &TAB_RUN_KEY, &RUN_ENTRY_FORMAT);
    if (should_share(run, options.keeps_result)) {
        write_shared_entry(autosave, &entry);
    } else if (autosave->is_shared || autosave->is_deferred) {
        run_entry_remove(store, entry.id);
        autosave->is_shared = autosave->is_deferred = false;
    }
}

/* A snapshot only shortens the replay on opening, so it may be late or missing. */
static void write_snapshot_if_due(Autosave *autosave, const Run *run, bool is_ticking) {
    int32_t tick = run->record.tick;
    if (!autosave->is_shared || abs(tick - autosave->snapshot_tick) < SNAPSHOT_DISTANCE_TICKS)
        return;
    if (is_ticking && autosave->saved_ms - autosave->snapshot_ms < SNAPSHOT_INTERVAL_MS) return;
    StorageKey key = run_entry_get_key(autosave->revision.id);
    Buffer snapshot = {};
    save_write_snapshot(run, &snapshot);
    blob_store_put(store_get_blobs(autosave->store), &key, snapshot.data, snapshot.length,
                   (ResponseHandler){});
    buffer_free(&snapshot);
    autosave->snapshot_tick = tick;
    autosave->snapshot_ms = autosave->saved_ms;
}

void autosave_update(Autosave *autosave, const Run *run, AutosaveOptions options) {
    if (autosave->is_deferred) confirm_shared_entry(autosave);
    ReplayPosition position = record_get_end(&run->record);
    bool is_assisted = run_get_options(run)->assisted;
    bool has_moved = !replay_position_equals(position, autosave->saved_position);
    if (has_moved && autosave->saved_finished) autosave_fork(autosave);
    bool is_finished = game_status_is_over(run_get_status(run));
    bool is_dirty = autosave->is_dirty || is_assisted != autosave->saved_assisted ||
                    is_finished != autosave->saved_finished;
    if (!is_dirty && !has_moved) return;

    double now_ms = platform_get_monotonic_ms(autosave->platform);
    bool is_throttled = !is_dirty && options.is_ticking;
    if (is_throttled && now_ms - autosave->saved_ms < JOURNAL_INTERVAL_MS) return;

    /* Write the pack first: the journal of a custom game cannot be opened without it. */
    if (is_dirty) stored_pack_save(autosave->store, run_get_game(run));
    write_journal(autosave, run, options);
    autosave->is_dirty = false;
    autosave->saved_assisted = is_assisted;
    autosave->saved_finished = is_finished;
    autosave->saved_position = position;
    autosave->saved_ms = now_ms;
    write_snapshot_if_due(autosave, run, options.is_ticking);
}

void autosave_restore_missing(Autosave *autosave, const Run *run) {
    stored_pack_save(autosave->store, run_get_game(run));
    if (!autosave->is_shared || run_entry_is_stored(autosave->store, autosave->revision)) return;
    autosave->snapshot_tick = 0;
    autosave->is_dirty = true;
}
