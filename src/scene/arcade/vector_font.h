/* A stroke font of the digits, the capitals A to Z, the space, '+' and '-'. */
#pragma once

#include "scene/arcade/vector_pen.h"

/* Returns whether the font has every character of `text`. */
bool vector_font_can_draw(const char *text);

/* Draws `text` centered on the pen's origin. Before the pen's scale, characters are 6 units tall
 * and 6 apart. A byte that the font lacks is drawn as a space. */
void vector_font_draw_text(const VectorPen *pen, const char *text);
