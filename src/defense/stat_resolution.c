#include "defense/stat_resolution.h"

#include <string.h>

int32_t stat_resolution_get_aura_addend(const TowerKind *kind, const int32_t *ranks, Stat stat) {
    int32_t addend = kind->aura_stats[ranks[0]][ranks[1]].values[stat];
    if (stat != STAT_HASTE) return addend;
    return max32(addend, tower_kind_get_attack(kind, ranks, ATTACK_MAIN)->values[STAT_HASTE]);
}

static bool is_zero_a_mode(const TowerStats *stats, Stat stat) {
    return stat == STAT_SHOT_SPEED || stat == STAT_TRAPS ||
           (stat == STAT_SPLASH_LIMIT && stats->values[STAT_SPLASH] > 0);
}

int32_t stat_resolution_apply_addend(const TowerStats *stats, Stat stat, int32_t addend) {
    int32_t value = stats->values[stat];
    if (addend == 0 || (value == 0 && is_zero_a_mode(stats, stat))) return value;
    if (!stat_unit_is_numeric(STAT_INFO[stat].unit)) return addend;
    return clamp32((int64_t)value + addend, 0, STAT_INFO[stat].maximum);
}

static void apply_addends(TowerStats *stats, const TowerStats *addends, bool has_attack,
                          bool has_tower_scope) {
    static const TowerStats NO_ADDENDS = {};
    if (memcmp(addends, &NO_ADDENDS, sizeof *addends) == 0) return;
    const TowerStats before = *stats;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (addends->values[stat] == 0 || stat == STAT_HASTE) continue;
        if (STAT_INFO[stat].scope == STAT_SCOPE_TOWER ? has_tower_scope : has_attack)
            stats->values[stat] =
                stat_resolution_apply_addend(&before, stat, addends->values[stat]);
    }
}

void stat_resolution_resolve(const Map *map, const TowerKind *kind, const int32_t *ranks, Cell cell,
                             const StatBoosts *boosts, ResolvedStats *resolved) {
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        TowerStats *stats = &resolved->attacks[attack];
        *stats = *tower_kind_get_attack(kind, ranks, attack);
        bool has_attack = stats->values[STAT_RATE] > 0;
        for (BoostSource source = 0; source < BOOST_SOURCE_COUNT; source++)
            apply_addends(stats, &boosts->addends[source], has_attack, attack == ATTACK_MAIN);
        if (has_attack)
            stats->values[STAT_RANGE] = map_apply_height(map, cell, stats->values[STAT_RANGE]);
    }
    int32_t haste_percent = 0;
    for (BoostSource source = 0; source < BOOST_SOURCE_COUNT; source++)
        haste_percent += boosts->addends[source].values[STAT_HASTE];
    resolved->haste_percent = min32(haste_percent, STAT_INFO[STAT_HASTE].maximum);
}
