/* The walkable cells of a maze. A node is a cell's index in a grid with a border of walls, so a
 * neighbor is one addition away and needs no bounds check.
 *
 * Memory: every array is indexed by node and lives in the arena given to grid_init(). Searches
 * write to the scratch arrays even through a const Grid. */
#pragma once

#include "defense/pack/pack.h"

constexpr int32_t WEIGHT_WALL = 0;
constexpr int32_t WEIGHT_PLAIN = 100;
constexpr int32_t NO_NODE = -1;
constexpr int32_t ORTHOGONAL_COUNT = 4;
constexpr int32_t DIRECTION_COUNT = 8;

typedef struct {
    const Map *map;
    int32_t stride, node_count;
    int32_t offsets[DIRECTION_COUNT]; /* From a node to each neighbor; orthogonal first. */
    uint16_t *weights;                /* The crossing time in percent, or WEIGHT_WALL. */
    uint8_t *xs, *ys;                 /* Each node's cell, which avoids a division. */
    int32_t *exit_distance_squared;   /* To the nearest exit, ignoring walls. */
    /* Scratch space, which each search overwrites. */
    uint8_t *visited;
    int64_t *queue;
} Grid;

/* Every weight starts as WEIGHT_WALL. */
void grid_init(Grid *grid, const Map *map, Arena *arena);

static inline int32_t grid_get_node(const Grid *grid, Cell cell) {
    return (cell.y + 1) * grid->stride + cell.x + 1;
}

static inline Cell grid_get_cell(const Grid *grid, int32_t node) {
    return (Cell){grid->xs[node], grid->ys[node]};
}

static inline bool grid_is_exit(const Grid *grid, int32_t node) {
    return grid->exit_distance_squared[node] == 0;
}

/* Whether a walker on `node` may step in `direction`. Cutting a corner is not allowed, so every
 * Movement reaches the same cells. */
static inline bool grid_can_step(const Grid *grid, int32_t node, int direction) {
    if (grid->weights[node + grid->offsets[direction]] == WEIGHT_WALL) return false;
    return direction < ORTHOGONAL_COUNT ||
           (grid->weights[node + grid->offsets[direction - ORTHOGONAL_COUNT]] != WEIGHT_WALL &&
            grid->weights[node + grid->offsets[(direction + 1) % ORTHOGONAL_COUNT]] != WEIGHT_WALL);
}

/* Whether the segment touches no wall and no cell with a weight above `max_weight`. */
bool grid_is_line_clear(const Grid *grid, Point from, Point to, int32_t max_weight);

/* A local test: if it returns false, a wall on `node` disconnects nothing. */
bool grid_may_disconnect(const Grid *grid, int32_t node);

/* Returns a flag for each node that could reach an exit if `wall`, a node or NO_NODE, were a wall.
 * The flags are valid until the next search. */
const uint8_t *grid_find_reachable(const Grid *grid, int32_t wall);
