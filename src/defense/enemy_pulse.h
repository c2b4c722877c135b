/* The traits that act over time: auras, regeneration and regrowth. All of them act together, in one
 * pass over the enemies twice a second, so the other ticks cost nothing. */
#pragma once

#include "defense/defense_state.h"

constexpr int32_t PULSE_TICKS = DEFENSE_TICKS_PER_SECOND / 2;

/* Counts one tick of combat, and runs a pulse after every PULSE_TICKS. */
void enemy_pulse_update(Defense *game);
