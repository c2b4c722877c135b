#include "art/world/keep_model.h"

#include "art/world/building_props.h"
#include "art/world/nature_props.h"
#include "base/integer_math.h"

typedef struct {
    float x, z, radius, height;
    int32_t collapse_level; /* The damage level at which it loses its top. */
    bool has_roof, has_flag;
} KeepTurret;

static const KeepTurret TURRETS[] = {
    {0, -0.3f, 0.4f, 2.05f, 3, true, true},         {0.46f, -0.5f, 0.2f, 1.6f, 2, true, false},
    {-0.45f, -0.12f, 0.22f, 1.35f, 3, true, false}, {0.98f, 0.86f, 0.27f, 0.95f, 1, true, true},
    {-0.98f, 0.86f, 0.27f, 0.95f, 2, true, true},   {0.98f, -0.95f, 0.27f, 1.1f, 3, true, false},
    {-0.98f, -0.95f, 0.27f, 1.1f, 1, true, false},  {0.42f, 1.04f, 0.17f, 0.86f, 3, false, false},
    {-0.42f, 1.04f, 0.17f, 0.86f, 3, false, false},
};

static void add_flames(SceneryBuilder *builder, float y, float size) {
    static const Vec2 FLAME[] = {{0.3f, 0}, {0.5f, 0.45f}, {0, 1.7f}};
    MeshBuilder *geometry = &builder->geometry;
    FOR_EACH_ROTATION(geometry, i, 3) {
        scenery_push_transform(builder, 0, y, size * 0.35f, 0,
                               size * scenery_random_between(builder, 0.7f, 1.3f));
        geometry->state.surface = SURFACE_GLOWING;
        mesh_builder_set_pattern(geometry, PATTERN_FADE, COLOR_YELLOW);
        scenery_add_lathe(builder, 0xFF5A1E, FLAME, COUNT_OF(FLAME), 5);
        scenery_pop_transform(builder);
    }
}

static void add_turret(SceneryBuilder *builder, const KeepTurret *turret, Color stone,
                       int32_t damage_level) {
    const SceneryStyle *style = builder->style;
    scenery_push_transform(builder, turret->x, 0, turret->z, 0, 1);
    if (damage_level < turret->collapse_level) {
        float tip = prop_add_turret(builder, stone, turret->has_roof ? style->roof : 0,
                                    turret->radius, turret->height);
        if (turret->has_flag) prop_add_flag(builder, style->banner, tip);
    } else {
        float stump = turret->height * 0.66f;
        prop_add_rock(builder, color_shade(stone, 0.8f), turret->radius * 1.15f, stump);
        for (int32_t i = 0; i < 3; i++) {
            scenery_push_random_transform(builder, 0.3f, 1);
            prop_add_rock(builder, i ? stone : style->roof, 0.12f, 0.18f);
            scenery_pop_transform(builder);
        }
        if (damage_level >= 2 && turret->has_roof)
            add_flames(builder, stump - 0.05f, turret->radius);
    }
    scenery_pop_transform(builder);
}

static void add_walls(SceneryBuilder *builder, Color stone, int32_t damage_level) {
    const SceneryStyle *style = builder->style;
    scenery_add_box(builder, color_shade(stone, 0.85f), 0, 0, -0.04f, 2.1f, 0.14f, 1.95f);
    FOR_EACH_ROTATION(&builder->geometry, side, 4) {
        float z = side & 1 ? 0.98f : 0.9f;
        scenery_add_box(builder, stone, 0, 0, z, 1.8f, 0.56f, 0.22f);
        for (int32_t i = -2; i <= 2; i++)
            if (!scenery_random_chance(builder, 0.25f * (float)damage_level))
                scenery_add_box(builder, color_shade(stone, 1.3f), 0.27f * (float)i, 0.55f,
                                z + 0.06f, 0.16f, 0.12f, 0.12f);
        if (side && damage_level < 3)
            scenery_add_box(builder, style->banner, 0, 0.2f, z + 0.11f, 0.2f, 0.32f, 0.03f);
    }
    scenery_add_box(builder, color_shade(stone, 1.15f), 0, 0, 1, 0.7f, 0.78f, 0.3f);
    scenery_add_box(builder, COLOR_INK, 0, 0, 1.14f, 0.44f, 0.52f, 0.04f);
    if (damage_level == 3) return;
    FOR_EACH_MIRROR(&builder->geometry, i)
    scenery_add_box(builder, style->timber, 0.1f, 0, 1.16f, 0.185f, 0.48f, 0.04f);
    scenery_add_sphere(builder, COLOR_GOLD, 0, 0.65f, 1.14f, 0.075f, 6);
    scenery_push_transform(builder, 0.2f, 0.28f, 0.34f, 90, 1.1f);
    prop_add_house(builder, style->roof);
    scenery_pop_transform(builder);
}

void keep_model_build(RigidModel *keep, const Theme *theme, int32_t damage_level) {
    *keep = (RigidModel){.parts = {{.parent = -1}},
                         .part_count = 1,
                         .muzzle = {0.3f, 1.3f, -0.4f},
                         .height = KEEP_HEIGHT,
                         .radius = 1.4f,
                         .color = theme->scenery.stone};
    SceneryBuilder builder;
    scenery_builder_init(&builder, theme, &keep->parts[0].mesh, 1);
    Color stone = color_shade(keep->color, 1 - 0.07f * (float)damage_level);
    add_walls(&builder, stone, damage_level);
    for (int32_t i = 0; i < COUNT_OF(TURRETS); i++)
        add_turret(&builder, &TURRETS[i], stone, damage_level);
}
