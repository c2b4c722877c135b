#include "defense/maze/grid.h"

#include "defense/maze/node_heap.h"

#include <string.h>

static_assert((BOARD_SIDE_MAX + 2) * (BOARD_SIDE_MAX + 2) < 1 << NODE_BITS,
              "a NodeHeap holds any node");

void grid_init(Grid *grid, const Map *map, Arena *arena) {
    int32_t stride = map->width + 2, count = stride * (map->height + 2);
    int32_t queue_capacity = count * DIRECTION_COUNT;
    *grid = (Grid){
        .map = map,
        .stride = stride,
        .node_count = count,
        /* Diagonal i lies between the orthogonal directions i and i + 1. */
        .offsets = {1, stride, -1, -stride, stride + 1, stride - 1, -stride - 1, -stride + 1},
        .weights = ARENA_NEW(arena, uint16_t, count),
        .xs = ARENA_NEW(arena, uint8_t, count),
        .ys = ARENA_NEW(arena, uint8_t, count),
        .exit_distance_squared = ARENA_NEW(arena, int32_t, count),
        .visited = ARENA_NEW(arena, uint8_t, count),
        .queue = ARENA_NEW(arena, int64_t, queue_capacity),
    };
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            int32_t node = grid_get_node(grid, cell);
            grid->xs[node] = (uint8_t)cell.x;
            grid->ys[node] = (uint8_t)cell.y;
            grid->exit_distance_squared[node] =
                cell_distance_squared(cell, map_find_nearest_exit(map, cell));
        }
    }
}

bool grid_is_line_clear(const Grid *grid, Point from, Point to, int32_t max_weight) {
    /* Step along the major axis u, and test the cells near the line on the minor axis v. */
    bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    if (is_steep) from = (Point){from.y, from.x}, to = (Point){to.y, to.x};
    int32_t u_offset = is_steep ? grid->stride : 1, v_offset = is_steep ? 1 : grid->stride;
    int64_t du = to.x - from.x, dv = to.y - from.y;
    int32_t u_step = du < 0 ? -1 : 1, v_step = dv < 0 ? -1 : 1;
    du *= u_step, dv *= v_step;
    /* A cell touches the line if its cross product is within this, with du / 8 as a margin. */
    int64_t max_cross = ((du + dv) / 2 + du / 8) * FIXED_ONE;

    Cell first = cell_from_point(from), last = cell_from_point(to);
    for (int32_t u = first.x, first_v = first.y; u != last.x + u_step; u += u_step) {
        int64_t run = (int64_t)(fixed_from_int(u) - from.x) * u_step;
        for (int32_t v = first_v; v != last.y + v_step; v += v_step) {
            int64_t cross = (int64_t)(fixed_from_int(v) - from.y) * v_step * du - run * dv;
            if (cross > max_cross) break;
            if (cross < -max_cross) {
                first_v = v + v_step;
                continue;
            }
            int32_t weight = grid->weights[(u + 1) * u_offset + (v + 1) * v_offset];
            if (weight == WEIGHT_WALL || weight > max_weight) return false;
        }
    }
    return true;
}

bool grid_may_disconnect(const Grid *grid, int32_t node) {
    /* The open neighbors stay connected around `node` if their ring has at most one gap. */
    int gap_count = 0;
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++)
        gap_count += grid_can_step(grid, node, direction) &&
                     !grid_can_step(grid, node, ORTHOGONAL_COUNT + direction);
    return gap_count > 1;
}

const uint8_t *grid_find_reachable(const Grid *grid, int32_t wall) {
    memset(grid->visited, 0, (size_t)grid->node_count);
    int32_t count = 0;
    for (int32_t i = 0; i < grid->map->exit_count; i++) {
        int32_t exit = grid_get_node(grid, grid->map->exits[i]);
        grid->visited[exit] = true;
        grid->queue[count++] = exit;
    }
    while (count > 0) {
        int32_t node = (int32_t)grid->queue[--count];
        for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
            int32_t neighbor = node + grid->offsets[direction];
            if (grid->visited[neighbor] || neighbor == wall ||
                !grid_can_step(grid, node, direction))
                continue;
            grid->visited[neighbor] = true;
            grid->queue[count++] = neighbor;
        }
    }
    return grid->visited;
}
