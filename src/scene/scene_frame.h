/* What the application tells the scene for each frame. */
#pragma once

#include "defense/defense.h"
#include "scene/camera.h"
#include "scene/draw_list.h"

typedef struct {
    bool present;
    Cell cell; /* A cell outside the board is treated as absent. */
} OptionalCell;

/* The zone of an ability that is being aimed. */
typedef struct {
    Cell center;
    Fixed radius; /* In cells; 0 for none. */
    bool is_rejected;
} AimCircle;

/* Marks that show what the player is doing. A zeroed value shows none. The pointers are read only
 * during scene_draw_frame(). */
typedef struct {
    bool show_grid;    /* Outlines the cells that are free to build on. */
    int32_t grid_kind; /* In a game, the tower kind that those cells suit. */
    AimCircle aim;
    OptionalCell hover;  /* Under the pointer. */
    OptionalCell cursor; /* Of the keyboard or the gamepad. */
    OptionalCell selected;
    OptionalCell highlighted; /* Has an arrow above it. */
    bool previews_upgrade;    /* Shows the selected tower's range after its next rank in: */
    int32_t upgrade_branch;

    /* Translucent previews of towers of one kind that are about to be built, or of the hero. The
     * last one also shows its range. Both arrays have `ghost_count` items. */
    int32_t ghost_kind, ghost_count;
    const Cell *ghost_cells;
    const bool *ghost_rejected;

    /* A copy of the game after the previewed build or sale, or nullptr. A maze draws its routes. */
    const Defense *preview_game;
    const int32_t *heat; /* A count for each cell, row by row; or nullptr. */
} SceneOverlays;

typedef struct {
    float elapsed_seconds; /* Real time since the previous frame. */
    float tick_fraction;   /* How much of the next tick has passed, from 0 to 1. */
    float speed;           /* The game speed: 1, 2, 3 or 10, or 0 while paused. */
    Quality quality;
    bool reduced_motion, high_contrast;
    ScreenPoint coin_target; /* Where coins fly to. With (0, 0) they fade out where they are. */
    SceneOverlays overlays;
} SceneFrame;
