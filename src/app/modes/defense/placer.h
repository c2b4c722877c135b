/* Placement, aiming and selection: the targeted cell, the ghost towers with their validation, and
 * the overlays of the board.
 *
 * Memory: the Placer outlives runs. Its overlays are recomputed by placer_update(), and point into
 * the Placer. Every function except the constructor, the destructor, placer_reset() and the getters
 * requires a tower defense in the session. */
#pragma once

#include "app/input/input_state.h"
#include "app/session/session.h"
#include "scene/scene.h"
#include "sound/sound.h"
#include "ui/view.h"

typedef struct Placer Placer;

/* Selects the tower `kind` to place, or cancels placement for -1. Either ends any aim. Ignores any
 * other value. */
void placer_select_kind(Placer *placer, int32_t kind);

/* Returns the overlays of the next frame. A feature may add to them in its own update, which
 * follows the mode's. The previewed cells are `ghost_cells`, `ghost_rejected` and `ghost_count`. */
SceneOverlays *placer_get_overlays(Placer *placer);

/* ---- For the defense mode ---- */

/* Every pointer must outlive the Placer. */
typedef struct {
    View *view;
    Scene *scene;
    Sound *sound;
    Session *session;
    const InputState *input;
} PlacerDependencies;

typedef enum { DRAG_CAMERA, DRAG_GHOST, DRAG_LINE } DragTarget;

/* What the mouse or a finger is pointing at. Zeroed when neither is on the board. */
typedef struct {
    bool is_hovering; /* A mouse is over the board, at `position`. */
    ScreenPoint position;
    OptionalCell pinned;     /* Where a tap or a drag left the ghost. */
    OptionalCell line_start; /* Of a dragged line of walls. */
    DragTarget drag_target;
    bool has_magnified; /* The camera zoomed in for a finger, until placement ends. */
} BoardPointer;

Placer *placer_new(PlacerDependencies dependencies);
void placer_free(Placer *placer);

/* Drops all state of the current run. */
void placer_reset(Placer *placer);

/* The input handlers modify it, and placer_update() reads it. */
BoardPointer *placer_get_pointer(Placer *placer);

/* Returns the cell drawn at `position`, in CSS pixels. Unless a cell is being targeted, a tower's
 * body counts as its cell. */
OptionalCell placer_pick_cell(const Placer *placer, ScreenPoint position);

/* Selects the tower, the hero or the obstacle on `cell` for the inspector, or else nothing. */
void placer_select_cell(Placer *placer, OptionalCell cell);

/* Selects the hero, which the run must have, or `ability`, an index into Pack.abilities. */
void placer_begin_aim(Placer *placer, AimKind kind, int32_t ability);

/* Recomputes View.placement, View.aim and the overlays. */
void placer_update(Placer *placer);

/* Submits the aim, which ends if it is accepted. Otherwise builds the ghost towers; placement then
 * ends, unless the tower is a wall or Shift is down. */
void placer_commit(Placer *placer);
