#include "features/aids/rewind.h"

#include "base/i18n.h"

/* Indexing replays every tick and copies the state to and from the job. Above this work per tick,
 * that would compete with the running wave, so it waits for a pause. */
constexpr int32_t FOLLOWED_TICK_WORK_MAX = 5000;

constexpr ReplayPosition NO_POSITION = {.tick = -1};

/* ---- The stored position ---- */

typedef struct {
    uint64_t history_hash;
    ReplayPosition position;
} StoredRewindPosition;

static void visit_stored_position(void *value, Codec *codec) {
    StoredRewindPosition *stored = value;
    codec_visit_u64(codec, &stored->history_hash);
    codec_visit_i32(codec, &stored->position.tick, 0, TICK_MAX);
    codec_visit_i32(codec, &stored->position.command_count, 0, INT32_MAX);
}

static const StorageFormat POSITION_FORMAT = {
    .corruption_message = N_("The place on the timeline was damaged and has been set aside."),
    .version = 1,
    .visit = visit_stored_position,
};

static const StorageKey POSITION_KEY = {STORAGE_SESSION, "looking"};

static uint64_t hash_history(const Rewind *rewind) {
    const Record *record = timeline_get_record(rewind->scrubber.timeline);
    return record_hash_commands(record) + (uint64_t)record->tick;
}

static void store_position(Rewind *rewind, ReplayPosition position) {
    if (replay_position_equals(position, rewind->stored_position)) return;
    rewind->stored_position = position;
    if (position.tick < 0) {
        store_remove(rewind->store, &POSITION_KEY, &POSITION_FORMAT);
        return;
    }
    /* The store logs a failure, after which a reload shows the present. */
    (void)store_save(rewind->store, &POSITION_KEY, &POSITION_FORMAT,
                     &(StoredRewindPosition){hash_history(rewind), position});
}

static ReplayPosition get_displayed_position(const Rewind *rewind) {
    return record_get_end(&session_get_run(rewind->session)->record);
}

static ReplayPosition get_present_position(const Rewind *rewind) {
    return record_get_end(&session_get_latest_run(rewind->session)->record);
}

static ReplayPosition get_timeline_end(const Rewind *rewind) {
    return record_get_end(timeline_get_record(rewind->scrubber.timeline));
}

void rewind_restore_position(Rewind *rewind) {
    /* The player has already begun a seek, which the stored position would cancel. */
    if (session_is_rewound(rewind->session)) return;
    StoredRewindPosition stored = {};
    if (store_load(rewind->store, &POSITION_KEY, &POSITION_FORMAT, &stored) != STORE_OK) return;
    rewind->stored_position = stored.position;
    if (stored.history_hash != hash_history(rewind) ||
        !replay_position_equals(get_displayed_position(rewind), get_timeline_end(rewind)))
        return;
    rewind_hold_present(rewind);
    view_show_screen(rewind->view, SCREEN_PLAY);
    scrubber_seek(&rewind->scrubber, stored.position);
}

/* ---- Rewinding ---- */

void rewind_begin(Rewind *rewind) {
    scrubber_open(&rewind->scrubber, rewind->session, rewind->jobs);
    rewind->stored_position = NO_POSITION;
}

void rewind_end(Rewind *rewind) {
    if (scrubber_is_open(&rewind->scrubber)) store_position(rewind, NO_POSITION);
    scrubber_close(&rewind->scrubber);
}

void rewind_hold_present(Rewind *rewind) {
    bool was_rewound = session_is_rewound(rewind->session);
    session_controller_begin_rewind(rewind->controller);
    if (!was_rewound) scrubber_follow_run(&rewind->scrubber);
}

void rewind_return_to_present(Rewind *rewind) {
    if (!session_is_rewound(rewind->session)) return;
    ReplayPosition present = get_present_position(rewind);
    /* Restarting a pending seek on every update would keep it from finishing. */
    bool is_returning = rewind->scrubber.seek_job != JOB_ID_NONE &&
                        replay_position_equals(rewind->scrubber.target, present);
    if (!is_returning) scrubber_seek(&rewind->scrubber, present);
}

bool rewind_has_diverged(const Rewind *rewind) {
    return session_is_rewound(rewind->session) && !scrubber_is_seeking(&rewind->scrubber) &&
           (!rewind->view->paused ||
            !replay_position_equals(get_displayed_position(rewind), rewind->scrubber.target));
}

void rewind_discard_future(Rewind *rewind) {
    scrubber_follow_run(&rewind->scrubber);
    session_controller_discard_future(rewind->controller);
}

void rewind_revert_divergence(Rewind *rewind) {
    if (!session_is_rewound(rewind->session)) return;
    rewind->view->paused = true;
    rewind->view->banner = (TransientMessage){};
    scrubber_seek(&rewind->scrubber, rewind->scrubber.target);
}

bool rewind_needs_pause(const Rewind *rewind) {
    const Run *run = session_get_run(rewind->session);
    return !game_status_is_over(run_get_status(run)) &&
           (!run_is_idle(run) || rewind->view->settings.values[SETTING_AUTO_START]);
}

/* While ticks pass, the timeline is extended once a second, which limits jobs and page updates. */
static bool is_timeline_update_due(const Rewind *rewind) {
    const Run *run = session_get_run(rewind->session);
    const Engine *engine = run_get_game(run)->engine;
    ReplayPosition position = get_displayed_position(rewind), end = get_timeline_end(rewind);
    if (replay_position_equals(position, end)) return false;
    if (!view_is_time_running(rewind->view) || run_is_idle(run) || rewind->page->is_clock_manual)
        return true;
    return position.tick - end.tick >= engine->ticks_per_second * rewind->view->speed &&
           engine->estimate_tick_work(run->state) <= FOLLOWED_TICK_WORK_MAX;
}

void rewind_update(Rewind *rewind) {
    Scrubber *scrubber = &rewind->scrubber;
    if (session_is_rewound(rewind->session)) {
        if (scrubber_is_seeking(scrubber)) {
            rewind->view->paused = true;
        } else if (replay_position_equals(scrubber->target, get_present_position(rewind))) {
            session_end_rewind(rewind->session);
            rewind->view->paused = rewind_needs_pause(rewind);
        }
    }
    bool is_rewound = session_is_rewound(rewind->session);
    if (!is_rewound && is_timeline_update_due(rewind)) scrubber_follow_run(scrubber);
    scrubber_start_indexing(scrubber);
    store_position(rewind, is_rewound ? scrubber->target : NO_POSITION);
}
