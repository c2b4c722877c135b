/* The effects of commands. */
#pragma once

#include "defense/defense_state.h"

/* Executes `command`, which command_validate() has just accepted at `cost`. */
void command_execute(Defense *game, Command command, int64_t cost);
