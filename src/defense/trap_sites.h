/* The cells on which traps can be laid: those of the roads, or of the routes through a maze, except
 * for entries and exits.
 *
 * Memory: the arrays live in the arena given to trap_sites_init(). Nothing here is saved. */
#pragma once

#include "defense/maze/maze.h"
#include "defense/track.h"

constexpr int32_t NO_PASS = -1;

typedef struct {
    const Map *map;
    Cell *cells; /* In no particular order. */
    int32_t count;
    /* By cell in row-major order: the shortest distance along a route to its exit, or 0 if the cell
     * is not a site. */
    Fixed *exit_distances;
    /* On a road map, a linked list for each cell of its indexes into Track.passes. */
    int32_t *first_pass, *next_pass;
    /* In a maze, what the sites were computed from. */
    uint32_t movement_mask, route_version;
} TrapSites;

/* A maze has no sites until trap_sites_update_maze(). `map` must outlive `sites`. */
void trap_sites_init(TrapSites *sites, const Map *map, const Track *track, Arena *arena);

/* Makes the sites those of the routes from every entry, for each Movement with a bit in
 * `movement_mask`. It does nothing if neither the mask nor the maze has changed. */
void trap_sites_update_maze(TrapSites *sites, Maze *maze, uint32_t movement_mask);

static inline int32_t trap_sites_get_index(const TrapSites *sites, Cell cell) {
    return cell.y * sites->map->width + cell.x;
}

static inline Fixed trap_sites_get_exit_distance(const TrapSites *sites, Cell cell) {
    return sites->exit_distances[trap_sites_get_index(sites, cell)];
}

/* A route is within one of its sites for at least this distance, so a walker that is sampled at
 * this interval cannot skip it. */
constexpr Fixed TRAP_SAMPLE_DISTANCE = FIXED_ONE / 4;
