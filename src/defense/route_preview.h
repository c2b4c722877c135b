/* The path across the board, as drawn for the player and measured by the bot. */
#pragma once

#include "defense/defense_types.h"
#include "defense/maze/maze.h"

/* Implements defense_compute_route(). `maze` is nullptr on a road map. */
void route_preview_compute(const Map *map, Maze *maze, int32_t entry, Movement movement,
                           Route *route);
