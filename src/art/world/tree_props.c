#include "art/world/tree_props.h"

#include "art/world/nature_props.h"
#include "base/integer_math.h"

static Color pick_leaf_color(SceneryBuilder *builder, int32_t index) {
    const SceneryStyle *style = builder->style;
    Color color = style->leaves[index];
    return color_mix(color, style->leaves[0],
                     scenery_random_between(builder, 0, index == 1 ? 0.08f : 0.4f));
}

/* Lighter at the top, darker at the base, and swaying. */
static void set_foliage_material(SceneryBuilder *builder, Color color) {
    MeshBuilder *geometry = &builder->geometry;
    mesh_builder_set_material(geometry, color, SURFACE_FOLIAGE);
    bool has_snow = builder->style->has_snow;
    mesh_builder_set_pattern(geometry, PATTERN_FADE,
                             has_snow ? COLOR_WHITE : color_mix(color, 0xF4F8A0, 0.24f));
    geometry->state.motion = 70;
    geometry->state.base_darkening = 0.3f;
}

static void add_round_tree(SceneryBuilder *builder) {
    Color color = pick_leaf_color(builder, scenery_random_chance(builder, 0.55f) ? 0 : 2);
    scenery_add_cylinder(builder, builder->style->timber, 0, 0.075f, 0.045f, 0.45f, 5);
    set_foliage_material(builder, color);
    builder->geometry.state.jitter = 0.025f;
    scenery_add_sphere(builder, color, 0, 0.68f, 0, 0.31f, 7);
    scenery_add_sphere(builder, color, 0.19f, 0.48f, 0.06f, 0.2f, 6);
    scenery_add_sphere(builder, color, -0.15f, 0.5f, -0.12f, 0.2f, 5);
}

static void add_pine(SceneryBuilder *builder) {
    Color color = pick_leaf_color(builder, 1);
    scenery_add_cylinder(builder, builder->style->timber, 0, 0.06f, 0.05f, 0.2f, 4);
    set_foliage_material(builder, color);
    for (int32_t i = 0; i < 3; i++) {
        float radius = 0.31f - 0.07f * (float)i, y = 0.16f + 0.23f * (float)i;
        Vec2 bough[] = {{radius * 0.85f, y}, {radius, y + 0.04f}, {0, y + 0.48f}};
        builder->geometry.state.motion = (uint8_t)(30 + 25 * i);
        scenery_add_lathe(builder, color_shade(color, 0.96f + 0.05f * (float)i), bough, 3, 6);
        mesh_builder_rotate(&builder->geometry, AXIS_Y, 30);
    }
}

static void add_cactus(SceneryBuilder *builder) {
    static const Vec2 LIMB[] = {
        {0.07f, 0}, {0.11f, 0.1f}, {0.115f, 0.7f}, {0.07f, 0.8f}, {0, 0.82f}};
    MeshBuilder *geometry = &builder->geometry;
    Color color = pick_leaf_color(builder, 0);
    mesh_builder_set_pattern(geometry, PATTERN_STRIPES, color_shade(color, 0.88f));
    scenery_add_lathe(builder, color, LIMB, COUNT_OF(LIMB), 6);
    FOR_EACH_MIRROR(geometry, i) {
        float y = scenery_random_between(builder, 0.22f, 0.42f);
        scenery_add_box(builder, color, 0.14f, y, 0, 0.18f, 0.1f, 0.1f);
        scenery_push_transform(builder, 0.23f, y, 0, 0, 0.62f);
        mesh_builder_scale(geometry, 1, 0.66f, 1);
        scenery_add_lathe(builder, color, LIMB, COUNT_OF(LIMB), 6);
        scenery_pop_transform(builder);
    }
    geometry->state.pattern = PATTERN_PLAIN;
    scenery_add_sphere(builder, builder->style->petals[0], 0, 0.84f, 0, 0.05f, 4);
}

static void add_palm(SceneryBuilder *builder) {
    MeshBuilder *geometry = &builder->geometry;
    for (int32_t i = 0; i < 4; i++) {
        scenery_add_cylinder(builder, COLOR_WOOD, 0, 0.042f, 0.06f, 0.24f, 5);
        mesh_builder_translate(geometry, 0, 0.22f, 0);
        mesh_builder_rotate(geometry, AXIS_X, 4);
    }
    Color color = pick_leaf_color(builder, scenery_random_chance(builder, 0.6f) ? 0 : 2);
    set_foliage_material(builder, color);
    FOR_EACH_ROTATION(geometry, i, 7) {
        mesh_builder_rotate(geometry, AXIS_X, i & 1 ? 8 : -16);
        FOR_EACH_MIRROR(geometry, side) {
            Vec3 ridge = {0, 0.13f, 0.22f}, edge = {0.11f, 0.05f, 0.25f};
            geometry->state.color = color_shade(color, side ? 1.1f : 0.95f);
            mesh_builder_add_triangle(geometry, (Vec3){0, 0, 0}, ridge, edge);
            mesh_builder_add_triangle(geometry, ridge, (Vec3){0, -0.05f, 0.46f}, edge);
        }
    }
}

static void add_cypress(SceneryBuilder *builder) {
    static const Vec2 FLAME[] = {
        {0.04f, 0}, {0.16f, 0.14f}, {0.2f, 0.4f}, {0.13f, 0.8f}, {0, 1.15f}};
    Color color = pick_leaf_color(builder, 1);
    set_foliage_material(builder, color);
    builder->geometry.state.jitter = 0.015f;
    scenery_add_lathe(builder, color, FLAME, COUNT_OF(FLAME), 6);
}

static void add_mushroom(SceneryBuilder *builder) {
    static const Vec2 CAP[] = {{0.3f, 0.46f}, {0.34f, 0.52f}, {0.22f, 0.7f}, {0, 0.77f}};
    scenery_add_cylinder(builder, COLOR_CREAM, 0, 0.12f, 0.07f, 0.5f, 6);
    scenery_add_lathe(builder, builder->style->petals[0], CAP, COUNT_OF(CAP), 8);
    FOR_EACH_ROTATION(&builder->geometry, i, 5)
    scenery_add_sphere(builder, COLOR_CREAM, 0, i & 1 ? 0.7f : 0.61f, i & 1 ? 0.14f : 0.25f, 0.055f,
                       4);
}

static void add_dead_tree(SceneryBuilder *builder) {
    MeshBuilder *geometry = &builder->geometry;
    scenery_add_cylinder(builder, builder->style->timber, 0, 0.1f, 0.015f, 0.95f, 5);
    FOR_EACH_ROTATION(geometry, i, 4) {
        mesh_builder_translate(geometry, 0, 0.25f + 0.12f * (float)i, 0);
        mesh_builder_rotate(geometry, AXIS_X, 50);
        scenery_add_cylinder(builder, geometry->state.color, 0, 0.04f, 0.01f, 0.34f, 4);
        geometry->state.surface = SURFACE_GLOWING;
        scenery_add_sphere(builder, builder->style->leaves[i & 2], 0, 0.34f, 0, 0.05f, 4);
    }
}

static void add_crystals(SceneryBuilder *builder) {
    static const Vec2 SHARD[] = {{0.07f, 0}, {0.13f, 0.55f}, {0, 0.8f}};
    MeshBuilder *geometry = &builder->geometry;
    const Color *colors = builder->style->leaves;
    geometry->state.surface = SURFACE_GLOWING;
    geometry->state.color_variation = 0.2f;
    mesh_builder_set_pattern(geometry, PATTERN_FADE, colors[2]);
    FOR_EACH_ROTATION(geometry, i, 4) {
        mesh_builder_rotate(geometry, AXIS_X, i ? 32 : 4);
        scenery_push_transform(builder, 0, 0, 0, 0,
                               i ? scenery_random_between(builder, 0.45f, 0.7f) : 1);
        scenery_add_lathe(builder, colors[1], SHARD, COUNT_OF(SHARD), 5);
        scenery_pop_transform(builder);
    }
}

void prop_add_tree(SceneryBuilder *builder, TreeType type) {
    static void (*const BUILDERS[])(SceneryBuilder *) = {
        [TREE_ROUND] = add_round_tree, [TREE_PINE] = add_pine,       [TREE_CACTUS] = add_cactus,
        [TREE_PALM] = add_palm,        [TREE_CYPRESS] = add_cypress, [TREE_MUSHROOM] = add_mushroom,
        [TREE_DEAD] = add_dead_tree,   [TREE_CRYSTAL] = add_crystals};
    scenery_add_contact_shadow(builder, 0.22f);
    mesh_builder_push(&builder->geometry);
    BUILDERS[type](builder);
    scenery_pop_transform(builder);
}

void prop_add_bush(SceneryBuilder *builder) {
    static const Vec2 DOME[] = {{0.12f, -0.03f}, {0.17f, 0.08f}, {0.11f, 0.19f}, {0, 0.23f}};
    const SceneryStyle *style = builder->style;
    if (style->has_lava) {
        prop_add_rock(builder, style->rock, 0.17f, 0.18f);
        return;
    }
    Color color = pick_leaf_color(builder, scenery_random_chance(builder, 0.5f) ? 0 : 2);
    scenery_add_contact_shadow(builder, 0.12f);
    mesh_builder_push(&builder->geometry);
    set_foliage_material(builder, color);
    builder->geometry.state.motion = 25;
    for (int32_t i = 0; i < 2; i++) {
        scenery_push_transform(builder, 0.16f * (float)i, 0, 0, 20, i ? 0.7f : 1);
        scenery_add_lathe(builder, color, DOME, COUNT_OF(DOME), 6 - i);
        scenery_pop_transform(builder);
    }
    scenery_pop_transform(builder);
}
