/* One playthrough of any game. Every command and tick goes through a Run, so its record can always
 * reproduce its state.
 *
 * Memory: a Run owns its record and its engine state. It borrows its Game, which must outlive it.
 */
#pragma once

#include "defense/defense.h"
#include "run/record.h"

/* Callers may read the fields, and modify them only through the functions. */
typedef struct {
    Record record;
    void *state; /* The engine's. Its address is constant for the life of the run. */
    EventListener listener;
    EventBuffer events; /* Attached to the engine while there is a listener; empty between steps. */
    int32_t
        diverged_round; /* The round whose checkpoint run_replay_to() did not reproduce, or 0. */
} Run;

/* Returns a run at tick 0. `options->setup.map` must be a map of the game. */
[[nodiscard]] Run *run_new(const RunOptions *options);

/* Returns an independent copy that has no listener. */
[[nodiscard]] Run *run_copy(const Run *run);

void run_free(Run *run); /* Accepts nullptr. */

static inline const RunOptions *run_get_options(const Run *run) {
    return &run->record.options;
}

static inline const Game *run_get_game(const Run *run) {
    return run->record.options.game;
}

/* The pointer is valid for the life of the run, and always shows the current status. */
const GameStatus *run_get_status(const Run *run);

/* Returns nullptr unless the game is a tower defense. */
const Defense *run_get_defense(const Run *run);

/* Replaces the listener, which receives the events of each command and tick after it ends. A zeroed
 * listener removes it. */
void run_set_listener(Run *run, EventListener listener);

/* Sets RunOptions.assisted, which nothing clears. */
void run_mark_assisted(Run *run);

/* Returns the result that run_apply_command() would, without modifying the run. */
[[nodiscard]]
CommandResult run_validate_command(const Run *run, Command command);

/* Applies `command` and appends it to the record. A rejected command changes nothing, so a caller
 * with nothing to report may ignore the result. */
CommandResult run_apply_command(Run *run, Command command);

/* Simulates up to `ticks` ticks and returns how many elapsed. It stops after the tick that ends a
 * wave or the game. That tick adds a checkpoint to the record. Once the game is over, it returns 0.
 */
int32_t run_advance(Run *run, int32_t ticks);

/* Whether ticks have no effect: between waves, and once the game is over. */
bool run_is_idle(const Run *run);

/* Returns the hash of the bytes of Engine.visit, which is the same on every machine. */
uint64_t run_hash_state(const Run *run);

/* ---- Work budgets ----
 * A unit of work is about one entity updated for one tick. Budgets never depend on a clock, so a
 * computation stops at the same position on every machine. A function subtracts what it uses from
 * `*work`, which may become negative by the cost of a few ticks. */

/* A few milliseconds in a browser. */
constexpr int64_t WORK_SLICE = 200'000;
constexpr int64_t WORK_UNLIMITED = INT64_MAX;

/* As run_advance(), but for only a few ticks unless the run is idle. Call it in a loop while
 * `*work` is positive. */
int32_t run_advance_metered(Run *run, int32_t ticks, int64_t *work);
CommandResult run_apply_command_metered(Run *run, Command command, int64_t *work);

/* Advances until the wave or the game has ended. Returns false if `*work` ran out first. */
[[nodiscard]]
bool run_finish_wave(Run *run, int64_t *work);

typedef enum {
    STEP_DONE,
    STEP_UNFINISHED, /* Call again. */
    STEP_FAILED      /* A checkpoint differs, a command is rejected, or the game ends early. */
} StepStatus;

/* Replays `record`, which must extend the run's own, up to `target` or its end. The listener
 * receives every event. After STEP_FAILED the run is valid, at the last position reached. */
[[nodiscard]]
StepStatus run_replay_to(Run *run, const Record *record, ReplayPosition target, int64_t *work);

/* Returns the run's tick as a fraction of `tick`, from 0 to 1. */
float run_get_progress(const Run *run, int32_t tick);

/* Appends the engine's state, without the options or the log. */
void run_write_state(const Run *run, Buffer *bytes);

/* Moves the run to `cursor` in `record`, given the `state` that run_write_state() wrote there.
 * Sends no events. Returns false if `state` is invalid, and the run can then only be freed. */
[[nodiscard]]
bool run_restore_state(Run *run, const Record *record, LogCursor cursor, const void *state,
                       size_t length);
