/* How an enemy looks, whether it is drawn individually or in the horde. */
#pragma once

#include "scene/animation_math.h"
#include "scene/scene_context.h"

/* The opacity of BURN_TINT_COLOR. */
constexpr float BURN_TINT_ALPHA = 0.27f;

/* Pointers into the model cache, to save a search for each enemy. Zero it to forget them. */
typedef struct {
    const CachedModel *models[ENEMY_KINDS_MAX][ENEMY_LOD_COUNT];
} EnemyModelTable;

static inline const CachedModel *enemy_model_table_get(EnemyModelTable *table,
                                                       const SceneContext *context, int32_t kind,
                                                       EnemyLod lod) {
    const CachedModel **model = &table->models[kind][lod];
    if (!*model) {
        const Appearance *appearance = &scene_context_get_enemy_kind(context, kind)->appearance;
        *model = model_cache_get_enemy(context->models, appearance, lod);
    }
    return *model;
}

static inline bool enemy_appearance_has_trait(const EnemySnapshot *enemy, Trait trait) {
    return enemy->traits >> trait & 1;
}

/* Whether enemies of `kind` fly in every wave. */
static inline bool enemy_appearance_is_flying_kind(const EnemyKind *kind) {
    return kind->movement == MOVE_AIR || kind->traits.flying;
}

/* Returns the height of the model's origin above the ground, in cells. `flight` is 0 on the ground
 * and 1 in the air. */
static inline float enemy_appearance_get_hover_height(const CachedModel *model, float flight) {
    float height = model->source.hover_height;
    return float_lerp(height, float_max(height, FLYING_HEIGHT), flight);
}

/* Returns the point on the ground under `enemy` after `tick_fraction` of the next tick. */
static inline Vec3 enemy_appearance_get_ground_position(const Diorama *diorama,
                                                        const EnemySnapshot *enemy,
                                                        float tick_fraction) {
    float x = fixed_to_float(enemy->position.x) + fixed_to_float(enemy->velocity.x) * tick_fraction;
    float z = fixed_to_float(enemy->position.y) + fixed_to_float(enemy->velocity.y) * tick_fraction;
    return (Vec3){x, diorama_sample_height(diorama, x, z), z};
}

/* Offsets `position` by up to `max_offset` cells in X and Z. The offset depends only on `id`, so it
 * does not jump at a corner, and consecutive ids have very different offsets. */
static inline Vec3 enemy_appearance_add_offset(Vec3 position, int32_t id, float max_offset) {
    position.x += (float)(int32_t)((uint32_t)id * 0xC13FA9A9u) * 0x1p-31f * max_offset;
    position.z += (float)(int32_t)((uint32_t)id * 0x91E10DA5u) * 0x1p-31f * max_offset;
    return position;
}

/* Returns a phase from 0 to 255 that keeps the animations of enemies out of step. */
static inline uint8_t enemy_appearance_get_phase(int32_t id) {
    return (uint8_t)((uint32_t)id * 0x6A09E667u >> 24);
}

/* Returns MeshInstance.frost. */
static inline uint8_t enemy_appearance_get_frost(const EnemySnapshot *enemy) {
    return enemy->slowed ? (enemy->stunned ? 235 : 120) : 0;
}

/* Returns MeshInstance.damage. */
static inline uint8_t enemy_appearance_get_damage(const EnemySnapshot *enemy) {
    if (enemy->brittle) return 255;
    if (enemy->hp >= enemy->max_hp) return 0;
    return unorm8_from_float(0.9f - 0.8f * (float)enemy->hp / (float)enemy->max_hp);
}
