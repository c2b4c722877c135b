#include "app/modes/defense/defense_mode.h"

#include "app/modes/defense/defense_gestures.h"
#include "base/memory.h"
#include "sound/defense_sounds.h"
#include "ui/announcer.h"

#include <math.h>

/* Where the tooltip appears when nothing is targeted, as a fraction of the stage's height. */
constexpr float DEFAULT_TOOLTIP_HEIGHT = 0.85f;

typedef struct {
    DefenseControls controls;
    Sound *sound;
    SessionController *session_controller;
    ScreenPoint tooltip_position; /* As last sent to the platform. */
    double call_block_end_ms;     /* Until then, the player cannot call a wave early. */
} DefenseMode;

static bool is_applicable(const void *self) {
    const DefenseMode *mode = self;
    return mode->controls.view->defense != nullptr;
}

static bool is_wave_running(const DefenseMode *mode) {
    return view_is_time_running(mode->controls.view) &&
           !run_is_idle(session_get_run(mode->controls.session));
}

/* Between waves only the scenery moves: water, flags and clouds. */
static bool is_animating(const void *self) {
    const DefenseMode *mode = self;
    const PageState *page = mode->controls.page;
    bool is_scenery_moving =
        view_is_time_running(mode->controls.view) && page->is_active && !page->is_motion_reduced;
    return is_scenery_moving || is_wave_running(mode) ||
           session_controller_has_pending_results(mode->session_controller);
}

static void show_game(void *self) {
    const DefenseMode *mode = self;
    scene_show_game(mode->controls.scene, mode->controls.view->defense);
    announcer_reset_abilities(mode->controls.view);
}

static void enter_mode(void *self) {
    const DefenseMode *mode = self;
    show_game(self);
    Camera *camera = scene_get_camera(mode->controls.scene);
    camera_set_orbiting(camera, false);
    camera_reset(camera);
}

static void leave_mode(void *self) {
    const DefenseMode *mode = self;
    placer_reset(mode->controls.placer);
}

static bool advance_time(void *self, float seconds) {
    const DefenseMode *mode = self;
    return session_controller_advance(mode->session_controller, seconds);
}

static void update_state(void *self) {
    const DefenseMode *mode = self;
    const View *view = mode->controls.view;
    bool is_top_down = view->settings.values[SETTING_TOP_DOWN_VIEW];
    camera_set_view(scene_get_camera(mode->controls.scene),
                    is_top_down ? CAMERA_VIEW_TOP_DOWN : CAMERA_VIEW_ISOMETRIC);
    placer_update(mode->controls.placer);
    announcer_update_abilities(mode->controls.view);
    bool has_music = mode->controls.page->is_active && !view->paused;
    sound_set_music(mode->sound, has_music ? defense_get_map(view->defense)->theme : nullptr,
                    is_wave_running(mode));
}

/* Returns where prices and rejections appear. */
static ScreenPoint get_tooltip_position(const DefenseControls *controls) {
    const View *view = controls->view;
    const BoardPointer *pointer = placer_get_pointer(controls->placer);
    if (view->has_cursor) return scene_cell_to_screen(controls->scene, view->cursor);
    if (pointer->is_hovering) return pointer->position;
    if (view->placement.has_cell)
        return scene_cell_to_screen(controls->scene, view->placement.cell);
    if (view->aim.has_cell) return scene_cell_to_screen(controls->scene, view->aim.cell);
    if (view->has_selection) return scene_cell_to_screen(controls->scene, view->selection);
    ScreenRect stage = controls->page->layout.stage;
    return (ScreenPoint){stage.x + stage.width / 2,
                         stage.y + stage.height * DEFAULT_TOOLTIP_HEIGHT};
}

static const DrawList *draw_frame(void *self, SceneFrame *frame) {
    DefenseMode *mode = self;
    const DefenseControls *controls = &mode->controls;
    frame->tick_fraction = session_get_tick_fraction(controls->session);
    frame->speed = view_is_time_running(controls->view) ? (float)controls->view->speed : 0;
    frame->overlays = *placer_get_overlays(controls->placer);
    ScreenPoint position = get_tooltip_position(controls);
    if (position.x != mode->tooltip_position.x || position.y != mode->tooltip_position.y)
        platform_move_tooltip(controls->platform, position.x, position.y);
    mode->tooltip_position = position;
    return scene_draw_frame(controls->scene, frame);
}

/* Returns the stereo position of `event` on the screen, from -1 (left) to 1. */
static float get_event_pan(const DefenseControls *controls, const Event *event) {
    Vec3 position = {fixed_to_float(event->position.x), 0, fixed_to_float(event->position.y)};
    float screen_x = camera_project(scene_get_camera(controls->scene), position).x;
    return fminf(fmaxf(screen_x / fmaxf(controls->page->layout.width, 1) * 2 - 1, -1), 1);
}

static void on_event(void *self, const Event *event) {
    DefenseMode *mode = self;
    const DefenseControls *controls = &mode->controls;
    if (event->kind == EVENT_WAVE_STARTED && controls->view->settings.values[SETTING_AUTO_START])
        mode->call_block_end_ms =
            platform_get_monotonic_ms(controls->platform) + PRESS_GUARD_INTERVAL_MS;
    scene_handle_event(controls->scene, event);
    if (!controls->page->is_muted)
        sound_play_defense_event(mode->sound, defense_get_pack(controls->view->defense), event,
                                 get_event_pan(controls, event));
}

/* The control that starts or resumes a wave then calls the next one. A press is meant for the
 * former if it is a repeat, or if auto-start has only just preempted it. */
static bool is_accidental_call(const DefenseMode *mode, const Action *action) {
    if (action->kind != ACTION_COMMAND || action->command.kind != COMMAND_WAVE ||
        !is_wave_running(mode))
        return false;
    double now_ms = platform_get_monotonic_ms(mode->controls.platform);
    return now_ms < mode->call_block_end_ms ||
           press_guard_is_repeating(&mode->controls.input->press_guard, now_ms);
}

static void handle_action(void *self, const Action *action) {
    const DefenseMode *mode = self;
    if (!is_accidental_call(mode, action)) defense_handle_action(&mode->controls, action);
}

static void handle_gesture(void *self, const Gesture *gesture) {
    const DefenseMode *mode = self;
    defense_handle_gesture(mode->controls.placer, mode->controls.view,
                           scene_get_camera(mode->controls.scene), gesture);
}

static Action get_pad_action(const void *self, PadButton button) {
    const DefenseMode *mode = self;
    return defense_get_pad_action(&mode->controls, button);
}

static const ModeHandlers HANDLERS = {
    .is_applicable = is_applicable,
    .is_animating = is_animating,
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
    .binding_scope = BINDING_SCOPE_DEFENSE,
};

Mode defense_mode_new(DefenseModeDependencies dependencies) {
    DefenseMode *mode = NEW(DefenseMode, 1);
    *mode = (DefenseMode){.controls = dependencies.controls,
                          .sound = dependencies.sound,
                          .session_controller = dependencies.session_controller};
    return (Mode){&HANDLERS, mode};
}
