/* The island cell by cell: the map, plus a margin for the land that is generated around it.
 *
 * Memory model. A plan owns `cells` and borrows `map`. Coordinates are those of the map, so the
 * margin starts at -TERRAIN_PLAN_MARGIN. */
#pragma once

#include "defense/pack/pack.h"

constexpr int32_t TERRAIN_PLAN_MARGIN = 7;
constexpr int32_t TERRAIN_LEVEL_COUNT = 4;

/* In cells. The turf of level 0 is at height 0. */
constexpr float TERRAIN_LEVEL_HEIGHT = 0.38f;
constexpr float ROAD_DEPTH = 0.06f;
constexpr float WATER_HEIGHT = -0.22f;

typedef struct {
    uint8_t terrain, level;
    uint8_t road_links;    /* Bit i is set if the road continues toward PLAN_DIRECTIONS[i]. */
    bool has_obstacle;     /* The cell is ground, and the scene draws a prop on it. */
    bool is_playable;      /* Towers or enemies stand here, so scenery must not. */
    bool is_building_site; /* Under a gate or a keep. */
    bool is_waterfall; /* Water that falls off the island, or the sky cell that it falls into. */
    /* In cells, from center to center, to the nearest cell of each type. */
    float sky_distance, route_distance, playable_distance;
} PlanCell;

typedef struct {
    const Map *map;
    PlanCell *cells;
} TerrainPlan;

constexpr int32_t PLAN_FIRST_DIAGONAL = 4;
constexpr int32_t PLAN_DIRECTION_COUNT = 8;

/* Below PLAN_FIRST_DIAGONAL, element i is the direction that an object faces after i quarter turns.
 * Element PLAN_FIRST_DIAGONAL + i is an eighth of a turn further. The opposite of any i is i ^ 2.
 */
extern const Cell PLAN_DIRECTIONS[PLAN_DIRECTION_COUNT];

/* Copies the tiles and roads of `map`. The margin is sky, and the distances are not yet set. */
void terrain_plan_init(TerrainPlan *plan, const Map *map);
void terrain_plan_free(TerrainPlan *plan);

/* Sets the distances of every cell. Runs after the last change to the terrain. */
void terrain_plan_compute_distances(TerrainPlan *plan);

/* Coordinates beyond the margin are clamped to the outermost cells, which are always sky. */
PlanCell *terrain_plan_get_cell(const TerrainPlan *plan, int32_t x, int32_t y);

/* Advances `coords` in row-major order, and returns that cell, or nullptr after the last. */
PlanCell *terrain_plan_next_cell(const TerrainPlan *plan, Cell *coords);

/* Visits every cell, declaring the Cell `coords` and the PlanCell pointer `cell`. */
#define FOR_EACH_PLAN_CELL(plan, coords, cell)                                                     \
    for (Cell coords = {-TERRAIN_PLAN_MARGIN - 1, -TERRAIN_PLAN_MARGIN};                           \
         (coords).y == -TERRAIN_PLAN_MARGIN;)                                                      \
        for (PlanCell * (cell); ((cell) = terrain_plan_next_cell((plan), &(coords)));)

/* Counts the cells with `terrain` in the square that extends `radius` cells around `coords`. */
int32_t terrain_plan_count_nearby(const TerrainPlan *plan, Cell coords, int32_t radius,
                                  Terrain terrain);

/* Returns whether that square has a cell with `is_waterfall`. */
bool terrain_plan_has_waterfall_nearby(const TerrainPlan *plan, Cell coords, int32_t radius);

/* Returns whether a diagonal road passes through the corner of the cell at `coords` that lies in
 * the direction `diagonal`, without entering that cell. */
bool terrain_plan_has_road_at_corner(const TerrainPlan *plan, Cell coords, int32_t diagonal);

/* Returns the height at which objects stand: on a bridge, a road, the water or the turf. */
float plan_cell_get_height(const PlanCell *cell);
