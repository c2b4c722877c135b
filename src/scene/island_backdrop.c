#include "scene/island_backdrop.h"

#include "art/world/sky_meshes.h"
#include "scene/model_pose.h"

constexpr int32_t CLOUD_COUNT = 12;
constexpr int32_t ISLET_COUNT = 5;
constexpr int32_t AMBIENT_PARTICLE_COUNT = 56;
constexpr float CLOUD_ORBIT_SECONDS = 1200;
constexpr float AMBIENT_PARTICLE_SECONDS = 6;

typedef struct {
    SpriteShape shape;
    uint8_t additivity;
    float radius;                 /* Cells. */
    float fall_speed, wind_speed; /* Cells per second. */
} AmbientParticleStyle;

static const AmbientParticleStyle AMBIENT_PARTICLE_STYLES[] = {
    [AMBIENT_PARTICLE_POLLEN] = {SPRITE_GLOW, 90, 0.06f, -0.05f, 0.25f},
    [AMBIENT_PARTICLE_DUST] = {SPRITE_GLOW, 60, 0.06f, 0.02f, 0.8f},
    [AMBIENT_PARTICLE_FIREFLIES] = {SPRITE_GLOW, 220, 0.13f, -0.06f, 0.05f},
    [AMBIENT_PARTICLE_LEAVES] = {SPRITE_SHRED, 0, 0.08f, 0.4f, 0.5f},
    [AMBIENT_PARTICLE_SNOW] = {SPRITE_PUFF, 0, 0.045f, 0.5f, 0.2f},
    [AMBIENT_PARTICLE_EMBERS] = {SPRITE_GLOW, 220, 0.1f, -0.45f, 0.15f},
};

/* `variant` counts the cloud variants and then the islet variants. */
static const CachedModel *get_background_model(ModelCache *models, const Theme *theme,
                                               int32_t variant) {
    uint64_t key = model_cache_make_key(theme->key, variant, 'f');
    const CachedModel *cached = model_cache_find(models, key);
    if (cached) return cached;
    RigidModel model = {.parts[0].parent = -1, .part_count = 1};
    if (variant < CLOUD_VARIANT_COUNT)
        sky_build_cloud(&model.parts[0].mesh, theme, variant);
    else
        sky_build_islet(&model.parts[0].mesh, theme, variant - CLOUD_VARIANT_COUNT);
    return model_cache_add(models, key, &model);
}

/* Returns a point on an ellipse around the island that is `scale` times its size. */
static Vec3 get_orbit_position(const Diorama *diorama, float turns, float scale, float height) {
    Vec3 center = vec3_lerp(diorama->bounds_min, diorama->bounds_max, 0.5f);
    Vec3 direction = vec3_from_yaw_turns(turns);
    return (Vec3){center.x + direction.x * (diorama->bounds_max.x - center.x + 2) * scale, height,
                  center.z + direction.z * (diorama->bounds_max.z - center.z + 2) * scale};
}

/* Clouds and islets stay below the ground, so that they never hide the board. */
static void draw_clouds(const Diorama *diorama, ModelCache *models, DrawList *list) {
    float size = sqrtf((float)(diorama->width + diorama->height) / 32);
    /* The long side of a cloud faces the camera. */
    float camera_yaw = atan2f(-list->right.z, list->right.x);
    for (int32_t i = 0; i < CLOUD_COUNT; i++) {
        float turns = ((float)i + hash_to_unit_float(i, 4) * 0.7f) / CLOUD_COUNT +
                      draw_list_get_scenery_seconds(list) / CLOUD_ORBIT_SECONDS;
        float depth = hash_to_unit_float(i, 5);
        Vec3 position =
            get_orbit_position(diorama, turns, 1.05f + depth * 0.65f, -(3.4f + depth * 3) * size);
        float yaw = camera_yaw + hash_to_unit_float(i, 6) * 0.6f - 0.3f;
        ModelPose pose =
            model_pose_make(position, yaw, (0.75f + hash_to_unit_float(i, 7) * 0.6f) * size);
        pose.layer = MESH_LAYER_BACKGROUND;
        int32_t variant = i % CLOUD_VARIANT_COUNT;
        model_pose_draw_rigid(list, get_background_model(models, diorama->theme, variant), &pose);
    }
}

static void draw_islets(const Diorama *diorama, ModelCache *models, DrawList *list) {
    for (int32_t i = 0; i < ISLET_COUNT; i++) {
        float bob =
            0.12f * sin_turns(draw_list_get_scenery_seconds(list) / 9 + hash_to_unit_float(i, 8));
        float turns = ((float)i + 0.15f + hash_to_unit_float(i, 9) * 0.4f) / ISLET_COUNT;
        Vec3 position = get_orbit_position(diorama, turns, 1.5f + hash_to_unit_float(i, 10) * 0.3f,
                                           bob - 2.5f - hash_to_unit_float(i, 11) * 2);
        ModelPose pose =
            model_pose_make(position, (float)i, 0.5f + hash_to_unit_float(i, 12) * 0.35f);
        pose.layer = MESH_LAYER_BACKGROUND;
        int32_t variant = CLOUD_VARIANT_COUNT + i % ISLET_VARIANT_COUNT;
        model_pose_draw_rigid(list, get_background_model(models, diorama->theme, variant), &pose);
    }
}

/* After each lifetime, a particle restarts at a new pseudorandom position. */
static void draw_ambient_particles(const Diorama *diorama, DrawList *list) {
    const Environment *environment = &diorama->theme->environment;
    const AmbientParticleStyle *style = &AMBIENT_PARTICLE_STYLES[environment->particle_type];
    Vec3 min = diorama->bounds_min, max = diorama->bounds_max;
    for (int32_t i = 0; i < AMBIENT_PARTICLE_COUNT; i++) {
        float lifetimes =
            list->seconds / AMBIENT_PARTICLE_SECONDS + (float)i / AMBIENT_PARTICLE_COUNT;
        int32_t seed = i + AMBIENT_PARTICLE_COUNT * (int32_t)lifetimes;
        float t = float_fract(lifetimes), seconds = (t - 0.5f) * AMBIENT_PARTICLE_SECONDS;
        float sway = sin_turns(t * 1.5f + hash_to_unit_float(seed, 0));
        Vec3 position = {float_lerp(min.x, max.x, hash_to_unit_float(seed, 1)) +
                             seconds * style->wind_speed,
                         0.6f + hash_to_unit_float(seed, 2) * 1.4f - seconds * style->fall_speed,
                         float_lerp(min.z, max.z, hash_to_unit_float(seed, 3)) + sway * 0.3f};
        Sprite *sprite =
            draw_list_add_sprite(list, SPRITE_LAYER_AIR, style->shape, position, style->radius,
                                 environment->particle_color, sin_turns(t / 2) * 1.3f);
        sprite->additivity = style->additivity;
        sprite->angle = sway * 2;
        sprite->parameter = unorm8_from_float(fabsf(sway));
    }
}

void island_backdrop_draw(const Diorama *diorama, ModelCache *models, DrawList *list) {
    if (list->high_contrast) return;
    draw_clouds(diorama, models, list);
    draw_islets(diorama, models, list);
    if (list->quality > QUALITY_LOW) draw_ambient_particles(diorama, list);
}
