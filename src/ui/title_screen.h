/* The title screen. */
#pragma once

#include "ui/view.h"

PanelWriter title_screen_write;

/* Write the image that represents `view->games[game]`, or the tile that selects that game. */
void title_screen_write_mascot(Buffer *out, const View *view, int32_t game);
void title_screen_write_game_tile(Buffer *out, const View *view, int32_t game);
