#include "art/world/diorama_builder.h"

#include "art/world/cliffs.h"
#include "art/world/ground.h"
#include "art/world/keep_model.h"
#include "art/world/prop_placement.h"
#include "art/world/site_placement.h"
#include "art/world/terrain_border.h"
#include "base/integer_math.h"

#include <cglm/util.h>

/* On a map with more cells than this, the density of props is reduced in proportion. */
constexpr float FULL_DENSITY_CELLS_MAX = 900;
constexpr int32_t CELLS_PER_BATCH = 1000;

/* The hull excludes rock below HULL_HEIGHT_MIN, and land beyond HULL_MARGIN cells from the map. */
constexpr float HULL_HEIGHT_MIN = -1.2f;
constexpr float HULL_MARGIN = 2;
constexpr float KEEP_HULL_RADIUS = 1.6f;
constexpr int32_t HULL_AZIMUTH_COUNT = 16;
constexpr int32_t HULL_ELEVATION_COUNT = 3;
constexpr int32_t HULL_SAMPLES_MAX = 3000;

static_assert(HULL_AZIMUTH_COUNT * HULL_ELEVATION_COUNT <= DIORAMA_HULL_MAX);

/* Each pass takes one step for each batch. The first step computes the fields, and the last the
 * bounds. */
typedef enum {
    PASS_PROPS,
    PASS_FIRST_GROUND_LAYER,
    PASS_CLIFFS = PASS_FIRST_GROUND_LAYER + GROUND_LAYER_COUNT,
    PASS_COUNT
} DioramaPass;

struct DioramaBuilder {
    SceneryBuilder scenery;
    int32_t step_index, step_count;
};

/* Hull point i is the point that lies furthest along `directions[i]`. */
static void extend_hull(Diorama *diorama, const Vec3 *directions, Vec3 point) {
    for (int32_t i = 0; i < diorama->hull_count; i++)
        if (vec3_dot(vec3_sub(point, diorama->hull[i]), directions[i]) > 0)
            diorama->hull[i] = point;
}

static Vec3 get_keep_top(const BuildingSite *keep) {
    return (Vec3){keep->position.x, keep->position.y + KEEP_HEIGHT * keep->scale, keep->position.z};
}

static void compute_hull(Diorama *diorama) {
    Vec3 directions[HULL_AZIMUTH_COUNT * HULL_ELEVATION_COUNT];
    const Mesh *land = &diorama->land;
    diorama->hull_count = COUNT_OF(directions);
    for (int32_t i = 0; i < diorama->hull_count; i++) {
        float azimuth = TAU * (float)i / HULL_AZIMUTH_COUNT;
        int32_t elevation = i / HULL_AZIMUTH_COUNT - 1;
        directions[i] = (Vec3){sinf(azimuth), 1.3f * (float)elevation, cosf(azimuth)};
        diorama->hull[i] = land->vertices[0].position;
    }
    for (int32_t i = 0; i < land->vertex_count; i += 1 + land->vertex_count / HULL_SAMPLES_MAX) {
        Vec3 point = land->vertices[i].position;
        point.x = glm_clamp(point.x, -HULL_MARGIN, (float)diorama->width - 1 + HULL_MARGIN);
        point.z = glm_clamp(point.z, -HULL_MARGIN, (float)diorama->height - 1 + HULL_MARGIN);
        if (point.y > HULL_HEIGHT_MIN) extend_hull(diorama, directions, point);
    }
    const Vec3 *horizontal = &directions[HULL_AZIMUTH_COUNT];
    for (int32_t i = 0; i < diorama->keep_count; i++) {
        const BuildingSite *keep = &diorama->keeps[i];
        for (int32_t side = 0; side < HULL_AZIMUTH_COUNT; side++)
            extend_hull(diorama, directions,
                        vec3_add(keep->position, vec3_scale(horizontal[side], KEEP_HULL_RADIUS)));
        extend_hull(diorama, directions, get_keep_top(keep));
    }
}

static void compute_bounds(Diorama *diorama) {
    const Mesh *land = &diorama->land;
    diorama->bounds_min = diorama->bounds_max = land->vertices[0].position;
    for (int32_t i = 0; i < land->vertex_count; i++)
        bounds_add_point(&diorama->bounds_min, &diorama->bounds_max, &land->vertices[i].position);
    for (int32_t i = 0; i < diorama->keep_count; i++)
        diorama->bounds_max.y = glm_max(diorama->bounds_max.y, get_keep_top(&diorama->keeps[i]).y);
}

DioramaBuilder *diorama_builder_create(Diorama *diorama, const Map *map, const Theme *theme) {
    int32_t cell_count = map->width * map->height;
    *diorama = (Diorama){.theme = theme,
                         .width = map->width,
                         .height = map->height,
                         .cell_heights = NEW(float, cell_count),
                         .diagonal_roads = NEW(DiagonalRoad, cell_count)};
    DioramaBuilder *builder = NEW(DioramaBuilder, 1);
    SceneryBuilder *scenery = &builder->scenery;
    scenery_builder_init(scenery, theme, &diorama->land, 0);
    scenery->diorama = diorama;
    scenery->prop_density = glm_min(FULL_DENSITY_CELLS_MAX / (float)cell_count, 1);
    scenery->batch_count = 1 + cell_count / CELLS_PER_BATCH;
    builder->step_count = PASS_COUNT * scenery->batch_count + 2;

    TerrainPlan *plan = &scenery->plan;
    terrain_plan_init(plan, map);
    site_placement_place_buildings(plan, diorama);
    terrain_border_generate(plan);
    terrain_plan_compute_distances(plan);
    sample_grid_init(&scenery->grid, plan);
    for (int32_t i = 0; i < cell_count; i++) {
        Cell coords = {i % map->width, i / map->width};
        const PlanCell *cell = terrain_plan_get_cell(plan, coords.x, coords.y);
        diorama->cell_heights[i] = plan_cell_get_height(cell);
        if (cell->road_links >> PLAN_FIRST_DIAGONAL & 1)
            diorama->diagonal_roads[i] = DIAGONAL_MAIN;
        else if (terrain_plan_has_road_at_corner(plan, coords, PLAN_FIRST_DIAGONAL))
            diorama->diagonal_roads[i] = DIAGONAL_ANTI;
    }
    return builder;
}

static void run_pass(SceneryBuilder *scenery, int32_t pass) {
    if (pass == PASS_PROPS)
        prop_placement_add_props(scenery);
    else if (pass == PASS_CLIFFS)
        cliffs_add_rocks(scenery);
    else
        ground_build_layer(scenery, pass - PASS_FIRST_GROUND_LAYER);
}

bool diorama_builder_step(DioramaBuilder *builder) {
    SceneryBuilder *scenery = &builder->scenery;
    int32_t step_index = builder->step_index++;
    bool is_last = builder->step_index == builder->step_count;
    if (step_index == 0) {
        ground_compute_fields(scenery);
    } else if (is_last) {
        compute_hull(scenery->diorama);
        compute_bounds(scenery->diorama);
    } else {
        scenery->batch_index = (step_index - 1) % scenery->batch_count;
        run_pass(scenery, (step_index - 1) / scenery->batch_count);
    }
    return !is_last;
}

float diorama_builder_get_progress(const DioramaBuilder *builder) {
    return (float)builder->step_index / (float)builder->step_count;
}

void diorama_builder_destroy(DioramaBuilder *builder) {
    sample_grid_free(&builder->scenery.grid);
    terrain_plan_free(&builder->scenery.plan);
    free(builder);
}

void diorama_build(Diorama *diorama, const Map *map, const Theme *theme) {
    DioramaBuilder *builder = diorama_builder_create(diorama, map, theme);
    while (diorama_builder_step(builder)) continue;
    diorama_builder_destroy(builder);
}
