/* The panels of Invaders. */
#pragma once

#include "ui/view.h"

/* Writes the counters, the points table and the control hints, or nothing without a run. */
PanelWriter arcade_panel_write_hud;

/* Changes whenever the output of arcade_panel_write_hud() would. */
uint64_t arcade_panel_hash_inputs(const View *view);

/* Writes the statistics for the results dialog. Requires `view->invaders`. */
PanelWriter arcade_panel_write_results;

/* Writes the buttons for SETTING_ARCADE_PALETTE. */
PanelWriter arcade_panel_write_palette_choice;

/* Writes the image for the game's tile on the title screen. */
void arcade_panel_write_mascot(Buffer *out);
