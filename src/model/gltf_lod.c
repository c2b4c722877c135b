#include "model/gltf_lod.h"

#include "art/vector.h"
#include "base/memory.h"

constexpr int TRIANGLE_CACHE_BITS = 14;

/* For each level, the number of cells along the longest side of the bounds. */
static const uint8_t GRID_RESOLUTIONS[GLTF_LOD_COUNT] = {0, 56, 28, 14, 7, 4, 2};

typedef struct {
    uint32_t vertex;
    float center_distance;
} VertexCluster;

/* Writes the representative vertex of each of the `count` `indices` to `clustered`. */
static void cluster_vertices(const GltfModel *model, const uint32_t *indices, int32_t count,
                             uint32_t *clustered) {
    uint32_t resolution = GRID_RESOLUTIONS[model->lod_count];
    Vec3 origin = model->bounds_min, size = vec3_sub(model->bounds_max, origin);
    Vec3 center = vec3_lerp(origin, model->bounds_max, 0.5f);
    float longest = fmaxf(size.x, fmaxf(size.y, size.z));
    /* Every axis gets at least two cells, or a thin model would collapse entirely. */
    float uniform_scale = ((float)resolution - 0.01f) / longest, epsilon = longest * 1e-6f;
    Vec3 scale = {fmaxf(uniform_scale, 1.99f / (size.x + epsilon)),
                  fmaxf(uniform_scale, 1.99f / (size.y + epsilon)),
                  fmaxf(uniform_scale, 1.99f / (size.z + epsilon))};
    VertexCluster *clusters = NEW(VertexCluster, resolution * resolution * resolution);
    for (int32_t i = 0; i < count; i++) {
        Vec3 position = model->rest_positions[indices[i]];
        uint32_t x = (uint32_t)((position.x - origin.x) * scale.x);
        uint32_t y = (uint32_t)((position.y - origin.y) * scale.y);
        uint32_t z = (uint32_t)((position.z - origin.z) * scale.z);
        uint32_t cell = clustered[i] = x + resolution * (y + resolution * z);
        float distance = fabsf(position.x - center.x) + fabsf(position.y - center.y) +
                         fabsf(position.z - center.z);
        if (distance >= clusters[cell].center_distance)
            clusters[cell] = (VertexCluster){indices[i], distance};
    }
    for (int32_t i = 0; i < count; i++) clustered[i] = clusters[clustered[i]].vertex;
    free(clusters);
}

/* Compacts `indices` in place, and returns the new count. Duplicates are found with a direct-mapped
 * cache; one that it misses only costs drawing time. */
static int32_t remove_redundant_triangles(uint32_t *indices, int32_t count) {
    uint64_t *cache = NEW(uint64_t, 1 << TRIANGLE_CACHE_BITS);
    int32_t kept_count = 0;
    for (int32_t i = 0; i < count; i += 3) {
        uint64_t a = indices[i], b = indices[i + 1], c = indices[i + 2];
        uint64_t hash = ((a + 1) * (b + 1) * (c + 1) + ((a + b + c) << 40)) * 0x9E3779B97F4A7C15u;
        uint64_t *entry = &cache[hash >> (64 - TRIANGLE_CACHE_BITS)];
        if (a == b || b == c || a == c || *entry == hash) continue;
        *entry = hash;
        for (int32_t corner = 0; corner < 3; corner++) indices[kept_count++] = indices[i + corner];
    }
    free(cache);
    return kept_count;
}

bool gltf_lod_add_level(GltfModel *model) {
    if (model->lod_count == GLTF_LOD_COUNT) return false;
    IndexRange finer = model->lods[model->lod_count - 1], coarser = {.first = model->index_count};
    model->indices = memory_resize(model->indices, (size_t)coarser.first + (size_t)finer.count,
                                   sizeof *model->indices);
    uint32_t *indices = model->indices + coarser.first;
    cluster_vertices(model, model->indices + finer.first, finer.count, indices);
    coarser.count = remove_redundant_triangles(indices, finer.count);
    model->index_count += coarser.count;
    model->lods[model->lod_count++] = coarser.count ? coarser : finer;
    return true;
}
