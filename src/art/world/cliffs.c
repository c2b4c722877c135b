#include "art/world/cliffs.h"

#include "art/world/nature_props.h"
#include "art/world/noise.h"
#include "art/world/tree_props.h"

static bool is_near_waterfall(const SceneryBuilder *builder, Cell coords) {
    return terrain_plan_has_waterfall_nearby(&builder->plan, coords, 1);
}

/* Inland rocks are wider, so only every second or third cell needs one. The camera is never low
 * enough to see beyond the fourth tier. */
static bool has_inland_rock(Cell coords, float coast_distance) {
    if (coast_distance < 2.5f) return (coords.x + coords.y) % 2 == 0;
    return coast_distance < 4.5f && (coords.x + 2 * coords.y) % 3 == 0;
}

static void add_hanging_rock(SceneryBuilder *builder, Cell coords, const PlanCell *cell) {
    float extra_depth = noise_sample((float)coords.x, (float)coords.y, 3, 12) +
                        scenery_random_between(builder, -0.3f, 0.3f);
    float coast_distance = cell->sky_distance;
    /* A very large map omits rock that is visible only through a small hole. */
    if (builder->prop_density < 0.5f &&
        terrain_plan_count_nearby(&builder->plan, coords, 4, TERRAIN_SKY) < 9)
        return;
    if (coast_distance < 1.5f) {
        float radius = is_near_waterfall(builder, coords)
                           ? 0.68f
                           : scenery_random_between(builder, 0.74f, 0.98f);
        prop_add_hanging_rock(builder, radius, scenery_random_between(builder, -1.2f, -0.75f),
                              -2.3f - 1.3f * extra_depth);
    } else if (has_inland_rock(coords, coast_distance)) {
        prop_add_hanging_rock(builder, 0.7f + 0.3f * coast_distance, -0.5f * coast_distance,
                              -0.6f - 1.7f * coast_distance - 1.6f * extra_depth);
    }
}

static void add_ledge(SceneryBuilder *builder, Cell coords) {
    const SceneryStyle *style = builder->style;
    Vec3 outward = scalar_field_get_outward_normal(&builder->grid, builder->land_field,
                                                   (float)coords.x, (float)coords.y);
    float radius = scenery_random_between(builder, 0.5f, 0.72f);
    float top = scenery_random_between(builder, -1.4f, -0.7f);
    scenery_push_transform(builder, -0.1f * outward.x, top, -0.1f * outward.z, 0, 1);
    prop_add_hanging_rock(builder, radius * 0.95f, 0.05f,
                          scenery_random_between(builder, -1.7f, -1));
    prop_add_grassy_rock(builder, radius, 0.25f);
    mesh_builder_translate(&builder->geometry, 0.15f * outward.x, 0.25f, 0.15f * outward.z);
    scenery_push_random_transform(builder, 0.08f, top < -1.05f ? 0.8f : 1.1f);
    if (top < -1.05f)
        prop_add_tree(builder, style->trees[scenery_random_chance(builder, 0.5f)]);
    else
        prop_add_bush(builder);
    scenery_pop_transform(builder);
    scenery_pop_transform(builder);
}

void cliffs_add_rocks(SceneryBuilder *builder) {
    /* Props below the surface must not add contact shadows or lights. */
    Diorama *diorama = builder->diorama;
    builder->diorama = nullptr;
    FOR_EACH_PLAN_CELL(&builder->plan, coords, cell) {
        if (!scenery_batch_has_row(builder, coords.y)) continue;
        scenery_seed_random(builder, coords, 2);
        scenery_push_transform(builder, (float)coords.x, 0, (float)coords.y, 0, 1);
        if (cell->terrain != TERRAIN_SKY) {
            add_hanging_rock(builder, coords, cell);
        } else if (cell->is_waterfall) {
            scenery_push_transform(builder, 0, -3.8f, 0, 20, 0.55f);
            prop_add_cloud(builder, 4, 9);
            scenery_pop_transform(builder);
        } else if (terrain_plan_count_nearby(&builder->plan, coords, 1, TERRAIN_SKY) <= 6 &&
                   noise_sample((float)coords.x, (float)coords.y, 2.2f, 13) > 0.58f &&
                   !is_near_waterfall(builder, coords) &&
                   scenery_random_chance(builder, builder->prop_density)) {
            add_ledge(builder, coords);
        }
        scenery_pop_transform(builder);
    }
    builder->diorama = diorama;
}
