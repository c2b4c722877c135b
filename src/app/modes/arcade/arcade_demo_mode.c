#include "app/modes/arcade/arcade_demo_mode.h"

#include "app/modes/arcade/arcade_frame.h"
#include "app/session/session.h"
#include "base/memory.h"
#include "bot/invaders_bot.h"
#include "run/invaders_engine.h"
#include "sound/invaders_sounds.h"

#include <math.h>

constexpr int32_t FIRST_ROUND = 7;
constexpr int32_t LAST_ROUND = 20;
constexpr int32_t STATIC_FRAME_TICKS = 470;

typedef struct {
    DemoDependencies deps;
    Session *session; /* This and `scene` exist while the mode is active. */
    ArcadeScene *scene;
    InvadersBot bot;
} ArcadeDemoMode;

static bool is_applicable(const void *self) {
    const ArcadeDemoMode *mode = self;
    return demo_get_selected_game(&mode->deps) == &INVADERS_GAME;
}

static bool is_animating(const void *self) {
    const ArcadeDemoMode *mode = self;
    return demo_is_running(&mode->deps);
}

/* The scene is created after the command that selects the round, and so does not animate that. */
static void on_event(void *context, const Event *event) {
    const ArcadeDemoMode *mode = context;
    if (mode->scene) arcade_scene_handle_event(mode->scene, event);
}

static void apply_bot_controls(ArcadeDemoMode *mode) {
    const Invaders *game = run_get_invaders(session_get_run(mode->session));
    session_hold_controls(mode->session, invaders_bot_get_controls(&mode->bot, game, &(int64_t){}));
}

static void enter_mode(void *self) {
    ArcadeDemoMode *mode = self;
    RunOptions options = run_options_get_default(&INVADERS_GAME);
    options.setup.sandbox = true;
    mode->session = session_new((SessionListener){.on_event = on_event, .context = mode});
    session_attach_run(mode->session, SESSION_DEMO, run_new(&options));
    session_apply_command(mode->session, (Command){COMMAND_ROUND, .amount = FIRST_ROUND});
    mode->scene = arcade_scene_new();
    arcade_scene_show_game(mode->scene, run_get_invaders(session_get_run(mode->session)));
    for (int32_t tick = 0; tick < STATIC_FRAME_TICKS && demo_is_still(&mode->deps); tick++) {
        apply_bot_controls(mode);
        session_advance_ticks(mode->session, 1);
    }
}

static void leave_mode(void *self) {
    ArcadeDemoMode *mode = self;
    arcade_scene_free(mode->scene);
    session_free(mode->session);
    *mode = (ArcadeDemoMode){.deps = mode->deps};
}

static bool advance_time(void *self, float seconds) {
    ArcadeDemoMode *mode = self;
    if (!is_animating(mode)) return false;
    while (seconds > 0 && !arcade_scene_is_in_transition(mode->scene)) {
        apply_bot_controls(mode);
        session_advance(mode->session, fminf(seconds, ARCADE_TICK_SECONDS), mode->deps.platform);
        seconds -= ARCADE_TICK_SECONDS;
    }
    const Run *run = session_get_run(mode->session);
    if (run_is_idle(run) || run_get_status(run)->round > LAST_ROUND) {
        leave_mode(mode);
        enter_mode(mode);
    }
    return false;
}

static void update_state(void *self) {
    const ArcadeDemoMode *mode = self;
    sound_set_music(mode->deps.sound, mode->deps.page->is_active ? INVADERS_MUSIC : nullptr, false);
}

static const DrawList *draw_frame(void *self, SceneFrame *frame) {
    const ArcadeDemoMode *mode = self;
    frame->tick_fraction = session_get_tick_fraction(mode->session);
    ArcadeFrame arcade_frame =
        arcade_frame_make(frame, mode->deps.page, &mode->deps.view->settings, is_animating(mode));
    return arcade_scene_draw_frame(mode->scene, &arcade_frame);
}

static const ModeHandlers HANDLERS = {
    .is_applicable = is_applicable,
    .is_animating = is_animating,
    .enter = enter_mode,
    .leave = leave_mode,
    .advance = advance_time,
    .update = update_state,
    .draw = draw_frame,
};

Mode arcade_demo_mode_new(DemoDependencies dependencies) {
    ArcadeDemoMode *mode = NEW(ArcadeDemoMode, 1);
    mode->deps = dependencies;
    return (Mode){&HANDLERS, mode};
}
