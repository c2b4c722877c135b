#include "art/world/terrain_border.h"

#include "art/world/noise.h"
#include "base/integer_math.h"

#include <math.h>

constexpr int32_t WATERFALL_SPACING = 7; /* In cells. */

static bool has_rectangular_outline(const Map *map) {
    int32_t land_cell_count = 0;
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++)
            if (x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1)
                land_cell_count += map_get_tile(map, x, y)->terrain != TERRAIN_SKY;
    return land_cell_count > map->width + map->height;
}

/* Behind the board, forests and rocks rise in terraces. In front, the border is narrow and low. */
static void add_surrounding_land(TerrainPlan *plan) {
    const Map *map = plan->map;
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        Cell edge = {clamp32(coords.x, 0, map->width - 1), clamp32(coords.y, 0, map->height - 1)};
        const PlanCell *source = terrain_plan_get_cell(plan, edge.x, edge.y);
        if (cell->terrain != TERRAIN_SKY || source->terrain == TERRAIN_SKY) continue;
        float x = (float)coords.x, y = (float)coords.y;
        float distance = hypotf(x - (float)edge.x, y - (float)edge.y);
        bool is_behind = coords.x < 0 || coords.y < 0;
        float hill_noise = noise_sample(x, y, 3.3f, 1), forest_noise = noise_sample(x, y, 2.6f, 2);
        if (distance > (is_behind ? 1.6f + 2.2f * hill_noise : 1 + 1.5f * hill_noise)) continue;
        if (source->terrain == TERRAIN_WATER) {
            if (distance < 2.5f) cell->terrain = TERRAIN_WATER;
            continue;
        }
        cell->level = source->level;
        cell->terrain = TERRAIN_GROUND;
        if (distance < 1.2f && (!is_behind || hill_noise > 0.45f)) continue;
        if (forest_noise > (is_behind ? 0.42f : 0.55f)) cell->terrain = TERRAIN_TREES;
        if (forest_noise < 0.3f) cell->terrain = TERRAIN_ROCK;
        if (!is_behind) continue;
        if (forest_noise > 0.3f && forest_noise < 0.42f && distance < 2.5f)
            cell->terrain = TERRAIN_HOUSE;
        cell->level = (uint8_t)min32(cell->level + (int32_t)(distance * (0.4f + 0.6f * hill_noise)),
                                     TERRAIN_LEVEL_COUNT - 1);
    }
}

/* A map without a landmark gets two, behind the board. */
static void add_landmarks(TerrainPlan *plan) {
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        if (cell->terrain == TERRAIN_LANDMARK) return;
    }
    for (int32_t i = 1; i < 5; i += 2) {
        PlanCell *cell = terrain_plan_get_cell(plan, plan->map->width * i / 4, -2);
        if (cell->terrain != TERRAIN_WATER && !cell->is_building_site &&
            terrain_plan_get_cell(plan, plan->map->width * i / 4, -1)->terrain != TERRAIN_SKY)
            *cell = (PlanCell){.terrain = TERRAIN_LANDMARK, .level = 1};
    }
}

/* A stream always falls off the edge, across its whole width. A lake does so only at intervals. */
static void place_waterfalls(TerrainPlan *plan) {
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        if (cell->terrain != TERRAIN_WATER) continue;
        for (int32_t direction = 0; direction < 4; direction++) {
            Cell offset = PLAN_DIRECTIONS[direction];
            PlanCell *below = terrain_plan_get_cell(plan, coords.x + offset.x, coords.y + offset.y);
            if (below->terrain != TERRAIN_SKY) continue;
            bool is_stream = terrain_plan_count_nearby(plan, coords, 2, TERRAIN_WATER) <= 7;
            bool is_open =
                terrain_plan_count_nearby(plan, (Cell){coords.x + offset.x, coords.y + offset.y}, 1,
                                          TERRAIN_SKY) >= 6;
            if (is_stream ||
                (is_open && !terrain_plan_has_waterfall_nearby(plan, coords, WATERFALL_SPACING)))
                below->is_waterfall = true;
            cell->is_waterfall |= below->is_waterfall;
        }
    }
}

static void add_banks(TerrainPlan *plan) {
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        if (cell->terrain != TERRAIN_SKY || cell->is_waterfall) continue;
        for (int32_t direction = 0; direction < 4; direction++) {
            const PlanCell *neighbor =
                terrain_plan_get_cell(plan, coords.x + PLAN_DIRECTIONS[direction].x,
                                      coords.y + PLAN_DIRECTIONS[direction].y);
            if (neighbor->terrain != TERRAIN_WATER || neighbor->is_waterfall) continue;
            bool is_rocky = noise_sample((float)coords.x, (float)coords.y, 2, 3) > 0.6f;
            cell->terrain = is_rocky ? TERRAIN_ROCK : TERRAIN_GROUND;
        }
    }
}

void terrain_border_generate(TerrainPlan *plan) {
    if (has_rectangular_outline(plan->map)) {
        add_surrounding_land(plan);
        add_landmarks(plan);
    }
    place_waterfalls(plan);
    add_banks(plan);
}
