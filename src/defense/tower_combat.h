/* The combat phase of a tick: shots in flight, the strikes of zones, then reloading, targeting and
 * firing. */
#pragma once

#include "defense/defense_state.h"

/* The ticks of uninterrupted fire after which STAT_SPIN_UP has its full effect. */
constexpr int32_t SPIN_UP_TICKS = 4 * DEFENSE_TICKS_PER_SECOND;

/* While this many shots are in flight, new ones hit instantly. */
constexpr int32_t SHOTS_MAX = 100000;

void combat_init(CombatState *combat, const Pack *pack);

void combat_update(Defense *game);

/* Removes the shots and the zones, ends the hero's walk and resets the timers of every unit, so
 * that the time spent between waves has no effect on the next. */
void combat_end(Defense *game);

void combat_free(CombatState *combat);
