/* The lifecycle of the player's session: starting, loading, suspending and ending runs, showing
 * them in the View, and storing them. Only SESSION_PLAY writes records: results and progress.
 *
 * Memory: the controller owns the Session and, during a replay, the suspended run. */
#pragma once

#include "app/platform/page_state.h"
#include "app/plugin/feature_set.h"
#include "app/plugin/mode_switcher.h"
#include "app/session/catalog.h"
#include "app/session/session.h"
#include "app/storage/run_archive.h"
#include "job/job_queue.h"
#include "sound/sound.h"

typedef struct SessionController SessionController;

/* ---- Starting and ending runs ---- */

/* Ends the current run, takes ownership of `run`, shows it unpaused and activates its mode. `kind`
 * is SESSION_PLAY or SESSION_EDITOR_TEST. */
void session_controller_start_run(SessionController *controller, SessionKind kind, Run *run);

/* Deactivates the mode, then saves and frees the current run, if any, and any suspended one. The
 * caller then shows a screen and calls mode_switcher_activate(). */
void session_controller_end_run(SessionController *controller);

/* Returns whether a stored run is being loaded. Actions are ignored meanwhile. */
bool session_controller_is_loading(const SessionController *controller);

/* Returns the id under which the current run is saved, or 0 for a replay or no run. */
uint64_t session_controller_get_entry_id(const SessionController *controller);

/* ---- Stored runs. Both do nothing during a run. ---- */

/* Loads the victory `entry_id`, and continues it with COMMAND_ENDLESS as a new entry. */
void session_controller_continue_won_run(SessionController *controller, uint64_t entry_id);

/* Removes the saved run or result `entry_id`, and reloads the archive. */
void session_controller_remove_stored_run(SessionController *controller, uint64_t entry_id);

/* ---- Rewinding. Both require SESSION_PLAY or SESSION_EDITOR_TEST. ---- */

/* Pauses. Unless the session is already rewound, releases held controls, saves, clears the banner,
 * cancels pending results and calls session_begin_rewind(). */
void session_controller_begin_rewind(SessionController *controller);

/* Makes the displayed position of a rewound session the latest one, and saves it. The previous
 * latest position stays stored, as a result or a saved run, and play continues under a new entry.
 * An editor test does not keep it. */
void session_controller_discard_future(SessionController *controller);

/* ---- Replays ---- */

/* Shows a replay of `record`, which is copied. A current replay
 * is replaced. Any other run is suspended at its latest position, and remains stored as this tab's
 * run, so that it also returns after a reload. */
void session_controller_start_replay(SessionController *controller, const Record *record);

/* Ends the replay and resumes the suspended run at its previous speed, paused unless it is over.
 * Returns false, and changes nothing, if no run is suspended. */
[[nodiscard]] bool session_controller_resume_suspended(SessionController *controller);

/* Continues the replay from its displayed position as an assisted SESSION_PLAY, and ends any
 * suspended run. */
void session_controller_take_over_replay(SessionController *controller);

/* ---- For the application and the modes ---- */

/* Every pointer must outlive the controller. */
typedef struct {
    Platform *platform;
    JobQueue *jobs;
    const PageState *page;
    View *view;
    Sound *sound;
    Store *store;
    Catalog *catalog;
    ModeSwitcher *modes;
    FeatureSet *features;
} SessionControllerDependencies;

SessionController *session_controller_new(SessionControllerDependencies dependencies);

void session_controller_free(SessionController *controller);

/* For shutdown: frees the current and the suspended run, without storing anything or notifying the
 * features. */
void session_controller_free_runs(SessionController *controller);

/* Both results are valid until the controller is freed. */
Session *session_controller_get_session(SessionController *controller);
const RunArchive *session_controller_get_archive(const SessionController *controller);

/* Loads the run that this tab was playing before a reload, or else activates the title's mode. */
void session_controller_restore_tab_run(SessionController *controller);

/* Returns the progress of the pending load, from 0 to less than 1, or 1 if there is none. */
float session_controller_get_load_progress(const SessionController *controller);

/* `index` is into View.saved_runs. Both ignore an invalid one, and do nothing during a run. A
 * continued run starts paused. */
void session_controller_continue_saved_run(SessionController *controller, int32_t index);
void session_controller_discard_saved_run(SessionController *controller, int32_t index);

/* Reloads the archive, and lists its unfinished runs in the View. */
void session_controller_list_saved_runs(SessionController *controller);

/* Starts the current run again with the same options, unassisted. A finished run stays among the
 * results, and an unfinished one is removed. Does nothing without a run. */
void session_controller_restart_run(SessionController *controller);

/* Follows a script, which changes a run without an update after each command. `run` is the one that
 * it ended with, which is started unless it is the session's. `previous_end` is where the session's
 * run ended before the script. */
void session_controller_finish_script(SessionController *controller, Run *run,
                                      ReplayPosition previous_end);

/* Stores a finished run again, under the player name in the settings. */
void session_controller_rename_result(SessionController *controller);

/* Reconciles the current run, or else the list of saved runs, with another tab's writes. */
void session_controller_sync_storage(SessionController *controller);

/* Advances the run by `seconds` of real time at the View's speed, or counts down to the results
 * dialog. Returns whether the panels may have changed. */
[[nodiscard]] bool session_controller_advance(SessionController *controller, float seconds);

/* Returns whether the run is over and the results dialog has yet to open. */
bool session_controller_has_pending_results(const SessionController *controller);

/* Saves the run, records its progress and results, and starts the next wave if that is automatic.
 * Call it after every change. */
void session_controller_update(SessionController *controller);
