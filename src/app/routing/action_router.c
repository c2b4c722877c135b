#include "app/routing/action_router.h"

#include "ui/campaign.h"

/* Keeps a generated seed short enough to read out. */
constexpr uint32_t SEED_LIMIT = 1000000;

static void show_menu_screen(const ActionRouter *router, int32_t screen) {
    if (screen < 0 || screen >= SCREEN_EDITOR) return;
    bool had_run = session_get_run(router->session) != nullptr;
    if (had_run) session_controller_end_run(router->session_controller);
    view_show_screen(router->view, (Screen)screen);
    if (!had_run) return;
    session_controller_list_saved_runs(router->session_controller);
    mode_switcher_activate(router->modes);
}

static void select_game(const ActionRouter *router, int32_t index) {
    if (session_get_run(router->session) || index == router->view->game) return;
    if (index < 0 || index >= catalog_count_games(router->catalog)) return;
    if (!catalog_get_entry(router->catalog, index)->listed) return;
    router->view->game = index;
    mode_switcher_activate(router->modes);
}

/* The map that follows a run keeps that run's hero, which the settings may no longer name. */
static int32_t choose_hero_number(const View *view, const Pack *pack) {
    const Hero *hero = view->defense ? defense_get_hero(view->defense) : nullptr;
    int32_t index =
        hero ? pack_find_hero(pack, view_get_pack(view)->towers[hero->unit.kind].key) : -1;
    return index >= 0 ? index + 1 : settings_get_hero_number(&view->settings, pack->hero_count);
}

/* Handles ACTION_PLAY_CAMPAIGN and ACTION_PLAY_QUICK. */
static void start_new_run(const ActionRouter *router, const Action *action) {
    const Catalog *catalog = router->catalog;
    int32_t index = catalog_find_listed(catalog, catalog_get_game(catalog, router->view->game));
    if (index < 0) index = router->view->game;
    const Game *game = catalog_get_game(catalog, index);
    int32_t map = action->value;
    bool is_campaign = action->kind == ACTION_PLAY_CAMPAIGN;
    if (map < 0 || (map > 0 && map >= game_count_keys(game, CONTENT_MAP))) return;
    if (is_campaign && !campaign_is_map_unlocked(catalog_get_entry(catalog, index), map)) return;

    RunOptions options = run_options_get_default(game);
    options.campaign = is_campaign;
    options.setup.map = map;
    options.setup.sandbox = !is_campaign && action->amount != 0;
    options.setup.seed = platform_generate_random(router->platform) % SEED_LIMIT;
    options.setup.difficulty = (Difficulty)router->view->settings.values[SETTING_DIFFICULTY];
    if (game->pack) options.setup.hero_number = choose_hero_number(router->view, game->pack);
    session_controller_start_run(router->session_controller, SESSION_PLAY, run_new(&options));
}

/* Selects the entry of SPEEDS that is `offset` after `speed`, cyclically. */
static void select_speed(View *view, int32_t speed, int32_t offset) {
    for (int32_t i = 0; i < SPEED_COUNT; i++)
        if (SPEEDS[i] == speed) view->speed = SPEEDS[(i + offset) % SPEED_COUNT];
}

static void toggle_pause(const ActionRouter *router) {
    const Run *run = session_get_run(router->session);
    router->view->paused =
        run && !router->view->paused && !game_status_is_over(run_get_status(run));
}

static void handle_cancel(const ActionRouter *router, const Action *action) {
    Mode mode = mode_switcher_get_active(router->modes);
    if (view_get_dialog(router->view) != DIALOG_NONE)
        view_close_dialog(router->view);
    else if (mode.handlers->handle_action)
        mode_handle_action(mode, action);
    else if (router->view->screen != SCREEN_TITLE)
        show_menu_screen(router, SCREEN_TITLE);
}

/* Returns the action that closes whatever is on top. Unlike ACTION_CANCEL on the board it never
 * opens the menu, so repeating it reaches the title. */
static Action get_back_action(const View *view) {
    if (view_get_dialog(view) != DIALOG_NONE || view_is_inspecting(view))
        return (Action){.kind = ACTION_CANCEL};
    return (Action){.kind = ACTION_SHOW_SCREEN, .value = SCREEN_TITLE};
}

void action_router_dispatch(const ActionRouter *router, const Action *action, const char *text) {
    SessionController *controller = router->session_controller;
    View *view = router->view;
    if (session_controller_is_loading(controller)) return;
    if (feature_set_handle_action(router->features, action, text)) return;
    Action back_action;
    if (action->kind == ACTION_BACK) {
        back_action = get_back_action(view);
        action = &back_action;
        if (feature_set_handle_action(router->features, action, text)) return;
    }
    if (view_apply_action(view, action, text)) {
        if (action->kind == ACTION_SET_NAME) session_controller_rename_result(controller);
        return;
    }
    switch (action->kind) {
    case ACTION_SHOW_SCREEN: show_menu_screen(router, action->value); break;
    case ACTION_SELECT_GAME: select_game(router, action->value); break;
    case ACTION_PLAY_CAMPAIGN:
    case ACTION_PLAY_QUICK: start_new_run(router, action); break;
    case ACTION_CONTINUE: session_controller_continue_saved_run(controller, action->value); break;
    case ACTION_DISCARD_RUN: session_controller_discard_saved_run(controller, action->value); break;
    case ACTION_RESTART: session_controller_restart_run(controller); break;
    case ACTION_CANCEL: handle_cancel(router, action); break;
    case ACTION_TOGGLE_PAUSE: toggle_pause(router); break;
    case ACTION_SET_SPEED: select_speed(view, action->value, 0); break;
    case ACTION_NEXT_SPEED: select_speed(view, view->speed, 1); break;
    default: mode_handle_action(mode_switcher_get_active(router->modes), action);
    }
}
