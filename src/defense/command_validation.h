/* Whether a command is legal, and what it costs. Nothing here modifies the game. */
#pragma once

#include "defense/defense_state.h"

/* Implements defense_validate_command(). */
[[nodiscard]] CommandResult command_validate(const Defense *game, Command command);

/* Returns the tower limit that COMMAND_BUILD enforces, and how much of it is used. */
TowerSlots command_get_tower_slots(const Defense *game);

/* Implements defense_get_tower_price(). */
int64_t command_get_tower_price(const Defense *game, int32_t kind);
