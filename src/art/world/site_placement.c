#include "art/world/site_placement.h"

#include "art/vector.h"

typedef enum : int32_t { SITE_SPACE_NONE, SITE_SPACE_ONE_CELL, SITE_SPACE_FULL } SiteSpace;

/* Returns the cell `forward` cells from `coords` in `direction`, and `lateral` cells sideways. */
static PlanCell *get_relative_cell(const TerrainPlan *plan, Cell coords, int32_t direction,
                                   int32_t forward, int32_t lateral) {
    Cell offset = PLAN_DIRECTIONS[direction];
    return terrain_plan_get_cell(plan, coords.x + offset.x * forward + offset.y * lateral,
                                 coords.y + offset.y * forward + offset.x * lateral);
}

/* Returns how much of the area in `direction`, three cells wide and `depth` deep, is free. */
static SiteSpace measure_space(const TerrainPlan *plan, Cell coords, int32_t direction,
                               int32_t depth) {
    SiteSpace space = SITE_SPACE_FULL;
    for (int32_t forward = 1; forward <= depth; forward++) {
        for (int32_t lateral = -1; lateral <= 1; lateral++) {
            const PlanCell *cell = get_relative_cell(plan, coords, direction, forward, lateral);
            if (!cell->is_playable && !cell->is_building_site) continue;
            if (forward == 1 && lateral == 0) return SITE_SPACE_NONE;
            space = SITE_SPACE_ONE_CELL;
        }
    }
    return space;
}

/* Prefers the most space, then the continuation of the road, then a direction with sky. */
static int32_t choose_direction(const TerrainPlan *plan, Cell coords, int32_t depth) {
    int32_t road_links = terrain_plan_get_cell(plan, coords.x, coords.y)->road_links;
    int32_t best_direction = 0, best_score = -1;
    for (int32_t direction = 0; direction < 4; direction++) {
        /* The opposite direction, and the diagonals on either side of it. */
        int32_t approach_mask = 1 << (direction ^ 2) |
                                1 << (PLAN_FIRST_DIAGONAL + (direction ^ 2)) |
                                1 << (PLAN_FIRST_DIAGONAL + (direction + 1) % 4);
        int32_t score = 4 * measure_space(plan, coords, direction, depth) +
                        2 * ((road_links & approach_mask) != 0) +
                        (get_relative_cell(plan, coords, direction, 1, 0)->terrain == TERRAIN_SKY);
        if (score <= best_score) continue;
        best_direction = direction;
        best_score = score;
    }
    return best_direction;
}

/* Reserves the cells of a building, and extends the road into them. At full size the building
 * stands `setback` cells from `coords`; with less space it has `reduced_scale`. */
static BuildingSite reserve_site(TerrainPlan *plan, Cell coords, int32_t depth, float setback,
                                 float reduced_scale) {
    int32_t direction = choose_direction(plan, coords, depth);
    SiteSpace space = measure_space(plan, coords, direction, depth);
    PlanCell *entrance = terrain_plan_get_cell(plan, coords.x, coords.y);
    bool is_full_size = space == SITE_SPACE_FULL;
    int32_t half_width = is_full_size ? 1 : 0;
    int32_t length = is_full_size ? depth : space == SITE_SPACE_ONE_CELL ? 1 : 0;
    for (int32_t forward = 1; forward <= length; forward++)
        for (int32_t lateral = -half_width; lateral <= half_width; lateral++)
            *get_relative_cell(plan, coords, direction, forward, lateral) =
                (PlanCell){.level = entrance->level, .is_building_site = true};
    entrance->road_links |= (uint8_t)(1 << direction);
    if (length > 0)
        get_relative_cell(plan, coords, direction, 1, 0)->road_links =
            (uint8_t)(1 << (direction ^ 2));
    float distance = is_full_size ? setback : (float)length;
    return (BuildingSite){
        .position = {(float)coords.x + (float)PLAN_DIRECTIONS[direction].x * distance,
                     TERRAIN_LEVEL_HEIGHT * (float)entrance->level - ROAD_DEPTH,
                     (float)coords.y + (float)PLAN_DIRECTIONS[direction].y * distance},
        .yaw = TAU / 4 * (float)(direction ^ 2),
        .scale = is_full_size ? 1 : reduced_scale};
}

static int32_t count_neighbors(const Cell *cells, int32_t count, Cell coords) {
    int32_t neighbor_count = 0;
    for (int32_t i = 0; i < count; i++)
        neighbor_count += abs(cells[i].x - coords.x) <= 1 && abs(cells[i].y - coords.y) <= 1;
    return neighbor_count;
}

/* Adjacent cells share one building, behind the cell with the most neighbors. Returns the number of
 * `entrances`. */
static int32_t choose_entrances(const Cell *cells, int32_t count, Cell *entrances) {
    int32_t entrance_count = 0;
    for (int32_t neighbor_count = count; neighbor_count > 0; neighbor_count--)
        for (int32_t i = 0; i < count; i++)
            if (count_neighbors(cells, count, cells[i]) == neighbor_count &&
                count_neighbors(entrances, entrance_count, cells[i]) == 0)
                entrances[entrance_count++] = cells[i];
    return entrance_count;
}

void site_placement_place_buildings(TerrainPlan *plan, Diorama *diorama) {
    const Map *map = plan->map;
    Cell entrances[MAP_ENTRIES_MAX] = {};
    diorama->keep_count = choose_entrances(map->exits, map->exit_count, entrances);
    for (int32_t i = 0; i < diorama->keep_count; i++)
        diorama->keeps[i] = reserve_site(plan, entrances[i], 3, 1.9f, 0.36f);
    diorama->gate_count = choose_entrances(map->entries, map->entry_count, entrances);
    for (int32_t i = 0; i < diorama->gate_count; i++)
        diorama->gates[i] = reserve_site(plan, entrances[i], 1, 0.98f, 0.42f);
}
