/* What the dock offers in a run, in the order of its buttons and hotkeys. The order depends only on
 * the map and the setup, so no button moves during a run. */
#pragma once

#include "defense/defense.h"

typedef struct {
    int32_t tower_kinds[TOWER_KINDS_MAX]; /* Those that the map allows. */
    /* Indexes into Pack.abilities, without duplicates: the hero's, the keep's, and then all that
     * the ranks of those towers can grant. */
    int32_t abilities[ABILITIES_MAX];
    int32_t tower_count, ability_count;
} Dock;

Dock dock_make(const Defense *game);

/* Returns the rejection that casting `ability` would meet wherever it is aimed. */
Rejection dock_validate_ability(const Defense *game, int32_t ability);

/* Returns whether the run has `ability` and it is unlocked, whatever its cooldown. */
bool dock_is_ability_unlocked(const Defense *game, int32_t ability);

/* Returns the unlocked abilities that have no cooldown left. */
AbilityMask dock_get_ready_abilities(const Defense *game);

/* Returns the first rank of an allowed tower that grants `ability`, and sets `*tower_kind`; or
 * returns nullptr. */
const UpgradeRank *dock_find_granting_rank(const Defense *game, int32_t ability,
                                           int32_t *tower_kind);
