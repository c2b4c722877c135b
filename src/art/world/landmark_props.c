#include "art/world/landmark_props.h"

#include "art/world/building_props.h"
#include "art/world/nature_props.h"
#include "art/world/tree_props.h"
#include "base/integer_math.h"

/* Directs shapes, until end_wheel(), to a prop that spins about local Z. If the diorama has no
 * capacity for one, they stay in the land and do not move. Returns the mesh for end_wheel(). */
static Mesh *begin_wheel(SceneryBuilder *builder, float y, float z, float turns_per_second) {
    MeshBuilder *geometry = &builder->geometry;
    Mesh *land = geometry->mesh;
    Diorama *diorama = builder->diorama;
    scenery_push_transform(builder, 0, y, z, 0, 1);
    if (diorama && diorama->prop_count < DIORAMA_PROPS_MAX) {
        AnimatedProp *prop = &diorama->props[diorama->prop_count++];
        Vec3 hub = mesh_builder_transform_point(geometry, (Vec3){0, 0, 0});
        prop->site.scale = 1;
        prop->model.part_count = 1;
        prop->model.parts[0] = (ModelPart){
            .parent = -1,
            .motion = MOTION_SPIN,
            .pivot = hub,
            .axis = vec3_normalize(
                vec3_sub(mesh_builder_transform_point(geometry, (Vec3){0, 0, 1}), hub)),
            .frequency = turns_per_second * scenery_random_between(builder, 0.85f, 1.15f)};
        geometry->mesh = &prop->model.parts[0].mesh;
    }
    geometry->state.base_darkening = 0;
    mesh_builder_rotate(geometry, AXIS_X, 90);
    mesh_builder_rotate(geometry, AXIS_Y, scenery_random_between(builder, 0, 90));
    return land;
}

static void end_wheel(SceneryBuilder *builder, Mesh *land) {
    builder->geometry.mesh = land;
    scenery_pop_transform(builder);
}

/* Unlike a thin scenery_add_box(), it has a bottom face, which rotation exposes. */
static void add_beam(SceneryBuilder *builder, Color color, float x, float z, float width,
                     float height, float depth) {
    scenery_push_transform(builder, x, -height / 2, z, 0, 1);
    builder->geometry.state.color = color;
    mesh_add_box(&builder->geometry, width, height, depth, 0);
    scenery_pop_transform(builder);
}

static void build_watermill(SceneryBuilder *builder) {
    const SceneryStyle *style = builder->style;
    MeshBuilder *geometry = &builder->geometry;
    scenery_push_transform(builder, 0, 0.28f, 0, 90, 1.2f);
    scenery_add_box(builder, style->stone, 0, -0.4f, 0, 0.62f, 0.4f, 0.7f);
    prop_add_house(builder, COLOR_BRICK);
    scenery_pop_transform(builder);
    Mesh *land = begin_wheel(builder, 0.25f, 0.62f, 0.14f);
    FOR_EACH_ROTATION(geometry, i, 10) {
        add_beam(builder, COLOR_PINE, 0, 0.45f, 0.035f, 0.26f, 0.2f);
        add_beam(builder, style->timber, 0, 0.2f, 0.04f, 0.14f, 0.4f);
    }
    for (int32_t i = 0; i < 2; i++) {
        mesh_builder_translate(geometry, 0, i ? 0.22f : -0.11f, 0);
        geometry->state.color = style->timber;
        mesh_add_torus(geometry, 0.43f, 0.09f, 10);
    }
    end_wheel(builder, land);
}

static void build_windmill(SceneryBuilder *builder) {
    static const Vec2 CAP[] = {{0.34f, 1.25f}, {0.35f, 1.3f}, {0.25f, 1.55f}, {0, 1.75f}};
    const SceneryStyle *style = builder->style;
    scenery_add_cylinder(builder, style->stone, -0.1f, 0.47f, 0.42f, 0.42f, 8);
    scenery_add_cylinder(builder, style->timber, 0.32f, 0.48f, 0.48f, 0.06f, 8);
    scenery_add_cylinder(builder, style->plaster, 0.38f, 0.38f, 0.27f, 0.88f, 8);
    scenery_add_lathe(builder, style->roof, CAP, COUNT_OF(CAP), 8);
    scenery_add_box(builder, style->timber, 0, 0, 0.42f, 0.18f, 0.28f, 0.06f);
    scenery_add_box(builder, style->timber, 0, 1.3f, 0.33f, 0.09f, 0.09f, 0.25f);
    FOR_EACH_ROTATION(&builder->geometry, i, 4) prop_add_window(builder, 0, 0.68f, 0.31f);
    Mesh *land = begin_wheel(builder, 1.35f, 0.46f, 0.11f);
    scenery_add_sphere(builder, style->banner, 0, 0.02f, 0, 0.09f, 6);
    FOR_EACH_ROTATION(&builder->geometry, i, 4) {
        add_beam(builder, style->timber, 0, 0.45f, 0.045f, 0.05f, 0.9f);
        for (int32_t j = 0; j < 3; j++)
            add_beam(builder, j == 1 ? style->banner : COLOR_WHITE, 0.13f, 0.34f + 0.22f * (float)j,
                     0.23f, 0.02f, 0.205f);
    }
    end_wheel(builder, land);
}

static void build_lighthouse(SceneryBuilder *builder) {
    const SceneryStyle *style = builder->style;
    MeshBuilder *geometry = &builder->geometry;
    prop_add_rock(builder, style->rock, 0.52f, 0.25f);
    for (int32_t i = 0; i < 5; i++) {
        float radius = 0.37f - 0.028f * (float)i;
        scenery_add_cylinder(builder, i & 1 ? COLOR_RED : COLOR_WHITE, 0.2f + 0.3f * (float)i,
                             radius, radius - 0.028f, 0.3f, 10);
        if (!(i & 1)) prop_add_window(builder, 0, 0.28f + 0.3f * (float)i, radius - 0.03f);
    }
    scenery_add_cylinder(builder, COLOR_IRON, 1.66f, 0.25f, 0.37f, 0.1f, 10);
    FOR_EACH_ROTATION(geometry, i, 6)
    scenery_add_box(builder, COLOR_IRON, 0, 1.76f, 0.21f, 0.03f, 0.3f, 0.03f);
    scenery_add_cylinder(builder, COLOR_RED, 2.05f, 0.33f, 0, 0.3f, 10);
    scenery_add_light(builder, 2, 0xFFD890, 5);
    geometry->state.surface = SURFACE_GLOWING;
    scenery_add_cylinder(builder, 0xFFF0B0, 1.76f, 0.2f, 0.2f, 0.3f, 8);
}

static void build_temple(SceneryBuilder *builder) {
    static const Vec2 DOME[] = {{0.46f, 1.2f}, {0.4f, 1.42f}, {0.23f, 1.6f}, {0, 1.66f}};
    Color stone = builder->style->stone;
    scenery_add_cylinder(builder, stone, -0.1f, 0.56f, 0.56f, 0.2f, 12);
    scenery_add_cylinder(builder, stone, 0.1f, 0.5f, 0.5f, 0.1f, 12);
    FOR_EACH_ROTATION(&builder->geometry, i, 6) {
        scenery_push_transform(builder, 0, 0.2f, 0.37f, 0, 0.85f);
        prop_add_column(builder, 0.95f);
        scenery_pop_transform(builder);
    }
    scenery_add_cylinder(builder, color_shade(stone, 1.2f), 1.06f, 0.48f, 0.53f, 0.14f, 12);
    scenery_add_lathe(builder, COLOR_TEAL, DOME, COUNT_OF(DOME), 12);
    scenery_add_sphere(builder, COLOR_GOLD, 0, 1.7f, 0, 0.07f, 6);
    builder->geometry.state.surface = SURFACE_GLOWING;
    scenery_add_sphere(builder, COLOR_MINT, 0, 0.55f, 0, 0.14f, 4);
}

static void build_great_tree(SceneryBuilder *builder) {
    scenery_push_transform(builder, 0, 0, 0, 0, 2.1f);
    prop_add_tree(builder, builder->style->trees[1]);
    scenery_pop_transform(builder);
    builder->geometry.state.surface = SURFACE_GLOWING;
    FOR_EACH_ROTATION(&builder->geometry, i, 14) {
        int32_t tier = i % 3;
        scenery_add_sphere(builder, i & 1 ? LAMP_COLOR : COLOR_PINK, 0, 0.4f + 0.48f * (float)tier,
                           0.63f - 0.14f * (float)tier, 0.055f, 4);
    }
}

static void build_volcano(SceneryBuilder *builder) {
    static const Vec2 CONE[] = {
        {0.62f, -0.1f}, {0.48f, 0.5f}, {0.3f, 1.25f}, {0.22f, 1.3f}, {0, 1.1f}};
    const SceneryStyle *style = builder->style;
    MeshBuilder *geometry = &builder->geometry;
    geometry->state.jitter = 0.04f;
    scenery_add_lathe(builder, style->rock, CONE, COUNT_OF(CONE), 8);
    scenery_add_light(builder, 1.6f, style->deep_water, 4);
    geometry->state.surface = SURFACE_GLOWING;
    scenery_add_sphere(builder, style->shallow_water, 0, 1.2f, 0, 0.22f, 6);
    geometry->state.color = style->deep_water;
    FOR_EACH_ROTATION(geometry, i, 5) {
        float flow_length = scenery_random_between(builder, 0.5f, 1.1f);
        mesh_add_rod(geometry, (Vec3){0, 1.27f, 0.25f},
                     (Vec3){0, 1.27f - flow_length, 0.27f + flow_length * 0.25f}, 0.075f, 0.02f, 4);
    }
}

void prop_add_landmark(SceneryBuilder *builder, LandmarkType type) {
    static void (*const BUILDERS[])(SceneryBuilder *) = {
        [LANDMARK_WATERMILL] = build_watermill,   [LANDMARK_WINDMILL] = build_windmill,
        [LANDMARK_LIGHTHOUSE] = build_lighthouse, [LANDMARK_TEMPLE] = build_temple,
        [LANDMARK_GREAT_TREE] = build_great_tree, [LANDMARK_VOLCANO] = build_volcano};
    scenery_add_contact_shadow(builder, 0.5f);
    mesh_builder_push(&builder->geometry);
    BUILDERS[type](builder);
    scenery_pop_transform(builder);
}
