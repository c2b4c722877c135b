#include "art/world/nature_props.h"

#include "base/integer_math.h"

#include <cglm/util.h>

void prop_add_grass_tuft(SceneryBuilder *builder, Color color, float height) {
    MeshBuilder *geometry = &builder->geometry;
    FOR_EACH_ROTATION(geometry, i, 3) {
        mesh_builder_set_material(geometry, color, SURFACE_FOLIAGE);
        geometry->state.motion = 20;
        geometry->state.base_darkening = 0.1f;
        mesh_builder_translate(geometry, 0, 0, 0.025f);
        mesh_builder_rotate(geometry, AXIS_X, 18);
        scenery_add_cylinder(builder, color, 0, 0.03f, 0,
                             height * scenery_random_between(builder, 0.65f, 1), 3);
    }
}

void prop_add_flower(SceneryBuilder *builder, Color color) {
    static const Vec2 BLOOM[] = {{0.052f, 0.05f}, {0.018f, 0.064f}, {0, 0.07f}};
    MeshBuilder *geometry = &builder->geometry;
    mesh_builder_push(geometry);
    mesh_builder_set_material(
        geometry, color, builder->theme->environment.is_night ? SURFACE_GLOWING : SURFACE_MATTE);
    mesh_builder_set_pattern(geometry, PATTERN_BANDS, COLOR_GOLD);
    geometry->state.base_darkening = 0;
    scenery_add_lathe(builder, color, BLOOM, COUNT_OF(BLOOM), 5);
    mesh_builder_pop(geometry);
}

void prop_add_lily_pad(SceneryBuilder *builder) {
    const SceneryStyle *style = builder->style;
    if (style->has_snow || style->has_lava) {
        prop_add_rock(builder, style->wild_turf, 0.17f, 0.05f);
        return;
    }
    scenery_add_cylinder(builder, color_shade(style->turf, 0.95f), 0, 0.12f, 0.11f, 0.03f, 6);
    if (scenery_random_chance(builder, 0.4f)) prop_add_flower(builder, style->petals[1]);
}

void prop_add_crops(SceneryBuilder *builder) {
    MeshBuilder *geometry = &builder->geometry;
    Color crop = color_shade(builder->style->crop, scenery_random_between(builder, 1, 1.15f));
    scenery_add_box(builder, color_shade(crop, 0.86f), 0, -0.07f, 0, 0.98f, 0.15f, 0.98f);
    mesh_builder_push(geometry);
    geometry->state.surface = SURFACE_FOLIAGE;
    geometry->state.motion = 40;
    geometry->state.base_darkening = 0.08f;
    mesh_builder_set_pattern(geometry, PATTERN_FADE, color_shade(crop, 1.55f));
    for (int32_t i = 0; i < 28; i++) {
        int32_t row = i / 7;
        mesh_builder_push_at(geometry, 0.13f * (float)(i % 7 - 3), 0, 0.24f * (float)row - 0.36f,
                             scenery_random_between(builder, 0, 90));
        scenery_add_cylinder(builder, crop, 0.07f, 0.09f, 0,
                             scenery_random_between(builder, 0.17f, 0.28f), 4);
        mesh_builder_pop(geometry);
    }
    mesh_builder_pop(geometry);
}

void prop_add_rock(SceneryBuilder *builder, Color color, float radius, float height) {
    MeshBuilder *geometry = &builder->geometry;
    float bevel = glm_min(radius, height) * 0.3f, shoulder = radius * 0.8f;
    Vec2 profile[] = {
        {radius, -0.15f}, {shoulder, height - bevel}, {shoulder - bevel, height}, {0, height}};
    if (radius > 0.12f) scenery_add_contact_shadow(builder, radius * 0.9f);
    mesh_builder_push(geometry);
    geometry->state.jitter = bevel * 0.35f;
    geometry->state.color_variation = 0.04f;
    geometry->state.base_darkening = 0.25f;
    color = color_shade(color, scenery_random_between(builder, 0.92f, 1.1f));
    mesh_builder_set_pattern(geometry, PATTERN_FADE,
                             color_shade(color, builder->style->has_snow ? 1.8f : 1.22f));
    scenery_add_lathe(builder, color, profile, COUNT_OF(profile), radius > 0.2f ? 6 : 5);
    mesh_builder_pop(geometry);
}

void prop_add_grassy_rock(SceneryBuilder *builder, float radius, float height) {
    const SceneryStyle *style = builder->style;
    Vec2 cap[] = {{radius * 0.96f, height - 0.13f},
                  {radius * 0.98f, height - 0.04f},
                  {radius * 0.98f - 0.05f, height},
                  {0, height}};
    prop_add_rock(builder, style->rock, radius * 1.12f, height - 0.07f);
    scenery_add_lathe(builder, color_mix(style->wild_turf, style->turf, 0.6f), cap, COUNT_OF(cap),
                      6);
}

static Color get_rock_color(const SceneryStyle *style, float y) {
    return color_mix(style->rock, style->deep_rock, glm_clamp_zo(-0.2f - y / 3.6f));
}

void prop_add_hanging_rock(SceneryBuilder *builder, float radius, float top, float bottom) {
    MeshBuilder *geometry = &builder->geometry;
    float waist = glm_lerp(top, bottom, scenery_random_between(builder, 0.35f, 0.55f));
    Vec2 profile[] = {{0, bottom},
                      {radius * 0.6f, bottom + radius * 0.45f},
                      {radius * 0.86f, waist - 0.06f},
                      {radius * 0.95f, waist + 0.06f},
                      {radius, top - 0.13f},
                      {radius - 0.14f, top},
                      {0, top}};
    float brightness = scenery_random_between(builder, 0.9f, 1.14f);
    scenery_push_random_transform(builder, 0.14f, 1);
    geometry->state.jitter = 0.06f;
    geometry->state.color_variation = 0.07f;
    geometry->state.base_darkening = 0.08f;
    mesh_builder_set_pattern(geometry, PATTERN_FADE,
                             color_shade(get_rock_color(builder->style, top), brightness));
    scenery_add_lathe(builder, get_rock_color(builder->style, bottom), profile, COUNT_OF(profile),
                      6);
    scenery_pop_transform(builder);
}

void prop_add_cloud(SceneryBuilder *builder, int32_t puff_count, int side_count) {
    static const Vec2 PUFF[] = {{0, -0.5f},     {0.6f, -0.48f}, {0.92f, -0.28f}, {1, 0.05f},
                                {0.88f, 0.45f}, {0.52f, 0.8f},  {0, 0.93f}};
    const Environment *environment = &builder->theme->environment;
    MeshBuilder *geometry = &builder->geometry;
    for (int32_t i = 0; i < puff_count; i++) {
        float along = 2 * (float)i / (float)(puff_count - 1) - 1;
        float radius =
            (1.05f - 0.55f * fabsf(along)) * scenery_random_between(builder, 0.7f, 1.05f);
        scenery_push_transform(builder, 1.5f * along, radius * 0.4f - 0.4f, i & 1 ? 0.3f : -0.2f, 0,
                               radius);
        mesh_builder_scale(geometry, 1.15f, 0.8f, 1);
        geometry->state.surface = SURFACE_CLOUD;
        geometry->state.is_smooth = true;
        geometry->state.base_darkening = 0;
        mesh_builder_set_pattern(geometry, PATTERN_FADE, environment->cloud);
        scenery_add_lathe(builder, color_mix(environment->cloud, environment->fog, 0.6f), PUFF,
                          COUNT_OF(PUFF), side_count);
        scenery_pop_transform(builder);
    }
}
