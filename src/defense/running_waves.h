/* The waves in progress, as a ring of slots. A wave keeps its slot until it ends, and enemies and
 * towers refer to it by that slot.
 *
 * Memory: each slot owns its schedule, and keeps it for reuse. A zeroed RunningWaves is empty. */
#pragma once

#include "defense/wave_schedule.h"

typedef struct {
    int32_t round;
    int32_t ticks;         /* Since it started. */
    int32_t spawned_count; /* The index of the next spawn in `schedule`. */
    /* Derived. */
    WaveSchedule schedule;
    int32_t unspawned_population; /* The sum of EnemyKind.max_population over the spawns to come. */
} WaveState;

typedef struct {
    WaveState slots[RUNNING_WAVES_MAX];
    int32_t first_slot; /* Of the oldest wave; 0 if none is running. */
    int32_t count;
} RunningWaves;

/* Returns the slot of the wave at `index`, from 0 for the oldest. */
static inline int32_t running_waves_get_slot(const RunningWaves *waves, int32_t index) {
    return (waves->first_slot + index) % RUNNING_WAVES_MAX;
}

/* Returns 0 if no wave is running. */
static inline int32_t running_waves_get_newest_slot(const RunningWaves *waves) {
    return running_waves_get_slot(waves, max32(waves->count - 1, 0));
}

static inline int32_t wave_state_get_unspawned_count(const WaveState *wave) {
    return wave->schedule.spawn_count - wave->spawned_count;
}

static inline void running_waves_free(RunningWaves *waves) {
    for (int32_t slot = 0; slot < RUNNING_WAVES_MAX; slot++)
        wave_schedule_free(&waves->slots[slot].schedule);
}
