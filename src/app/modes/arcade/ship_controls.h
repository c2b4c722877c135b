/* Merges the keyboard, a gamepad and a finger into the three controls of the Invaders ship. A set
 * of controls is a mask with one bit for each. */
#pragma once

#include "app/input/input_state.h"
#include "invaders/invaders.h"

/* A zeroed ShipControls holds nothing. */
typedef struct {
    int32_t held_keys;     /* The controls whose key is down. */
    int32_t applied_input; /* The merged input at the previous ship_controls_resolve(). */
    bool was_stopped;      /* Time was not running then. */
    bool is_steering;      /* A drag has set `target_x`, and the ship has not reached it. */
    Fixed target_x;
} ShipControls;

/* Records a COMMAND_HOLD or COMMAND_RELEASE from a key. Returns false for any other command. */
bool ship_controls_handle_key(ShipControls *controls, Command command);

/* Moves the steering target by a drag of `drag_pixels` across a field that is `field_pixels` wide.
 * The ship follows the finger's movement, not its position, so the finger can rest anywhere. */
void ship_controls_handle_drag(ShipControls *controls, const Invaders *game, float drag_pixels,
                               float field_pixels);

/* Returns the controls that the ship should hold. Call it after any input and before each tick.
 *
 * Only changes of input take effect, which preserves the controls that a script holds. When time
 * resumes, all input does: a saved run may hold a control whose key was released long ago. */
[[nodiscard]] int32_t ship_controls_resolve(ShipControls *controls, const Invaders *game,
                                            const InputState *input, bool is_time_running);
