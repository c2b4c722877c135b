#include "app/modes/defense/defense_demo_mode.h"

#include "app/session/session.h"
#include "base/memory.h"
#include "bot/bot.h"

/* The demo skips the early rounds, and starts with about the cash that they would have paid. */
constexpr int32_t FIRST_ROUND = 9;
constexpr int32_t LAST_ROUND = 26;
constexpr int64_t STARTING_CASH_FACTOR = 7;

constexpr int32_t STATIC_FRAME_TICKS = 220;
constexpr float SECONDS_PER_PURCHASE = 0.18f;

typedef struct {
    DemoDependencies deps;
    Scene *scene;
    Session *session; /* This and `bot` exist while the mode is active. */
    Bot *bot;
    float next_move_seconds;
} DefenseDemoMode;

static bool is_applicable(const void *) {
    return true;
}

static bool is_animating(const void *self) {
    const DefenseDemoMode *mode = self;
    return demo_is_running(&mode->deps);
}

static void on_event(void *scene, const Event *event) {
    scene_handle_event(scene, event);
}

/* Subtracts the bot's work from `*work`. */
static BotMoveKind play_bot_move(DefenseDemoMode *mode, int64_t *work) {
    BotMove move = bot_get_move(mode->bot, work);
    if (move.kind == BOT_COMMAND) session_apply_command(mode->session, move.command);
    return move.kind;
}

/* Plays to the middle of a wave, or as near to it as a large pack gets in a few milliseconds. */
static void advance_to_static_frame(DefenseDemoMode *mode) {
    int64_t work = 2 * WORK_SLICE;
    while (work > 0 && play_bot_move(mode, &work) == BOT_COMMAND) continue;
    Run *run = session_get_mutable_run(mode->session);
    for (int32_t remaining_ticks = STATIC_FRAME_TICKS; remaining_ticks > 0 && work > 0;) {
        int32_t elapsed_ticks = run_advance_metered(run, remaining_ticks, &work);
        if (elapsed_ticks == 0) break;
        remaining_ticks -= elapsed_ticks;
    }
}

static void enter_mode(void *self) {
    DefenseDemoMode *mode = self;
    const Game *game = demo_get_selected_game(&mode->deps);
    RunOptions options =
        run_options_get_default(game->pack ? game : catalog_get_game(mode->deps.catalog, 0));
    options.setup.sandbox = true;
    options.setup.hero_number = options.game->pack->hero_count > 0;
    Run *run = run_new(&options);
    mode->session = session_new((SessionListener){.on_event = on_event, .context = mode->scene});
    session_attach_run(mode->session, SESSION_DEMO, run);
    scene_show_game(mode->scene, run_get_defense(run));

    int64_t cash = run_get_status(run)->cash * STARTING_CASH_FACTOR;
    session_apply_command(mode->session, (Command){COMMAND_CASH, .amount = cash});
    session_apply_command(mode->session, (Command){COMMAND_ROUND, .amount = FIRST_ROUND});
    camera_set_view(scene_get_camera(mode->scene), CAMERA_VIEW_TITLE);
    camera_reset(scene_get_camera(mode->scene));
    mode->bot = bot_new(run, (Strategy){.style = BOT_STYLE_VARIED});
    mode->next_move_seconds = 0;
    if (demo_is_still(&mode->deps)) advance_to_static_frame(mode);
}

static void leave_mode(void *self) {
    DefenseDemoMode *mode = self;
    bot_free(mode->bot);
    session_free(mode->session);
    mode->bot = nullptr;
    mode->session = nullptr;
}

static void update_state(void *self) {
    const DefenseDemoMode *mode = self;
    const PageState *page = mode->deps.page;
    const Map *map = defense_get_map(run_get_defense(session_get_run(mode->session)));
    sound_set_music(mode->deps.sound, page->is_active ? map->theme : nullptr, false);
    camera_set_orbiting(scene_get_camera(mode->scene),
                        is_animating(mode) && !page->is_clock_manual);
}

static bool advance_time(void *self, float seconds) {
    DefenseDemoMode *mode = self;
    if (!is_animating(mode)) return false;
    session_advance(mode->session, seconds, mode->deps.platform);
    mode->next_move_seconds -= seconds;
    if (mode->next_move_seconds > 0) return false;
    BotMoveKind kind = play_bot_move(mode, &(int64_t){WORK_SLICE});
    mode->next_move_seconds = kind == BOT_THINKING ? 0 : SECONDS_PER_PURCHASE;
    if (kind == BOT_FINISHED ||
        run_get_status(session_get_run(mode->session))->round > LAST_ROUND) {
        leave_mode(mode);
        enter_mode(mode);
    }
    return false;
}

static const DrawList *draw_frame(void *self, SceneFrame *frame) {
    const DefenseDemoMode *mode = self;
    frame->tick_fraction = session_get_tick_fraction(mode->session);
    frame->speed = is_animating(mode) ? 1 : 0;
    frame->coin_target = (ScreenPoint){};
    return scene_draw_frame(mode->scene, frame);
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

Mode defense_demo_mode_new(DemoDependencies dependencies, Scene *scene) {
    DefenseDemoMode *mode = NEW(DefenseDemoMode, 1);
    *mode = (DefenseDemoMode){.deps = dependencies, .scene = scene};
    return (Mode){&HANDLERS, mode};
}
