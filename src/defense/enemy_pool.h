/* Storage for the enemies on the board.
 *
 * Memory: parallel arrays indexed by slot. Slots are in order of id, so comparing slots breaks ties
 * deterministically. A dead enemy keeps its slot until enemy_pool_compact() closes the gaps; gaps
 * are never saved and never change a result. Slots are stable during a tick, but adding an enemy
 * may move the arrays. */
#pragma once

#include "defense/enemy_traits.h"
#include "defense/maze/maze.h"
#include "defense/status_effects.h"
#include "defense/track.h"

constexpr int32_t NO_ENEMY = -1;
constexpr int32_t TICK_NEVER = INT32_MAX;

enum : uint8_t {
    ENEMY_FLAG_WALKER = 1, /* It crosses a maze, and is not on the track. */
    ENEMY_FLAG_HIT = 2,    /* Already listed by the attack being resolved. */
    /* A query excludes enemies by these four. Exactly one of the first two is set. */
    ENEMY_FLAG_GROUNDED = 4,
    ENEMY_FLAG_AIRBORNE = 8,
    ENEMY_FLAG_HIDDEN = 16,
    ENEMY_FLAG_DEAD = 32,
    /* Without these two, a hit just subtracts its damage, and reads neither effects nor trait
       state. */
    ENEMY_FLAG_MODIFIES_HITS = 64, /* By anything but a shield. */
    ENEMY_FLAG_SHIELDED = 128,
};

/* An enemy kind's stats, scaled for a round. */
typedef struct {
    int32_t hp, descendant_hp, armor;
    Fixed speed; /* Cells per tick. */
} ScaledEnemyStats;

typedef struct {
    ScaledEnemyStats kinds[ENEMY_KINDS_MAX];
    int64_t hp_factor_millionths; /* For shields and healing. */
} WaveScaling;

/* Rounds to the nearest integer; the result is at least 1 unless `hp` is 0. */
static inline int32_t wave_scaling_apply(const WaveScaling *scaling, int32_t hp) {
    return clamp32((amount_scale(hp, scaling->hp_factor_millionths, 500000) + 1) / 2, hp > 0,
                   HP_MAX);
}

typedef struct {
    int32_t slot_count, capacity;
    int32_t alive_count;
    int32_t alive_counts[RUNNING_WAVES_MAX]; /* By wave slot. */
    int32_t *id;
    int32_t *hp; /* 0 in a dead slot. */
    uint8_t *kind, *flags;
    uint8_t *wave;      /* The slot of the wave that it belongs to. */
    Fixed *distance;    /* Along the track; for a walker, the distance left to the exit. */
    Fixed *speed;       /* Added to `distance` in each tick; 0 for a walker. */
    int32_t *wake_tick; /* The next tick in which it needs more than that addition. */
    StatusEffects *effects;
    Walker *walkers;               /* nullptr on a road map. */
    EnemyTraitState *trait_states; /* nullptr unless `has_trait_states`. */

    bool has_walkers, has_trait_states;
    const Track *track;
    WaveScaling scalings[RUNNING_WAVES_MAX]; /* By wave slot. */
} EnemyPool;

void enemy_pool_free(EnemyPool *pool);

/* Returns a new slot with full hit points and all else zero. `id` must be higher than every id in
 * the pool. */
int32_t enemy_pool_add(EnemyPool *pool, int32_t id, int32_t kind, int32_t wave);

/* Marks `slot` dead. Its id, kind and position stay readable until the next compaction. */
void enemy_pool_remove(EnemyPool *pool, int32_t slot);

/* Closes the gaps if enough slots are dead. Returns whether slots moved. */
[[nodiscard]] bool enemy_pool_compact(EnemyPool *pool);

/* Returns the slot of the living enemy with `id`, or NO_ENEMY. */
[[nodiscard]] int32_t enemy_pool_find(const EnemyPool *pool, int32_t id);

static inline bool enemy_pool_is_walker(const EnemyPool *pool, int32_t slot) {
    return pool->flags[slot] & ENEMY_FLAG_WALKER;
}

static inline const ScaledEnemyStats *enemy_pool_get_stats(const EnemyPool *pool, int32_t slot) {
    return &pool->scalings[pool->wave[slot]].kinds[pool->kind[slot]];
}

static inline const WaveScaling *enemy_pool_get_scaling(const EnemyPool *pool, int32_t slot) {
    return &pool->scalings[pool->wave[slot]];
}

static inline bool enemy_pool_is_airborne(const EnemyPool *pool, int32_t slot) {
    return pool->flags[slot] & ENEMY_FLAG_AIRBORNE;
}

static inline bool enemy_pool_is_grounded_walker(const EnemyPool *pool, int32_t slot) {
    return enemy_pool_is_walker(pool, slot) && !enemy_pool_is_airborne(pool, slot);
}

static inline Point enemy_pool_get_position(const EnemyPool *pool, int32_t slot) {
    return enemy_pool_is_walker(pool, slot) ? pool->walkers[slot].position
                                            : track_get_point(pool->track, pool->distance[slot]);
}

static inline Fixed enemy_pool_get_distance_to_exit(const EnemyPool *pool, int32_t slot) {
    Fixed distance = pool->distance[slot];
    if (enemy_pool_is_walker(pool, slot)) return distance;
    return track_get_lane(pool->track, distance)->end - distance;
}

/* Moves `slot`, which is on the track, `offset` cells back, at most to the start of its lane. */
static inline void enemy_pool_move_back(EnemyPool *pool, int32_t slot, Fixed offset) {
    Fixed distance = pool->distance[slot];
    pool->distance[slot] = max32(distance - offset, track_get_lane(pool->track, distance)->start);
}
