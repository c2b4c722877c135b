/* Draws the field of Invaders as text. */
#pragma once

#include "base/buffer.h"
#include "invaders/invaders.h"

/* Appends whole lines, with one character for each 10 by 20 pixels, and a legend. */
void ascii_invaders_draw(const Invaders *game, Buffer *text);
