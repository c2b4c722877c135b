/* The arithmetic of one hit, as pure functions that the simulation and the bot share.
 *
 * A hit's damage, with its bonuses and exposure, passes through resistance, then the shield, then
 * armor, and what is left comes off the hit points. */
#pragma once

#include "defense/pack/pack.h"

/* One in this many hits that armor blocks deals 1 damage, so that every enemy can be killed. */
constexpr int32_t BLOCKED_HITS_PER_DAMAGE = 4;

/* An enemy as one attack finds it. */
typedef struct {
    int32_t armor; /* After auras and shred. */
    int32_t shield;
    int32_t resistance_percent; /* To the attack's damage type. */
    int32_t brittle, expose_percent;
    uint32_t condition_mask; /* A bit for each Condition that holds; never CONDITION_NONE. */
    /* What earlier hits left over, so that fractions add up exactly. */
    uint8_t damage_hundredths, blocked_hit_count;
} DamageTarget;

typedef struct {
    int32_t shield_damage, hp_damage;
    bool is_blocked; /* Armor stopped all that reached it. */
} DamageResult;

/* Returns the damage of a hit to an enemy that has no defense and no condition. */
static inline int32_t damage_rules_get_base_damage(const TowerStats *stats, bool critical) {
    return stats->values[STAT_DAMAGE] + (critical ? stats->values[STAT_CRITICAL_DAMAGE] : 0);
}

/* Returns the result of one hit with `stats`, and updates the shield and the leftovers of `target`.
 */
DamageResult damage_rules_apply_hit(const TowerStats *stats, bool critical,
                                    const Mechanics *mechanics, DamageTarget *target);

/* Returns the strength of a burn or a poison after resistance. It is rounded to the nearest
 * integer, and is at least 1 unless the enemy is immune. */
int32_t damage_rules_resist_effect(int32_t strength, int32_t resistance_percent);

/* Returns the traits of an enemy of `kind` to which its wave added `added`. Flags combine, MOVE_AIR
 * counts as `flying`, the higher shield and regeneration and the faster regrowth apply, and a
 * resistance that is not 0 in `added` replaces the kind's. */
EnemyTraits damage_rules_combine_traits(const EnemyKind *kind, const EnemyTraits *added);
