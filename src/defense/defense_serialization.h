/* The visitor that saves, loads, copies and hashes a Defense. The order and encoding of its fields
 * are a stored format, and determine every recorded hash. */
#pragma once

#include "defense/defense_state.h"

/* Implements defense_visit(). A save is untrusted input, so reading enforces every bound and
 * invariant that the rest of the simulation relies on. */
void defense_visit_state(Defense *game, Codec *codec);

/* Implements defense_visit_sales(). */
void defense_visit_sale_state(Defense *game, Codec *codec);
