#include "defense/boost_origins.h"

#include "defense/defense_state.h"

static void keep_strongest(BoostOrigin *strongest, BoostOrigin candidate) {
    if (candidate.addend > strongest->addend ||
        (candidate.addend == strongest->addend && candidate.index < strongest->index))
        *strongest = candidate;
}

BoostOrigins boost_origins_find(const Defense *game, Cell cell) {
    const TowerList *towers = &game->towers;
    BoostOrigins result = {};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        for (int32_t i = 0; i < towers->auras[stat].count; i++) {
            const TowerAura *aura = &towers->auras[stat].items[i];
            if (!tower_aura_reaches(aura, cell)) continue;
            keep_strongest(
                &result.origins[BOOST_SOURCE_AURAS][stat],
                (BoostOrigin){aura->strength, tower_list_find_unit_at(towers, aura->cell)->kind});
        }
    }
    for (int32_t i = 0; i < towers->zone_count; i++) {
        const BoostZone *zone = &towers->zones[i];
        if (!boost_zone_reaches(zone, cell)) continue;
        int32_t ability = (int32_t)(zone->ability - game->pack->abilities);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            keep_strongest(&result.origins[BOOST_SOURCE_ZONES][stat],
                           (BoostOrigin){zone->ability->boost.values[stat], ability});
    }
    return result;
}
