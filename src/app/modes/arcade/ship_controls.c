#include "app/modes/arcade/ship_controls.h"

#include "base/integer_math.h"

#include <math.h>

/* A drag of this many pixels against the ship's direction reverses it at once. */
constexpr float REVERSAL_PIXELS = 3;

constexpr uint32_t PAD_FIRE_BUTTONS =
    PAD_BIT(PAD_A) | PAD_BIT(PAD_X) | PAD_BIT(PAD_RIGHT_BUMPER) | PAD_BIT(PAD_RIGHT_TRIGGER);

bool ship_controls_handle_key(ShipControls *controls, Command command) {
    if (command.choice < 0 || command.choice >= CONTROL_COUNT) return false;
    if (command.kind == COMMAND_HOLD) controls->held_keys |= 1 << command.choice;
    if (command.kind == COMMAND_RELEASE) controls->held_keys &= ~(1 << command.choice);
    return command.kind == COMMAND_HOLD || command.kind == COMMAND_RELEASE;
}

void ship_controls_handle_drag(ShipControls *controls, const Invaders *game, float drag_pixels,
                               float field_pixels) {
    bool is_reversal = fabsf(drag_pixels) >= REVERSAL_PIXELS &&
                       (drag_pixels < 0) != (controls->target_x < game->ship.x);
    if (!controls->is_steering || is_reversal) controls->target_x = game->ship.x;
    int64_t distance = (int64_t)(drag_pixels / field_pixels * FIELD_WIDTH * FIXED_ONE);
    controls->target_x = clamp32(controls->target_x + distance, fixed_from_int(SHIP_MARGIN),
                                 fixed_from_int(FIELD_WIDTH - SHIP_MARGIN));
    controls->is_steering = true;
}

static int32_t get_pad_controls(uint32_t buttons) {
    return (buttons & PAD_BIT(PAD_LEFT) ? 1 << CONTROL_LEFT : 0) |
           (buttons & PAD_BIT(PAD_RIGHT) ? 1 << CONTROL_RIGHT : 0) |
           (buttons & PAD_FIRE_BUTTONS ? 1 << CONTROL_FIRE : 0);
}

static int32_t merge_input(ShipControls *controls, const Invaders *game, const InputState *input) {
    int32_t steering =
        controls->is_steering ? invaders_get_steering_controls(game, controls->target_x) : 0;
    bool is_touching = input->gestures.contact_count > 0;
    /* The target is kept while the finger is down, so that the smallest moves accumulate. */
    if (!steering && !is_touching) controls->is_steering = false;
    return controls->held_keys | get_pad_controls(input->pad_buttons) | steering |
           (is_touching ? 1 << CONTROL_FIRE : 0);
}

int32_t ship_controls_resolve(ShipControls *controls, const Invaders *game, const InputState *input,
                              bool is_time_running) {
    if (!is_time_running) controls->is_steering = false;
    int32_t merged = is_time_running ? merge_input(controls, game, input) : 0;
    bool is_resuming = is_time_running && controls->was_stopped;
    int32_t changed = is_resuming ? ~0 : merged ^ controls->applied_input;
    controls->was_stopped = !is_time_running;
    controls->applied_input = merged;
    return (game->ship.held_controls & ~changed) | (merged & changed);
}
