/* Looks beyond the threat model for an enemy that nothing on the board can target, so that there is
 * time to save for its counter. */
#pragma once

#include "defense/defense.h"

typedef struct {
    int32_t wave_count; /* That are played before it comes. */
    int64_t price; /* Of the cheapest new tower, with ranks, that answers it; 0 if none is needed or
                      for sale. */
} CounterOutlook;

/* Finds the first flying or stealthy enemy from `round` on that `game` cannot answer. Subtracts its
 * work from `*work`. */
CounterOutlook counter_outlook_compute(const Defense *game, int32_t round,
                                       TowerMask excluded_towers, int64_t *work);
