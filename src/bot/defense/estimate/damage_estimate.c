#include "bot/defense/estimate/damage_estimate.h"

#include "base/float_math.h"
#include "bot/defense/estimate/hit_estimate.h"

#include <string.h>

/* The mean distance to a target, as a fraction of the range, and a bound on it in cells. */
static constexpr float TARGET_DISTANCE_SHARE = 0.7f;
static constexpr float TARGET_DISTANCE_MAX = 10;
/* The fraction of the shots in flight that share a target when enemies are getting past. */
static constexpr float SAME_TARGET_SHARE = 0.1f;
/* The fraction of a layer's healing that a sustained poison prevents. */
static constexpr float PREVENTED_HEALING_SHARE = 0.7f;
/* The seconds for which a tower lays traps before a threat reaches them. */
static constexpr float TRAP_LEAD_SECONDS = 8;

/* One attack on one layer. */
typedef struct {
    const TowerStats *stats;
    const ThreatLayer *layer;
    const Coverage *coverage;
    float rate;        /* Shots per second. */
    float exposure;    /* The seconds that one enemy spends in range. */
    float enemy_count; /* The copies of the layer in the threat. */
    float hit_count;   /* On all of them. */
} Engagement;

/* A smooth minimum: enemy counts vary, so `limit` has an effect before their mean reaches it. */
static inline float soft_min(float value, float limit) {
    return value * limit / sqrtf(value * value + limit * limit);
}

/* `enemies_in_range` includes the target. `density` is enemies per cell of route, and `siblings`
 * are released together with the target. */
static float count_hits_per_shot(const int32_t *stat, float enemies_in_range, float density,
                                 float siblings) {
    float aimed = stat[STAT_TARGETS] > 1 && !stat[STAT_TRAPS]
                      ? 1 + soft_min(enemies_in_range - 1, (float)stat[STAT_TARGETS] - 1)
                      : 1;
    float hit_count = aimed;
    if (stat[STAT_SPLASH]) {
        float nearby =
            (siblings + 1.6f * density * fixed_to_float(stat[STAT_SPLASH])) * (0.8f + 0.2f * aimed);
        hit_count += stat[STAT_SPLASH_LIMIT]
                         ? soft_min(nearby, aimed * (float)stat[STAT_SPLASH_LIMIT])
                         : nearby;
    }
    if (stat[STAT_SKEWER])
        hit_count += soft_min(0.5f * siblings + density, (float)stat[STAT_SKEWER]);
    if (stat[STAT_CHAIN]) {
        float nearby = siblings + 2 * density * fixed_to_float(stat[STAT_CHAIN_RANGE]);
        hit_count += soft_min(nearby, (float)stat[STAT_CHAIN]);
    }
    return hit_count;
}

static float count_hits(const Engagement *engagement, const Threat *threat) {
    const int32_t *stat = engagement->stats->values;
    float window = threat->seconds + engagement->exposure;
    float in_range = threat->count * engagement->exposure / window;
    float utilization = float_min(soft_min(in_range, 1.4f), 1);
    float cluster_size = threat_layer_get_cluster_size(engagement->layer);
    float others = float_max(in_range - 1 / (1 + threat->seconds), 0) * cluster_size;
    float hits_per_shot =
        count_hits_per_shot(stat, float_max(in_range * cluster_size * 0.8f, cluster_size),
                            others / engagement->coverage->length, float_min(cluster_size, 4) - 1);
    if (stat[STAT_TRAPS]) {
        /* Traps wait for enemies, so a gap between two wastes nothing while there is room. */
        float stock = float_min((float)stat[STAT_TRAPS], engagement->rate * TRAP_LEAD_SECONDS);
        /* An enemy also meets those that are laid while it crosses the cells that hold traps. */
        float trapped_share = float_min((float)stat[STAT_TRAPS] / engagement->coverage->length, 1);
        float capacity =
            engagement->enemy_count *
            ((float)stat[STAT_TRAPS] + engagement->rate * engagement->exposure * trapped_share);
        return hits_per_shot * float_min(stock + engagement->rate * window, capacity);
    }
    float spin_up_factor = 1 + (float)stat[STAT_SPIN_UP] / 100 * 0.7f * utilization * utilization;
    /* A tower starts fully charged, which matters when its rate is low. */
    return hits_per_shot * (engagement->rate * spin_up_factor * window * utilization + 0.5f);
}

/* Returns the fraction of the shots that arrive before an earlier one has killed their target. */
static float get_arrival_share(const Engagement *engagement, float damage) {
    const int32_t *stat = engagement->stats->values;
    if (!stat[STAT_SHOT_SPEED] || stat[STAT_TRAPS] || damage <= 0) return 1;
    float distance =
        float_min(TARGET_DISTANCE_SHARE * fixed_to_float(stat[STAT_RANGE]), TARGET_DISTANCE_MAX) -
        fixed_to_float(stat[STAT_IMPACT_RADIUS]);
    float speed = float_max(fixed_to_float(stat[STAT_SHOT_SPEED]), 1.5f * engagement->layer->speed);
    float shots_in_flight = engagement->rate * float_max(distance, 0) / speed;
    float hits_per_kill = float_max(engagement->layer->hp / damage, 1);
    return hits_per_kill / (hits_per_kill + SAME_TARGET_SHARE * shots_in_flight);
}

/* Returns the damage of a burn or a poison. It lasts from one hit to the next, and then runs out
 * once on each enemy. Only the strongest applies, so overlapping attacks share it. */
static float get_effect_damage(const Engagement *engagement, Stat strength_stat, Stat duration_stat,
                               RouteEffect effect, float hit_damage) {
    float strength =
        hit_estimate_get_effect_rate(engagement->layer, engagement->stats, strength_stat);
    if (strength <= 0) return 0;
    float duration = ticks_to_seconds(engagement->stats->values[duration_stat]);
    float interval = float_min(duration, 1 / engagement->rate);
    float victim_share = float_min(engagement->enemy_count / engagement->hit_count, 1);
    float seconds = interval + victim_share * (duration - interval);
    float damage =
        float_clamp(strength * seconds, 0, float_max(engagement->layer->chain_hp - hit_damage, 0));
    if (effect == EFFECT_POISONED) {
        damage += PREVENTED_HEALING_SHARE * engagement->layer->healing / engagement->hit_count *
                  float_min(engagement->rate * duration, 1);
    }
    return engagement->hit_count * damage / float_max(engagement->coverage->means[effect], 1);
}

static float estimate_attack(const ThreatModel *threats, const ThreatLayer *layer,
                             const TowerStats *stats, const Coverage *coverage, float rate) {
    const Threat *threat = &threats->threats[layer->threat];
    Engagement engagement = {stats,
                             layer,
                             coverage,
                             rate,
                             coverage->delayed_length / layer->speed,
                             threat->count * layer->copies};
    float hit_damage = hit_estimate_get_damage(
        &threats->mechanics, &threats->classes[layer->class_index], layer, stats, coverage->means);
    engagement.hit_count =
        count_hits(&engagement, threat) * get_arrival_share(&engagement, hit_damage);
    if (attack_can_hit(stats, true) && attack_can_hit(stats, false))
        engagement.hit_count *= threat->level_share;
    return engagement.hit_count * hit_damage +
           get_effect_damage(&engagement, STAT_BURN, STAT_BURN_TIME, EFFECT_BURNING, hit_damage) +
           get_effect_damage(&engagement, STAT_POISON, STAT_POISON_TIME, EFFECT_POISONED,
                             hit_damage);
}

int32_t damage_estimate_compute(const Battlefield *field, const EvaluatedTower *tower,
                                float *damage) {
    const ThreatModel *threats = field->threats;
    memset(damage, 0, (size_t)threats->layer_count * sizeof *damage);
    int32_t work = 1;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = &tower->stats.attacks[attack];
        float rate = evaluated_tower_get_rate(tower, attack);
        if (rate <= 0) continue;
        Coverage coverages[THREAT_CLASSES_MAX];
        for (int32_t i = 0; i < threats->class_count; i++) {
            const ThreatClass *threat_class = &threats->classes[i];
            bool flying = threat_class->flying;
            SampleMask samples = {};
            if (attack_can_affect(stats, threat_class))
                samples =
                    *attack_reach_get_mask(&tower->reach[attack][threat_class->route], flying);
            coverages[i] = route_effects_measure(
                &field->effects[i], &field->routes->routes[threat_class->route], stats, samples);
        }
        for (int32_t i = 0; i < threats->layer_count; i++) {
            const ThreatLayer *layer = &threats->layers[i];
            const Coverage *coverage = &coverages[layer->class_index];
            if (coverage->length > 1e-3f)
                damage[i] += estimate_attack(threats, layer, stats, coverage, rate);
        }
        work += 8 * threats->class_count + 2 * threats->layer_count;
    }
    return work;
}
