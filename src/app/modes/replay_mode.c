#include "app/modes/replay_mode.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/announcer.h"

/* No tick passes between waves, so the commands there are spaced out to be seen. */
constexpr float IDLE_COMMAND_SECONDS = 0.3f;

typedef struct {
    ReplayModeDependencies deps;
    float pending_seconds; /* Game time that has elapsed but has not been played. */
} ReplayMode;

static Mode get_game_mode(const ReplayMode *mode) {
    return mode->deps.view->invaders ? mode->deps.arcade_mode : mode->deps.defense_mode;
}

static bool is_applicable(const void *self) {
    const ReplayMode *mode = self;
    return session_get_kind(mode->deps.session) == SESSION_REPLAY;
}

static bool is_animating(const void *self) {
    const ReplayMode *mode = self;
    return mode_is_blocking_ticks(get_game_mode(mode)) ||
           (view_is_time_running(mode->deps.view) && !session_is_at_end(mode->deps.session));
}

static void enter_mode(void *self) {
    ReplayMode *mode = self;
    mode->pending_seconds = 0;
    mode_enter(get_game_mode(mode));
}

static void leave_mode(void *self) {
    mode_leave(get_game_mode(self));
}

static float get_tick_rate(const Session *session) {
    return (float)run_get_game(session_get_run(session))->engine->ticks_per_second;
}

/* Plays the next tick or command of the record, if `*seconds` covers it, and subtracts its
 * duration. Returns whether it did. */
static bool play_next_step(Session *session, float *seconds) {
    const Run *run = session_get_run(session);
    const Record *record = session_get_record(session);
    LogCursor cursor = run->record.end;
    Command command;
    bool has_command = record_read_command(record, &cursor, &command), is_idle = run_is_idle(run);
    int32_t tick_count = (has_command ? cursor.tick : record->tick) - run->record.tick;
    float duration = tick_count ? 1 / get_tick_rate(session) : is_idle ? IDLE_COMMAND_SECONDS : 0;
    if (*seconds < duration) return false;
    *seconds -= duration;
    if (tick_count) return session_advance_ticks(session, is_idle ? tick_count : 1) > 0;
    return has_command && session_apply_command(session, command);
}

static bool advance_time(void *self, float seconds) {
    ReplayMode *mode = self;
    const View *view = mode->deps.view;
    Session *session = mode->deps.session;
    if (!view_is_time_running(view) || session_is_seeking(session)) return false;
    mode->pending_seconds += seconds * (float)view->speed;
    double deadline_ms = platform_get_monotonic_ms(mode->deps.platform) + SESSION_FRAME_BUDGET_MS;
    bool has_changed = false;
    while (true) {
        bool is_blocked = view->speed == 1 && mode_is_blocking_ticks(get_game_mode(mode));
        if (is_blocked || session_is_at_end(session) ||
            platform_get_monotonic_ms(mode->deps.platform) >= deadline_ms) {
            /* Drop the time that cannot be played, so that the replay never speeds up later. */
            mode->pending_seconds = 0;
            break;
        }
        if (!play_next_step(session, &mode->pending_seconds)) break;
        has_changed = true;
    }
    float fraction = mode->pending_seconds * get_tick_rate(session);
    bool is_between_ticks = !run_is_idle(session_get_run(session)) && fraction <= 1;
    session_set_tick_fraction(session, is_between_ticks ? fraction : 0);
    return has_changed;
}

static void update_state(void *self) {
    mode_update(get_game_mode(self));
}

static const DrawList *draw_frame(void *self, SceneFrame *frame) {
    return mode_draw(get_game_mode(self), frame);
}

static void on_event(void *self, const Event *event) {
    mode_notify_event(get_game_mode(self), event);
}

static void on_seek(void *self) {
    mode_notify_seek(get_game_mode(self));
}

/* Forwards only the actions that cannot change the run. */
static void handle_action(void *self, const Action *action) {
    const ReplayMode *mode = self;
    View *view = mode->deps.view;
    switch (action->kind) {
    case ACTION_COMMAND:
        if (action->command.kind == COMMAND_WAVE)
            action_dispatch(mode->deps.dispatcher, &(Action){.kind = ACTION_TOGGLE_PAUSE}, "");
        break;
    case ACTION_CANCEL: mode_handle_action(get_game_mode(mode), action); break;
    case ACTION_PICK_HERO:
    case ACTION_CONFIRM:
    case ACTION_ROTATE:
    case ACTION_ZOOM:
    case ACTION_MOVE_CURSOR:
        if (view->defense) mode_handle_action(mode->deps.defense_mode, action);
        break;
    case ACTION_PICK_TOWER:
    case ACTION_PICK_ABILITY:
    case ACTION_USE_ABILITY:
    case ACTION_UPGRADE:
    case ACTION_SELL:
    case ACTION_NEXT_TARGETING: announcer_show_tooltip(view, _("Take over to play")); break;
    default: break;
    }
}

static void handle_gesture(void *self, const Gesture *gesture) {
    const ReplayMode *mode = self;
    if (mode->deps.view->defense) mode_handle_gesture(mode->deps.defense_mode, gesture);
}

static Action get_pad_action(const void *self, PadButton button) {
    switch (button) {
    case PAD_LEFT_BUMPER: return (Action){.kind = ACTION_SEEK_WAVE, .value = -1};
    case PAD_RIGHT_BUMPER: return (Action){.kind = ACTION_SEEK_WAVE, .value = 1};
    case PAD_X: return (Action){.kind = ACTION_TOGGLE_PAUSE};
    case PAD_BACK: return (Action){.kind = ACTION_NEXT_SPEED};
    default: return mode_get_pad_action(get_game_mode(self), button);
    }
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
    .on_seek = on_seek,
    .handle_action = handle_action,
    .handle_gesture = handle_gesture,
    .get_pad_action = get_pad_action,
    /* Also for Invaders, so that no key reaches the ship. */
    .binding_scope = BINDING_SCOPE_DEFENSE,
};

Mode replay_mode_new(ReplayModeDependencies dependencies) {
    ReplayMode *mode = NEW(ReplayMode, 1);
    mode->deps = dependencies;
    return (Mode){&HANDLERS, mode};
}
