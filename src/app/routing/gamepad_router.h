/* Routes a gamepad to either the focused control or the board. Y switches between the two. */
#pragma once

#include "app/routing/input_targets.h"

/* Start with it zeroed. Times are on the clock of platform_get_monotonic_ms(). */
typedef struct {
    double next_repeat_ms, last_poll_ms;
} GamepadRouter;

/* Handles one poll of the gamepad. Returns whether the application needs an update. */
[[nodiscard]] bool gamepad_router_handle_state(GamepadRouter *router, const InputTargets *targets,
                                               const GamepadState *state);
