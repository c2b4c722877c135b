#include "bot/defense/estimate/ability_estimate.h"

#include "base/float_math.h"
#include "bot/defense/estimate/hit_estimate.h"

#include <string.h>

/* The cells of route in an aimed zone, for each cell of its radius. */
static constexpr float AIMED_LENGTH_PER_RADIUS = 2.5f;
/* The fraction of its route over which a threat offers good aims. */
static constexpr float CASTING_ROUTE_SHARE = 0.5f;
/* The fraction by which a strike's shred or brittleness raises the towers' damage. */
static constexpr float DEBUFF_SHARE = 0.3f;

typedef struct {
    const Battlefield *field;
    const Ability *ability;
    const EvaluatedTower *holder;
    const float *attack_damage;
    float *damage;
} Cast;

static bool is_in_zone(const Cast *cast, Cell cell) {
    return point_distance_squared(cell_get_center(cell),
                                  cell_get_center(cast->holder->spec.cell)) <=
           fixed_square(cast->ability->radius);
}

static float measure_zone_length(const Cast *cast, const SampledRoute *route) {
    if (cast->ability->is_aimed) {
        return float_min(AIMED_LENGTH_PER_RADIUS * fixed_to_float(cast->ability->radius),
                         (float)route->sample_count * route->sample_length);
    }
    float length = 0;
    for (int32_t sample = 0; sample < route->sample_count; sample++)
        if (is_in_zone(cast, sampled_route_get_cell(route, sample))) length += route->sample_length;
    return length;
}

/* Returns the seconds for which `strike_count` strikes sustain the effect that `stat` times. */
static float get_effect_seconds(const Ability *ability, Stat stat, float strike_count) {
    float seconds = ticks_to_seconds(ability->strike.values[stat]);
    return seconds +
           (strike_count - 1) * float_min(seconds, ticks_to_seconds(ability->interval_ticks));
}

/* Returns by how many seconds of all towers' fire the strikes' effects on one enemy help. */
static float get_gained_seconds(const Ability *ability, const ThreatClass *threat_class,
                                const ThreatLayer *layer, float strike_count) {
    const int32_t *stat = ability->strike.values;
    float slow = 1 - route_effects_get_speed_factor(stat[STAT_SLOW], threat_class->boss);
    float seconds = slow * get_effect_seconds(ability, STAT_SLOW_TIME, strike_count) +
                    (float)stat[STAT_EXPOSE] / 100 *
                        get_effect_seconds(ability, STAT_EXPOSE_TIME, strike_count);
    if (threat_class->stealth)
        seconds += get_effect_seconds(ability, STAT_REVEAL_TIME, strike_count);
    if (stat[STAT_SHRED] && layer->armor)
        seconds += DEBUFF_SHARE * get_effect_seconds(ability, STAT_SHRED_TIME, strike_count);
    if (stat[STAT_BRITTLE])
        seconds += DEBUFF_SHARE * get_effect_seconds(ability, STAT_SLOW_TIME, strike_count);
    if (threat_class->boss) return seconds;
    return seconds + ticks_to_seconds(stat[STAT_STUN_TIME]) +
           fixed_to_float(stat[STAT_KNOCKBACK]) / layer->speed;
}

StrikeEstimate ability_estimate_strikes(const Ability *ability, const Mechanics *mechanics,
                                        const ThreatClass *threat_class, const ThreatLayer *layer) {
    static const float NO_EFFECTS[EFFECT_COUNT] = {};
    const TowerStats *strike = &ability->strike;
    if (!ability->has_strike || !attack_can_affect(strike, threat_class)) return (StrikeEstimate){};
    int32_t repeat_count = max32(ability->duration_ticks - 1, 0) / ability->interval_ticks;
    float strike_count = (float)(1 + repeat_count);
    float damage =
        strike_count * hit_estimate_get_damage(mechanics, threat_class, layer, strike, NO_EFFECTS) +
        hit_estimate_get_effect_rate(layer, strike, STAT_BURN) *
            get_effect_seconds(ability, STAT_BURN_TIME, strike_count) +
        hit_estimate_get_effect_rate(layer, strike, STAT_POISON) *
            get_effect_seconds(ability, STAT_POISON_TIME, strike_count);
    return (StrikeEstimate){float_min(damage, strike_count * layer->chain_hp),
                            get_gained_seconds(ability, threat_class, layer, strike_count)};
}

static void add_strike(const Cast *cast, int32_t layer_index, float zone_length) {
    const ThreatModel *threats = cast->field->threats;
    const Ability *ability = cast->ability;
    const ThreatLayer *layer = &threats->layers[layer_index];
    const Threat *threat = &threats->threats[layer->threat];
    const ThreatClass *threat_class = &threats->classes[layer->class_index];
    const SampledRoute *route = &cast->field->routes->routes[threat_class->route];
    float exposure = zone_length / layer->speed;
    float casting_length =
        ability->is_aimed ? CASTING_ROUTE_SHARE * (float)route->sample_count * route->sample_length
                          : zone_length;
    float window = threat->seconds + casting_length / layer->speed;
    float cast_count = window / ticks_to_seconds(ability->cooldown_ticks);
    float victim_count = threat_layer_get_cluster_size(layer) *
                         float_max(threat->count * exposure / (threat->seconds + exposure), 1);
    if (ability->target_limit) victim_count = float_min(victim_count, (float)ability->target_limit);

    StrikeEstimate strikes =
        ability_estimate_strikes(ability, &threats->mechanics, threat_class, layer);
    float victim_share = float_min(victim_count / (threat->count * layer->copies), 1);
    cast->damage[layer_index] += cast_count * (victim_count * strikes.damage +
                                               cast->attack_damage[layer_index] * victim_share *
                                                   strikes.gained_seconds / window);
}

static int32_t add_strikes(const Cast *cast) {
    const ThreatModel *threats = cast->field->threats;
    float zone_lengths[THREAT_CLASSES_MAX];
    for (int32_t i = 0; i < threats->class_count; i++) {
        const ThreatClass *threat_class = &threats->classes[i];
        zone_lengths[i] =
            measure_zone_length(cast, &cast->field->routes->routes[threat_class->route]);
    }
    for (int32_t i = 0; i < threats->layer_count; i++) {
        float zone_length = zone_lengths[threats->layers[i].class_index];
        if (zone_length > 0) add_strike(cast, i, zone_length);
    }
    return 20 * threats->class_count + 2 * threats->layer_count;
}

/* An aimed boost is assumed to be centered on its holder too. */
static int32_t add_boost(const Cast *cast, Lineup lineup) {
    const Ability *ability = cast->ability;
    float duty = float_min((float)ability->duration_ticks / (float)ability->cooldown_ticks, 1);
    int32_t work = 0;
    for (int32_t i = 0; i < lineup.count; i++) {
        if (!is_in_zone(cast, lineup.towers[i]->spec.cell)) continue;
        EvaluatedTower boosted = *lineup.towers[i];
        evaluated_tower_resolve(&boosted, cast->field->routes, lineup, &ability->boost);
        float before[THREAT_LAYERS_MAX], after[THREAT_LAYERS_MAX];
        work += damage_estimate_compute(cast->field, lineup.towers[i], before) +
                damage_estimate_compute(cast->field, &boosted, after);
        for (int32_t layer = 0; layer < cast->field->threats->layer_count; layer++)
            cast->damage[layer] += duty * (after[layer] - before[layer]);
    }
    return work;
}

int32_t ability_estimate_compute(const Battlefield *field, Lineup lineup,
                                 const float *attack_damage, float *damage) {
    const Pack *pack = defense_get_pack(field->routes->game);
    memset(damage, 0, (size_t)field->threats->layer_count * sizeof *damage);
    /* An aimed ability makes one zone, however many towers grant it. */
    AbilityMask counted = defense_get_map(field->routes->game)->rules.keep_abilities;
    int32_t work = 0;
    for (int32_t i = 0; i < lineup.count; i++) {
        for (AbilityMask rest = lineup.towers[i]->abilities & ~counted; rest; rest &= rest - 1) {
            int32_t index = __builtin_ctz(rest);
            Cast cast = {field, &pack->abilities[index], lineup.towers[i], attack_damage, damage};
            if (cast.ability->is_aimed) counted |= 1U << index;
            if (cast.ability->has_strike) work += add_strikes(&cast);
            if (cast.ability->has_boost) work += add_boost(&cast, lineup);
        }
    }
    return work;
}
