/* The cell cursor and the camera, as keys and gamepads move them on any island. */
#pragma once

#include "app/platform/input_events.h"
#include "app/platform/platform.h"
#include "scene/scene.h"
#include "ui/view.h"

/* Focuses the board and shows the cursor. A hidden cursor appears on the selected tower, or else
 * at the center of `map`. */
void board_show_cursor(View *view, Platform *platform, const Map *map);

/* Moves a visible cursor one cell in the screen `direction`, within `map`, or shows a hidden one.
 * Scrolls the camera to it. */
void board_move_cursor(View *view, Platform *platform, Scene *scene, const Map *map,
                       Direction direction);

/* Pans the camera, if necessary, so that the cursor is in view. */
void board_pan_to_cursor(const View *view, Scene *scene);

/* Performs ACTION_ROTATE or ACTION_ZOOM, and ignores any other action. Zooming is centered on the
 * cursor, or else on `stage`, in CSS pixels. */
void board_move_camera(const View *view, Scene *scene, ScreenRect stage, const Action *action);

/* Returns the action of a gamepad button that has the same meaning on every island, or
 * ACTION_NONE. */
Action board_get_pad_action(PadButton button);
