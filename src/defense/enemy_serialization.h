/* The parts of defense_visit_state() for the running waves and their enemies. */
#pragma once

#include "defense/defense_state.h"

void waves_visit_state(Defense *game, Codec *codec);

/* Reading adds the enemies to `game`, which must have none, and needs its waves and towers. */
void enemies_visit_state(Defense *game, Codec *codec);
