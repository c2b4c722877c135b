/* The cheapest path to an exit from every node of a maze, for one Movement. One Dijkstra search
 * from the exits serves any number of walkers. */
#pragma once

#include "defense/maze/grid.h"

typedef struct {
    int32_t *next; /* The next goal from each node: itself at an exit, NO_NODE if it has no path. */
    Fixed *length; /* Of the remaining path, in cells. */
    int64_t *cost; /* Of the remaining path, weighted as the Movement defines. */
} FlowField;

/* Allocates the arrays, indexed by node, in `arena`. */
void flow_field_init(FlowField *field, const Grid *grid, Arena *arena);

/* Recomputes `field`. A step costs its length times the mean of `weights`, indexed by node, at its
 * two ends. `movement` must not be MOVE_GREEDY or MOVE_AIR. */
void flow_field_build(FlowField *field, const Grid *grid, const uint16_t *weights,
                      Movement movement);
