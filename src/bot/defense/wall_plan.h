/* Plans a maze. Walls are rings around the exits, one corridor apart, each with one gap where it
 * makes the path longest. Rings keep the maze compact, so that towers reach several corridors. */
#pragma once

#include "defense/defense.h"

/* Returns the Chebyshev distance from `cell` to the nearest exit. */
int32_t wall_get_ring(const Map *map, Cell cell);

constexpr int32_t WALL_RING_SPACING = 2;

static inline bool wall_occupies_ring(int32_t ring) {
    return ring > 0 && ring % WALL_RING_SPACING == 0;
}

/* A zeroed WallPlan is empty. The owner frees `cells`. */
typedef struct {
    Cell *cells;
    int32_t count, capacity;
} WallPlan;

/* Sets `wall` to the cells that would complete ring `ring`. Returns false if it is complete, or
 * would not lengthen the path enough for its number of cells. */
[[nodiscard]] bool wall_plan_ring(const Defense *game, int32_t ring, WallPlan *wall);
