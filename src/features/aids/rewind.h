/* Viewing earlier positions of the run in play, and resuming from one.
 *
 * Viewing loses nothing: the session holds the latest position, the "present", and only that is
 * saved. Resuming from an earlier position discards the future. The viewed position is stored for
 * the tab, so that it survives a reload.
 *
 * Memory: a Rewind contains a Scrubber, so it must not move between rewind_begin() and
 * rewind_end(). */
#pragma once

#include "app/platform/page_state.h"
#include "app/session/session_controller.h"
#include "features/common/scrubber.h"

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    View *view;
    const PageState *page;
    Session *session;
    SessionController *controller;
    Store *store;
    JobQueue *jobs;

    Scrubber scrubber;              /* Open between rewind_begin() and rewind_end(). */
    ReplayPosition stored_position; /* Its tick is -1 if none is stored. */
} Rewind;

/* Starts tracking the session's run, which is not a replay. */
void rewind_begin(Rewind *rewind);

/* Stops tracking, and removes the stored position. Accepts a Rewind that has not begun. */
void rewind_end(Rewind *rewind);

/* The remaining functions require rewind_begin(). */

/* Seeks to the position that the tab was viewing before a reload, if it belongs to this history. */
void rewind_restore_position(Rewind *rewind);

/* Pauses and has the session hold the present. Call it before moving the scrubber. */
void rewind_hold_present(Rewind *rewind);

/* Seeks to the present, if the session is rewound. */
void rewind_return_to_present(Rewind *rewind);

/* Returns whether the player has applied a command or unpaused at an earlier position. If so, call
 * one of the next two functions. */
bool rewind_has_diverged(const Rewind *rewind);

/* Makes the displayed position the present. The session must be rewound. */
void rewind_discard_future(Rewind *rewind);

/* Pauses and returns to the position from which the run diverged. */
void rewind_revert_divergence(Rewind *rewind);

/* Returns whether the run would advance by itself unless it were paused. */
bool rewind_needs_pause(const Rewind *rewind);

/* Call after every change. Releases the present once a seek has returned to it, extends the
 * timeline as the run advances, and stores the viewed position. */
void rewind_update(Rewind *rewind);
