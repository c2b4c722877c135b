/* What towers and the hero pay when a wave ends: income, interest and lives. A unit pays for the
 * ranks that it had when the wave started, and for the lower of its aura addends then and now, so
 * neither a late purchase nor an early sale earns anything.
 *
 * `wave_slot` indexes Tower.wave_start_ranks. It must be 0 unless the rules allow early calls. */
#pragma once

#include "defense/defense_state.h"

/* The stats that Tower.wave_start_addends holds. */
extern const Stat REWARD_STATS[REWARD_STAT_COUNT];

/* Returns whether any aura of `pack` raises one of REWARD_STATS. */
bool tower_rewards_can_be_boosted(const Pack *pack);

/* Call it in the first tick of a wave. */
void tower_rewards_start_wave(Defense *game, int32_t wave_slot);

/* Interest is paid on the cash at this call, so it precedes the wave's prize. */
void tower_rewards_pay(Defense *game, int32_t wave_slot);
