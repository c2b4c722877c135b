/* The markup of replays. Its classes are in web/styles/features/replays.css. */
#pragma once

#include "features/replays/replay_viewer.h"

/* Appends the bar under the board. `viewer` is active, and `stage_width` is in CSS pixels. */
void replay_panel_write_bar(Buffer *out, const ReplayViewer *viewer, float stage_width);

/* Appends the dialog that takes the place of the pause menu during a replay. */
void replay_panel_write_menu(Buffer *out, const View *view);

/* Appends the dialog that shows how much of a script has been played, from 0 to 1. */
void replay_panel_write_progress(Buffer *out, const View *view, float progress);

/* Appends the Watch and Share buttons for the player's own run. */
void replay_panel_write_run_buttons(Buffer *out);
