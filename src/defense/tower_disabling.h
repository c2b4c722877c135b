/* Towers that enemies have disabled. A disabled tower or hero neither reloads nor attacks, but
 * keeps its aura, its income and its abilities. */
#pragma once

#include "defense/defense_state.h"

/* Returns whether any enemy of `pack` has an ENEMY_ACTION_DISABLE. */
bool tower_disabling_is_possible(const Pack *pack);

/* Makes the towers and the hero within `radius` of `center` skip their next `ticks` combat phases,
 * unless they would skip more already. `enemy_id` and `enemy_kind` are for the events. */
void towers_disable_in_circle(Defense *game, Point center, Fixed radius, int32_t ticks,
                              int32_t enemy_id, int32_t enemy_kind);

/* Call it after each combat phase. */
void tower_disabling_count_down(Defense *game);
