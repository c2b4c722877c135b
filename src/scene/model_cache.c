#include "scene/model_cache.h"

#include "art/mesh_builder.h"
#include "art/mesh_shapes.h"
#include "art/models/builtin_models.h"
#include "base/codec.h"
#include "base/float_math.h"
#include "base/integer_math.h"

#include <string.h>

/* A glowing vertex within this distance of a halo's center joins that halo. */
constexpr float HALO_MERGE_CELLS = 0.22f;

/* Offsets that keep the key variants of the categories apart. */
constexpr int32_t VARIANT_TOWER = 100;
constexpr int32_t VARIANT_ENEMY = 200;
constexpr int32_t VARIANT_SHOT = 300;
constexpr int32_t VARIANT_PROP = 400;

constexpr int32_t DEFAULT_COLOR = -1;

uint64_t model_cache_make_key(const char *name, int32_t variant, int32_t color) {
    uint64_t fields[] = {hash_bytes(name, strlen(name)), (uint32_t)variant, (uint32_t)color};
    return hash_bytes(fields, sizeof fields);
}

const CachedModel *model_cache_find(const ModelCache *cache, uint64_t key) {
    const CachedModel *model = cache->first;
    while (model && model->key != key) model = model->next;
    return model;
}

/* Grows the halo near `vertex` to contain it, or starts a new halo. */
static void add_to_halo(CachedModel *model, int32_t part, const Vertex *vertex) {
    for (int32_t i = 0; i < model->halo_count; i++) {
        ModelHalo *halo = &model->halos[i];
        float distance = vec3_length(vec3_sub(vertex->position, halo->position));
        if (halo->part != part || distance > HALO_MERGE_CELLS) continue;
        if (distance <= halo->radius) return;
        float growth = (distance - halo->radius) / 2;
        halo->position = vec3_lerp(halo->position, vertex->position, growth / distance);
        halo->radius += growth;
        return;
    }
    Color color = (Color)(vertex->color[0] << 16 | vertex->color[1] << 8 | vertex->color[2]);
    if (model->halo_count < MODEL_HALOS_MAX)
        model->halos[model->halo_count++] = (ModelHalo){vertex->position, 0, color, part};
}

const CachedModel *model_cache_add_copy(ModelCache *cache, uint64_t key, const RigidModel *model) {
    CachedModel *cached = ARENA_NEW(&cache->arena, CachedModel, 1);
    *cached = (CachedModel){
        .next = cache->first, .key = key, .source = *model, .whole.first = cache->store.count};
    for (int32_t part = 0; part < model->part_count; part++) {
        const Mesh *mesh = &model->parts[part].mesh;
        for (int32_t i = 0; i < mesh->vertex_count; i++)
            if (mesh->vertices[i].surface == SURFACE_GLOWING)
                add_to_halo(cached, part, &mesh->vertices[i]);
        cached->parts[part] = mesh_store_add(&cache->store, mesh);
        cached->can_aim |= model->parts[part].motion == MOTION_AIM;
        cached->source.parts[part].mesh = (Mesh){};
    }
    cached->whole.count = min32(cache->store.count - cached->whole.first, MESH_RANGE_VERTICES_MAX);
    cache->first = cached;
    return cached;
}

const CachedModel *model_cache_add(ModelCache *cache, uint64_t key, RigidModel *model) {
    const CachedModel *cached = model_cache_add_copy(cache, key, model);
    rigid_model_free(model);
    return cached;
}

static const CachedModel *find_override_or_cached(const ModelCache *cache,
                                                  const Appearance *appearance, uint64_t key) {
    ModelOverrides *overrides = cache->overrides;
    const CachedModel *override = overrides ? overrides->find(overrides, appearance) : nullptr;
    return override ? override : model_cache_find(cache, key);
}

const CachedModel *model_cache_get_tower(ModelCache *cache, const Appearance *appearance,
                                         const int32_t ranks[BRANCH_COUNT]) {
    int32_t variant = VARIANT_TOWER + ranks[0] * 10 + ranks[1];
    uint64_t key = model_cache_make_key(appearance->model, variant, appearance->color);
    const CachedModel *cached = find_override_or_cached(cache, appearance, key);
    if (cached) return cached;
    RigidModel model = {};
    builtin_models_build_tower(&model, appearance->model, ranks[0], ranks[1], appearance->color);
    return model_cache_add(cache, key, &model);
}

/* Builds an octahedron with the size and color of `original`. */
static void build_minimal_enemy(RigidModel *model, const RigidModel *original) {
    *model = (RigidModel){.parts[0].parent = -1,
                          .part_count = 1,
                          .height = original->height,
                          .radius = original->radius,
                          .hover_height = original->hover_height,
                          .color = original->color};
    MeshBuilder builder;
    mesh_builder_init(&builder, &model->parts[0].mesh, 0);
    mesh_builder_set_material(&builder, original->color, SURFACE_GLOSSY);
    builder.state.is_smooth = true;
    float radius = float_min(original->radius, original->height / 2);
    const Vec2 profile[] = {
        {0, 0}, {radius, original->height * 0.6f}, {0, original->height * 0.9f}};
    mesh_add_lathe(&builder, profile, COUNT_OF(profile), 4);
}

const CachedModel *model_cache_get_enemy(ModelCache *cache, const Appearance *appearance,
                                         EnemyLod lod) {
    uint64_t key = model_cache_make_key(appearance->model, VARIANT_ENEMY + lod, appearance->color);
    const CachedModel *cached = find_override_or_cached(cache, appearance, key);
    if (cached) return cached;
    RigidModel model = {};
    if (lod == ENEMY_LOD_MINIMAL) {
        const CachedModel *original = model_cache_get_enemy(cache, appearance, ENEMY_LOD_LOW);
        build_minimal_enemy(&model, &original->source);
    } else {
        ModelDetail detail = lod == ENEMY_LOD_FULL ? MODEL_DETAIL_FULL : MODEL_DETAIL_LOW;
        builtin_models_build_enemy(&model, appearance->model, detail, appearance->color);
    }
    return model_cache_add(cache, key, &model);
}

const CachedModel *model_cache_get_shot(ModelCache *cache, const char *name) {
    uint64_t key = model_cache_make_key(name, VARIANT_SHOT, DEFAULT_COLOR);
    const CachedModel *cached = model_cache_find(cache, key);
    if (cached) return cached;
    RigidModel model = {.parts[0].parent = -1, .part_count = 1};
    builtin_models_build_shot(&model.parts[0].mesh, name, DEFAULT_COLOR);
    return model_cache_add(cache, key, &model);
}

const CachedModel *model_cache_get_prop(ModelCache *cache, const char *name, int32_t color) {
    uint64_t key = model_cache_make_key(name, VARIANT_PROP, color);
    const CachedModel *cached = model_cache_find(cache, key);
    if (cached) return cached;
    RigidModel model = {};
    builtin_models_build_prop(&model, name, color);
    return model_cache_add(cache, key, &model);
}

void model_cache_clear(ModelCache *cache) {
    mesh_store_clear(&cache->store);
    arena_free(&cache->arena);
    cache->first = nullptr;
}

void model_cache_free(ModelCache *cache) {
    model_cache_clear(cache);
    mesh_store_free(&cache->store);
}
