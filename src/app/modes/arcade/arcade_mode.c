#include "app/modes/arcade/arcade_mode.h"

#include "app/modes/arcade/arcade_frame.h"
#include "app/modes/arcade/ship_controls.h"
#include "base/memory.h"
#include "sound/invaders_sounds.h"

#include <math.h>

typedef struct {
    ArcadeModeDependencies deps;
    ArcadeScene *scene; /* Exists while the mode is active. */
    ShipControls controls;
} ArcadeMode;

static bool is_replay(const ArcadeMode *mode) {
    return session_get_kind(mode->deps.session) == SESSION_REPLAY;
}

static bool is_applicable(const void *self) {
    const ArcadeMode *mode = self;
    return mode->deps.view->invaders != nullptr;
}

/* The game stands still while a round arrives or the ship explodes. */
static bool is_blocking_ticks(const void *self) {
    const ArcadeMode *mode = self;
    return arcade_scene_is_in_transition(mode->scene);
}

static bool is_animating(const void *self) {
    const ArcadeMode *mode = self;
    const Session *session = mode->deps.session;
    bool has_ended =
        is_replay(mode) ? session_is_at_end(session) : run_is_idle(session_get_run(session));
    return is_blocking_ticks(mode) || (view_is_time_running(mode->deps.view) && !has_ended) ||
           session_controller_has_pending_results(mode->deps.session_controller);
}

static void show_game(void *self) {
    const ArcadeMode *mode = self;
    arcade_scene_show_game(mode->scene, mode->deps.view->invaders);
}

static void enter_mode(void *self) {
    ArcadeMode *mode = self;
    mode->scene = arcade_scene_new();
    show_game(mode);
}

static void leave_mode(void *self) {
    ArcadeMode *mode = self;
    arcade_scene_free(mode->scene);
    *mode = (ArcadeMode){.deps = mode->deps};
}

static void apply_controls(ArcadeMode *mode) {
    const ArcadeModeDependencies *deps = &mode->deps;
    bool is_time_running = view_is_time_running(deps->view);
    /* An inactive page receives no keyup events. */
    if (!deps->page->is_active) mode->controls.held_keys = 0;
    /* Otherwise Space would press the menu button again. */
    if (is_time_running && mode->controls.was_stopped)
        platform_move_focus(deps->platform, FOCUS_TARGET_BOARD);
    session_hold_controls(
        deps->session,
        ship_controls_resolve(&mode->controls, deps->view->invaders, deps->input, is_time_running));
}

/* Advances one tick at a time, so that a drag stops the ship exactly at any frame rate. */
static bool advance_time(void *self, float seconds) {
    ArcadeMode *mode = self;
    bool has_changed = false;
    while (seconds > 0) {
        if (is_blocking_ticks(mode) && !run_is_idle(session_get_run(mode->deps.session))) break;
        apply_controls(mode);
        has_changed |= session_controller_advance(mode->deps.session_controller,
                                                  fminf(seconds, ARCADE_TICK_SECONDS));
        seconds -= ARCADE_TICK_SECONDS;
    }
    return has_changed;
}

static void update_state(void *self) {
    ArcadeMode *mode = self;
    if (!is_replay(mode)) apply_controls(mode);
    bool has_music = mode->deps.page->is_active && !mode->deps.view->paused;
    sound_set_music(mode->deps.sound, has_music ? INVADERS_MUSIC : nullptr, false);
}

static const DrawList *draw_frame(void *self, SceneFrame *frame) {
    const ArcadeMode *mode = self;
    frame->tick_fraction = session_get_tick_fraction(mode->deps.session);
    ArcadeFrame arcade_frame =
        arcade_frame_make(frame, mode->deps.page, &mode->deps.view->settings, is_animating(mode));
    return arcade_scene_draw_frame(mode->scene, &arcade_frame);
}

static void on_event(void *self, const Event *event) {
    ArcadeMode *mode = self;
    arcade_scene_handle_event(mode->scene, event);
    /* The ship returns to the center, and must not move on to the previous steering target. */
    if (event->kind == EVENT_SHIP_LOST || event->kind == EVENT_WAVE_STARTED)
        mode->controls.is_steering = false;
    if (!mode->deps.page->is_muted) sound_play_invaders_event(mode->deps.sound, event);
}

static void handle_action(void *self, const Action *action) {
    ArcadeMode *mode = self;
    View *view = mode->deps.view;
    if (action->kind == ACTION_COMMAND) {
        if (ship_controls_handle_key(&mode->controls, action->command) &&
            action->command.kind == COMMAND_HOLD)
            view->paused = false;
    } else if (action->kind == ACTION_CANCEL) {
        view_open_dialog(view, DIALOG_MENU);
    } else if (action->kind == ACTION_CONFIRM) {
        view->paused = false;
        if (game_status_is_over(run_get_status(session_get_run(mode->deps.session))))
            action_dispatch(mode->deps.dispatcher, &(Action){.kind = ACTION_RESTART}, "");
    }
}

static void steer_ship(ArcadeMode *mode, float drag_pixels) {
    ship_controls_handle_drag(&mode->controls, mode->deps.view->invaders, drag_pixels,
                              arcade_scene_fit_field(mode->deps.page->layout.stage).width);
}

static void handle_gesture(void *self, const Gesture *gesture) {
    ArcadeMode *mode = self;
    if (gesture->kind == GESTURE_PRESS) mode->deps.view->paused = false;
    if (gesture->kind == GESTURE_DRAG) steer_ship(mode, gesture->delta.x);
    /* Steering continues with a second finger down. A pinch reports half of each move. */
    if (gesture->kind == GESTURE_PINCH && gesture->touch) steer_ship(mode, 2 * gesture->delta.x);
}

static Action get_pad_action(const void *self, PadButton button) {
    const ArcadeMode *mode = self;
    if (button == PAD_B || button == PAD_BACK) return (Action){.kind = ACTION_TOGGLE_PAUSE};
    if (button == PAD_A && mode->deps.view->paused) return (Action){.kind = ACTION_CONFIRM};
    return (Action){};
}

static const ModeHandlers HANDLERS = {
    .is_applicable = is_applicable,
    .is_animating = is_animating,
    .is_blocking_ticks = is_blocking_ticks,
    .enter = enter_mode,
    .leave = leave_mode,
    .advance = advance_time,
    .update = update_state,
    .draw = draw_frame,
    .on_event = on_event,
    .on_seek = show_game,
    .handle_action = handle_action,
    .handle_gesture = handle_gesture,
    .get_pad_action = get_pad_action,
    .binding_scope = BINDING_SCOPE_ARCADE,
};

Mode arcade_mode_new(ArcadeModeDependencies dependencies) {
    ArcadeMode *mode = NEW(ArcadeMode, 1);
    mode->deps = dependencies;
    return (Mode){&HANDLERS, mode};
}
