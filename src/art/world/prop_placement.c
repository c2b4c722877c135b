#include "art/world/prop_placement.h"

#include "art/world/building_props.h"
#include "art/world/landmark_props.h"
#include "art/world/nature_props.h"
#include "art/world/noise.h"
#include "art/world/tree_props.h"

#include <cglm/util.h>

/* Returns the height above which a prop would hide the route from a camera pitched at 35 degrees.
 */
static float get_max_prop_height(const PlanCell *cell) {
    return glm_clamp(0.1f + 0.75f * cell->route_distance - 0.4f * plan_cell_get_height(cell), 0.45f,
                     2.6f);
}

static const PlanCell *get_neighbor(const SceneryBuilder *builder, Cell coords, int32_t direction) {
    return terrain_plan_get_cell(&builder->plan, coords.x + PLAN_DIRECTIONS[direction].x,
                                 coords.y + PLAN_DIRECTIONS[direction].y);
}

/* Returns the first direction to a neighbor with `terrain`, or -1. Directions that face the default
 * camera come first. */
static int32_t find_direction_to(const SceneryBuilder *builder, Cell coords, Terrain terrain) {
    for (int32_t direction = 0; direction < 4; direction++)
        if (get_neighbor(builder, coords, direction)->terrain == terrain) return direction;
    return -1;
}

static bool is_in_front_of_landmark(const SceneryBuilder *builder, Cell coords) {
    return terrain_plan_count_nearby(&builder->plan, coords, 1, TERRAIN_LANDMARK) > 0 &&
           get_neighbor(builder, coords, 0)->terrain != TERRAIN_LANDMARK;
}

/* Returns whether the local origin is on turf, away from its edges. */
static bool is_on_turf(SceneryBuilder *builder) {
    const SampleGrid *grid = &builder->grid;
    Vec3 position = mesh_builder_transform_point(&builder->geometry, (Vec3){0, 0, 0});
    return scalar_field_sample(grid, builder->dry_field, position.x, position.z) > 0.06f &&
           scalar_field_sample(grid, builder->road_field, position.x, position.z) < -0.06f;
}

static void scatter_plants(SceneryBuilder *builder, int32_t count, bool has_flowers) {
    const SceneryStyle *style = builder->style;
    Color petal_color = style->petals[scenery_random_chance(builder, 0.4f)];
    scenery_push_random_transform(builder, 0.22f, 1);
    for (int32_t i = 0; i < count; i++) {
        scenery_push_random_transform(builder, 0.14f, scenery_random_between(builder, 0.8f, 1.15f));
        if (is_on_turf(builder) && has_flowers && i > 0)
            prop_add_flower(builder, petal_color);
        else if (is_on_turf(builder))
            prop_add_grass_tuft(builder, color_mix(style->wild_turf, style->leaves[2], 0.3f),
                                0.12f);
        scenery_pop_transform(builder);
    }
    scenery_pop_transform(builder);
}

static void scatter_stones(SceneryBuilder *builder, Color color, int32_t count, float radius,
                           float height) {
    for (int32_t i = 0; i < count; i++) {
        scenery_push_random_transform(builder, 0.36f - radius,
                                      scenery_random_between(builder, 0.55f, 1));
        prop_add_rock(builder, color, radius, height);
        scenery_pop_transform(builder);
    }
}

static void decorate_road(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    for (int32_t direction = 0; direction < 4; direction++)
        if (cell->road_links >> direction & 1 &&
            get_neighbor(builder, coords, direction)->level != cell->level)
            return;
    if (scenery_random_chance(builder, 0.6f * builder->prop_density))
        scatter_stones(builder, color_shade(builder->style->road, 0.88f), 2, 0.075f, 0.025f);
}

/* Remains of a pavement. They are flat, so the cell still looks buildable. */
static void add_flagstones(SceneryBuilder *builder, float probability) {
    const SceneryStyle *style = builder->style;
    builder->geometry.state.surface = SURFACE_TURF;
    FOR_EACH_ROTATION(&builder->geometry, i, 4) {
        Color color =
            color_mix(style->road, style->crop, scenery_random_between(builder, 0.1f, 0.7f));
        if (scenery_random_chance(builder, probability))
            scenery_add_box(builder, color_mix(color, style->turf, 0.3f), 0.24f, -0.02f, 0.24f,
                            scenery_random_between(builder, 0.36f, 0.44f), 0.04f,
                            scenery_random_between(builder, 0.36f, 0.44f));
    }
}

static void decorate_buildable_ground(SceneryBuilder *builder, Cell coords) {
    float plant_density = noise_sample((float)coords.x, (float)coords.y, 2.5f, 9);
    if (builder->style->landmark == LANDMARK_TEMPLE && plant_density < 0.45f)
        add_flagstones(builder, (0.45f - plant_density) * 5 * builder->prop_density);
    if (!scenery_random_chance(builder,
                               plant_density * plant_density * 1.1f * builder->prop_density))
        return;
    bool has_flowers = !builder->style->has_snow && scenery_random_chance(builder, 0.5f);
    scatter_plants(builder, has_flowers ? 4 : 2, has_flowers);
}

static void add_fences(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    FOR_EACH_ROTATION(&builder->geometry, direction, 4) {
        const PlanCell *neighbor = get_neighbor(builder, coords, direction);
        mesh_builder_translate(&builder->geometry, 0, 0, 0.44f);
        if (neighbor->is_playable && !neighbor->road_links && neighbor->level == cell->level &&
            is_on_turf(builder))
            prop_add_fence(builder);
    }
}

/* Unbuildable ground must not look buildable, so it always gets a prop. */
static void decorate_unbuildable_ground(SceneryBuilder *builder, Cell coords,
                                        const PlanCell *cell) {
    const SceneryStyle *style = builder->style;
    float variety_noise = noise_sample((float)coords.x, (float)coords.y, 3, 10);
    if (variety_noise > 0.5f) add_fences(builder, coords, cell);
    scenery_push_random_transform(builder, 0.16f, scenery_random_between(builder, 0.9f, 1.35f));
    if (builder->theme->environment.is_night && (coords.x + 2 * coords.y) % 7 == 0)
        prop_add_lantern(builder, 0.3f);
    else if (style->landmark == LANDMARK_TEMPLE && variety_noise < 0.35f)
        prop_add_column(builder, scenery_random_between(builder, 0.2f, 0.7f));
    else if (scenery_random_chance(builder, 0.2f))
        prop_add_rock(builder, style->rock, 0.2f, 0.17f);
    else if (cell->route_distance > 1.9f && scenery_random_chance(builder, 0.3f))
        prop_add_tree(builder, style->trees[0]);
    else
        prop_add_bush(builder);
    scenery_pop_transform(builder);
    if (scenery_random_chance(builder, 0.6f * builder->prop_density))
        scatter_plants(builder, 3, !style->has_snow);
}

static void decorate_forest(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    int32_t count = builder->prop_density < 0.5f ? 1 : scenery_random_chance(builder, 0.5f) ? 3 : 2;
    float max_height =
        glm_min(get_max_prop_height(cell), is_in_front_of_landmark(builder, coords) ? 0.7f : 1.4f);
    float species_noise = noise_sample((float)coords.x, (float)coords.y, 3, 11);
    scenery_push_random_transform(builder, 0.03f, 1);
    FOR_EACH_ROTATION(&builder->geometry, i, count) {
        mesh_builder_translate(&builder->geometry, 0, 0, i ? 0.27f : 0.14f);
        scenery_push_random_transform(builder, 0.03f,
                                      max_height * (i ? scenery_random_between(builder, 0.55f, 0.8f)
                                                      : scenery_random_between(builder, 0.85f, 1)));
        prop_add_tree(
            builder,
            builder->style
                ->trees[species_noise + scenery_random_between(builder, -0.2f, 0.2f) > 0.52f]);
        scenery_pop_transform(builder);
    }
    scenery_pop_transform(builder);
}

/* A rock is taller with more rocks around it, and further from the route. */
static void decorate_rocks(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    const SceneryStyle *style = builder->style;
    float rock_count = (float)terrain_plan_count_nearby(&builder->plan, coords, 1, TERRAIN_ROCK);
    float height = 0.25f + 0.12f * rock_count + 0.22f * (float)cell->level;
    height =
        glm_min(height * scenery_random_between(builder, 0.7f, 1.3f), get_max_prop_height(cell));
    if (is_in_front_of_landmark(builder, coords)) height = 0.35f;
    float radius = cell->playable_distance > 1.5f                  ? 0.68f
                   : cell->route_distance > 1.5f && rock_count > 1 ? 0.48f
                                                                   : 0.41f;
    scenery_push_random_transform(builder, 0.06f, 1);
    if (height > 0.5f && scenery_random_chance(builder, 0.35f))
        prop_add_grassy_rock(builder, radius, height);
    else
        prop_add_rock(builder, style->rock, radius, height);
    FOR_EACH_ROTATION(&builder->geometry, i, builder->prop_density < 0.5f ? 0 : 3) {
        mesh_builder_translate(&builder->geometry, 0, 0, radius * 0.78f);
        float scale = scenery_random_between(builder, 0.3f, 0.7f);
        prop_add_rock(builder, style->rock, radius * (0.2f + scale / 2), height * scale);
    }
    scenery_pop_transform(builder);
}

static void decorate_water(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    const SceneryStyle *style = builder->style;
    int32_t water_count = terrain_plan_count_nearby(&builder->plan, coords, 1, TERRAIN_WATER);
    if (cell->is_waterfall || cell->road_links || water_count < 5 ||
        !scenery_random_chance(builder, builder->prop_density))
        return;
    if (builder->theme->environment.is_night && !style->has_lava &&
        (coords.x + 3 * coords.y) % 8 == 0) {
        prop_add_lantern(builder, cell->route_distance < 1.2f ? 0.45f : 0.08f);
    } else if (!cell->is_playable && scenery_random_chance(builder, 0.1f)) {
        scatter_stones(builder, style->rock, 2, 0.2f, 0.2f);
    } else if (water_count < 9 && scenery_random_chance(builder, 0.35f)) {
        for (int32_t i = 0; i < 3; i++) {
            scenery_push_random_transform(builder, 0.26f,
                                          scenery_random_between(builder, 0.6f, 1.1f));
            prop_add_lily_pad(builder);
            scenery_pop_transform(builder);
        }
    }
}

static void decorate_mud(SceneryBuilder *builder) {
    const SceneryStyle *style = builder->style;
    if (!scenery_random_chance(builder, builder->prop_density)) return;
    scatter_stones(builder, color_shade(style->mud, 0.85f), 2, 0.09f, 0.04f);
    scenery_push_random_transform(builder, 0.16f, scenery_random_between(builder, 0.5f, 1.1f));
    builder->geometry.state.surface = SURFACE_GLOSSY;
    mesh_builder_scale(&builder->geometry, 1, 1, 0.65f);
    scenery_add_cylinder(builder, color_mix(style->mud, style->deep_water, 0.3f), 0, 0.25f, 0.22f,
                         0.012f, 8);
    scenery_pop_transform(builder);
}

static void decorate_house(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    const SceneryStyle *style = builder->style;
    float degrees =
        90 * (float)((coords.x + coords.y) & 1) + scenery_random_between(builder, -9, 9);
    scenery_push_transform(builder, 0, 0, 0, degrees,
                           glm_min(get_max_prop_height(cell) + 0.15f, 1.1f));
    prop_add_house(builder, scenery_random_chance(builder, 0.6f) ? style->roof : COLOR_BRICK);
    scenery_add_light(builder, 1, 0xFFB45A, 1.8f);
    scenery_pop_transform(builder);
}

static void decorate_landmark(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    LandmarkType type = builder->style->landmark;
    int32_t water_direction = find_direction_to(builder, coords, TERRAIN_WATER);
    if (type == LANDMARK_WATERMILL && water_direction < 0) type = LANDMARK_WINDMILL;
    float degrees = type == LANDMARK_WATERMILL ? 90 * (float)water_direction : 30;
    float scale = glm_min(0.3f + 0.65f * cell->playable_distance, 1.5f);
    if (type != LANDMARK_WATERMILL)
        scale = glm_min(scale, 0.25f + 0.6f * get_max_prop_height(cell));
    scenery_push_transform(builder, 0, 0, 0, degrees, scale);
    prop_add_landmark(builder, type);
    scenery_pop_transform(builder);
}

/* Moves and shrinks a cell's props away from the diagonal roads that cut its corners. */
static void avoid_diagonal_roads(SceneryBuilder *builder, Cell coords) {
    for (int32_t diagonal = PLAN_FIRST_DIAGONAL; diagonal < PLAN_DIRECTION_COUNT; diagonal++) {
        if (!terrain_plan_has_road_at_corner(&builder->plan, coords, diagonal)) continue;
        Cell step = PLAN_DIRECTIONS[diagonal];
        mesh_builder_translate(&builder->geometry, -0.12f * (float)step.x, 0,
                               -0.12f * (float)step.y);
        mesh_builder_scale(&builder->geometry, 0.78f, 0.9f, 0.78f);
    }
}

static void decorate_cell(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    if (cell->road_links && cell->terrain == TERRAIN_WATER) {
        prop_add_bridge(builder, cell->road_links, plan_cell_get_height(cell) - WATER_HEIGHT);
        return;
    }
    if (!cell->road_links) avoid_diagonal_roads(builder, coords);
    switch (cell->terrain) {
    case TERRAIN_GROUND:
        if (cell->road_links)
            decorate_road(builder, coords, cell);
        else if (cell->is_playable || cell->is_building_site)
            decorate_buildable_ground(builder, coords);
        else
            decorate_unbuildable_ground(builder, coords, cell);
        break;
    case TERRAIN_WATER: decorate_water(builder, coords, cell); break;
    case TERRAIN_MUD: decorate_mud(builder); break;
    case TERRAIN_ROCK: decorate_rocks(builder, coords, cell); break;
    case TERRAIN_TREES: decorate_forest(builder, coords, cell); break;
    case TERRAIN_CROPS: prop_add_crops(builder); break;
    case TERRAIN_HOUSE: decorate_house(builder, coords, cell); break;
    case TERRAIN_LANDMARK: decorate_landmark(builder, coords, cell); break;
    default: break;
    }
}

static void push_site_transform(SceneryBuilder *builder, const BuildingSite *site) {
    scenery_push_transform(builder, site->position.x, site->position.y, site->position.z,
                           glm_deg(site->yaw), site->scale);
}

static void decorate_sites(SceneryBuilder *builder) {
    const Diorama *diorama = builder->diorama;
    for (int32_t i = 0; i < diorama->keep_count; i++) {
        push_site_transform(builder, &diorama->keeps[i]);
        scenery_add_contact_shadow(builder, 1.35f);
        mesh_builder_translate(&builder->geometry, 0, 0, 1.6f);
        scenery_add_light(builder, 0.9f, 0xFFB45A, 3);
        scenery_pop_transform(builder);
    }
    for (int32_t i = 0; i < diorama->gate_count; i++) {
        push_site_transform(builder, &diorama->gates[i]);
        prop_add_gate(builder);
        scenery_pop_transform(builder);
    }
}

void prop_placement_add_props(SceneryBuilder *builder) {
    if (builder->batch_index == 0) decorate_sites(builder);
    FOR_EACH_PLAN_CELL(&builder->plan, coords, cell) {
        if (!scenery_batch_has_row(builder, coords.y)) continue;
        scenery_seed_random(builder, coords, 1);
        scenery_push_transform(builder, (float)coords.x, plan_cell_get_height(cell),
                               (float)coords.y, 0, 1);
        decorate_cell(builder, coords, cell);
        scenery_pop_transform(builder);
    }
}
