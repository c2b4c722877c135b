#include "defense/maze/maze.h"

#include "base/integer_math.h"

Maze *maze_create(const Map *map, const Rules *rules, Arena *arena) {
    Maze *maze = ARENA_NEW(arena, Maze, 1);
    Grid *grid = &maze->grid;
    maze->rules = rules;
    grid_init(grid, map, arena);
    for (Movement movement = 0; movement < MOVE_AIR; movement++)
        if (movement != MOVE_GREEDY) flow_field_init(&maze->fields[movement], grid, arena);
    greedy_paths_init(&maze->greedy_paths, grid, arena);
    maze->towers_in_range = ARENA_NEW(arena, int32_t, grid->node_count);
    maze->is_avoided_gate = ARENA_NEW(arena, bool, grid->node_count);
    maze->avoidance_weights = ARENA_NEW(arena, uint16_t, grid->node_count);
    maze_clear(maze);
    return maze;
}

void maze_free(Maze *maze) {
    if (maze) greedy_paths_free(&maze->greedy_paths);
}

static void invalidate_routes(Maze *maze) {
    maze->valid_field_mask = 0;
    maze->route_version++;
    greedy_paths_clear(&maze->greedy_paths, &maze->grid);
}

static uint16_t get_terrain_weight(const Maze *maze, Cell cell) {
    const Tile *tile = map_get_tile(maze->grid.map, cell.x, cell.y);
    if (tile->terrain == TERRAIN_MUD) return (uint16_t)maze->rules->mud_weight_percent;
    bool is_walkable = tile->terrain == TERRAIN_GROUND || tile->entry || tile->exit;
    return is_walkable ? WEIGHT_PLAIN : WEIGHT_WALL;
}

void maze_clear(Maze *maze) {
    Grid *grid = &maze->grid;
    for (Cell cell = {0, 0}; cell.y < grid->map->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->map->width; cell.x++) {
            grid->weights[grid_get_node(grid, cell)] = get_terrain_weight(maze, cell);
            maze->towers_in_range[grid_get_node(grid, cell)] = 0;
            maze->is_avoided_gate[grid_get_node(grid, cell)] = false;
        }
    }
    invalidate_routes(maze);
}

void maze_update_terrain(Maze *maze, Cell cell) {
    maze->grid.weights[grid_get_node(&maze->grid, cell)] = get_terrain_weight(maze, cell);
    invalidate_routes(maze);
}

bool maze_is_tower_wall(const Maze *maze, const TowerKind *kind, Cell cell) {
    return kind->walk_weight_percent == WEIGHT_WALL &&
           map_get_foundation(maze->grid.map, kind, cell) == FOUNDATION_GROUND;
}

/* A tower never makes its cell easier to cross than the terrain is. */
static uint16_t get_tower_weight(const Maze *maze, const TowerKind *kind, Cell cell) {
    uint16_t terrain_weight = get_terrain_weight(maze, cell);
    if (terrain_weight == WEIGHT_WALL || maze_is_tower_wall(maze, kind, cell)) return WEIGHT_WALL;
    return (uint16_t)max32(kind->walk_weight_percent, terrain_weight);
}

void maze_update_tower(Maze *maze, Cell cell, const TowerKind *kind, const TowerStats *stats,
                       int32_t change) {
    Grid *grid = &maze->grid;
    grid->weights[grid_get_node(grid, cell)] =
        change > 0 ? get_tower_weight(maze, kind, cell) : get_terrain_weight(maze, cell);
    int32_t ignored_weight = maze->rules->mechanics.avoids_all_gates ? WEIGHT_WALL : WEIGHT_PLAIN;
    maze->is_avoided_gate[grid_get_node(grid, cell)] =
        change > 0 && kind->walk_weight_percent > ignored_weight;
    invalidate_routes(maze);
    if (stats->values[STAT_RATE] == 0 || !stats->values[STAT_HITS_GROUND]) return;

    Fixed range = map_apply_height(grid->map, cell, stats->values[STAT_RANGE]);
    CellBounds bounds = map_get_circle_bounds(grid->map, cell_get_center(cell), range);
    for (Cell other = bounds.low; other.y <= bounds.high.y; other.y++)
        for (other.x = bounds.low.x; other.x <= bounds.high.x; other.x++)
            if (point_distance_squared(cell_get_center(other), cell_get_center(cell)) <=
                fixed_square(range))
                maze->towers_in_range[grid_get_node(grid, other)] += change;
}

static const uint16_t *compute_avoidance_weights(Maze *maze) {
    const Grid *grid = &maze->grid;
    for (int32_t node = 0; node < grid->node_count; node++) {
        if (grid->weights[node] == WEIGHT_WALL) continue;
        Cell cell = grid_get_cell(grid, node);
        int64_t weight = WEIGHT_PLAIN;
        weight += (int64_t)maze->towers_in_range[node] * maze->rules->avoidance.per_tower_in_range;
        if (map_get_tile(grid->map, cell.x, cell.y)->terrain == TERRAIN_MUD)
            weight += maze->rules->avoidance.mud;
        else if (maze->is_avoided_gate[node])
            weight += maze->rules->avoidance.gate;
        maze->avoidance_weights[node] = (uint16_t)clamp32(weight, WEIGHT_PLAIN, UINT16_MAX);
    }
    return maze->avoidance_weights;
}

static const FlowField *get_flow_field(Maze *maze, Movement movement) {
    if (!(maze->valid_field_mask & 1U << movement)) {
        maze->valid_field_mask |= 1U << movement;
        flow_field_build(&maze->fields[movement], &maze->grid,
                         movement == MOVE_WEIGHTED ? compute_avoidance_weights(maze)
                                                   : maze->grid.weights,
                         movement);
    }
    return &maze->fields[movement];
}

static Walker make_walker_with_goal(Point position, int32_t node) {
    return (Walker){.position = position, .goal = node, .path_start = node};
}

Walker walker_make(const Maze *maze, Cell cell) {
    return make_walker_with_goal(cell_get_center(cell), grid_get_node(&maze->grid, cell));
}

bool walker_select_next_goal(Maze *maze, Walker *walker, Movement movement) {
    if (movement == MOVE_GREEDY) {
        GreedyPath path = greedy_paths_find(&maze->greedy_paths, &maze->grid, walker->path_start);
        if (walker->path_step + 1 >= path.count) return false;
        walker->goal =
            greedy_paths_get_node(&maze->greedy_paths, &maze->grid, path, ++walker->path_step);
        return true;
    }
    int32_t next = get_flow_field(maze, movement)->next[walker->goal];
    if (next == walker->goal || next == NO_NODE) return false;
    walker->goal = next;
    return true;
}

static Fixed get_length_after_goal(Maze *maze, const Walker *walker, Movement movement) {
    if (movement != MOVE_GREEDY) return get_flow_field(maze, movement)->length[walker->goal];
    GreedyPath path = greedy_paths_find(&maze->greedy_paths, &maze->grid, walker->path_start);
    return fixed_from_int(max32(path.count - 1 - walker->path_step, 0));
}

Fixed walker_advance(Maze *maze, Walker *walker, Movement movement, Fixed distance) {
    for (;;) {
        Point goal = cell_get_center(grid_get_cell(&maze->grid, walker->goal));
        Fixed goal_distance = point_distance(walker->position, goal);
        /* On a diagonal, a step of one unit would round to none. Only a slow makes a step that
         * short, so this belongs to the mechanic of slows, which migrated runs turn off. */
        Fixed step = distance + (distance == 1 && maze->rules->mechanics.separate_effect_timers &&
                                 goal.x != walker->position.x && goal.y != walker->position.y);
        walker->position = point_move_toward(walker->position, goal, step, goal_distance);
        if (distance < goal_distance)
            return goal_distance - distance + get_length_after_goal(maze, walker, movement);
        distance -= goal_distance;
        if (!walker_select_next_goal(maze, walker, movement)) return 0;
    }
}

/* Heads for the nearest adjacent cell that has a route, or else for an exit. */
static void return_to_route(Maze *maze, Walker *walker) {
    CellBounds bounds = map_get_circle_bounds(maze->grid.map, walker->position, FIXED_ONE);
    int64_t nearest = INT64_MAX;
    walker_take_off(maze, walker);
    for (Cell cell = bounds.low; cell.y <= bounds.high.y; cell.y++) {
        for (cell.x = bounds.low.x; cell.x <= bounds.high.x; cell.x++) {
            int64_t squared = point_distance_squared(walker->position, cell_get_center(cell));
            if (squared >= nearest || !maze_has_route(maze, cell)) continue;
            nearest = squared;
            *walker = make_walker_with_goal(walker->position, grid_get_node(&maze->grid, cell));
        }
    }
}

void walker_reroute(Maze *maze, Walker *walker, Movement movement) {
    if (!maze_has_route(maze, cell_from_point(walker->position))) {
        return_to_route(maze, walker);
        return;
    }
    /* The center of the walker's own cell is always a safe goal. It skips that detour if the line
     * to the following goal is clear, and that goal is its current one or it moves at any angle. */
    Walker via_center = make_walker_with_goal(
        walker->position, grid_get_node(&maze->grid, cell_from_point(walker->position)));
    Walker direct = via_center;
    bool skips_center =
        walker_select_next_goal(maze, &direct, movement) &&
        (direct.goal == walker->goal || movement == MOVE_ANY_ANGLE) &&
        grid_is_line_clear(&maze->grid, walker->position,
                           cell_get_center(grid_get_cell(&maze->grid, direct.goal)), UINT16_MAX);
    *walker = skips_center ? direct : via_center;
}

void walker_take_off(const Maze *maze, Walker *walker) {
    Cell exit = map_find_nearest_exit(maze->grid.map, cell_from_point(walker->position));
    *walker = make_walker_with_goal(walker->position, grid_get_node(&maze->grid, exit));
}

bool maze_has_route(Maze *maze, Cell cell) {
    return get_flow_field(maze, MOVE_FOUR_WAY)->next[grid_get_node(&maze->grid, cell)] != NO_NODE;
}
