#include "ui/unit_stats.h"

#include "defense/stat_resolution.h"

UnitStats unit_stats_get_listed(const TowerKind *kind, const int32_t *ranks) {
    UnitStats stats = {};
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        stats.attacks[attack] = *tower_kind_get_attack(kind, ranks, attack);
    int32_t *main_values = stats.attacks[ATTACK_MAIN].values;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int32_t addend = stat_resolution_get_aura_addend(kind, ranks, stat);
        (stat == STAT_HASTE ? main_values : stats.aura.values)[stat] = addend;
        if (addend > 0) stats.aura_range = main_values[STAT_RANGE];
    }
    return stats;
}

UnitStats unit_stats_resolve(const Defense *game, int32_t kind, const int32_t *ranks, Cell cell) {
    UnitStats stats = unit_stats_get_listed(&defense_get_pack(game)->towers[kind], ranks);
    ResolvedStats resolved;
    defense_resolve_stats(game, kind, ranks, cell, &resolved);
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        int32_t given_haste = stats.attacks[attack].values[STAT_HASTE];
        stats.attacks[attack] = resolved.attacks[attack];
        stats.attacks[attack].values[STAT_RATE] = resolved_stats_get_hasted_rate(&resolved, attack);
        stats.attacks[attack].values[STAT_HASTE] = given_haste;
    }
    return stats;
}
