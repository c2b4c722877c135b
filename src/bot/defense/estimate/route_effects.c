#include "bot/defense/estimate/route_effects.h"

#include "base/float_math.h"
#include "defense/status_effects.h"

#include <string.h>

/* Bounds the enemies among which an attack divides its effects. */
static constexpr float CROWD_SIZE_MAX = 10;
/* The fraction of an effect's duration that remains when an enemy leaves the range. */
static constexpr float LINGERING_SHARE = 0.6f;

/* One attack on one class of enemies. */
typedef struct {
    RouteEffects *effects;
    const SampledRoute *route;
    const ThreatClass *threat_class;
    const int32_t *stat;
    SampleMask samples;
    bool needs_reveal;
    float length; /* Of `samples`, in cells. */
    /* The hits per second on a random enemy in range, and on one that other towers target. */
    float crowd_hit_rate, target_hit_rate;
} EffectSource;

float route_effects_get_speed_factor(int32_t slow_percent, bool is_boss) {
    StatusEffects effects = {.timers[STATUS_EFFECT_SLOW].strength = slow_percent,
                             .is_boss = is_boss};
    return fixed_to_float(status_effects_scale_speed(&effects, FIXED_ONE));
}

/* Returns false if the attack never hits the class. */
static bool init_source(EffectSource *source, const EvaluatedTower *tower, AttackIndex attack) {
    const TowerStats *stats = &tower->stats.attacks[attack];
    const ThreatClass *threat_class = source->threat_class;
    if (!attack_affects_enemies(stats) || !attack_can_affect(stats, threat_class)) return false;
    const int32_t *stat = source->stat = stats->values;
    source->samples =
        *attack_reach_get_mask(&tower->reach[attack][threat_class->route], threat_class->flying);
    int32_t sample_count = 0;
    for (int32_t i = 0; i < SAMPLE_MASK_WORDS; i++)
        sample_count += __builtin_popcountll(source->samples.words[i]);
    source->length = (float)sample_count * source->route->sample_length;
    source->needs_reveal = threat_class->stealth && !attack_finds_stealth(stats);

    float crowd_size = float_clamp(threat_class->density * source->length, 1, CROWD_SIZE_MAX);
    float hit_count = (float)stat[STAT_TARGETS] * (1 + 2 * fixed_to_float(stat[STAT_SPLASH])) +
                      (float)(stat[STAT_CHAIN] + stat[STAT_SKEWER]) / 2;
    float share = float_min(hit_count / crowd_size, 1);
    source->crowd_hit_rate = evaluated_tower_get_rate(tower, attack) * share;
    source->target_hit_rate = evaluated_tower_get_rate(tower, attack) * sqrtf(share);
    return sample_count > 0;
}

static float get_uptime(float hit_rate, int32_t ticks) {
    return float_min(hit_rate * ticks_to_seconds(ticks), 1);
}

/* Raises `effect` to `strength` in range, and for `ticks` beyond it. A burn or a poison adds. */
static void spread_effect(const EffectSource *source, RouteEffect effect, float strength,
                          int32_t ticks) {
    if (strength <= 0) return;
    float lingering_length =
        LINGERING_SHARE * ticks_to_seconds(ticks) * source->threat_class->speed;
    bool adds = effect == EFFECT_BURNING || effect == EFFECT_POISONED;
    SampleMask pending = source->samples;
    for (int32_t sample = sample_mask_pop(&pending), next; sample >= 0; sample = next) {
        float value = strength;
        if (source->needs_reveal) value *= source->effects->values[sample][EFFECT_REVEALED];
        next = sample_mask_pop(&pending);
        int32_t end = next < 0 ? source->route->sample_count : next;
        for (float remaining = lingering_length; sample < end && remaining >= 0; sample++) {
            float *stored = &source->effects->values[sample][effect];
            *stored = adds ? *stored + value : float_max(*stored, value);
            remaining -= source->route->sample_length;
        }
    }
}

static void spread_debuff(const EffectSource *source, RouteEffect effect, float strength,
                          Stat duration_stat) {
    int32_t ticks = source->stat[duration_stat];
    spread_effect(source, effect, strength * get_uptime(source->target_hit_rate, ticks), ticks);
}

/* Until finish_delays(), EFFECT_DELAY holds the fraction of speed that slows remove. Returns the
 * cells by which the attack pushes an enemy back. */
static float spread_effects(const EffectSource *source) {
    const int32_t *stat = source->stat;
    bool is_boss = source->threat_class->boss;
    if (stat[STAT_SLOW]) {
        float slow = 1 - route_effects_get_speed_factor(stat[STAT_SLOW], is_boss);
        float uptime = get_uptime(source->crowd_hit_rate, stat[STAT_SLOW_TIME]);
        spread_effect(source, EFFECT_DELAY, slow * uptime,
                      (int32_t)((float)stat[STAT_SLOW_TIME] * (1 - slow)));
        spread_debuff(source, EFFECT_SLOWED, 1, STAT_SLOW_TIME);
    }
    if (!is_boss) {
        int32_t cycle_ticks = STUN_IMMUNITY_FACTOR * stat[STAT_STUN_TIME];
        spread_effect(source, EFFECT_STUNNED,
                      get_uptime(source->crowd_hit_rate, cycle_ticks) / STUN_IMMUNITY_FACTOR, 0);
    }
    spread_debuff(source, EFFECT_BRITTLE, (float)stat[STAT_BRITTLE], STAT_SLOW_TIME);
    spread_debuff(source, EFFECT_EXPOSE, (float)stat[STAT_EXPOSE], STAT_EXPOSE_TIME);
    spread_debuff(source, EFFECT_SHRED, (float)stat[STAT_SHRED], STAT_SHRED_TIME);
    spread_debuff(source, EFFECT_BURNING, (float)(stat[STAT_BURN] > 0), STAT_BURN_TIME);
    spread_debuff(source, EFFECT_POISONED, (float)(stat[STAT_POISON] > 0), STAT_POISON_TIME);
    return is_boss || source->needs_reveal ? 0 : fixed_to_float(stat[STAT_KNOCKBACK]);
}

static void finish_delays(RouteEffects *effects, const SampledRoute *route) {
    for (int32_t sample = 0; sample < route->sample_count; sample++) {
        float *values = effects->values[sample];
        values[EFFECT_DELAY] =
            route->delays[sample] / ((1 - values[EFFECT_DELAY]) * (1 - values[EFFECT_STUNNED]));
    }
}

/* An enemy crosses the `distance` before its first hit twice. In a crowd that hit comes later. */
static void add_knockback_delay(const EffectSource *source, float distance) {
    const ThreatClass *threat_class = source->threat_class;
    float hit_spacing = threat_class->speed / source->crowd_hit_rate;
    float lag = float_min(hit_spacing, source->length) / 2 *
                float_min(threat_class->density * source->length, 1);
    float pushed_share = float_min(source->length / hit_spacing, 1);
    float sample_length = source->route->sample_length;
    SampleMask samples = source->samples;
    int32_t sample = min32(sample_mask_pop(&samples) + (int32_t)(lag / sample_length),
                           source->route->sample_count);
    while (distance > 0 && sample-- > 0) {
        source->effects->values[sample][EFFECT_DELAY] *=
            1 + pushed_share * float_min(distance / sample_length, 1);
        distance -= sample_length;
    }
}

int32_t route_effects_compute(RouteEffects *effects, const SampledRoutes *routes,
                              const ThreatClass *threat_class, Lineup lineup) {
    const EvaluatedTower **towers = lineup.towers;
    const SampledRoute *route = &routes->routes[threat_class->route];
    EffectSource source = {effects, route, threat_class}, pusher = source;
    int32_t work = route->sample_count / 4 + lineup.count / 4;
    memset(effects->values, 0, (size_t)route->sample_count * sizeof effects->values[0]);
    for (int32_t sample = 0; !threat_class->stealth && sample < route->sample_count; sample++)
        effects->values[sample][EFFECT_REVEALED] = 1;
    for (int32_t i = 0; threat_class->stealth && i < lineup.count; i++) {
        for (AttackIndex attack = 0; towers[i]->affects_enemies && attack < ATTACK_COUNT;
             attack++) {
            if (init_source(&source, towers[i], attack) && !source.needs_reveal)
                spread_debuff(&source, EFFECT_REVEALED, 1, STAT_REVEAL_TIME);
        }
    }
    float knockback = 0; /* An enemy is pushed only once. */
    for (int32_t i = 0; i < lineup.count; i++) {
        for (AttackIndex attack = 0; towers[i]->affects_enemies && attack < ATTACK_COUNT;
             attack++) {
            if (!init_source(&source, towers[i], attack)) continue;
            float distance = spread_effects(&source);
            if (distance > knockback) knockback = distance, pusher = source;
            work += 8;
        }
    }
    finish_delays(effects, route);
    bool walks =
        map_is_maze(defense_get_map(routes->game)) && !route_is_straight(threat_class->route);
    if (knockback > 0 && !walks) add_knockback_delay(&pusher, knockback);
    for (int32_t i = 0; walks && i < lineup.count; i++) {
        int32_t sample = towers[i]->gate_samples[threat_class->route];
        if (sample < 0) continue;
        effects->values[sample][EFFECT_DELAY] +=
            ((float)towers[i]->kind->walk_weight_percent / 100 - 1) / route->sample_length;
    }
    return work;
}

Coverage route_effects_measure(const RouteEffects *effects, const SampledRoute *route,
                               const TowerStats *stats, SampleMask samples) {
    Coverage coverage = {};
    bool finds_stealth = attack_finds_stealth(stats);
    for (int32_t sample; (sample = sample_mask_pop(&samples)) >= 0;) {
        const float *values = effects->values[sample];
        float length = route->sample_length * (finds_stealth ? 1 : values[EFFECT_REVEALED]);
        float delayed_length = length * values[EFFECT_DELAY];
        coverage.length += length;
        coverage.delayed_length += delayed_length;
        for (int32_t i = 0; i < EFFECT_COUNT; i++) coverage.means[i] += delayed_length * values[i];
    }
    for (int32_t i = 0; coverage.length > 0 && i < EFFECT_COUNT; i++)
        coverage.means[i] /= coverage.delayed_length;
    return coverage;
}
