#include "bot/defense/wall_plan.h"

#include "base/integer_math.h"

static constexpr int32_t UNREACHED = INT32_MAX / 4;
static constexpr int32_t WALL_CELLS_PER_STEP_MAX = 3;

typedef enum {
    WALL_CELL_SOLID,
    WALL_CELL_FREE,
    WALL_CELL_UNBUILDABLE,
    WALL_CELL_PLANNED
} WallCellState;

/* The board with a solid border, so that every cell has four neighbors. */
typedef struct {
    const Map *map;
    int32_t stride, size;
    int32_t neighbor_offsets[4];
    uint8_t *states;
    int32_t *queue, *from_exits, *from_entries;
} WallGrid;

int32_t wall_get_ring(const Map *map, Cell cell) {
    int32_t ring = INT32_MAX;
    for (const Cell *exit = map->exits; exit < map->exits + map->exit_count; exit++) {
        ring = min32(ring, max32(abs(cell.x - exit->x), abs(cell.y - exit->y)));
    }
    return ring;
}

static int32_t get_cell_index(const WallGrid *grid, Cell cell) {
    return (cell.y + 1) * grid->stride + cell.x + 1;
}

static Cell get_cell(const WallGrid *grid, int32_t index) {
    return (Cell){index % grid->stride - 1, index / grid->stride - 1};
}

static WallCellState get_cell_state(const Defense *game, Cell cell) {
    const Tile *tile = map_get_tile(defense_get_map(game), cell.x, cell.y);
    const Tower *tower = defense_get_tower_at(game, cell.x, cell.y);
    if (tower) {
        return defense_get_pack(game)->towers[tower->kind].walk_weight_percent
                   ? WALL_CELL_UNBUILDABLE
                   : WALL_CELL_SOLID;
    }
    if (tile_is_buildable(tile)) return WALL_CELL_FREE;
    return tile->terrain == TERRAIN_GROUND || tile->terrain == TERRAIN_MUD ? WALL_CELL_UNBUILDABLE
                                                                           : WALL_CELL_SOLID;
}

static void compute_distances(const WallGrid *grid, const Cell *starts, int32_t count,
                              int32_t *distances) {
    for (int32_t i = 0; i < grid->size; i++) distances[i] = UNREACHED;
    for (int32_t i = 0; i < count; i++) {
        grid->queue[i] = get_cell_index(grid, starts[i]);
        distances[grid->queue[i]] = 0;
    }
    for (int32_t head = 0; head < count; head++) {
        for (int direction = 0; direction < 4; direction++) {
            int32_t next = grid->queue[head] + grid->neighbor_offsets[direction];
            bool open =
                grid->states[next] == WALL_CELL_FREE || grid->states[next] == WALL_CELL_UNBUILDABLE;
            if (!open || distances[next] != UNREACHED) continue;
            distances[next] = distances[grid->queue[head]] + 1;
            grid->queue[count++] = next;
        }
    }
}

/* Returns the mean distance from an entry to an exit, or UNREACHED if any entry is cut off. */
static int32_t get_mean_path_length(const WallGrid *grid) {
    const Map *map = grid->map;
    compute_distances(grid, map->exits, map->exit_count, grid->from_exits);
    int32_t sum = 0;
    for (int32_t i = 0; i < map->entry_count; i++) {
        int32_t distances = grid->from_exits[get_cell_index(grid, map->entries[i])];
        if (distances == UNREACHED) return UNREACHED;
        sum += distances;
    }
    return sum / map->entry_count;
}

/* Flood-fills from the exits, and plans a wall cell wherever the fill meets the ring. Where the
 * ring is unbuildable, as on mud, the fill continues and the wall goes around it. */
static void close_ring(const WallGrid *grid, int32_t ring) {
    int32_t count = grid->map->exit_count, *visited = grid->from_entries;
    for (int32_t i = 0; i < count; i++) {
        grid->queue[i] = get_cell_index(grid, grid->map->exits[i]);
        visited[grid->queue[i]] = true;
    }
    for (int32_t head = 0; head < count; head++) {
        for (int direction = 0; direction < 4; direction++) {
            int32_t next = grid->queue[head] + grid->neighbor_offsets[direction];
            if (visited[next] || grid->states[next] == WALL_CELL_SOLID) continue;
            visited[next] = true;
            if (grid->states[next] == WALL_CELL_FREE &&
                wall_get_ring(grid->map, get_cell(grid, next)) >= ring) {
                grid->states[next] = WALL_CELL_PLANNED;
            } else {
                grid->queue[count++] = next;
            }
        }
    }
}

static int32_t get_min_neighbor_distance(const WallGrid *grid, const int32_t *distances,
                                         int32_t index) {
    int32_t nearest = UNREACHED;
    for (int direction = 0; direction < 4; direction++)
        nearest = min32(nearest, distances[index + grid->neighbor_offsets[direction]]);
    return nearest;
}

static void open_best_gap(const WallGrid *grid) {
    const Map *map = grid->map;
    compute_distances(grid, map->exits, map->exit_count, grid->from_exits);
    Cell outside[MAP_ENTRIES_MAX];
    int32_t outside_count = 0;
    for (int32_t i = 0; i < map->entry_count; i++) {
        bool cut_off = grid->from_exits[get_cell_index(grid, map->entries[i])] == UNREACHED;
        if (cut_off) outside[outside_count++] = map->entries[i];
    }
    compute_distances(grid, outside, outside_count, grid->from_entries);
    int32_t gap_index = -1, longest = 0;
    for (int32_t i = 0; i < grid->size; i++) {
        if (grid->states[i] != WALL_CELL_PLANNED) continue;
        int32_t length = get_min_neighbor_distance(grid, grid->from_exits, i) +
                         get_min_neighbor_distance(grid, grid->from_entries, i);
        if (length < UNREACHED && length > longest) gap_index = i, longest = length;
    }
    if (gap_index >= 0) grid->states[gap_index] = WALL_CELL_FREE;
}

bool wall_plan_ring(const Defense *game, int32_t ring, WallPlan *wall) {
    const Map *map = defense_get_map(game);
    Arena arena = {};
    int32_t stride = map->width + 2, size = stride * (map->height + 2);
    WallGrid grid = {map,
                     stride,
                     size,
                     {1, -1, stride, -stride},
                     ARENA_NEW(&arena, uint8_t, size),
                     ARENA_NEW(&arena, int32_t, size),
                     ARENA_NEW(&arena, int32_t, size),
                     ARENA_NEW(&arena, int32_t, size)};
    for (Cell cell = {}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            grid.states[get_cell_index(&grid, cell)] = (uint8_t)get_cell_state(game, cell);
        }
    }
    int32_t before = get_mean_path_length(&grid);
    close_ring(&grid, ring);
    open_best_gap(&grid);
    int32_t after = get_mean_path_length(&grid);
    wall->count = 0;
    for (int32_t i = 0; i < size; i++) {
        if (grid.states[i] != WALL_CELL_PLANNED) continue;
        RESERVE(wall->cells, wall->capacity, wall->count + 1);
        wall->cells[wall->count++] = get_cell(&grid, i);
    }
    arena_free(&arena);
    return wall->count && after != UNREACHED &&
           (after - before) * WALL_CELLS_PER_STEP_MAX >= wall->count;
}
