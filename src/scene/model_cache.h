/* Built-in models in the mesh store, each built when it is first requested.
 *
 * Memory: the cache owns its CachedModels, which are valid until model_cache_clear(). A model that
 * comes from ModelOverrides belongs to the provider, which calls scene_invalidate_models() before
 * it changes or frees one. */
#pragma once

#include "art/rigid_model.h"
#include "scene/scene_frame.h"

/* The bounding sphere of a cluster of SURFACE_GLOWING vertices, in model space. */
typedef struct {
    Vec3 position;
    float radius;
    Color color;
    int32_t part;
} ModelHalo;

constexpr int32_t MODEL_HALOS_MAX = 4;

struct ModelPose;

typedef struct CachedModel {
    const struct CachedModel *next;
    uint64_t key;
    RigidModel source; /* With empty meshes: `parts` has their vertices. */
    MeshRange parts[RIGID_MODEL_PARTS_MAX], whole;
    ModelHalo halos[MODEL_HALOS_MAX];
    int32_t halo_count;
    bool can_aim; /* Whether it turns toward its target. */

    /* Only in an override, which has no parts. `draw` adds one instance of it, and `outline` has
     * `whole.count` points that enclose it. */
    void (*draw)(const struct CachedModel *model, const struct ModelPose *pose);
    const Vec3 *outline;
} CachedModel;

/* Supplies custom models in place of built-in towers and enemies. */
typedef struct ModelOverrides {
    /* Returns the replacement for `appearance`, or nullptr. */
    const CachedModel *(*find)(struct ModelOverrides *self, const Appearance *appearance);

    /* Called when `list` has been cleared, to set its `custom_models`. */
    void (*begin_draw_list)(struct ModelOverrides *self, DrawList *list);

    /* Called in each frame that has a horde. Removes the instances of its own models from `horde`
     * whenever the horde's version changes, and draws them. */
    void (*draw_horde)(struct ModelOverrides *self, HordeBatch *horde, const SceneFrame *frame,
                       int32_t tick);
} ModelOverrides;

/* A zeroed ModelCache is empty. */
typedef struct {
    MeshStore store;
    Arena arena;
    const CachedModel *first;
    ModelOverrides *overrides; /* Or nullptr. */
} ModelCache;

/* Hashes a model's `name` with two numbers that distinguish models of that name. */
uint64_t model_cache_make_key(const char *name, int32_t variant, int32_t color);

/* Returns nullptr if no model has `key`. */
const CachedModel *model_cache_find(const ModelCache *cache, uint64_t key);

/* Adds a copy of `model` under `key`, which must be new. */
const CachedModel *model_cache_add_copy(ModelCache *cache, uint64_t key, const RigidModel *model);

/* As model_cache_add_copy(), and then frees `model`. */
const CachedModel *model_cache_add(ModelCache *cache, uint64_t key, RigidModel *model);

typedef enum : uint8_t {
    ENEMY_LOD_FULL,
    ENEMY_LOD_LOW,     /* One rigid part of a few dozen triangles. */
    ENEMY_LOD_MINIMAL, /* Eight triangles. */
    ENEMY_LOD_COUNT
} EnemyLod;

/* These never return nullptr. The first two return the override if there is one. */
const CachedModel *model_cache_get_tower(ModelCache *cache, const Appearance *appearance,
                                         const int32_t ranks[BRANCH_COUNT]);
const CachedModel *model_cache_get_enemy(ModelCache *cache, const Appearance *appearance,
                                         EnemyLod lod);
const CachedModel *model_cache_get_shot(ModelCache *cache, const char *name);
/* `name` and `color` are those of builtin_models_build_prop(). */
const CachedModel *model_cache_get_prop(ModelCache *cache, const char *name, int32_t color);

/* Removes every model, and keeps `overrides`. */
void model_cache_clear(ModelCache *cache);

void model_cache_free(ModelCache *cache);

static inline float appearance_get_scale(const Appearance *appearance) {
    return (float)appearance->scale_percent / 100;
}
