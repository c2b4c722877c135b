/* Finds the cell under a pixel, by casting a ray against a box for each cell and tower. */
#pragma once

#include "scene/tower_views.h"

/* Sets `cell` and returns true if the ray through `pixel` hits a cell of the visible map. A sky
 * cell is hit only without a game. With `towers`, which needs a game, the body of a tower or an
 * obstacle picks its cell. */
[[nodiscard]] bool cell_picking_cast_ray(const SceneContext *context, const TowerViews *towers,
                                         ScreenPoint pixel, Cell *cell);
