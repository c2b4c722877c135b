/* The result of a hit: the defenses of damage_rules.h, status effects, kills and their rewards. */
#pragma once

#include "defense/defense_state.h"

/* The source of a hit. The tower may have been sold since it fired. */
typedef struct {
    const TowerStats *stats;
    int32_t tower_id, tower_kind;
    Point origin;
    bool critical;
    AttackIndex attack;
    const Ability *ability; /* Whose strike it is, or nullptr. */
} HitInfo;

/* Hits each of the `count` distinct slots in `hit_slots` once, and overwrites that array. A killed
 * enemy's first child takes the excess damage, less its shield, and its other children take none.
 */
void damage_apply_hit(Defense *game, const HitInfo *hit, int32_t *hit_slots, int32_t count);

/* Deals one tick of the burn or poison `kind` to `slot`. Both ignore armor, and poison also the
 * shield. */
void damage_apply_effect(Defense *game, int32_t slot, StatusEffectKind kind, EffectDamage effect);
