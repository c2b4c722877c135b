#include "scene/tower_summary.h"

#include "base/float_math.h"

static bool are_stats_boosted(const Map *map, Cell cell, const TowerStats *listed,
                              const TowerStats *resolved) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int32_t value = resolved->values[stat];
        if (value == listed->values[stat]) continue;
        if (stat != STAT_RANGE || value != map_apply_height(map, cell, listed->values[stat]))
            return true;
    }
    return false;
}

TowerSummary tower_summary_make(const Defense *game, const Tower *tower) {
    const TowerKind *kind = &defense_get_pack(game)->towers[tower->kind];
    TowerSummary summary = {};
    /* A maze can have thousands of walls, which no boost affects. */
    if (!kind->takes_slot && tower->id != HERO_TOWER_ID &&
        !tower_kind_get_attack(kind, tower->ranks, ATTACK_MAIN)->values[STAT_RATE] &&
        !tower_kind_get_attack(kind, tower->ranks, ATTACK_SECOND)->values[STAT_RATE])
        return summary;
    ResolvedStats stats;
    defense_resolve_stats(game, tower->kind, tower->ranks, tower->cell, &stats);
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const int32_t *stat = stats.attacks[attack].values;
        summary.is_boosted |= are_stats_boosted(defense_get_map(game), tower->cell,
                                                tower_kind_get_attack(kind, tower->ranks, attack),
                                                &stats.attacks[attack]);
        if (!stat[STAT_RATE]) continue;
        summary.is_boosted |= stats.haste_percent > 0;
        summary.range = float_max(summary.range, fixed_to_float(stat[STAT_RANGE]));
        summary.hits_ground |= stat[STAT_HITS_GROUND] != 0;
        summary.hits_air |= stat[STAT_HITS_AIR] != 0;
        summary.detects |= stat[STAT_DETECT] != 0;
    }
    return summary;
}
