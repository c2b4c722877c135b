/* Draws the traps that lie on the board. Several on one cell form a cluster.
 *
 * Memory: nothing is allocated, and nothing is kept between frames. */
#pragma once

#include "scene/shot_views.h"

/* A cell shows at most this many of its traps. */
constexpr int32_t DRAWN_TRAPS_PER_CELL_MAX = 4;

/* Leaves out a trap for each of `shots` that is still carrying one. */
void trap_views_draw(const SceneContext *context, const ShotViews *shots);
