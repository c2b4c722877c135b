/* The contents of each wave, as a pure function of a WaveSource and the round. The preview and the
 * wave itself come from the same generator, so they cannot differ. */
#pragma once

#include "defense/defense_types.h"
#include "defense/effective_rules.h"
#include "defense/enemy_pool.h"

typedef struct {
    const Pack *pack;
    const Map *map;
    const EffectiveRules *rules;
    uint64_t seed;
} WaveSource;

typedef struct {
    int32_t tick;     /* From the start of the wave. */
    int32_t sequence; /* The order of generation, which breaks ties. */
    uint8_t kind, trait_set, entry;
} ScheduledSpawn;

/* A zeroed WaveSchedule is empty. */
typedef struct {
    int32_t round;
    ScheduledSpawn *spawns; /* In order of tick. */
    int32_t spawn_count, spawn_capacity;
    int64_t prize;
} WaveSchedule;

/* Fills `schedule` for `round`, from 1, unless it already holds that round. Every call for one
 * schedule must pass the same source. */
void wave_schedule_build(WaveSchedule *schedule, WaveSource source, int32_t round);
void wave_schedule_free(WaveSchedule *schedule);

/* Fills `scaling` for the enemies of `round`. */
void wave_schedule_compute_scaling(WaveSource source, int32_t round, WaveScaling *scaling);

/* Returns that kind of the pack with its hit points, shield, healing, speed and armor as they are
 * in `round`. */
EnemyKind wave_schedule_scale_enemy(WaveSource source, int32_t round, int32_t kind);

/* Summarizes `round`, from 1, without allocating its schedule. */
void wave_schedule_preview(WaveSource source, int32_t round, WavePreview *preview);
