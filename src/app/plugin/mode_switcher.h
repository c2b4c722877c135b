/* Holds the registered modes and tracks the active one.
 *
 * Memory: the switcher borrows the modes. Deactivate it before freeing any of them. */
#pragma once

#include "app/plugin/mode.h"

typedef struct ModeSwitcher ModeSwitcher;

/* `gestures` is reset whenever a mode is left, and must outlive the switcher. */
ModeSwitcher *mode_switcher_new(GestureRecognizer *gestures);
void mode_switcher_free(ModeSwitcher *switcher);

/* Registers `mode`, with priority over those registered before it. */
void mode_switcher_add(ModeSwitcher *switcher, Mode mode);

/* Leaves the active mode, if any. Call it before freeing anything that the mode shows. */
void mode_switcher_deactivate(ModeSwitcher *switcher);

/* Leaves the active mode and enters the applicable mode of highest priority, which may be the same
 * one. */
void mode_switcher_activate(ModeSwitcher *switcher);

/* Returns the active mode. While there is none, returns a mode whose handlers are all nullptr. */
Mode mode_switcher_get_active(const ModeSwitcher *switcher);

/* Returns whether the active mode has these `handlers`. */
bool mode_switcher_is_active(const ModeSwitcher *switcher, const ModeHandlers *handlers);
