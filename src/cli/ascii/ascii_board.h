/* Draws a tower-defense board as text. */
#pragma once

#include "base/buffer.h"
#include "defense/defense.h"

/* One line that explains the symbols. */
extern const char ASCII_BOARD_LEGEND[];

/* Returns the symbol of `tile`, which is '.' exactly when it is buildable. */
char ascii_board_get_symbol(const Tile *tile);

/* Appends the terrain as whole lines, with coordinates along the top and the left. */
void ascii_board_draw_map(const Map *map, Buffer *text);

/* As ascii_board_draw_map(), with towers, enemy counts and the legend. */
void ascii_board_draw_game(const Defense *game, Buffer *text);
