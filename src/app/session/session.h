/* A session holds one run, its kind and its clock. Every command from the pointer, the keyboard, a
 * gamepad, a feature, a replay or the demo's bot enters through session_apply_command().
 *
 * A session neither displays nor stores anything: session_controller.h does that for the player's
 * session. The title's demo has a session of its own.
 *
 * Memory: a Session outlives its runs, so a pointer to it stays valid while runs begin and end. It
 * owns the attached run, and a `Run *` obtained from it is valid until that run is detached. */
#pragma once

#include "app/platform/platform.h"
#include "run/run.h"

typedef enum {
    SESSION_NONE,        /* There is no run. */
    SESSION_PLAY,        /* The only kind that writes records: results and progress. */
    SESSION_REPLAY,      /* Follows a record. Nothing is stored. */
    SESSION_EDITOR_TEST, /* Plays a draft. It is autosaved, and removed when it ends. */
    SESSION_DEMO,        /* The bot plays behind the menus. Nothing is stored. */
} SessionKind;

typedef struct Session Session;

/* The longest time that one frame spends on ticks. */
constexpr double SESSION_FRAME_BUDGET_MS = 8;

/* ---- State ---- */

SessionKind session_get_kind(const Session *session);

/* Returns the run as it is displayed, or nullptr for SESSION_NONE. */
const Run *session_get_run(const Session *session);

/* Returns the run at its latest position, which differs from session_get_run() while rewound. */
const Run *session_get_latest_run(const Session *session);

/* Returns the whole history: the record that a replay follows, or else that of the latest run.
 * Requires a run. */
const Record *session_get_record(const Session *session);

/* Returns whether the displayed run is at the end of session_get_record(). Requires a run. */
bool session_is_at_end(const Session *session);

/* ---- Commands. Each function requires a run. ---- */

/* Applies `command` and returns whether it was accepted. A rejection is also passed to the
 * listener, which displays and announces it for the player's session. */
bool session_apply_command(Session *session, Command command);

/* Applies the hold and release commands that make Invaders' held controls equal `controls`, which
 * has one bit for each control. */
void session_hold_controls(Session *session, int32_t controls);

void session_mark_assisted(Session *session);

/* Changes SESSION_PLAY to SESSION_EDITOR_TEST. The kind is not stored, so the editor calls this
 * from on_run_begin when it recognizes its draft. */
void session_mark_editor_test(Session *session);

/* ---- Seeking and rewinding ---- */

/* Returns the displayed run for a timeline or a script to move. After moving it without events,
 * call session_notify_seek(). Apply the player's commands with session_apply_command(). */
Run *session_get_mutable_run(Session *session);
void session_notify_seek(Session *session);

/* While `is_seeking` is set, a replay does not advance. Attaching a run clears it. */
void session_set_seeking(Session *session, bool is_seeking);
bool session_is_seeking(const Session *session);

/* Returns whether a copy of the latest position is held, so that the displayed run may be moved
 * back without losing anything. session_controller_begin_rewind() enters this state. */
bool session_is_rewound(const Session *session);

/* Frees that copy, once the displayed run has returned to the latest position. */
void session_end_rewind(Session *session);

/* ---- For the session's owner and the modes ---- */

/* Each callback may be nullptr. */
typedef struct {
    void (*on_event)(void *context, const Event *event);
    void (*on_rejection)(void *context, Rejection rejection);
    void (*on_seek)(void *context);
    void *context;
} SessionListener;

/* Returns a session of kind SESSION_NONE. */
Session *session_new(SessionListener listener);
void session_free(Session *session);

/* Takes ownership of `run`, and frees any previous one. `kind` is neither SESSION_NONE nor
 * SESSION_REPLAY. */
void session_attach_run(Session *session, SessionKind kind, Run *run);

/* Attaches a new run at the start of `record`, which is copied, as SESSION_REPLAY. */
void session_attach_replay(Session *session, const Record *record);

/* Returns the latest run, or nullptr, for the caller to own. The kind becomes SESSION_NONE. */
[[nodiscard]] Run *session_detach_run(Session *session);

/* Holds a copy of the displayed run as the latest position. */
void session_begin_rewind(Session *session);

/* Plays `seconds` of game time, or until the run is idle. Ticks
 * that do not fit into a frame's budget, measured on the clock of `platform`, are dropped, so a
 * slow machine plays slower and stays responsive. Returns whether the run changed. */
bool session_advance(Session *session, float seconds, Platform *platform);

/* Plays up to `tick_count` ticks regardless of the clock, and returns how many passed. */
int32_t session_advance_ticks(Session *session, int32_t tick_count);

/* The elapsed part of the next tick, from 0 to 1, for interpolation. */
float session_get_tick_fraction(const Session *session);
void session_set_tick_fraction(Session *session, float tick_fraction);
