/* Who has an ability, its cooldown, and casting it. zones.h has what a cast does. */
#pragma once

#include "defense/defense_state.h"

/* Implements defense_get_ability_status(). */
AbilityStatus ability_get_status(const Defense *game, int32_t ability);

/* Returns why `command`, a COMMAND_CAST, is not legal, or REJECTION_NONE. */
[[nodiscard]] Rejection ability_validate_cast(const Defense *game, Command command);

/* Executes COMMAND_CAST. */
void ability_cast(Defense *game, Command command);

/* Call it once in each simulated tick. */
void abilities_count_down(Defense *game);
