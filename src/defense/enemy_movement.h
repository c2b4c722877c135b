/* The first phase of a tick. */
#pragma once

#include "defense/defense_state.h"

/* Moves every enemy, takes lives for those that reach an exit, and updates status effects. */
void enemy_movement_update(Defense *game);
