#include "app/session/session_controller.h"

#include "app/session/run_recorder.h"
#include "app/storage/run_loader.h"
#include "base/integer_math.h"
#include "base/memory.h"
#include "run/invaders_engine.h"
#include "ui/announcer.h"

/* Keeps the end of the run visible before the results dialog covers it. */
constexpr float RESULTS_DELAY_SECONDS = 1.2f;

/* What the controller keeps for a run that the player controls. Zeroed for any other. */
typedef struct {
    Autosave *autosave;
    GameStatus recorded_status;  /* At the last change of round or phase. */
    int32_t recorded_wave_count; /* Of running waves, whose end need not change either. */
    float results_delay_seconds; /* Until the results dialog opens, or 0. */
} PlayState;

/* The run that waits during a replay. Zeroed if there is none. */
typedef struct {
    Run *run;
    SessionKind kind;
    PlayState play;
    int32_t speed;
} SuspendedRun;

struct SessionController {
    SessionControllerDependencies deps;
    Session *session;
    RunRecorder recorder;
    RunLoader *loader;
    PlayState play;
    SuspendedRun suspended;
};

static bool is_replay(const SessionController *controller) {
    return session_get_kind(controller->session) == SESSION_REPLAY;
}

/* ---- The session's listener ---- */

static void on_event(void *context, const Event *event) {
    SessionController *controller = context;
    View *view = controller->deps.view;
    int32_t tutorial_step = view->settings.values[SETTING_TUTORIAL_STEP];
    int32_t finished_tips = view->settings.values[SETTING_FINISHED_TIPS];
    announcer_on_event(view, event);
    /* The commands of a replay do not advance the viewer's tutorial. */
    if (is_replay(controller)) {
        view->settings.values[SETTING_TUTORIAL_STEP] = tutorial_step;
        view->settings.values[SETTING_FINISHED_TIPS] = finished_tips;
    }
    mode_notify_event(mode_switcher_get_active(controller->deps.modes), event);
}

static void on_rejection(void *context, Rejection rejection) {
    SessionController *controller = context;
    /* In a replay the record is invalid, which its timeline reports once. */
    if (is_replay(controller)) return;
    announcer_report_rejection(controller->deps.view, rejection);
    sound_play_cue(controller->deps.sound, CUE_REJECT);
}

static void on_seek(void *context) {
    SessionController *controller = context;
    mode_notify_seek(mode_switcher_get_active(controller->deps.modes));
}

/* ---- Lifetime ---- */

SessionController *session_controller_new(SessionControllerDependencies dependencies) {
    SessionController *controller = NEW(SessionController, 1);
    *controller = (SessionController){
        .deps = dependencies,
        .session = session_new((SessionListener){on_event, on_rejection, on_seek, controller}),
        .recorder = {.platform = dependencies.platform,
                     .view = dependencies.view,
                     .store = dependencies.store,
                     .catalog = dependencies.catalog},
        .loader = run_loader_new(dependencies.store, dependencies.jobs,
                                 catalog_get_registry(dependencies.catalog)),
    };
    run_recorder_init(&controller->recorder, dependencies.jobs);
    return controller;
}

void session_controller_free_runs(SessionController *controller) {
    run_free(session_detach_run(controller->session));
    autosave_free(controller->play.autosave);
    controller->play = (PlayState){};
    run_free(controller->suspended.run);
    autosave_free(controller->suspended.play.autosave);
    controller->suspended = (SuspendedRun){};
}

void session_controller_free(SessionController *controller) {
    session_controller_free_runs(controller);
    run_loader_free(controller->loader);
    session_free(controller->session);
    run_recorder_free(&controller->recorder);
    free(controller);
}

Session *session_controller_get_session(SessionController *controller) {
    return controller->session;
}

const RunArchive *session_controller_get_archive(const SessionController *controller) {
    return &controller->recorder.archive;
}

uint64_t session_controller_get_entry_id(const SessionController *controller) {
    return controller->play.autosave ? autosave_get_entry_id(controller->play.autosave) : 0;
}

/* ---- Starting and ending runs ---- */

static void list_results(SessionController *controller) {
    run_recorder_list_results(&controller->recorder, controller->session,
                              session_controller_get_entry_id(controller));
}

/* Shows the run that has just been attached to the session. */
static void show_run(SessionController *controller) {
    const Run *run = session_get_run(controller->session);
    View *view = controller->deps.view;
    view_show_screen(view, SCREEN_PLAY);
    view->game = catalog_add_game(controller->deps.catalog, run_get_game(run));
    view->defense = run_get_defense(run);
    view->invaders = run_get_invaders(run);
    view->campaign = run_get_options(run)->campaign;
    view->paused = false;
    view->speed = SPEEDS[0];
    feature_set_notify_run_begin(controller->deps.features);
    if (view->invaders) {
        run_recorder_list_results(&controller->recorder, controller->session, 0);
        view->best_score = view->result_count > 0 ? view->results[0].score : 0;
    }
    mode_switcher_activate(controller->deps.modes);
    platform_move_focus(controller->deps.platform, FOCUS_TARGET_BOARD);
}

/* Makes the mode and the features drop their references to the run, and saves it. */
static void hide_run(SessionController *controller) {
    mode_switcher_deactivate(controller->deps.modes);
    if (!session_get_run(controller->session)) return;
    feature_set_notify_run_end(controller->deps.features);
    controller->deps.view->defense = nullptr;
    controller->deps.view->invaders = nullptr;
    if (controller->play.autosave)
        run_recorder_save(&controller->recorder, controller->session, controller->play.autosave,
                          false);
}

/* Ends the current run and any suspended one. Returns the former, or nullptr, for the caller to
 * own. */
static Run *detach_run(SessionController *controller) {
    hide_run(controller);
    run_recorder_close(&controller->recorder, session_get_kind(controller->session),
                       controller->play.autosave);
    controller->play = (PlayState){};

    SuspendedRun *suspended = &controller->suspended;
    run_recorder_close(&controller->recorder, suspended->kind, suspended->play.autosave);
    run_free(suspended->run);
    *suspended = (SuspendedRun){};
    return session_detach_run(controller->session);
}

void session_controller_end_run(SessionController *controller) {
    Run *run = detach_run(controller);
    if (!run) return;
    controller->deps.view->game =
        max32(catalog_find_listed(controller->deps.catalog, run_get_game(run)), 0);
    run_free(run);
}

static void start_run(SessionController *controller, SessionKind kind, Run *run,
                      RunEntryRevision source) {
    session_controller_end_run(controller);
    run_loader_cancel(controller->loader);
    session_attach_run(controller->session, kind, run);
    controller->play.autosave =
        autosave_new(controller->deps.store, controller->deps.platform, source);
    show_run(controller);
}

void session_controller_start_run(SessionController *controller, SessionKind kind, Run *run) {
    start_run(controller, kind, run, (RunEntryRevision){});
}

void session_controller_restart_run(SessionController *controller) {
    if (!controller->play.autosave) return;
    const Run *run = session_get_latest_run(controller->session);
    RunOptions options = *run_get_options(run);
    options.assisted = false;
    catalog_upgrade_options(controller->deps.catalog, &options);
    bool is_abandoned = !game_status_is_over(run_get_status(run));
    uint64_t entry_id = session_controller_get_entry_id(controller);
    session_controller_start_run(controller, session_get_kind(controller->session),
                                 run_new(&options));
    if (is_abandoned) run_entry_remove(controller->deps.store, entry_id);
}

void session_controller_finish_script(SessionController *controller, Run *run,
                                      ReplayPosition previous_end) {
    if (run != session_get_run(controller->session)) {
        session_controller_start_run(controller, SESSION_PLAY, run);
        previous_end = (ReplayPosition){};
    }
    run_recorder_save_passed_victory(&controller->recorder, controller->session, previous_end);
}

/* ---- Stored runs ---- */

static void pause_unless_over(SessionController *controller) {
    const Run *run = session_get_run(controller->session);
    controller->deps.view->paused = !game_status_is_over(run_get_status(run));
}

static void on_saved_run_loaded(void *context, Run *run, RunEntryRevision source) {
    SessionController *controller = context;
    if (run) {
        start_run(controller, SESSION_PLAY, run, source);
        pause_unless_over(controller);
    } else {
        run_recorder_list_saved_runs(&controller->recorder);
    }
}

static void on_tab_run_loaded(void *context, Run *run, RunEntryRevision source) {
    SessionController *controller = context;
    if (run) {
        on_saved_run_loaded(controller, run, source);
        return;
    }
    controller->recorder.may_have_unused_packs = true;
    run_recorder_remove_unused_packs(&controller->recorder);
    mode_switcher_activate(controller->deps.modes);
}

void session_controller_restore_tab_run(SessionController *controller) {
    run_loader_load_run(controller->loader, &TAB_RUN_KEY, on_tab_run_loaded, controller);
}

bool session_controller_is_loading(const SessionController *controller) {
    return run_loader_is_busy(controller->loader);
}

float session_controller_get_load_progress(const SessionController *controller) {
    return run_loader_get_progress(controller->loader);
}

/* Returns the entry id of View.saved_runs[index], or 0 if there is none or a run is open. */
static uint64_t find_saved_run(const SessionController *controller, int32_t index) {
    const RunArchive *archive = &controller->recorder.archive;
    if (session_get_run(controller->session) || index < 0 || index >= archive->unfinished_count)
        return 0;
    return archive->entries[index].id;
}

void session_controller_continue_saved_run(SessionController *controller, int32_t index) {
    uint64_t id = find_saved_run(controller, index);
    if (!id) return;
    StorageKey key = run_entry_get_key(id);
    run_loader_load_run(controller->loader, &key, on_saved_run_loaded, controller);
}

/* The source is not passed on, so the victory's entry stays. */
static void on_won_run_loaded(void *context, Run *run, RunEntryRevision) {
    SessionController *controller = context;
    Command endless = {.kind = COMMAND_ENDLESS};
    if (!run || run_validate_command(run, endless).rejection != REJECTION_NONE) {
        run_free(run);
        run_recorder_list_saved_runs(&controller->recorder);
        return;
    }
    session_controller_start_run(controller, SESSION_PLAY, run);
    session_apply_command(controller->session, endless);
}

void session_controller_continue_won_run(SessionController *controller, uint64_t entry_id) {
    if (session_get_run(controller->session)) return;
    StorageKey key = run_entry_get_key(entry_id);
    run_loader_load_run(controller->loader, &key, on_won_run_loaded, controller);
}

void session_controller_remove_stored_run(SessionController *controller, uint64_t entry_id) {
    if (session_get_run(controller->session)) return;
    run_entry_remove(controller->deps.store, entry_id);
    controller->recorder.may_have_unused_packs = true;
    run_recorder_list_saved_runs(&controller->recorder);
}

void session_controller_discard_saved_run(SessionController *controller, int32_t index) {
    uint64_t id = find_saved_run(controller, index);
    if (id) session_controller_remove_stored_run(controller, id);
}

void session_controller_list_saved_runs(SessionController *controller) {
    run_recorder_list_saved_runs(&controller->recorder);
}

void session_controller_rename_result(SessionController *controller) {
    PlayState *play = &controller->play;
    if (!game_status_is_over(&play->recorded_status)) return;
    autosave_mark_dirty(play->autosave);
    run_recorder_save(&controller->recorder, controller->session, play->autosave, false);
    list_results(controller);
}

void session_controller_sync_storage(SessionController *controller) {
    const Run *run = session_get_run(controller->session);
    if (!run)
        run_recorder_list_saved_runs(&controller->recorder);
    else if (controller->play.autosave)
        autosave_restore_missing(controller->play.autosave, run);
}

/* ---- Rewinding ---- */

void session_controller_begin_rewind(SessionController *controller) {
    controller->deps.view->paused = true;
    if (session_is_rewound(controller->session)) return;
    /* Pausing releases the ship's controls, and those commands belong to the latest position. */
    mode_update(mode_switcher_get_active(controller->deps.modes));
    session_controller_update(controller);
    session_begin_rewind(controller->session);
    controller->play.results_delay_seconds = 0;
    controller->deps.view->banner = (TransientMessage){};
}

void session_controller_discard_future(SessionController *controller) {
    Autosave *autosave = controller->play.autosave;
    /* An editor test has only one entry, which is removed when the test ends. */
    if (session_get_kind(controller->session) == SESSION_PLAY) autosave_fork(autosave);
    autosave_mark_dirty(autosave);
    session_end_rewind(controller->session);
    session_controller_update(controller);
}

/* ---- Replays ---- */

void session_controller_start_replay(SessionController *controller, const Record *record) {
    hide_run(controller);
    if (controller->play.autosave) {
        SessionKind kind = session_get_kind(controller->session);
        controller->suspended = (SuspendedRun){session_detach_run(controller->session), kind,
                                               controller->play, controller->deps.view->speed};
        controller->play = (PlayState){};
    }
    session_attach_replay(controller->session, record);
    show_run(controller);
}

bool session_controller_resume_suspended(SessionController *controller) {
    SuspendedRun suspended = controller->suspended;
    if (!suspended.run) return false;
    hide_run(controller);
    controller->suspended = (SuspendedRun){};
    controller->play = suspended.play;
    session_attach_run(controller->session, suspended.kind, suspended.run);
    show_run(controller);
    autosave_restore_missing(controller->play.autosave, suspended.run);
    controller->deps.view->speed = suspended.speed;
    pause_unless_over(controller);
    if (game_status_is_over(run_get_status(suspended.run))) list_results(controller);
    return true;
}

void session_controller_take_over_replay(SessionController *controller) {
    Run *run = detach_run(controller);
    run_mark_assisted(run);
    session_controller_start_run(controller, SESSION_PLAY, run);
}

/* ---- Time and derived state ---- */

static void open_results(SessionController *controller) {
    View *view = controller->deps.view;
    controller->play.results_delay_seconds = 0;
    view_open_dialog(view, DIALOG_RESULTS);
    if (view->campaign && controller->play.recorded_status.phase == PHASE_WON)
        sound_play_cue(controller->deps.sound, CUE_MEDAL);
}

bool session_controller_has_pending_results(const SessionController *controller) {
    return controller->play.results_delay_seconds > 0;
}

bool session_controller_advance(SessionController *controller, float seconds) {
    const View *view = controller->deps.view;
    if (session_controller_has_pending_results(controller)) {
        controller->play.results_delay_seconds -= seconds;
        if (session_controller_has_pending_results(controller)) return false;
        open_results(controller);
        return true;
    }
    return view_is_time_running(view) &&
           session_advance(controller->session, seconds * (float)view->speed,
                           controller->deps.platform);
}

static void record_status_change(SessionController *controller, const GameStatus *status) {
    PlayState *play = &controller->play;
    bool was_over = game_status_is_over(&play->recorded_status);
    play->recorded_status = *status;
    play->results_delay_seconds = 0;
    run_recorder_record_progress(&controller->recorder, controller->session);
    if (game_status_is_over(status)) {
        list_results(controller);
        play->results_delay_seconds = RESULTS_DELAY_SECONDS;
        if (controller->deps.page->is_clock_manual) open_results(controller);
    } else if (was_over) {
        view_show_screen(controller->deps.view, SCREEN_PLAY);
    }
}

void session_controller_update(SessionController *controller) {
    Session *session = controller->session;
    View *view = controller->deps.view;
    const Run *run = session_get_run(session);
    if (!run) {
        if (!session_controller_is_loading(controller))
            run_recorder_remove_unused_packs(&controller->recorder);
        return;
    }
    view->assisted = run_get_options(run)->assisted;
    const Run *latest_run = session_get_latest_run(session);
    view->has_unfinished_run =
        !is_replay(controller) && !game_status_is_over(run_get_status(latest_run)) &&
        !replay_position_equals(record_get_end(&latest_run->record), (ReplayPosition){});
    if (is_replay(controller)) return;

    bool is_ticking =
        !controller->deps.page->is_clock_manual && view_is_time_running(view) && !run_is_idle(run);
    run_recorder_save(&controller->recorder, session, controller->play.autosave, is_ticking);
    if (session_is_rewound(session)) return;

    const GameStatus *status = run_get_status(run), *recorded = &controller->play.recorded_status;
    int32_t wave_count = view->defense ? defense_get_running_wave_count(view->defense) : 0;
    if (status->phase != recorded->phase || status->round != recorded->round ||
        wave_count != controller->play.recorded_wave_count)
        record_status_change(controller, status);
    controller->play.recorded_wave_count = wave_count;

    /* No tick passes between waves, so an automatic start does not affect the outcome. */
    Command next_wave = {.kind = COMMAND_WAVE};
    if (view->settings.values[SETTING_AUTO_START] && view_is_time_running(view) &&
        status->phase == PHASE_READY && status->round > 0 &&
        run_validate_command(run, next_wave).rejection == REJECTION_NONE)
        session_apply_command(session, next_wave);
}
