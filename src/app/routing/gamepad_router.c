#include "app/routing/gamepad_router.h"

#include "app/input/focus.h"

#include <math.h>

constexpr double REPEAT_DELAY_MS = 350;
constexpr double REPEAT_INTERVAL_MS = 110;
constexpr uint32_t REPEATING_BUTTONS = PAD_BIT(PAD_UP) | PAD_BIT(PAD_DOWN) | PAD_BIT(PAD_LEFT) |
                                       PAD_BIT(PAD_RIGHT) | PAD_BIT(PAD_LEFT_TRIGGER) |
                                       PAD_BIT(PAD_RIGHT_TRIGGER);

/* The deflections at which the left stick acts as the d-pad, and the right stick pans. */
constexpr float STICK_BUTTON_THRESHOLD = 0.55f;
constexpr float STICK_DEAD_ZONE = 0.2f;

constexpr float PAN_PIXELS_PER_SECOND = 700;
constexpr float POLL_INTERVAL_MAX_MS = 50;

static float get_deflection(ScreenPoint stick) {
    return fmaxf(fabsf(stick.x), fabsf(stick.y));
}

static uint32_t convert_stick_to_buttons(ScreenPoint stick) {
    if (get_deflection(stick) < STICK_BUTTON_THRESHOLD) return 0;
    if (fabsf(stick.x) > fabsf(stick.y)) return PAD_BIT(stick.x < 0 ? PAD_LEFT : PAD_RIGHT);
    return PAD_BIT(stick.y < 0 ? PAD_UP : PAD_DOWN);
}

/* Returns the buttons that have just gone down, or else those that are due to repeat. */
static uint32_t detect_presses(GamepadRouter *router, uint32_t previous_buttons, uint32_t buttons,
                               double now_ms) {
    uint32_t pressed = buttons & ~previous_buttons;
    if (pressed) {
        router->next_repeat_ms = now_ms + REPEAT_DELAY_MS;
    } else if (now_ms >= router->next_repeat_ms) {
        router->next_repeat_ms = now_ms + REPEAT_INTERVAL_MS;
        pressed = buttons & REPEATING_BUTTONS;
    }
    return pressed;
}

static void handle_control_press(const InputTargets *targets, PadButton button) {
    Platform *platform = targets->platform;
    FocusKind focus = platform_get_focus_kind(platform);
    bool is_back = button == PAD_B || button == PAD_START;
    if (button >= PAD_UP) {
        focus_move(platform, (Direction)(button - PAD_UP));
    } else if (button == PAD_A && focus == FOCUS_BOARD) {
        focus_move(platform, DIRECTION_DOWN);
    } else if (button == PAD_A && focus == FOCUS_BUTTON) {
        platform_activate_control(platform, 0);
    } else if (!view_is_in_menus(targets->view)) {
        if (is_back || button == PAD_Y) platform_move_focus(platform, FOCUS_TARGET_BOARD);
    } else if (is_back && !view_capture_key(targets->view, "Escape")) {
        action_dispatch(targets->dispatcher, &(Action){.kind = ACTION_CANCEL}, "");
    }
}

static void handle_press(const InputTargets *targets, PadButton button) {
    View *view = targets->view;
    bool is_in_menus = view_is_in_menus(view);
    Text code = text_format("Gamepad%d", (int)button);
    KeyPress press = {.code = code.text,
                      .is_play_input = is_in_menus && (button == PAD_A || button == PAD_B),
                      .time_ms = platform_get_monotonic_ms(targets->platform)};
    if (!press_guard_begin_key(&targets->input->press_guard, &press)) return;
    if (button == PAD_START && view->screen == SCREEN_PLAY && !is_in_menus) {
        view_open_dialog(view, DIALOG_MENU);
    } else if (is_in_menus || platform_get_focus_kind(targets->platform) != FOCUS_BOARD) {
        handle_control_press(targets, button);
    } else if (button == PAD_Y) {
        focus_move(targets->platform, DIRECTION_DOWN);
    } else {
        Action action = mode_get_pad_action(mode_switcher_get_active(targets->modes), button);
        action_dispatch(targets->dispatcher, &action, "");
    }
}

/* Returns whether it sent a gesture. */
static bool pan_board(const InputTargets *targets, ScreenPoint stick, float elapsed_ms) {
    if (get_deflection(stick) < STICK_DEAD_ZONE || view_is_in_menus(targets->view)) return false;
    float pixels = -PAN_PIXELS_PER_SECOND * fminf(elapsed_ms, POLL_INTERVAL_MAX_MS) / 1000;
    Gesture pan = {.kind = GESTURE_PINCH, .delta = {stick.x * pixels, stick.y * pixels}, .zoom = 1};
    mode_handle_gesture(mode_switcher_get_active(targets->modes), &pan);
    return true;
}

bool gamepad_router_handle_state(GamepadRouter *router, const InputTargets *targets,
                                 const GamepadState *state) {
    double now_ms = platform_get_monotonic_ms(targets->platform);
    float elapsed_ms = (float)(now_ms - router->last_poll_ms);
    router->last_poll_ms = now_ms;
    uint32_t previous_buttons = targets->input->pad_buttons;
    uint32_t buttons = state->buttons | convert_stick_to_buttons(state->left);
    targets->input->pad_buttons = buttons;
    uint32_t pressed = detect_presses(router, previous_buttons, buttons, now_ms);
    bool has_panned = pan_board(targets, state->right, elapsed_ms);
    if (!has_panned && !pressed && buttons == previous_buttons) return false;

    targets->view->device = DEVICE_GAMEPAD;
    for (PadButton button = 0; button < PAD_BUTTON_COUNT; button++)
        if (pressed & PAD_BIT(button)) handle_press(targets, button);
    return true;
}
