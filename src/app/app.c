/* Constructs the parts of the application, forwards the platform's calls to them, and runs the
 * update that follows each change. */
#include "app/app.h"

#include "app/built_in_modes.h"
#include "app/frame_loop.h"
#include "app/page_options.h"
#include "app/routing/action_router.h"
#include "app/routing/gamepad_router.h"
#include "app/routing/keyboard_router.h"
#include "app/storage/profile.h"
#include "app/storage/run_recovery.h"
#include "app/storage/stored_pack.h"
#include "app/storage_notices.h"
#include "base/memory.h"
#include "run/script/script_writer.h"
#include "ui/format.h"
#include "ui/ui.h"

#include <string.h>

struct App {
    AppServices services;

    /* `services` points to these three. */
    PageState page;
    InputState input;
    View view;

    Ui *ui;
    Settings stored_settings;
    RunRecovery *recovery;
    BuiltInModes built_in_modes;
    FrameLoop frame_loop;
    bool has_started;         /* The first board has become ready to draw. */
    bool is_restoring;        /* The features are still reading what they showed before a reload. */
    bool is_leave_warning_on; /* As last sent to the platform. */
    float shown_progress;     /* As last sent to the platform, or negative. */

    ActionRouter action_router;
    bool has_shown_results; /* Since the run ended. */
    InputTargets input_targets;
    KeyboardRouter keyboard_router;
    GamepadRouter gamepad_router;
};

static Mode get_active_mode(const App *app) {
    return mode_switcher_get_active(app->services.modes);
}

/* ---- The update ---- */

static void load_settings(App *app) {
    profile_load_settings(app->services.store, &app->view.settings);
    app->stored_settings = app->view.settings;
}

static void apply_settings(App *app) {
    const Settings *settings = &app->view.settings;
    int32_t motion = settings->values[SETTING_MOTION];
    app->page.is_motion_reduced = motion == MOTION_PREFERENCE_SYSTEM
                                      ? platform_prefers_reduced_motion(app->services.platform)
                                      : motion == MOTION_PREFERENCE_REDUCED;
    sound_set_volume(app->services.sound, CHANNEL_MUSIC, settings->values[SETTING_MUSIC_VOLUME]);
    sound_set_volume(app->services.sound, CHANNEL_EFFECTS,
                     settings->values[SETTING_EFFECTS_VOLUME]);
    if (memcmp(settings, &app->stored_settings, sizeof *settings) == 0) return;
    profile_save_settings(app->services.store, settings);
    app->stored_settings = *settings;
}

static void reload_stored_state(App *app) {
    load_settings(app);
    feature_set_notify_storage_change(app->services.features);
    catalog_sync_progress(app->services.catalog);
    session_controller_sync_storage(app->services.session_controller);
}

static void handle_store_events(App *app) {
    for (StoreEvent event; store_poll_event(app->services.store, &event);) {
        storage_notice_show(&app->view, &event);
        if (event.kind == STORE_EVENT_QUARANTINED) run_recovery_start(app->recovery, &event.key);
    }
}

/* Keeps the loading screen up, with its bar almost full. */
constexpr float STARTING_PROGRESS = 0.99f;

static void show_load_progress(App *app) {
    float progress = session_controller_get_load_progress(app->services.session_controller);
    if (progress >= 1 && !app->has_started) progress = STARTING_PROGRESS;
    if (progress != app->shown_progress) platform_show_progress(app->services.platform, progress);
    app->shown_progress = progress;
}

static void update_back_interception(const App *app) {
    /* The screen that a reload restores is not known until its run has loaded. */
    if (app->is_restoring || session_controller_is_loading(app->services.session_controller))
        return;
    bool is_on_title =
        app->view.screen == SCREEN_TITLE && view_get_dialog(&app->view) == DIALOG_NONE;
    platform_intercept_back(app->services.platform, !is_on_title);
}

/* The demo behind the menus does not count. */
static bool is_time_passing(const App *app) {
    const Session *session = app->services.session;
    const Run *run = session_get_run(session);
    if (!run || app->page.is_clock_manual || !view_is_time_running(&app->view)) return false;
    return session_get_kind(session) == SESSION_REPLAY ? !session_is_at_end(session)
                                                       : !run_is_idle(run);
}

static void update_leave_warning(App *app) {
    bool has_unsaved_data = store_has_unsaved_data(app->services.store);
    if (has_unsaved_data != app->is_leave_warning_on)
        platform_set_leave_warning(app->services.platform, has_unsaved_data);
    app->is_leave_warning_on = has_unsaved_data;
}

static void patch_panel(void *platform, const char *id, const char *markup, size_t) {
    platform_patch_panel(platform, id, markup);
}

/* Until the first board is ready, the loading screen covers the page, and no panel is written and
 * no frame is requested. Both would take processor time from the island's job and the first frame.
 */
static void detect_start(App *app) {
    if (app->has_started || app->is_restoring ||
        session_controller_is_loading(app->services.session_controller) ||
        scene_is_island_pending(app->services.scene))
        return;
    app->has_started = true;
    frame_loop_invalidate(&app->frame_loop);
}

/* The results open by themselves, while the player may still be firing or building. Under the
 * manual clock a script has ended the run, so only the inputs of play are blocked. */
static void guard_new_results(App *app) {
    app->has_shown_results &= view_is_run_over(&app->view);
    if (app->has_shown_results || view_get_dialog(&app->view) != DIALOG_RESULTS) return;
    app->has_shown_results = true;
    press_guard_interrupt(&app->input.press_guard,
                          platform_get_monotonic_ms(app->services.platform),
                          !app->page.is_clock_manual);
}

/* Brings storage, sound and the panels into line with the state. */
static void update_derived_state(App *app) {
    if (store_poll_changed(app->services.store)) reload_stored_state(app);
    apply_settings(app);
    store_retry_deferred(app->services.store);
    mode_update(get_active_mode(app));
    session_controller_update(app->services.session_controller);
    feature_set_update(app->services.features);
    if (!app->page.is_active) store_flush(app->services.store);
    app->is_restoring &= store_is_fetching(app->services.store);
    update_leave_warning(app);
    handle_store_events(app);
    guard_new_results(app);
    detect_start(app);
    if (app->has_started) ui_refresh(app->ui, &app->view, patch_panel, app->services.platform);
    show_load_progress(app);
    update_back_interception(app);
    platform_set_wake_lock(app->services.platform, is_time_passing(app));
}

void app_invalidate(App *app) {
    update_derived_state(app);
    if (app->has_started) frame_loop_invalidate(&app->frame_loop);
}

/* ---- Lifetime ---- */

static void dispatch_action(void *router, const Action *action, const char *text) {
    action_router_dispatch(router, action, text);
}

static void write_slot(void *features, UiSlot slot, Buffer *out) {
    feature_set_write_slot(features, slot, out);
}

static void create_services(App *app, Platform *platform) {
    AppServices *services = &app->services;
    *services = (AppServices){
        .platform = platform,
        .jobs = platform_get_job_queue(platform),
        .requests = request_queue_new(platform),
        .page = &app->page,
        .input = &app->input,
        .view = &app->view,
        .sound = sound_new(),
        .modes = mode_switcher_new(&app->input.gestures),
        .features = feature_set_new(&app->view),
        .dispatcher = {dispatch_action, &app->action_router},
    };
    services->scene = scene_new(services->jobs);
    services->store = store_new(platform, services->requests);
    services->catalog = catalog_new(services->store, services->view);
    services->session_controller = session_controller_new((SessionControllerDependencies){
        .platform = platform,
        .jobs = services->jobs,
        .page = services->page,
        .view = services->view,
        .sound = services->sound,
        .store = services->store,
        .catalog = services->catalog,
        .modes = services->modes,
        .features = services->features,
    });
    services->session = session_controller_get_session(services->session_controller);
    services->archive = session_controller_get_archive(services->session_controller);
    services->placer = placer_new((PlacerDependencies){
        .view = services->view,
        .scene = services->scene,
        .sound = services->sound,
        .session = services->session,
        .input = services->input,
    });
}

App *app_new(Platform *platform, const char *query) {
    PageOptions options = page_options_parse(query);
    App *app = NEW(App, 1);
    app->page = (PageState){.is_active = true, .is_clock_manual = options.is_clock_manual};
    app->shown_progress = -1;
    app->ui = ui_new();
    view_init(&app->view);
    create_services(app, platform);

    const AppServices *services = &app->services;
    app->view.write_slot = write_slot;
    app->view.slot_context = services->features;
    app->built_in_modes = built_in_modes_install(services);
    app->recovery = run_recovery_new((RunRecoveryDependencies){
        .store = services->store,
        .platform = platform,
        .jobs = services->jobs,
        .registry = catalog_get_registry(services->catalog),
        .settings = &app->view.settings,
    });
    app->frame_loop = (FrameLoop){
        .platform = platform,
        .page = &app->page,
        .settings = &app->view.settings,
        .scene = services->scene,
        .modes = services->modes,
        .features = services->features,
        .quality_override = options.quality_override,
        .governor = quality_governor_make(),
    };
    app->action_router = (ActionRouter){
        .platform = platform,
        .view = &app->view,
        .catalog = services->catalog,
        .session = services->session,
        .session_controller = services->session_controller,
        .modes = services->modes,
        .features = services->features,
    };
    app->input_targets = (InputTargets){
        .platform = platform,
        .view = &app->view,
        .input = &app->input,
        .modes = services->modes,
        .dispatcher = services->dispatcher,
    };
    load_settings(app);
    apply_settings(app);
    return app;
}

const AppServices *app_get_services(const App *app) {
    return &app->services;
}

void app_start(App *app) {
    Store *store = app->services.store;
    app->is_restoring = store_is_fetching(store);
    session_controller_restore_tab_run(app->services.session_controller);
    store_migrate(store, STORED_PACK_PREFIX, &STORED_PACK_FORMAT);
    store_migrate(store, RUN_ENTRY_PREFIX, &RUN_ENTRY_FORMAT);
    store_remove_orphans(store);
    app_invalidate(app);
}

void app_free(App *app) {
    const AppServices *services = &app->services;
    mode_switcher_deactivate(services->modes);
    /* A run may refer to a game that a feature owns. */
    session_controller_free_runs(services->session_controller);
    feature_set_free(services->features);
    built_in_modes_free(&app->built_in_modes);
    mode_switcher_free(services->modes);
    placer_free(services->placer);
    session_controller_free(services->session_controller);
    run_recovery_free(app->recovery);
    scene_free(services->scene);
    catalog_free(services->catalog);
    store_free(services->store);
    request_queue_free(services->requests);
    sound_free(services->sound);
    ui_free(app->ui);
    free(app);
}

/* ---- Page events ---- */

void app_draw_frame(App *app, double time_ms) {
    /* The progress bar covers the board. */
    if (session_controller_is_loading(app->services.session_controller)) return;
    float seconds = frame_loop_begin(&app->frame_loop, time_ms);
    if (feature_set_notify_frame(app->services.features)) app_invalidate(app);
    if (!app->page.is_clock_manual && mode_advance(get_active_mode(app), seconds))
        update_derived_state(app);
    frame_loop_draw(&app->frame_loop, seconds);
}

static void pause_and_release_input(App *app) {
    const Run *run = session_get_run(app->services.session);
    if (run && !game_status_is_over(run_get_status(run))) app->view.paused = true;
    mode_handle_gesture(get_active_mode(app), &(Gesture){.kind = GESTURE_CANCEL});
    app->input.gestures = (GestureRecognizer){};
    app->input.is_shift_down = false;
    app->keyboard_router = (KeyboardRouter){};
    app->frame_loop.is_continuous = false;
}

void app_set_active(App *app, bool is_active) {
    app->page.is_active = is_active;
    if (is_active)
        store_mark_changed(app->services.store); /* A frozen page receives no storage events. */
    else
        pause_and_release_input(app);
    app_invalidate(app);
}

/* Requests no frame: another tab that is playing writes every second. */
void app_handle_storage_change(App *app) {
    store_mark_changed(app->services.store);
    update_derived_state(app);
}

void app_handle_response(App *app, int32_t request_id, const Response *response) {
    if (request_queue_complete(app->services.requests, request_id, response)) app_invalidate(app);
}

void app_offer_file(App *app, const char *name, double size) {
    if (!feature_set_open_file(app->services.features, name, size))
        view_show_error(&app->view,
                        MSG("{file} is not a file that Parapet opens.", ARG_TEXT("file", name)));
    app_invalidate(app);
}

void app_offer_link(App *app, const char *fragment) {
    feature_set_open_link(app->services.features, fragment);
    app_invalidate(app);
}

void app_handle_back(App *app) {
    action_router_dispatch(&app->action_router, &(Action){.kind = ACTION_BACK}, "");
    app_invalidate(app);
}

const DrawList *app_draw_portrait(App *app, const char *key_text, int32_t width, int32_t height) {
    PortraitKey key;
    /* Reading a portrait back waits for the GPU, so the first board has priority. */
    if (!app->frame_loop.has_drawn || !portrait_key_parse(key_text, &key)) return nullptr;
    const Pack *pack = key.game < catalog_count_games(app->services.catalog)
                           ? catalog_get_entry(app->services.catalog, key.game)->pack
                           : mode_get_portrait_pack(get_active_mode(app), &key);
    if (!pack) return nullptr;
    PortraitRequest request = {
        .pack = pack,
        .subject = key.subject,
        .index = key.index,
        .ranks = {key.ranks[0], key.ranks[1]},
        .width = width,
        .height = height,
    };
    return scene_draw_portrait(app->services.scene, &request);
}

/* ---- Input ---- */

void app_begin_pointer_press(App *app, const PointerPress *press) {
    press_guard_begin_pointer(&app->input.press_guard, press);
}

static bool accept_press(App *app, const Action *action, PressSource source) {
    bool is_key = source == PRESS_SOURCE_KEYBOARD;
    FocusKind focus = platform_get_focus_kind(app->services.platform);
    /* The edits of a field are not presses. */
    if (is_key && (focus == FOCUS_TEXT || focus == FOCUS_SLIDER)) return true;
    int32_t layer =
        1 + (int32_t)app->view.screen * DIALOG_COUNT + (int32_t)view_get_dialog(&app->view);
    return press_guard_accept(&app->input.press_guard,
                              is_key ? PRESS_ORIGIN_KEY : PRESS_ORIGIN_POINTER,
                              (PressTarget){*action, layer});
}

/* Otherwise the next Space would press the clicked button instead of starting the wave. */
static void restore_board_focus(App *app, PressSource source) {
    if (source != PRESS_SOURCE_KEYBOARD && !view_is_in_menus(&app->view))
        platform_move_focus(app->services.platform, FOCUS_TARGET_BOARD);
}

void app_handle_press(App *app, const char *action_text, const char *value, PressSource source) {
    Action action;
    if (!action_parse(action_text, &action) || action.kind == ACTION_NONE) return;
    if (!accept_press(app, &action, source)) {
        restore_board_focus(app, source);
        return;
    }
    if (source == PRESS_SOURCE_MOUSE) app->view.device = DEVICE_MOUSE;
    if (source == PRESS_SOURCE_TOUCH) app->view.device = DEVICE_TOUCH;
    if (action.kind != ACTION_SET_NAME) sound_play_cue(app->services.sound, CUE_PRESS);
    action_router_dispatch(&app->action_router, &action, value);
    restore_board_focus(app, source);
    app_invalidate(app);
}

static bool is_previewed_on_hover(const Action *action) {
    return action->kind == ACTION_UPGRADE || action->kind == ACTION_SELL ||
           action->kind == ACTION_COMMAND;
}

void app_set_hovered_action(App *app, const char *action_text) {
    Action *hovered = &app->input.hovered_action;
    bool was_previewed = is_previewed_on_hover(hovered);
    if (!action_parse(action_text, hovered)) *hovered = (Action){};
    if (app->view.has_selection && (was_previewed || is_previewed_on_hover(hovered)))
        app_invalidate(app);
}

void app_handle_pointer(App *app, const PointerEvent *event) {
    if (view_is_in_menus(&app->view)) {
        app->input.gestures = (GestureRecognizer){};
        return;
    }
    Gesture gesture = gesture_recognize(&app->input.gestures, event);
    if (gesture.kind == GESTURE_NONE) return;
    if (gesture.kind == GESTURE_TAP &&
        !press_guard_accept(&app->input.press_guard, PRESS_ORIGIN_POINTER, (PressTarget){}))
        gesture.kind = GESTURE_CANCEL;
    if (gesture.kind != GESTURE_LEAVE)
        app->view.device = event->touch ? DEVICE_TOUCH : DEVICE_MOUSE;
    app->input.is_shift_down = event->shift;
    frame_loop_measure_page(&app->frame_loop);
    mode_handle_gesture(get_active_mode(app), &gesture);
    app_invalidate(app);
}

bool app_handle_key(App *app, const KeyEvent *event) {
    KeyResult result =
        keyboard_router_handle_event(&app->keyboard_router, &app->input_targets, event);
    if (result.has_changed) app_invalidate(app);
    return result.is_consumed;
}

void app_set_layout_key(App *app, const char *code, const char *key) {
    /* A layout arrives as dozens of calls, and few of them change a label. */
    KeyboardLayout *layout = &app->view.keyboard_layout;
    Text label = format_key_name(keyboard_layout_resolve_key(layout, code));
    if (keyboard_layout_set_key(layout, code, key) &&
        strcmp(label.text, keyboard_layout_resolve_key(layout, code)) != 0)
        app_invalidate(app);
}

void app_handle_gamepad(App *app, const GamepadState *state) {
    if (gamepad_router_handle_state(&app->gamepad_router, &app->input_targets, state))
        app_invalidate(app);
}

/* ---- window.parapet ---- */

static void finish_pending_island(App *app) {
    if (!scene_is_island_pending(app->services.scene)) return;
    scene_finish_island(app->services.scene);
    app_invalidate(app);
}

bool app_run_script(App *app, const char *script, size_t length, Buffer *json, Error *error) {
    const AppServices *services = &app->services;
    ScriptPlayer player = catalog_make_script_player(services->catalog);
    player.run = session_get_mutable_run(services->session);
    ReplayPosition previous_end =
        player.run ? record_get_end(&player.run->record) : (ReplayPosition){};
    app->page.is_muted = true;
    bool succeeded = script_play(&player, script, length, error) == SCRIPT_OK;
    app->page.is_muted = false;
    if (player.run)
        session_controller_finish_script(services->session_controller, player.run, previous_end);
    app_invalidate(app);
    finish_pending_island(app);

    const Run *run = session_get_run(services->session);
    if (succeeded && run)
        script_write_state(run, player.rejected, player.rejected_count, json);
    else if (succeeded)
        succeeded = error_set_at(error, APP_ERROR_NO_RUN, 1, 0,
                                 MSG("no run is in play; begin with a game line"));
    script_player_free(&player);
    return succeeded;
}

void app_write_state(const App *app, Buffer *json) {
    const Run *run = session_get_run(app->services.session);
    if (run)
        script_write_state(run, nullptr, 0, json);
    else
        buffer_append_string(json, "null");
}

void app_write_script(const App *app, Buffer *script) {
    const Run *run = session_get_run(app->services.session);
    if (run) script_write_run(run, nullptr, script);
}

ScreenPoint app_cell_to_screen(App *app, Cell cell) {
    finish_pending_island(app);
    frame_loop_measure_page(&app->frame_loop);
    return scene_cell_to_screen(app->services.scene, cell);
}
