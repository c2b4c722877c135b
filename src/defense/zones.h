/* The zones that abilities create: their strikes, their boosts and their lifetimes. */
#pragma once

#include "defense/defense_state.h"

/* A new zone beyond this many ends the oldest. */
constexpr int32_t ZONES_MAX = 4096;

/* Returns the number of ticks for which a zone of `ability` exists. */
static inline int32_t zone_get_lifetime(const Ability *ability) {
    return ability->delay_ticks + max32(ability->duration_ticks, 1);
}

/* Appends `zone`, whose age must be below its lifetime. */
void zones_add(Defense *game, Zone zone);

/* Lands the strikes that are due in this tick, oldest zone first. */
void zones_strike(Defense *game);

/* Ages each zone by one tick. Call it after the towers have fired. */
void zones_advance(Defense *game);

void zones_clear(Defense *game);
