/* The visitor that saves, loads and hashes a game of Invaders. The order and encoding of its fields
 * are a stored format, and determine every recorded hash. */
#pragma once

#include "invaders/invaders_state.h"

/* Implements invaders_visit(). The bounds that reading enforces keep all later arithmetic from
 * overflowing. */
void invaders_visit_state(Invaders *game, Codec *codec);
