/* The last phase of a tick. */
#pragma once

#include "invaders/invaders_state.h"

/* Moves the capsules, bolts and bombs, and resolves every collision and its rewards. */
void collisions_update(Invaders *game);
