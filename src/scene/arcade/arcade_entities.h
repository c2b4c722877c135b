/* Draws everything that a game of Invaders holds: the aliens, the saucer, the barriers, the
 * projectiles and the ship. */
#pragma once

#include "scene/arcade/arcade_context.h"

/* `ship_x` is where the ship is drawn, in field pixels. */
void arcade_entities_draw(const ArcadeContext *context, float ship_x);
