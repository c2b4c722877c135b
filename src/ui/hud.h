/* The counters and buttons around the board. */
#pragma once

#include "ui/view.h"

PanelWriter hud_write_menu_button;

/* These require `view->defense`. */
PanelWriter hud_write_lives, hud_write_cash, hud_write_round, hud_write_score;
PanelWriter hud_write_camera_controls, hud_write_speed_controls, hud_write_start_button;
