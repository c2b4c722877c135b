#include "art/world/scenery_builder.h"

void scenery_builder_init(SceneryBuilder *builder, const Theme *theme, Mesh *mesh, uint32_t seed) {
    *builder = (SceneryBuilder){.theme = theme, .style = &theme->scenery, .prop_density = 1};
    mesh_builder_init(&builder->geometry, mesh, seed);
}

void scenery_seed_random(SceneryBuilder *builder, Cell coords, int32_t stream) {
    builder->geometry.jitter_seed = (uint32_t)(coords.x + 1000 * coords.y);
    builder->geometry.random = random_make(builder->geometry.jitter_seed, (uint64_t)stream);
}

float scenery_random_between(SceneryBuilder *builder, float minimum, float maximum) {
    return random_next_float(&builder->geometry.random, minimum, maximum);
}

bool scenery_random_chance(SceneryBuilder *builder, float probability) {
    return scenery_random_between(builder, 0, 1) < probability;
}

void scenery_push_transform(SceneryBuilder *builder, float x, float y, float z, float degrees,
                            float scale) {
    mesh_builder_push_at(&builder->geometry, x, y, z, degrees);
    mesh_builder_scale(&builder->geometry, scale, scale, scale);
}

void scenery_push_random_transform(SceneryBuilder *builder, float radius, float scale) {
    float x = scenery_random_between(builder, -radius, radius);
    float z = scenery_random_between(builder, -radius, radius);
    scenery_push_transform(builder, x, 0, z, scenery_random_between(builder, 0, 360), scale);
}

void scenery_pop_transform(SceneryBuilder *builder) {
    mesh_builder_pop(&builder->geometry);
}

static MeshBuilder *push_shape_state(SceneryBuilder *builder, Color color, float x, float y,
                                     float z) {
    MeshBuilder *geometry = &builder->geometry;
    mesh_builder_push(geometry);
    mesh_builder_translate(geometry, x, y, z);
    geometry->state.color = color;
    return geometry;
}

void scenery_add_box(SceneryBuilder *builder, Color color, float x, float y, float z, float width,
                     float height, float depth) {
    MeshBuilder *geometry = push_shape_state(builder, color, x, y, z);
    if (fminf(width, depth) > 0.2f && height > 0.1f) {
        mesh_add_box(geometry, width, height, depth, 0.03f);
    } else {
        /* Too thin for a bevel or a bottom face to be visible, so it has four sides and a top. */
        Vec2 profile[] = {{0.7071f, 0}, {0.7071f, 1}, {0, 1}};
        mesh_builder_scale(geometry, width, height, depth);
        mesh_add_lathe(geometry, profile, 3, 4);
    }
    mesh_builder_pop(geometry);
}

void scenery_add_cylinder(SceneryBuilder *builder, Color color, float y, float base_radius,
                          float top_radius, float height, int side_count) {
    Vec2 profile[] = {{base_radius, y}, {top_radius, y + height}, {0, y + height}};
    scenery_add_lathe(builder, color, profile, 3, side_count);
}

void scenery_add_lathe(SceneryBuilder *builder, Color color, const Vec2 *profile, int point_count,
                       int side_count) {
    builder->geometry.state.color = color;
    mesh_add_lathe(&builder->geometry, profile, point_count, side_count);
}

void scenery_add_sphere(SceneryBuilder *builder, Color color, float x, float y, float z,
                        float radius, int side_count) {
    MeshBuilder *geometry = push_shape_state(builder, color, x, y, z);
    mesh_add_sphere(geometry, radius, side_count);
    mesh_builder_pop(geometry);
}

void scenery_add_contact_shadow(SceneryBuilder *builder, float radius) {
    if (!builder->diorama) return;
    Vec3 center = mesh_builder_transform_point(&builder->geometry, (Vec3){0, 0, 0});
    Vec3 edge = mesh_builder_transform_point(&builder->geometry, (Vec3){radius, 0, 0});
    scalar_field_add_disc(&builder->grid, builder->shadow_field, center,
                          vec3_length(vec3_sub(edge, center)), nullptr);
}

void scenery_add_light(SceneryBuilder *builder, float y, Color color, float radius) {
    Diorama *diorama = builder->diorama;
    if (!diorama || !builder->theme->environment.is_night ||
        diorama->light_count == DIORAMA_LIGHTS_MAX)
        return;
    diorama->lights[diorama->light_count++] = (PointLight){
        mesh_builder_transform_point(&builder->geometry, (Vec3){0, y, 0}), color, radius};
}
