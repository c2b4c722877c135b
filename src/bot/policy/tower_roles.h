/* Classifies towers by their stats, so that the bot needs no knowledge of any particular pack. */
#pragma once

#include "defense/pack/pack.h"

/* Whether a tower of `kind` with `ranks` changes the stats or the haste of other towers. */
static inline bool tower_has_aura(const TowerKind *kind, const int32_t *ranks) {
    int32_t any = kind->stats[ranks[0]][ranks[1]].values[STAT_HASTE];
    for (int32_t stat = 0; stat < STAT_COUNT; stat++)
        any |= kind->aura_stats[ranks[0]][ranks[1]].values[stat];
    return any;
}

static inline bool tower_has_attack(const TowerKind *kind, const int32_t *ranks) {
    return tower_kind_get_attack(kind, ranks, ATTACK_MAIN)->values[STAT_RATE] ||
           tower_kind_get_attack(kind, ranks, ATTACK_SECOND)->values[STAT_RATE];
}

/* Whether the kind is only a wall or a gate: it has no attack, aura, income or upgrades. */
static inline bool tower_is_passive(const TowerKind *kind) {
    const int32_t *stat = kind->stats[0][0].values, ranks[BRANCH_COUNT] = {};
    return !kind->branches[0].rank_count && !tower_has_attack(kind, ranks) && !stat[STAT_INCOME] &&
           !stat[STAT_HEAL] && !tower_has_aura(kind, ranks);
}

static inline bool tower_is_excluded(TowerMask excluded_towers, int32_t kind) {
    return excluded_towers >> kind & 1;
}
