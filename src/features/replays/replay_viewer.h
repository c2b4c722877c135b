/* Enters and leaves a session of kind SESSION_REPLAY, and seeks within it. The session controller
 * suspends and resumes the player's run; the viewer restores the menus that were open.
 *
 * Memory: a ReplayViewer owns a pending record and a Scrubber, so it must not move. */
#pragma once

#include "app/plugin/action_dispatcher.h"
#include "app/session/session_controller.h"
#include "features/common/scrubber.h"

/* The menus as they were before a replay. */
typedef struct {
    Screen screen;
    int32_t game, tab;
    Dialog dialogs[DIALOG_DEPTH_MAX];
    int32_t dialog_depth;
} NavigationState;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    View *view;
    Session *session;
    SessionController *controller;
    JobQueue *jobs;
    ActionDispatcher dispatcher;

    Record pending_record; /* Shown by the next update, if it has a game. */
    Text pending_title;
    Scrubber scrubber; /* Open during a replay. */
    Text title;
    NavigationState previous_navigation;
} ReplayViewer;

void replay_viewer_free(ReplayViewer *viewer);

static inline bool replay_viewer_is_active(const ReplayViewer *viewer) {
    return session_get_kind(viewer->session) == SESSION_REPLAY;
}

/* Copies `record` and `title`, to be shown by the next update in which no stored run is loading.
 * The record's game must stay valid until the replay ends. */
void replay_viewer_show(ReplayViewer *viewer, const char *title, const Record *record);

/* Call after every change. Starts a pending replay, and leaves one that proves to be invalid. */
void replay_viewer_update(ReplayViewer *viewer);

/* Call before the session's run ends. */
void replay_viewer_on_run_end(ReplayViewer *viewer);

/* The remaining functions require an active viewer. */

/* Plays the replay from its start. */
void replay_viewer_restart(ReplayViewer *viewer);

/* Returns to the suspended run, or else to the title. */
void replay_viewer_leave(ReplayViewer *viewer);

/* Continues from the displayed position as the player's own assisted run. */
void replay_viewer_take_over(ReplayViewer *viewer);
