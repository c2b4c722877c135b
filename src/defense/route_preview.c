#include "defense/route_preview.h"

#include "defense/track.h"

/* Returns the length of the line times its mean weight, sampled at least twice per cell. */
static Fixed get_weighted_length(const Grid *grid, Point from, Point to) {
    Fixed length = point_distance(from, to);
    int64_t sample_count = 2 * (int64_t)fixed_floor(length + FIXED_ONE - 1), weight_sum = 0;
    for (int64_t i = 0; i < sample_count; i++) {
        Fixed offset = (Fixed)(length * (2 * i + 1) / (2 * sample_count));
        Point sample = point_move_toward(from, to, offset, length);
        weight_sum += grid->weights[grid_get_node(grid, cell_from_point(sample))];
    }
    return sample_count ? (Fixed)(length * weight_sum / (sample_count * WEIGHT_PLAIN)) : 0;
}

/* `grid` is nullptr for a route that terrain does not slow. */
static void append_cell(Route *route, const Grid *grid, Cell cell) {
    if (route->count > 0) {
        Point from = cell_get_center(route->cells[route->count - 1]), to = cell_get_center(cell);
        int64_t length = grid ? get_weighted_length(grid, from, to) : point_distance(from, to);
        route->walk_length = clamp32(route->walk_length + length, 0, INT32_MAX);
    }
    RESERVE(route->cells, route->capacity, route->count + 1);
    route->cells[route->count++] = cell;
}

void route_preview_compute(const Map *map, Maze *maze, int32_t entry, Movement movement,
                           Route *route) {
    route->count = route->walk_length = 0;
    append_cell(route, nullptr, map->entries[entry]);
    if (movement == MOVE_AIR) {
        append_cell(route, nullptr, track_get_air_exit(map, entry));
    } else if (maze) {
        Walker walker = walker_make(maze, map->entries[entry]);
        while (walker_select_next_goal(maze, &walker, movement))
            append_cell(route, &maze->grid, grid_get_cell(&maze->grid, walker.goal));
    } else {
        const Road *road = &map->roads[entry];
        for (int32_t i = 1; i < road->corner_count; i++)
            append_cell(route, nullptr, road->corners[i]);
    }
}
