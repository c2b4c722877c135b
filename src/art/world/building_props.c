#include "art/world/building_props.h"

#include "base/integer_math.h"

constexpr Color PORTAL_COLOR = 0xC878FF;

static void add_glowing_box(SceneryBuilder *builder, Color color, float x, float y, float z,
                            float width, float height, float depth) {
    mesh_builder_push(&builder->geometry);
    builder->geometry.state.surface = SURFACE_GLOWING;
    scenery_add_box(builder, color, x, y, z, width, height, depth);
    scenery_pop_transform(builder);
}

void prop_add_window(SceneryBuilder *builder, float x, float y, float z) {
    if (builder->theme->environment.is_night || builder->style->has_snow)
        add_glowing_box(builder, LAMP_COLOR, x, y, z, 0.085f, 0.13f, 0.04f);
    else
        scenery_add_box(builder, COLOR_NAVY, x, y, z, 0.085f, 0.13f, 0.04f);
}

/* Overlapping rows of tiles on both sides of a ridge at height `y`. */
static void add_tiled_roof(SceneryBuilder *builder, Color color, float y, float slope_length,
                           float depth) {
    MeshBuilder *geometry = &builder->geometry;
    FOR_EACH_MIRROR(geometry, side) {
        mesh_builder_translate(geometry, 0, y, 0);
        mesh_builder_rotate(geometry, AXIS_Z, -45);
        for (int32_t i = 0; i < 3; i++) {
            float step = (float)i;
            bool has_snow_cap = builder->style->has_snow && i < 2;
            scenery_add_box(builder,
                            has_snow_cap ? COLOR_WHITE : color_shade(color, 1.14f - 0.09f * step),
                            slope_length * (step + 0.5f) / 3, -0.014f * step, 0,
                            slope_length / 3 + 0.01f, 0.06f, depth);
        }
    }
    scenery_add_box(builder, builder->style->timber, 0, y, 0, 0.07f, 0.07f, depth + 0.04f);
}

void prop_add_house(SceneryBuilder *builder, Color roof) {
    const SceneryStyle *style = builder->style;
    MeshBuilder *geometry = &builder->geometry;
    scenery_add_contact_shadow(builder, 0.42f);
    scenery_add_box(builder, style->stone, 0, -0.1f, 0, 0.6f, 0.22f, 0.7f);
    scenery_add_box(builder, style->plaster, 0, 0.1f, 0, 0.54f, 0.34f, 0.64f);
    scenery_add_box(builder, style->timber, 0, 0.4f, 0, 0.57f, 0.045f, 0.67f);
    scenery_push_transform(builder, 0, 0.44f, 0, 0, 1);
    geometry->state.color = style->plaster;
    mesh_add_roof(geometry, 0.54f, 0.27f, 0.63f);
    scenery_pop_transform(builder);
    add_tiled_roof(builder, roof, 0.71f, 0.5f, 0.78f);
    FOR_EACH_ROTATION(geometry, i, 2) {
        FOR_EACH_MIRROR(geometry, side)
        scenery_add_box(builder, style->timber, 0.25f, 0.1f, 0.3f, 0.06f, 0.3f, 0.06f);
        prop_add_window(builder, 0, 0.47f, 0.31f);
        prop_add_window(builder, 0.12f, 0.21f, 0.31f);
        mesh_builder_rotate(geometry, AXIS_Y, 90);
        prop_add_window(builder, -0.12f, 0.19f, 0.26f);
        prop_add_window(builder, 0.12f, 0.19f, 0.26f);
    }
    scenery_add_box(builder, style->timber, -0.08f, 0.04f, 0.33f, 0.16f, 0.29f, 0.06f);
    scenery_add_box(builder, style->stone, -0.08f, 0, 0.4f, 0.22f, 0.05f, 0.12f);
    scenery_add_box(builder, style->stone, 0.16f, 0.5f, -0.17f, 0.12f, 0.36f, 0.12f);
    scenery_add_box(builder, COLOR_SLATE, 0.16f, 0.84f, -0.17f, 0.16f, 0.05f, 0.16f);
    scenery_push_transform(builder, 0.37f, 0, 0.3f, 0, 1);
    scenery_add_cylinder(builder, COLOR_WOOD, 0, 0.075f, 0.065f, 0.16f, 6);
    scenery_pop_transform(builder);
}

float prop_add_turret(SceneryBuilder *builder, Color stone, Color roof, float radius,
                      float height) {
    MeshBuilder *geometry = &builder->geometry;
    float crown_radius = radius * 1.22f, tip = height + radius * 2.5f;
    Vec2 wall[] = {{crown_radius, -0.1f},
                   {crown_radius * 0.95f, 0.14f},
                   {radius, 0.2f},
                   {radius * 0.94f, height - 0.24f}};
    Vec2 gallery[] = {{radius * 0.94f, height - 0.24f},
                      {crown_radius, height - 0.14f},
                      {crown_radius, height},
                      {0, height}};
    Vec2 spire[] = {{crown_radius * 1.12f, height},
                    {crown_radius * 1.14f, height + 0.04f},
                    {radius * 0.66f, height + radius * 0.95f},
                    {0, tip}};
    scenery_add_contact_shadow(builder, radius * 1.2f);
    mesh_builder_push(geometry);
    geometry->state.color_variation = 0.035f;
    scenery_add_lathe(builder, stone, wall, COUNT_OF(wall), 8);
    scenery_add_lathe(builder, color_shade(stone, 1.25f), gallery, COUNT_OF(gallery), 8);
    FOR_EACH_ROTATION(geometry, i, 4) {
        prop_add_window(builder, 0, height - 0.46f, radius * 0.88f);
        mesh_builder_rotate(geometry, AXIS_Y, 45);
        float y = scenery_random_between(builder, 0.22f, height - 0.3f);
        scenery_add_box(builder, color_shade(stone, 1.2f), 0, y, radius * 0.88f, radius / 2, 0.06f,
                        0.05f);
    }
    if (roof) {
        mesh_builder_set_pattern(geometry, PATTERN_FADE,
                                 color_shade(roof, builder->style->has_snow ? 2 : 1.3f));
        scenery_add_lathe(builder, roof, spire, COUNT_OF(spire), 8);
        geometry->state.pattern = PATTERN_PLAIN;
        scenery_add_sphere(builder, COLOR_GOLD, 0, tip, 0, 0.04f, 4);
    } else {
        FOR_EACH_ROTATION(geometry, i, 6)
        scenery_add_box(builder, color_shade(stone, 1.3f), 0, height, radius, radius * 0.62f, 0.1f,
                        0.08f);
    }
    mesh_builder_pop(geometry);
    return roof ? tip : height;
}

void prop_add_flag(SceneryBuilder *builder, Color color, float y) {
    MeshBuilder *geometry = &builder->geometry;
    scenery_add_cylinder(builder, builder->style->timber, y - 0.05f, 0.016f, 0.014f, 0.45f, 4);
    scenery_push_transform(builder, 0, y + 0.25f, 0, 65, 1.3f);
    mesh_builder_set_material(geometry, color, SURFACE_CLOTH);
    int32_t first_vertex = geometry->mesh->vertex_count;
    for (int32_t i = 0; i < 4; i++) {
        float x = 0.11f * (float)i, half = 0.11f - 0.024f * (float)i, z = i & 1 ? 0.02f : -0.02f;
        Vec3 a = {x, -half, z}, b = {x + 0.11f, 0.024f - half, -z};
        Vec3 c = {b.x, -b.y, b.z}, d = {x, half, z};
        mesh_builder_add_quad(geometry, a, b, c, d);
        mesh_builder_add_quad(geometry, d, c, b, a);
    }
    Vec3 pole = mesh_builder_transform_point(geometry, (Vec3){0, 0, 0});
    for (int32_t i = first_vertex; i < geometry->mesh->vertex_count; i++) {
        Vertex *vertex = &geometry->mesh->vertices[i];
        float pole_distance = hypotf(vertex->position.x - pole.x, vertex->position.z - pole.z);
        vertex->motion = (uint8_t)fminf(500 * pole_distance, 255);
    }
    scenery_pop_transform(builder);
}

void prop_add_lantern(SceneryBuilder *builder, float height) {
    Color timber = builder->style->timber;
    scenery_add_cylinder(builder, builder->style->stone, -0.1f, 0.1f, 0.07f, 0.17f, 4);
    scenery_add_cylinder(builder, timber, 0, 0.035f, 0.03f, height, 4);
    add_glowing_box(builder, LAMP_COLOR, 0, height, 0, 0.13f, 0.15f, 0.13f);
    scenery_add_cylinder(builder, builder->style->roof, height + 0.15f, 0.14f, 0, 0.1f, 4);
    scenery_add_light(builder, height + 0.2f, 0xFFB45A, 2.4f);
}

void prop_add_fence(SceneryBuilder *builder) {
    Color wood = color_shade(builder->style->timber, 1.2f);
    for (int32_t i = 0; i < 2; i++) {
        scenery_add_box(builder, wood, i ? 0.25f : -0.25f, 0, 0, 0.06f, 0.25f, 0.06f);
        scenery_add_box(builder, color_shade(wood, 1.2f), 0, i ? 0.16f : 0.07f, 0, 1, 0.04f, 0.03f);
    }
}

/* Adds a rail along local Z, from `start` to `end`, with a post at `post_z`. */
static void add_bridge_rail(SceneryBuilder *builder, float x, float start, float end,
                            float post_z) {
    const SceneryStyle *style = builder->style;
    scenery_add_box(builder, style->banner, x, 0.11f, (start + end) / 2, 0.06f, 0.05f, end - start);
    scenery_add_box(builder, style->timber, x, 0, post_z, 0.05f, 0.11f, 0.05f);
}

/* Adds a deck along local +Z, up to `length` from the origin. Its rails begin at `rail_start`. */
static void add_bridge_arm(SceneryBuilder *builder, Color plank, float length, float rail_start,
                           float clearance) {
    int32_t plank_count = (int32_t)(length / 0.17f);
    float pitch = length / (float)plank_count;
    for (int32_t i = 0; i < plank_count; i++)
        scenery_add_box(builder, color_shade(plank, scenery_random_between(builder, 0.92f, 1.15f)),
                        0, -0.07f, pitch * ((float)i + 0.5f), 0.9f, 0.07f, pitch - 0.015f);
    scenery_add_box(builder, color_shade(plank, 0.6f), 0, -0.1f, length / 2, 0.8f, 0.08f, length);
    scenery_add_box(builder, plank, 0, -0.14f, length + 0.08f, 0.72f, 0.1f, 0.19f);
    FOR_EACH_MIRROR(&builder->geometry, side) {
        scenery_add_box(builder, builder->style->stone, 0.39f, -clearance - 0.05f, length - 0.08f,
                        0.15f, clearance + 0.25f, 0.16f);
        if (rail_start < length - 0.16f)
            add_bridge_rail(builder, 0.39f, rail_start, length - 0.1f, rail_start + 0.025f);
    }
}

/* A bridge with a diagonal link: an arm for each link, and an octagonal deck where they bend. */
static void add_diagonal_bridge(SceneryBuilder *builder, int32_t road_links, Color plank,
                                float clearance) {
    bool is_linked[PLAN_DIRECTION_COUNT]; /* In eighths of a turn. */
    for (int32_t i = 0; i < PLAN_DIRECTION_COUNT; i++)
        is_linked[i] = road_links >> (i / 2 + i % 2 * PLAN_FIRST_DIAGONAL) & 1;
    bool is_straight = road_links == 0x50 || road_links == 0xA0;
    FOR_EACH_ROTATION(&builder->geometry, i, PLAN_DIRECTION_COUNT) {
        bool is_beside_link = is_linked[(i + 1) % PLAN_DIRECTION_COUNT] ||
                              is_linked[(i + PLAN_DIRECTION_COUNT - 1) % PLAN_DIRECTION_COUNT];
        if (is_linked[i]) {
            add_bridge_arm(builder, plank, i % 2 ? 0.7071f : 0.5f, is_straight ? 0 : 0.4f,
                           clearance);
        } else if (!is_straight && !is_beside_link) {
            mesh_builder_rotate(&builder->geometry, AXIS_Y, -90);
            add_bridge_rail(builder, 0.44f, -0.2f, 0.2f, 0);
        }
    }
    if (is_straight) return;
    scenery_push_transform(builder, 0, 0, 0, 0, 1);
    scenery_add_cylinder(builder, builder->style->stone, -clearance - 0.05f, 0.36f, 0.42f,
                         clearance - 0.02f, PLAN_DIRECTION_COUNT);
    scenery_add_cylinder(builder, plank, -0.08f, 0.53f, 0.53f, 0.09f, PLAN_DIRECTION_COUNT);
    scenery_pop_transform(builder);
}

void prop_add_bridge(SceneryBuilder *builder, int32_t road_links, float clearance) {
    const SceneryStyle *style = builder->style;
    MeshBuilder *geometry = &builder->geometry;
    Color plank = color_mix(style->road, COLOR_WOOD, 0.45f);
    scenery_add_contact_shadow(builder, 0.45f);
    if (road_links >> PLAN_FIRST_DIAGONAL) {
        add_diagonal_bridge(builder, road_links, plank, clearance);
        return;
    }
    scenery_push_transform(builder, 0, 0, 0, road_links & 1 ? 0 : 90, 1);
    for (int32_t i = -2; i <= 2; i++)
        scenery_add_box(builder, color_shade(plank, scenery_random_between(builder, 0.92f, 1.15f)),
                        0, -0.07f, 0.2f * (float)i, 1, 0.07f, 0.185f);
    scenery_pop_transform(builder);
    FOR_EACH_ROTATION(geometry, direction, 4) {
        scenery_add_box(builder, style->stone, 0.42f, -clearance - 0.05f, 0.42f, 0.16f,
                        clearance + 0.25f, 0.16f);
        if (road_links >> direction & 1) {
            scenery_add_box(builder, plank, 0, -0.14f, 0.58f, 0.8f, 0.1f, 0.19f);
        } else {
            scenery_add_box(builder, style->banner, 0, 0.11f, 0.43f, 0.8f, 0.05f, 0.06f);
            scenery_add_box(builder, style->timber, 0, 0, 0.43f, 0.05f, 0.11f, 0.05f);
        }
    }
}

static void add_portal_disc(MeshBuilder *geometry) {
    static const Vec2 SWIRL[] = {
        {0, -0.02f}, {0.3f, -0.02f}, {0.62f, 0}, {0.3f, 0.02f}, {0, 0.02f}};
    mesh_builder_set_material(geometry, PORTAL_COLOR, SURFACE_GLOWING);
    mesh_builder_set_pattern(geometry, PATTERN_SWIRL, 0x8444E8);
    mesh_add_lathe(geometry, SWIRL, COUNT_OF(SWIRL), 12);
}

void prop_add_gate(SceneryBuilder *builder) {
    static const Vec2 GEM[] = {{0, 0}, {0.13f, 0.17f}, {0, 0.46f}};
    MeshBuilder *geometry = &builder->geometry;
    Color stone = color_mix(builder->style->stone, 0x5A5078, 0.6f);
    /* A horizontal disc as well as an upright one, so that the glow is visible from above too. */
    scenery_add_cylinder(builder, color_shade(stone, 1.15f), -0.1f, 0.82f, 0.74f, 0.2f, 10);
    scenery_push_transform(builder, 0, 0.11f, 0, 0, 1);
    add_portal_disc(geometry);
    scenery_pop_transform(builder);
    FOR_EACH_MIRROR(geometry, i) {
        mesh_builder_translate(geometry, 0.88f, 0, -0.25f);
        prop_add_turret(builder, stone, 0, 0.25f, 0.7f);
        mesh_builder_set_material(geometry, PORTAL_COLOR, SURFACE_GLOWING);
        mesh_builder_set_pattern(geometry, PATTERN_FADE, COLOR_BLUSH);
        mesh_builder_translate(geometry, 0, 0.72f, 0);
        mesh_add_lathe(geometry, GEM, COUNT_OF(GEM), 5);
    }
    scenery_push_transform(builder, 0, 0.7f, -0.42f, 0, 1.08f);
    mesh_builder_rotate(geometry, AXIS_X, -20);
    for (int32_t i = -5; i <= 5; i++) {
        mesh_builder_push(geometry);
        mesh_builder_rotate(geometry, AXIS_Z, 27 * (float)i);
        scenery_add_box(builder, i ? color_shade(stone, i & 1 ? 1.1f : 1.35f) : COLOR_WINE, 0,
                        0.55f, 0, 0.33f, i ? 0.2f : 0.34f, i ? 0.26f : 0.34f);
        mesh_builder_pop(geometry);
    }
    scenery_add_light(builder, 0, PORTAL_COLOR, 2.2f);
    mesh_builder_rotate(geometry, AXIS_X, 90);
    add_portal_disc(geometry);
    scenery_pop_transform(builder);
}

void prop_add_column(SceneryBuilder *builder, float height) {
    Color stone = builder->style->stone;
    scenery_add_contact_shadow(builder, 0.12f);
    scenery_add_box(builder, stone, 0, 0, 0, 0.24f, 0.08f, 0.24f);
    scenery_add_cylinder(builder, color_shade(stone, 1.2f), 0.08f, 0.095f, 0.08f, height - 0.08f,
                         7);
    if (height > 0.6f) scenery_add_box(builder, stone, 0, height, 0, 0.23f, 0.07f, 0.23f);
}
