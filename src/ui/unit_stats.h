/* The values that the interface shows for a tower or a hero. */
#pragma once

#include "defense/defense.h"

typedef struct {
    TowerStats attacks[ATTACK_COUNT];
    /* Without STAT_HASTE, of which the main attack has the value that applies. */
    TowerStats aura;
    Fixed aura_range; /* 0 if it gives neither an aura nor haste. */
} UnitStats;

/* Returns the stats that the pack lists for `ranks`. */
UnitStats unit_stats_get_listed(const TowerKind *kind, const int32_t *ranks);

/* Returns those with which it would fight on `cell`. Each STAT_RATE includes haste. */
UnitStats unit_stats_resolve(const Defense *game, int32_t kind, const int32_t *ranks, Cell cell);

static inline bool unit_stats_has_attack(const UnitStats *stats, AttackIndex attack) {
    return stats->attacks[attack].values[STAT_RATE] > 0;
}

/* Whether it has an aura whose range is not the one shown for its main attack. */
static inline bool unit_stats_has_own_aura_range(const UnitStats *stats) {
    return stats->aura_range && stats->aura_range != stats->attacks[ATTACK_MAIN].values[STAT_RANGE];
}
