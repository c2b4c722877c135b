#include "bot/defense/estimate/hit_estimate.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "defense/damage_rules.h"

typedef struct {
    const TowerStats *stats;
    const Mechanics *mechanics;
    bool critical;
} Hit;

static float apply_hit(const Hit *hit, DamageTarget *target) {
    DamageResult result = damage_rules_apply_hit(hit->stats, hit->critical, hit->mechanics, target);
    if (result.is_blocked) return 1.0f / BLOCKED_HITS_PER_DAMAGE;
    return (float)result.shield_damage + (float)result.hp_damage;
}

/* Averages over a long series of hits, in some of which the leftover fractions add up to 1. */
static float get_mean_damage(const Hit *hit, DamageTarget target) {
    DamageTarget carrying = target;
    float damage = apply_hit(hit, &target);
    if (!target.damage_hundredths) return damage;
    carrying.damage_hundredths = 99;
    return damage + (apply_hit(hit, &carrying) - damage) * (float)target.damage_hundredths / 100;
}

static float get_condition_probability(const ThreatClass *threat_class, const ThreatLayer *layer,
                                       const float *effects, Condition condition) {
    switch (condition) {
    case CONDITION_SLOWED: return effects[EFFECT_SLOWED];
    case CONDITION_STUNNED: return effects[EFFECT_STUNNED];
    case CONDITION_BURNING: return float_min(effects[EFFECT_BURNING], 1);
    case CONDITION_POISONED: return float_min(effects[EFFECT_POISONED], 1);
    case CONDITION_SHIELDED: return layer->is_shield;
    case CONDITION_FLYING: return threat_class->flying;
    case CONDITION_BOSS: return threat_class->boss;
    case CONDITION_NONE:
    case CONDITION_COUNT: break;
    }
    return 0;
}

/* The mean strengths in `effects` are fractions, so each is interpolated between two integers. */
static float get_damage_under_effects(const Hit *hit, const ThreatClass *threat_class,
                                      const ThreatLayer *layer, const float *effects) {
    const int32_t *stat = hit->stats->values;
    int32_t brittle = (int32_t)effects[EFFECT_BRITTLE], shred = (int32_t)effects[EFFECT_SHRED];
    DamageTarget target = {
        .armor = max32(layer->armor - shred, 0),
        .shield = layer->is_shield ? HP_MAX : 0,
        .resistance_percent = layer->resistances[stat[STAT_DAMAGE_TYPE]],
        .brittle = brittle,
        .expose_percent = (int32_t)(effects[EFFECT_EXPOSE] + 0.5f),
    };
    float base = get_mean_damage(hit, target), damage = base;
    if (effects[EFFECT_BRITTLE] > (float)brittle) {
        DamageTarget weaker = target;
        weaker.brittle++;
        damage +=
            (effects[EFFECT_BRITTLE] - (float)brittle) * (get_mean_damage(hit, weaker) - base);
    }
    if (effects[EFFECT_SHRED] > (float)shred && target.armor > 0) {
        DamageTarget weaker = target;
        weaker.armor--;
        damage += (effects[EFFECT_SHRED] - (float)shred) * (get_mean_damage(hit, weaker) - base);
    }
    Condition condition = stat[STAT_BONUS_AGAINST];
    float probability = get_condition_probability(threat_class, layer, effects, condition);
    if (probability > 0) {
        target.condition_mask = 1U << condition;
        damage += probability * (get_mean_damage(hit, target) - base);
    }
    return float_max(damage, 0);
}

static float remove_overkill(const ThreatLayer *layer, float damage) {
    if (damage <= 1) return damage;
    return layer->chain_hp / float_max(layer->chain_hp / damage + 0.5f - 0.5f / damage, 1);
}

float hit_estimate_get_damage(const Mechanics *mechanics, const ThreatClass *threat_class,
                              const ThreatLayer *layer, const TowerStats *stats,
                              const float *effects) {
    Hit hit = {stats, mechanics, false};
    float damage =
        remove_overkill(layer, get_damage_under_effects(&hit, threat_class, layer, effects));
    if (!stats->values[STAT_CRITICAL_EVERY]) return damage;
    hit.critical = true;
    float critical =
        remove_overkill(layer, get_damage_under_effects(&hit, threat_class, layer, effects));
    return damage + (critical - damage) / (float)stats->values[STAT_CRITICAL_EVERY];
}

float hit_estimate_get_effect_rate(const ThreatLayer *layer, const TowerStats *stats, Stat stat) {
    if (!stats->values[stat]) return 0;
    return (float)damage_rules_resist_effect(stats->values[stat],
                                             layer->resistances[stats->values[STAT_DAMAGE_TYPE]]);
}
