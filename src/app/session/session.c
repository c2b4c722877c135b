#include "app/session/session.h"

#include "base/memory.h"
#include "run/invaders_engine.h"

#include <assert.h>

struct Session {
    SessionListener listener;
    SessionKind kind;
    Run *run;
    Run *latest_run;      /* nullptr unless rewound. */
    Record replay_record; /* Zeroed unless the kind is SESSION_REPLAY. */
    bool is_seeking;
    float tick_fraction;
};

Session *session_new(SessionListener listener) {
    Session *session = NEW(Session, 1);
    session->listener = listener;
    return session;
}

void session_free(Session *session) {
    run_free(session_detach_run(session));
    free(session);
}

Run *session_detach_run(Session *session) {
    Run *run = session->latest_run ? session->latest_run : session->run;
    if (session->latest_run) run_free(session->run);
    record_free(&session->replay_record);
    *session = (Session){.listener = session->listener};
    return run;
}

void session_attach_run(Session *session, SessionKind kind, Run *run) {
    run_free(session_detach_run(session));
    session->kind = kind;
    session->run = run;
    run_set_listener(run, (EventListener){.on_event = session->listener.on_event,
                                          .context = session->listener.context});
}

void session_attach_replay(Session *session, const Record *record) {
    /* Copy first: `record` may belong to the run that is replaced. */
    Record copy = {};
    record_copy(&copy, record);
    session_attach_run(session, SESSION_REPLAY, run_new(&copy.options));
    session->replay_record = copy;
}

/* ---- State ---- */

SessionKind session_get_kind(const Session *session) {
    return session->kind;
}

const Run *session_get_run(const Session *session) {
    return session->run;
}

const Run *session_get_latest_run(const Session *session) {
    return session->latest_run ? session->latest_run : session->run;
}

const Record *session_get_record(const Session *session) {
    if (session->kind == SESSION_REPLAY) return &session->replay_record;
    return &session_get_latest_run(session)->record;
}

bool session_is_at_end(const Session *session) {
    return replay_position_equals(record_get_end(&session->run->record),
                                  record_get_end(session_get_record(session)));
}

/* ---- Commands ---- */

bool session_apply_command(Session *session, Command command) {
    Rejection rejection = run_apply_command(session->run, command).rejection;
    if (rejection != REJECTION_NONE && session->listener.on_rejection)
        session->listener.on_rejection(session->listener.context, rejection);
    return rejection == REJECTION_NONE;
}

void session_hold_controls(Session *session, int32_t controls) {
    const Invaders *game = run_get_invaders(session->run);
    for (Command command; invaders_get_next_command(game, controls, &command);)
        if (!session_apply_command(session, command)) return;
}

void session_mark_assisted(Session *session) {
    run_mark_assisted(session->run);
}

void session_mark_editor_test(Session *session) {
    if (session->kind == SESSION_PLAY) session->kind = SESSION_EDITOR_TEST;
}

/* ---- Seeking and rewinding ---- */

Run *session_get_mutable_run(Session *session) {
    return session->run;
}

void session_notify_seek(Session *session) {
    if (session->listener.on_seek) session->listener.on_seek(session->listener.context);
}

void session_set_seeking(Session *session, bool is_seeking) {
    session->is_seeking = is_seeking;
}

bool session_is_seeking(const Session *session) {
    return session->is_seeking;
}

bool session_is_rewound(const Session *session) {
    return session->latest_run != nullptr;
}

void session_begin_rewind(Session *session) {
    assert(!session->latest_run);
    session->latest_run = run_copy(session->run);
    session->tick_fraction = 0;
}

void session_end_rewind(Session *session) {
    run_free(session->latest_run);
    session->latest_run = nullptr;
}

/* ---- Time. Speed and refresh rate change only when ticks are played, never their outcome. ---- */

int32_t session_advance_ticks(Session *session, int32_t tick_count) {
    return run_advance(session->run, tick_count);
}

bool session_advance(Session *session, float seconds, Platform *platform) {
    const Run *run = session->run;
    float due_ticks =
        session->tick_fraction + seconds * (float)run_get_game(run)->engine->ticks_per_second;
    int32_t whole_ticks = (int32_t)due_ticks, played_ticks = 0;
    double deadline_ms = platform_get_monotonic_ms(platform) + SESSION_FRAME_BUDGET_MS;
    while (played_ticks < whole_ticks && !run_is_idle(run)) {
        session_advance_ticks(session, 1);
        played_ticks++;
        if (platform_get_monotonic_ms(platform) > deadline_ms) break;
    }
    session->tick_fraction = run_is_idle(run) ? 0 : due_ticks - (float)whole_ticks;
    return played_ticks > 0;
}

float session_get_tick_fraction(const Session *session) {
    return session->tick_fraction;
}

void session_set_tick_fraction(Session *session, float tick_fraction) {
    session->tick_fraction = tick_fraction;
}
