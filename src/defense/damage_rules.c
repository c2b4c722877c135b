#include "defense/damage_rules.h"

/* Returns `damage` after exposure and resistance, and carries the fraction. */
static int32_t scale_damage(int32_t damage, DamageTarget *target) {
    int64_t hundredths =
        (int64_t)damage * (100 + target->expose_percent) * (100 - target->resistance_percent) / 100;
    hundredths += target->damage_hundredths;
    target->damage_hundredths = (uint8_t)(hundredths % 100);
    return (int32_t)(hundredths / 100);
}

DamageResult damage_rules_apply_hit(const TowerStats *stats, bool critical,
                                    const Mechanics *mechanics, DamageTarget *target) {
    const int32_t *stat = stats->values;
    int32_t damage = damage_rules_get_base_damage(stats, critical);
    if (target->condition_mask >> stat[STAT_BONUS_AGAINST] & 1) damage += stat[STAT_BONUS_DAMAGE];
    int32_t armor_bonus = target->armor > 0 ? stat[STAT_ARMORED_BONUS] : 0;
    bool is_damaging = damage > 0 || (armor_bonus > 0 && mechanics->armor_bonus_without_damage);
    if (!is_damaging || target->resistance_percent == 100) return (DamageResult){};

    damage += armor_bonus + target->brittle;
    if (target->expose_percent || target->resistance_percent) damage = scale_damage(damage, target);
    DamageResult result = {.shield_damage = min32(damage, target->shield)};
    target->shield -= result.shield_damage;
    damage -= result.shield_damage;
    if (damage == 0) return result;

    result.hp_damage = damage - max32(target->armor - stat[STAT_PIERCE], 0);
    if (result.hp_damage > 0) return result;
    target->blocked_hit_count =
        (uint8_t)((target->blocked_hit_count + 1) % BLOCKED_HITS_PER_DAMAGE);
    result.is_blocked = target->blocked_hit_count != 0;
    result.hp_damage = !result.is_blocked;
    return result;
}

int32_t damage_rules_resist_effect(int32_t strength, int32_t resistance_percent) {
    if (strength == 0 || resistance_percent == 100) return 0;
    return clamp32(((int64_t)strength * (100 - resistance_percent) + 50) / 100, 1,
                   STAT_INFO[STAT_BURN].maximum);
}

EnemyTraits damage_rules_combine_traits(const EnemyKind *kind, const EnemyTraits *added) {
    EnemyTraits traits = kind->traits;
    traits.stealth |= added->stealth;
    traits.flying |= added->flying || kind->movement == MOVE_AIR;
    traits.shield = max32(traits.shield, added->shield);
    traits.regen = max32(traits.regen, added->regen);
    if (added->regrow_ticks && (!traits.regrow_ticks || added->regrow_ticks < traits.regrow_ticks))
        traits.regrow_ticks = added->regrow_ticks;
    for (int32_t type = 0; type < DAMAGE_TYPES_MAX; type++)
        if (added->resistances[type]) traits.resistances[type] = added->resistances[type];
    return traits;
}
