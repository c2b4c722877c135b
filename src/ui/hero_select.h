/* The choice of the hero for the next run, which SETTING_HERO keeps. */
#pragma once

#include "ui/view.h"

/* Writes a button that shows the chosen hero of the selected game and opens DIALOG_HEROES, or
 * nothing for a game without heroes. */
PanelWriter hero_select_write_button;

PanelWriter hero_select_write_dialog;

/* Writes the names of the heroes of `pack` as toggle buttons, or nothing if it has fewer than two.
 * `pack` need not be in View.games. */
void hero_select_write_names(Buffer *out, const View *view, const Pack *pack);
