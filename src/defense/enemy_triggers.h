/* Runs the triggers of enemies, and their actions. The pool must have trait states. Both functions
 * may add enemies. */
#pragma once

#include "defense/defense_state.h"

/* Runs one tick of the timer and health triggers of `slot`, and ends its dash when that is due. */
void enemy_triggers_update(Defense *game, int32_t slot);

/* Runs the death triggers of `slot`, before it is split or removed. */
void enemy_triggers_fire_death(Defense *game, int32_t slot);
