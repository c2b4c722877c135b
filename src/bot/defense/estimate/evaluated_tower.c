#include "bot/defense/estimate/evaluated_tower.h"

#include "bot/policy/tower_roles.h"
#include "defense/aura_list.h"
#include "defense/stat_resolution.h"

bool attack_is_support(const TowerStats *stats) {
    const int32_t *stat = stats->values;
    return stat[STAT_RATE] &&
           (stat[STAT_SLOW] || stat[STAT_BRITTLE] || stat[STAT_STUN_TIME] || stat[STAT_KNOCKBACK] ||
            stat[STAT_EXPOSE] || stat[STAT_SHRED] || stat[STAT_REVEAL_TIME]);
}

bool attack_affects_enemies(const TowerStats *stats) {
    const int32_t *stat = stats->values;
    return attack_is_support(stats) || (stat[STAT_RATE] && (stat[STAT_BURN] || stat[STAT_POISON]));
}

static int32_t find_gate_sample(const SampledRoute *route, Cell cell) {
    for (int32_t sample = 0; sample < route->sample_count; sample++)
        if (sampled_route_get_distance_squared(route, sample, cell) <= 0.5f) return sample;
    return -1;
}

void evaluated_tower_init(EvaluatedTower *tower, const SampledRoutes *routes, TowerSpec spec) {
    tower->spec = spec;
    const TowerKind *kind = tower->kind = &defense_get_pack(routes->game)->towers[spec.kind];
    tower->has_aura = tower_has_aura(kind, spec.ranks);
    tower->abilities = tower_kind_get_abilities(kind, spec.ranks);
    for (int32_t route = 0; route < ROUTES_MAX; route++) {
        tower->gate_samples[route] =
            kind->walk_weight_percent ? find_gate_sample(&routes->routes[route], spec.cell) : -1;
    }
}

bool evaluated_tower_aura_reaches(const EvaluatedTower *source, Cell cell) {
    if (!source || !source->has_aura) return false;
    const TowerStats *stats = tower_kind_get_attack(source->kind, source->spec.ranks, ATTACK_MAIN);
    return tower_aura_reaches(
        &(TowerAura){.cell = source->spec.cell, .range = stats->values[STAT_RANGE]}, cell);
}

void evaluated_tower_resolve(EvaluatedTower *tower, SampledRoutes *routes, Lineup lineup,
                             const TowerStats *boost) {
    const TowerSpec *spec = &tower->spec;
    StatBoosts boosts = {};
    if (boost) boosts.addends[BOOST_SOURCE_ZONES] = *boost;
    int32_t *addends = boosts.addends[BOOST_SOURCE_AURAS].values;
    for (int32_t i = 0; i < lineup.count; i++) {
        const EvaluatedTower *source = lineup.towers[i];
        if (!evaluated_tower_aura_reaches(source, spec->cell)) continue;
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            addends[stat] =
                max32(addends[stat],
                      stat_resolution_get_aura_addend(source->kind, source->spec.ranks, stat));
        }
    }
    stat_resolution_resolve(defense_get_map(routes->game), tower->kind, spec->ranks, spec->cell,
                            &boosts, &tower->stats);
    routes->work += 8 + lineup.count / 8;

    tower->affects_enemies = tower->kind->walk_weight_percent;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = &tower->stats.attacks[attack];
        tower->affects_enemies |= attack_affects_enemies(stats);
        for (int32_t route = 0; route < ROUTES_MAX; route++) {
            tower->reach[attack][route] =
                stats->values[STAT_RATE] && routes->routes[route].sample_count
                    ? sampled_routes_compute_reach(routes, route, stats, spec->cell)
                    : (AttackReach){};
        }
    }
}
