/* Pathfinding and walking in a maze.
 *
 * Memory: a Maze lives in the arena given to maze_create(). It is derived from the map and the
 * towers, and is never saved. Each Movement recomputes its paths on first use after a change. */
#pragma once

#include "defense/maze/flow_field.h"
#include "defense/maze/greedy_paths.h"

typedef struct {
    Grid grid;
    const Rules *rules;
    FlowField fields[MOVEMENT_COUNT];
    uint32_t valid_field_mask; /* A bit for each Movement. */
    uint32_t route_version;    /* Changes whenever a route may have. */
    GreedyPathCache greedy_paths;
    int32_t *towers_in_range; /* By node. */
    bool *is_avoided_gate;    /* By node. */
    uint16_t *avoidance_weights;
} Maze;

typedef struct {
    Point position;
    int32_t goal; /* The node that it is walking straight to. */
    int32_t path_start,
        path_step; /* For MOVE_GREEDY: its path's first node, and the index of `goal`. */
} Walker;

/* Returns a maze without towers. `map` and `rules` must outlive it. */
Maze *maze_create(const Map *map, const Rules *rules, Arena *arena);

/* Releases the paths that are cached outside the arena. Accepts nullptr. */
void maze_free(Maze *maze);

/* Removes every tower. */
void maze_clear(Maze *maze);

/* Reads the terrain of `cell` again after it has changed. No tower may be on it. */
void maze_update_terrain(Maze *maze, Cell cell);

/* Adds (`change` 1) or removes (-1) a tower of `kind` with `stats` on `cell`. */
void maze_update_tower(Maze *maze, Cell cell, const TowerKind *kind, const TowerStats *stats,
                       int32_t change);

/* Whether a tower of `kind` on `cell` turns a walkable cell into a wall. */
bool maze_is_tower_wall(const Maze *maze, const TowerKind *kind, Cell cell);

/* Returns a walker at the center of `cell`. */
Walker walker_make(const Maze *maze, Cell cell);

/* Advances `goal` as if the walker had reached it. Returns false if it is an exit. */
[[nodiscard]] bool walker_select_next_goal(Maze *maze, Walker *walker, Movement movement);

/* Moves `distance` cells along the path. Returns the distance left to the exit, which is 0 on
 * arrival. */
Fixed walker_advance(Maze *maze, Walker *walker, Movement movement, Fixed distance);

/* Chooses a new goal after the walls or the walker's Movement change. The walker may be on a cell
 * without a route, because a snapshot can give it a goal behind a wall. */
void walker_reroute(Maze *maze, Walker *walker, Movement movement);

/* Makes the nearest exit the walker's goal, whatever is in the way. */
void walker_take_off(const Maze *maze, Walker *walker);

/* Whether a walker on `cell` can reach an exit. */
bool maze_has_route(Maze *maze, Cell cell);

/* Returns `speed` as mud or a gate at `position` reduces it, rounded up. */
static inline Fixed maze_scale_speed(const Maze *maze, Point position, Fixed speed) {
    int32_t weight = maze->grid.weights[grid_get_node(&maze->grid, cell_from_point(position))];
    return weight <= WEIGHT_PLAIN ? speed : (speed * WEIGHT_PLAIN + weight - 1) / weight;
}
