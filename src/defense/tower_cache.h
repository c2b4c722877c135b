/* What is derived for the tower or hero on one cell: its resolved stats, and the area that each of
 * its attacks covers. Nothing here is saved. */
#pragma once

#include "defense/enemy_query.h"
#include "defense/sight.h"
#include "defense/stat_resolution.h"

/* What one attack needs in every tick. */
typedef struct {
    Tower *tower;
    AttackState *state; /* In `tower`. */
    const TowerStats *stats;
    int32_t rate;         /* Charge per tick, with haste; 0 if the attack is absent. */
    int32_t spin_up_rate; /* Added to `rate` at full spin-up. */
    AttackIndex index;
    QueryArea area;
} ResolvedAttack;

typedef struct {
    ResolvedAttack resolved;
    TrackSpan *spans; /* The storage of `resolved.area`. */
    int32_t span_capacity;
} AttackCache;

/* A zeroed TowerCache is empty. It points into itself, so it must not move. */
typedef struct {
    StatBoosts boosts; /* The input, which the tower list sets. */
    bool is_valid;     /* The members below follow from `boosts`, and from the tower's ranks. */
    ResolvedStats stats;
    AttackCache attacks[ATTACK_COUNT];
} TowerCache;

/* What the caches of one game share. */
typedef struct {
    const Pack *pack;
    const Map *map;
    const Track *track;
    const Sight *sight;
    TrackSpan *scratch_spans; /* With capacity for the spans of any one area. */
} TowerCacheContext;

/* All pointers must outlive the result. */
TowerCacheContext tower_cache_make_context(const Pack *pack, const Map *map, const Track *track,
                                           const Sight *sight, Arena *arena);

/* Recomputes `cache` for `tower`, except for the pointers into `tower`, and makes it valid. */
void tower_cache_update(TowerCache *cache, const TowerCacheContext *context, const Tower *tower);

/* Releases what `cache` owns. */
void tower_cache_free(TowerCache *cache);
