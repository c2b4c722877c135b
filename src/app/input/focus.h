/* Spatial navigation between the interface's controls, for arrow keys and gamepads. */
#pragma once

#include "app/platform/platform.h"
#include "ui/action.h"

/* Sets the unit step of `direction` on the screen, where +x is right and +y is down. */
void direction_get_offset(Direction direction, int32_t *dx, int32_t *dy);

/* Focuses the nearest control in `direction`, or the first control if none has focus. On a slider,
 * left and right move the slider. Up and down scroll a region to its end before they leave it. */
void focus_move(Platform *platform, Direction direction);
