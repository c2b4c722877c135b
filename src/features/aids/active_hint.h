/* The hint that the player has requested: its search job, its markers on the board, and its
 * purchase. A hint applies to one position of the run, and is cleared when the run leaves it.
 *
 * Memory: an ActiveHint owns its Hint and is the context of its job, so it must not move. Clear it
 * before the session's run ends. */
#pragma once

#include "app/modes/defense/placer.h"
#include "app/session/session.h"
#include "bot/hint.h"
#include "job/job_queue.h"
#include "scene/scene.h"
#include "ui/view.h"

typedef enum : uint8_t {
    ACTIVE_HINT_NONE,
    ACTIVE_HINT_SEARCHING,
    ACTIVE_HINT_READY,
} ActiveHintState;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    View *view;
    Session *session;
    Placer *placer;
    Scene *scene;
    JobQueue *jobs;

    ActiveHintState state;
    Hint hint; /* Has no commands unless it is ready and a purchase would help. */
    ReplayPosition position;
    JobId job;
    Cell ghost_cells[BOARD_SIDE_MAX]; /* The overlays point here. */
} ActiveHint;

/* Clears the current hint, or starts a search if there is none. A search pauses a running wave and
 * cancels the placement and the selection. The session's run is an unfinished tower defense. */
void active_hint_toggle(ActiveHint *active);

/* Cancels the search or discards its result. */
void active_hint_clear(ActiveHint *active);

/* Applies the hint's commands, up to the first that is rejected, and clears it. */
void active_hint_buy(ActiveHint *active);

/* Clears an outdated hint, and adds a current one to the board's overlays. Requires a run. */
void active_hint_update(ActiveHint *active);

/* Returns the hint's last command, which the others prepare for, or nullptr if it has none. */
const Command *active_hint_get_purchase(const ActiveHint *active);
