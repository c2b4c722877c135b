/* How one enemy gives rise to others or becomes another: splitting, summoning, regrowth and changes
 * of form. Every `tick` parameter is the current GameStatus.tick. */
#pragma once

#include "defense/enemies.h"

/* Replaces the enemy in `slot`, whose kind has children, by those children. They inherit its status
 * effects and its wave's traits except for the shield, and the first one keeps its slot and id. A
 * regrown layer releases only that first child. */
void enemy_layers_split(Enemies *enemies, int32_t slot, int32_t tick);

/* Adds `count` enemies of `kind` just behind the enemy in `slot`, on its route. They inherit
 * nothing, and take the slots after the last. */
void enemy_layers_summon(Enemies *enemies, int32_t slot, int32_t kind, int32_t count, int32_t tick);

/* Restores the layer that the enemy in `slot` lost last. It must have lost one. Returns false
 * if ROUTE_CHANGES_MAX forbids the change. */
[[nodiscard]] bool enemy_layers_regrow(Enemies *enemies, int32_t slot, int32_t tick);

/* Makes the enemy in `slot` one of `kind`, with the same fraction of its hit points, rounded up.
 * Returns false if ROUTE_CHANGES_MAX forbids the change. */
[[nodiscard]] bool enemy_layers_change_form(Enemies *enemies, int32_t slot, int32_t kind,
                                            int32_t tick);

/* Returns the lives that a leak of the enemy in `slot` costs. */
int32_t enemy_layers_count_lives(const Enemies *enemies, int32_t slot);

/* Whether killing the outer layer of `slot` pays its bounty and score. */
static inline bool enemy_layers_is_paid(const Enemies *enemies, int32_t slot) {
    const EnemyTraitState *states = enemies->pool.trait_states;
    return !states || (!states[slot].is_summoned && states[slot].regrown_count == 0);
}
