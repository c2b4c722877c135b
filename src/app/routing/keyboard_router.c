#include "app/routing/keyboard_router.h"

#include "app/input/focus.h"
#include "base/integer_math.h"

#include <string.h>

static bool is_key(const KeyEvent *event, const char *code) {
    return strcmp(event->code, code) == 0;
}

/* Returns the action that the key is bound to in the active mode, or nullptr. */
static const Action *find_bound_action(const InputTargets *targets, const KeyEvent *event) {
    BindingScope scope = mode_switcher_get_active(targets->modes).handlers->binding_scope;
    int32_t binding = settings_find_binding(&targets->view->settings, event->code, scope);
    return binding >= 0 ? &BINDING_INFO[binding].action : nullptr;
}

/* Returns the command of a key that acts for as long as it is down, or nullptr. */
static const Command *find_hold_command(const InputTargets *targets, const KeyEvent *event) {
    const Action *action = find_bound_action(targets, event);
    return action && action->command.kind == COMMAND_HOLD ? &action->command : nullptr;
}

/* macOS sends no keyup events while Command is down, so Command releases every control. Returns
 * whether any release was dispatched. */
static bool release_ship_controls(const InputTargets *targets, const KeyEvent *event) {
    const Command *hold = find_hold_command(targets, event);
    if (!targets->view->invaders || !(hold || event->command)) return false;
    for (int32_t control = 0; control < CONTROL_COUNT; control++) {
        Action release = {ACTION_COMMAND, .command = {COMMAND_RELEASE, .choice = control}};
        if (event->command || control == hold->choice)
            action_dispatch(targets->dispatcher, &release, "");
    }
    return true;
}

/* Each function below returns whether it consumed the key. */

static bool navigate_controls(Platform *platform, const KeyEvent *event) {
    static const char *const ARROW_CODES[] = {
        [DIRECTION_UP] = "ArrowUp",
        [DIRECTION_DOWN] = "ArrowDown",
        [DIRECTION_LEFT] = "ArrowLeft",
        [DIRECTION_RIGHT] = "ArrowRight",
    };
    /* In a text field, left and right move the caret. */
    bool is_in_text = platform_get_focus_kind(platform) == FOCUS_TEXT;
    for (int i = 0; i < (is_in_text ? DIRECTION_LEFT : COUNT_OF(ARROW_CODES)); i++) {
        if (!is_key(event, ARROW_CODES[i])) continue;
        focus_move(platform, (Direction)i);
        return true;
    }
    return false;
}

static bool trigger_action(const InputTargets *targets, const KeyEvent *event,
                           const Action *action) {
    bool is_repeatable = action->kind == ACTION_MOVE_CURSOR || action->kind == ACTION_ZOOM ||
                         action->kind == ACTION_ROTATE;
    if (event->phase == KEY_DOWN || is_repeatable) action_dispatch(targets->dispatcher, action, "");
    return true;
}

static bool handle_board_key(const InputTargets *targets, const KeyEvent *event) {
    FocusKind focus = platform_get_focus_kind(targets->platform);
    bool activates_button = is_key(event, "Enter") || is_key(event, "Space");
    if (focus == FOCUS_TEXT || (focus == FOCUS_BUTTON && activates_button)) return false;
    /* With Shift, the browser moves a slider by its smallest step. */
    if (focus == FOCUS_SLIDER && (is_key(event, "ArrowLeft") || is_key(event, "ArrowRight")))
        return !event->shift && navigate_controls(targets->platform, event);
    const Action *action = find_bound_action(targets, event);
    return action && trigger_action(targets, event, action);
}

/* Windows reports AltGr as Control and Alt. With Shift, the shortcut is the editor's redo. */
static bool is_undo_shortcut(const View *view, const KeyEvent *event) {
    return event->command && !event->alt && (!event->shift || view->screen == SCREEN_EDITOR) &&
           keyboard_layout_matches_letter(event->code, event->key ? event->key : "", 'Z');
}

static bool handle_key_down(const InputTargets *targets, const KeyEvent *event) {
    View *view = targets->view;
    bool is_in_menus = view_is_in_menus(view);
    if (is_undo_shortcut(view, event) && !is_in_menus)
        return trigger_action(targets, event, &BINDING_INFO[BINDING_UNDO].action);
    if (event->command || event->alt) return false;
    /* A key that is still held from play must not operate a dialog that has opened since. */
    if (event->phase == KEY_REPEAT && is_in_menus && find_hold_command(targets, event) &&
        platform_get_focus_kind(targets->platform) != FOCUS_TEXT)
        return true;
    if (event->phase == KEY_DOWN && view_capture_key(view, event->code)) return true;
    if (is_key(event, "Escape"))
        return trigger_action(targets, event, &(Action){.kind = ACTION_CANCEL});
    return is_in_menus ? navigate_controls(targets->platform, event)
                       : handle_board_key(targets, event);
}

/* Returns whether the PressGuard rejects the key. Typing in a field is not play input. */
static bool is_key_blocked(const InputTargets *targets, const KeyEvent *event) {
    const Action *action = find_bound_action(targets, event);
    bool is_play_key =
        action && (action->command.kind == COMMAND_HOLD || action->command.kind == COMMAND_WAVE);
    KeyPress press = {
        .code = event->code,
        .is_auto_repeat = event->phase == KEY_REPEAT,
        .is_play_input = is_play_key && view_is_in_menus(targets->view) &&
                         platform_get_focus_kind(targets->platform) != FOCUS_TEXT,
        .time_ms = platform_get_monotonic_ms(targets->platform),
    };
    /* The browser's own shortcuts are never blocked. */
    return !press_guard_begin_key(&targets->input->press_guard, &press) && !event->command &&
           !event->alt;
}

/* Not every browser reports its layout, so each unmodified key press adds to it. Returns whether
 * the layout changed. */
static bool record_layout_key(View *view, const KeyEvent *event) {
    bool is_modified = event->shift || event->command || event->alt || event->is_composing;
    return event->key && !is_modified &&
           keyboard_layout_set_key(&view->keyboard_layout, event->code, event->key);
}

KeyResult keyboard_router_handle_event(KeyboardRouter *router, const InputTargets *targets,
                                       const KeyEvent *event) {
    targets->input->is_shift_down = event->shift;
    bool has_released =
        (event->phase == KEY_UP || event->command) && release_ship_controls(targets, event);
    /* A browser may press the focused button on the keyup of Space. */
    if (event->phase == KEY_UP)
        return (KeyResult){is_key(event, router->consumed_code), has_released};

    bool has_layout_changed = record_layout_key(targets->view, event);
    InputDevice previous_device = targets->view->device;
    targets->view->device = DEVICE_KEYBOARD;
    bool is_consumed =
        !event->is_composing && (is_key_blocked(targets, event) || handle_key_down(targets, event));
    text_copy(router->consumed_code, sizeof router->consumed_code, is_consumed ? event->code : "");
    /* Shift for a click, or typing on a phone, does not switch the hints to the keyboard's. */
    bool is_keyboard_use = is_consumed || is_key(event, "Tab");
    if (!is_keyboard_use) targets->view->device = previous_device;
    return (KeyResult){is_consumed, is_keyboard_use || has_released || has_layout_changed};
}
