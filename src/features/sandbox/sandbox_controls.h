/* The controls of a sandbox run. Each change to the run is an ordinary command, so it is saved and
 * replayed like any other.
 *
 * Memory: SandboxControls owns no heap memory, and borrows the session. */
#pragma once

#include "app/session/session.h"
#include "base/text.h"

constexpr int32_t SANDBOX_HORDE_SIZE = 20'000;

/* The numbers that the player sets. Invaders has only the first two. */
typedef enum {
    SANDBOX_FIELD_ROUND,
    SANDBOX_FIELD_LIVES,
    SANDBOX_FIELD_CASH,
    SANDBOX_FIELD_ENEMY_COUNT,
    SANDBOX_FIELD_COUNT
} SandboxField;

typedef struct {
    Session *session;
    int32_t enemy_kind, enemy_count; /* What the Release button spawns. */
    Text status;                     /* The translated outcome of the last operation, or "". */
} SandboxControls;

SandboxControls sandbox_controls_make(Session *session);

/* Selects the first enemy kind and clears the status, for a new run. */
void sandbox_reset_selection(SandboxControls *controls);

/* Returns whether the session has an unfinished sandbox run that is not a replay. The remaining
 * functions require that, and each that changes anything replaces `status`. */
bool sandbox_is_active(const SandboxControls *controls);

/* Gives a new run its starting lives and cash. */
void sandbox_grant_resources(SandboxControls *controls);

int64_t sandbox_get_value(const SandboxControls *controls, SandboxField field);

/* Sets `field` from typed `text`, or explains the range in `status`. */
void sandbox_set_text(SandboxControls *controls, SandboxField field, const char *text);

/* Decreases (`direction` -1) or increases (1) the round by one, or any other field to the next
 * power of ten, within its range. */
void sandbox_step_value(SandboxControls *controls, SandboxField field, int32_t direction);

/* These do nothing in Invaders. `enemy_kind` is clamped. sandbox_spawn() returns whether the run
 * accepted `count` enemies of the selected kind. */
void sandbox_select_enemy(SandboxControls *controls, int32_t enemy_kind);
bool sandbox_spawn(SandboxControls *controls, int32_t count);
