#include "art/world/terrain_plan.h"

#include "base/integer_math.h"

#include <math.h>

const Cell PLAN_DIRECTIONS[PLAN_DIRECTION_COUNT] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                                    {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

PlanCell *terrain_plan_get_cell(const TerrainPlan *plan, int32_t x, int32_t y) {
    int32_t column_count = plan->map->width + 2 * TERRAIN_PLAN_MARGIN;
    int32_t row_count = plan->map->height + 2 * TERRAIN_PLAN_MARGIN;
    return &plan->cells[clamp32(y + TERRAIN_PLAN_MARGIN, 0, row_count - 1) * column_count +
                        clamp32(x + TERRAIN_PLAN_MARGIN, 0, column_count - 1)];
}

PlanCell *terrain_plan_next_cell(const TerrainPlan *plan, Cell *coords) {
    if (++coords->x == plan->map->width + TERRAIN_PLAN_MARGIN)
        *coords = (Cell){-TERRAIN_PLAN_MARGIN, coords->y + 1};
    return coords->y < plan->map->height + TERRAIN_PLAN_MARGIN
               ? terrain_plan_get_cell(plan, coords->x, coords->y)
               : nullptr;
}

int32_t terrain_plan_count_nearby(const TerrainPlan *plan, Cell coords, int32_t radius,
                                  Terrain terrain) {
    int32_t count = 0;
    for (int32_t y = coords.y - radius; y <= coords.y + radius; y++)
        for (int32_t x = coords.x - radius; x <= coords.x + radius; x++)
            count += terrain_plan_get_cell(plan, x, y)->terrain == terrain;
    return count;
}

bool terrain_plan_has_waterfall_nearby(const TerrainPlan *plan, Cell coords, int32_t radius) {
    for (int32_t y = coords.y - radius; y <= coords.y + radius; y++)
        for (int32_t x = coords.x - radius; x <= coords.x + radius; x++)
            if (terrain_plan_get_cell(plan, x, y)->is_waterfall) return true;
    return false;
}

static int32_t find_direction(Cell step) {
    int32_t direction = 0;
    while (PLAN_DIRECTIONS[direction].x != step.x || PLAN_DIRECTIONS[direction].y != step.y)
        direction++;
    return direction;
}

bool terrain_plan_has_road_at_corner(const TerrainPlan *plan, Cell coords, int32_t diagonal) {
    Cell step = PLAN_DIRECTIONS[diagonal];
    int32_t road_links = terrain_plan_get_cell(plan, coords.x + step.x, coords.y)->road_links;
    return road_links >> find_direction((Cell){-step.x, step.y}) & 1;
}

float plan_cell_get_height(const PlanCell *cell) {
    float turf_height = TERRAIN_LEVEL_HEIGHT * (float)cell->level;
    if (cell->terrain == TERRAIN_WATER)
        return cell->road_links ? turf_height + 0.04f : WATER_HEIGHT;
    return cell->road_links || cell->terrain == TERRAIN_MUD ? turf_height - ROAD_DEPTH
                                                            : turf_height;
}

static void copy_tiles(TerrainPlan *plan) {
    const Map *map = plan->map;
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        cell->terrain = TERRAIN_SKY;
        if (!map_contains(map, coords.x, coords.y)) continue;
        const Tile *tile = map_get_tile(map, coords.x, coords.y);
        bool is_walked = tile->road || tile->entry || tile->exit;
        bool is_water_or_mud = tile->terrain == TERRAIN_WATER || tile->terrain == TERRAIN_MUD;
        cell->terrain = is_walked && !is_water_or_mud ? TERRAIN_GROUND : tile->terrain;
        cell->is_playable = is_walked || tile->terrain == TERRAIN_GROUND ||
                            (tile->terrain == TERRAIN_MUD && map_is_maze(map)) ||
                            (tile->terrain == TERRAIN_WATER && map->has_buildable_water);
        if (is_walked || (cell->terrain != TERRAIN_SKY && cell->terrain != TERRAIN_WATER))
            cell->level = tile->level;
    }
    for (int32_t i = 0; i < map->obstacle_count; i++) {
        Cell coords = map->obstacles[i].cell;
        PlanCell *cell = terrain_plan_get_cell(plan, coords.x, coords.y);
        cell->has_obstacle = true;
        cell->terrain = TERRAIN_GROUND;
        cell->is_playable = true;
    }
}

static void link_road(TerrainPlan *plan, const Road *road) {
    Cell coords = road->corners[0];
    for (int32_t i = 1; i < road->corner_count; i++) {
        Cell to = road->corners[i];
        while (coords.x != to.x || coords.y != to.y) {
            int32_t direction = find_direction(cell_get_step(coords, to));
            terrain_plan_get_cell(plan, coords.x, coords.y)->road_links |=
                (uint8_t)(1 << direction);
            coords = (Cell){coords.x + PLAN_DIRECTIONS[direction].x,
                            coords.y + PLAN_DIRECTIONS[direction].y};
            terrain_plan_get_cell(plan, coords.x, coords.y)->road_links |=
                (uint8_t)(1 << (direction ^ 2));
        }
    }
}

static void relax_distances(PlanCell *cell, const PlanCell *neighbor, float step_length) {
    cell->sky_distance = fminf(cell->sky_distance, neighbor->sky_distance + step_length);
    cell->route_distance = fminf(cell->route_distance, neighbor->route_distance + step_length);
    cell->playable_distance =
        fminf(cell->playable_distance, neighbor->playable_distance + step_length);
}

/* A chamfer distance transform: one forward sweep over the rows, and one backward. */
void terrain_plan_compute_distances(TerrainPlan *plan) {
    const Map *map = plan->map;
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        bool is_walkable = cell->terrain != TERRAIN_WATER && !cell->has_obstacle;
        bool is_route =
            cell->is_playable && (cell->road_links || (map_is_maze(map) && is_walkable));
        cell->sky_distance = cell->terrain == TERRAIN_SKY ? 0 : BOARD_SIDE_MAX;
        cell->route_distance = is_route ? 0 : BOARD_SIDE_MAX;
        cell->playable_distance = cell->is_playable ? 0 : BOARD_SIDE_MAX;
    }
    for (int32_t sweep = 1; sweep >= -1; sweep -= 2) {
        for (Cell coords = {-TERRAIN_PLAN_MARGIN - 1, -TERRAIN_PLAN_MARGIN};
             terrain_plan_next_cell(plan, &coords);) {
            int32_t x = sweep > 0 ? coords.x : map->width - 1 - coords.x;
            int32_t y = sweep > 0 ? coords.y : map->height - 1 - coords.y;
            PlanCell *cell = terrain_plan_get_cell(plan, x, y);
            relax_distances(cell, terrain_plan_get_cell(plan, x - sweep, y), 1);
            for (int32_t dx = -1; dx <= 1; dx++)
                relax_distances(cell, terrain_plan_get_cell(plan, x + dx, y - sweep),
                                dx ? 1.41f : 1);
        }
    }
}

void terrain_plan_init(TerrainPlan *plan, const Map *map) {
    plan->map = map;
    plan->cells = NEW(PlanCell, (map->width + 2 * TERRAIN_PLAN_MARGIN) *
                                    (map->height + 2 * TERRAIN_PLAN_MARGIN));
    copy_tiles(plan);
    for (int32_t i = 0; i < map->road_count; i++) link_road(plan, &map->roads[i]);
}

void terrain_plan_free(TerrainPlan *plan) {
    free(plan->cells);
}
