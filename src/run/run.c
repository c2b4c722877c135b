#include "run/run.h"

#include "base/integer_math.h"
#include "run/defense_engine.h"

/* A tick's cost is estimated again after this many ticks, because enemy counts can grow quickly. */
static constexpr int32_t BATCH_TICKS_MAX = 16;

static const Engine *get_engine(const Run *run) {
    return run_get_game(run)->engine;
}

Run *run_new(const RunOptions *options) {
    Run *run = NEW(Run, 1);
    run->record.options = *options;
    run->state = get_engine(run)->create(options->game, options->setup);
    return run;
}

void run_free(Run *run) {
    if (!run) return;
    get_engine(run)->destroy(run->state);
    record_free(&run->record);
    event_buffer_free(&run->events);
    free(run);
}

const GameStatus *run_get_status(const Run *run) {
    return get_engine(run)->get_status(run->state);
}

const Defense *run_get_defense(const Run *run) {
    return get_engine(run) == &DEFENSE_ENGINE ? run->state : nullptr;
}

void run_set_listener(Run *run, EventListener listener) {
    run->listener = listener;
    /* advance_observed() needs EVENT_WAVE_ENDED even if the listener ignores it. */
    run->events.ignored_kinds = listener.ignored_kinds & ~EVENT_BIT(EVENT_WAVE_ENDED);
    get_engine(run)->set_event_buffer(run->state, listener.on_event ? &run->events : nullptr);
}

void run_mark_assisted(Run *run) {
    run->record.options.assisted = true;
}

CommandResult run_validate_command(const Run *run, Command command) {
    return get_engine(run)->validate_command(run->state, command);
}

CommandResult run_apply_command(Run *run, Command command) {
    CommandResult result = get_engine(run)->apply_command(run->state, command);
    /* Before the command is recorded, so that a listener sees the position that precedes it. */
    event_buffer_dispatch(&run->events, run->listener);
    if (result.rejection == REJECTION_NONE) record_append_command(&run->record, command);
    return result;
}

/* Advances one tick at a time, and passes each tick's events to the listener. */
static int32_t advance_observed(Run *run, int32_t ticks) {
    int32_t elapsed_ticks = 0;
    for (bool has_ended = false; elapsed_ticks < ticks && !has_ended; elapsed_ticks++) {
        if (get_engine(run)->advance(run->state, 1) == 0) break;
        has_ended = run_is_idle(run) || event_buffer_contains(&run->events, EVENT_WAVE_ENDED);
        event_buffer_dispatch(&run->events, run->listener);
    }
    return elapsed_ticks;
}

int32_t run_advance(Run *run, int32_t ticks) {
    const GameStatus *status = run_get_status(run), before = *status;
    bool is_observed = run->listener.on_event && !run_is_idle(run);
    int32_t elapsed_ticks =
        is_observed ? advance_observed(run, ticks) : get_engine(run)->advance(run->state, ticks);
    run->record.tick += elapsed_ticks;
    /* An engine stops after the tick that ends a wave, so batching cannot move a checkpoint. */
    if (status->phase != before.phase || status->round != before.round)
        record_append_checkpoint(&run->record,
                                 (Checkpoint){run->record.tick, (uint32_t)run_hash_state(run)});
    return elapsed_ticks;
}

bool run_is_idle(const Run *run) {
    return game_status_is_over(run_get_status(run)) ||
           get_engine(run)->estimate_tick_work(run->state) == 0;
}

static void visit_state(const Run *run, Codec *codec) {
    const Engine *engine = get_engine(run);
    engine->visit(run->state, codec);
    if (engine->visit_unhashed) engine->visit_unhashed(run->state, codec);
}

void run_write_state(const Run *run, Buffer *bytes) {
    Codec codec = codec_make_writer(bytes);
    visit_state(run, &codec);
}

uint64_t run_hash_state(const Run *run) {
    Buffer bytes = {};
    Codec codec = codec_make_writer(&bytes);
    get_engine(run)->visit(run->state, &codec);
    uint64_t hash = hash_bytes(bytes.data, bytes.length);
    buffer_free(&bytes);
    return hash;
}

bool run_restore_state(Run *run, const Record *record, LogCursor cursor, const void *state,
                       size_t length) {
    Codec codec = codec_make_reader(state, length);
    visit_state(run, &codec);
    if (codec.failed || codec.next != codec.end || run_get_status(run)->tick < cursor.tick)
        return false;
    /* Keep `assisted` set when restoring an earlier snapshot. */
    bool assisted = run_get_options(run)->assisted;
    record_copy_until(&run->record, record, cursor, run_get_status(run)->tick);
    run->record.options.assisted |= assisted;
    run->diverged_round = 0;
    return true;
}

Run *run_copy(const Run *run) {
    Run *copy = run_new(run_get_options(run));
    Buffer state = {};
    run_write_state(run, &state);
    if (!run_restore_state(copy, &run->record, run->record.end, state.data, state.length)) abort();
    buffer_free(&state);
    return copy;
}

int32_t run_advance_metered(Run *run, int32_t ticks, int64_t *work) {
    int64_t tick_work = get_engine(run)->estimate_tick_work(run->state);
    if (tick_work) ticks = min32(ticks, clamp32(*work / tick_work, 1, BATCH_TICKS_MAX));
    int32_t elapsed_ticks = run_advance(run, ticks);
    *work -= 1 + elapsed_ticks * tick_work;
    return elapsed_ticks;
}

CommandResult run_apply_command_metered(Run *run, Command command, int64_t *work) {
    *work -= get_engine(run)->estimate_command_work(run->state, command);
    return run_apply_command(run, command);
}

bool run_finish_wave(Run *run, int64_t *work) {
    /* In a game that never idles, only the round number shows that a wave has ended. */
    int32_t round = run_get_status(run)->round;
    while (!run_is_idle(run) && run_get_status(run)->round == round) {
        if (*work <= 0) return false;
        if (!run_advance_metered(run, BATCH_TICKS_MAX, work)) break;
    }
    return true;
}

/* Returns false if no tick elapsed, or if the run passed a checkpoint of `record` that differs from
 * its own. */
static bool replay_ticks(Run *run, const Record *record, int32_t ticks, int64_t *work) {
    int32_t start_tick = run->record.tick, round = run_get_status(run)->round;
    if (run_advance_metered(run, ticks, work) == 0) return false;
    const Checkpoint *expected = record_find_checkpoint_after(record, start_tick);
    if (!expected || expected->tick > run->record.tick) return true;
    const Checkpoint *actual = record_find_checkpoint_after(&run->record, start_tick);
    if (actual && actual->tick == expected->tick && actual->state_hash == expected->state_hash)
        return true;
    run->diverged_round = max32(round, 1);
    return false;
}

StepStatus run_replay_to(Run *run, const Record *record, ReplayPosition target, int64_t *work) {
    if (run->diverged_round) return STEP_FAILED;
    for (;;) {
        LogCursor next = run->record.end;
        Command command = {};
        bool has_next = record_read_command(record, &next, &command);
        bool next_is_due =
            has_next && next.tick <= target.tick && next.command_count <= target.command_count;
        int32_t ticks = min32(target.tick, has_next ? next.tick : record->tick) - run->record.tick;
        if (ticks <= 0 && !next_is_due) return STEP_DONE;
        if (*work <= 0) return STEP_UNFINISHED;
        bool succeeded =
            ticks > 0 ? replay_ticks(run, record, ticks, work)
                      : run_apply_command_metered(run, command, work).rejection == REJECTION_NONE;
        if (!succeeded) return STEP_FAILED;
    }
}

float run_get_progress(const Run *run, int32_t tick) {
    return run->record.tick < tick ? (float)run->record.tick / (float)tick : 1;
}
