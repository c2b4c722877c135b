/* A MeshBuilder together with a theme, and shorthand for the shapes that props are made of.
 *
 * Memory model. The builder borrows its mesh and its theme. While a whole island is built,
 * diorama_builder.c also sets the fields from `diorama` on, and frees `plan` and `grid`. */
#pragma once

#include "art/mesh_shapes.h"
#include "art/world/diorama.h"
#include "art/world/scalar_field.h"

constexpr Color LAMP_COLOR = 0xFFD27A;

typedef struct {
    MeshBuilder geometry;
    const Theme *theme;
    const SceneryStyle *style; /* The scenery of `theme`. */
    float prop_density;        /* 1, or less on a large map. */

    Diorama *diorama;
    TerrainPlan plan;
    SampleGrid grid;
    /* Regions, as scalar_field.h defines them. */
    float *land_field, *dry_field, *mud_field, *water_field, *playable_field, *road_field;
    float *shadow_field; /* Grows around the base of each prop. */
    float *turf_fields[TERRAIN_LEVEL_COUNT];
    /* Other fields. */
    float *road_heights, *color_noise, *scratch_field;
    /* A pass over a large island is split into batches of interleaved rows. */
    int32_t batch_index, batch_count;
} SceneryBuilder;

void scenery_builder_init(SceneryBuilder *builder, const Theme *theme, Mesh *mesh, uint32_t seed);

/* Makes the following random numbers depend only on `coords` and `stream`. */
void scenery_seed_random(SceneryBuilder *builder, Cell coords, int32_t stream);

float scenery_random_between(SceneryBuilder *builder, float minimum, float maximum);
bool scenery_random_chance(SceneryBuilder *builder, float probability);

/* Pushes the state, and then translates, rotates about Y and scales. */
void scenery_push_transform(SceneryBuilder *builder, float x, float y, float z, float degrees,
                            float scale);

/* The same with a random rotation, and a random offset of at most `radius` in X and in Z. */
void scenery_push_random_transform(SceneryBuilder *builder, float radius, float scale);

void scenery_pop_transform(SceneryBuilder *builder);

/* Shapes with the current surface. A box stands on (x, y, z), and a sphere is centered there. */
void scenery_add_box(SceneryBuilder *builder, Color color, float x, float y, float z, float width,
                     float height, float depth);
void scenery_add_sphere(SceneryBuilder *builder, Color color, float x, float y, float z,
                        float radius, int side_count);

/* These two leave `color` as the current color. The cylinder is open at its base, at height `y`. */
void scenery_add_cylinder(SceneryBuilder *builder, Color color, float y, float base_radius,
                          float top_radius, float height, int side_count);
void scenery_add_lathe(SceneryBuilder *builder, Color color, const Vec2 *profile, int point_count,
                       int side_count);

/* Darkens the ground around the local origin. Does nothing if `diorama` is nullptr. */
void scenery_add_contact_shadow(SceneryBuilder *builder, float radius);

/* Adds a PointLight `y` above the local origin. Does nothing by day, if `diorama` is nullptr, or if
 * it has DIORAMA_LIGHTS_MAX lights. */
void scenery_add_light(SceneryBuilder *builder, float y, Color color, float radius);

/* Returns whether `row` of the plan belongs to the current batch. */
static inline bool scenery_batch_has_row(const SceneryBuilder *builder, int32_t row) {
    return (row + TERRAIN_PLAN_MARGIN) % builder->batch_count == builder->batch_index;
}
