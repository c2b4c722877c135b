#include "scene/mesh_store.h"

#include "art/vector.h"
#include "base/integer_math.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

static int16_t pack_coordinate(float cells) {
    int64_t units = (int64_t)rintf(cells * MESH_STORE_UNITS_PER_CELL);
    return (int16_t)clamp32(units, INT16_MIN, INT16_MAX);
}

static PackedVertex pack_vertex(const Vertex *vertex) {
    PackedVertex packed = {
        .position = {pack_coordinate(vertex->position.x), pack_coordinate(vertex->position.y),
                     pack_coordinate(vertex->position.z)},
        .surface = vertex->surface,
        .motion = vertex->motion,
    };
    memcpy(packed.normal, vertex->normal, sizeof packed.normal);
    memcpy(packed.color, vertex->color, sizeof packed.color);
    return packed;
}

MeshRange mesh_store_add(MeshStore *store, const Mesh *mesh) {
    MeshRange range = {.first = store->count};
    if (mesh->vertex_count > min32(MESH_RANGE_VERTICES_MAX, MESH_STORE_VERTICES_MAX - store->count))
        return range;
    range.count = mesh->vertex_count;
    store->count += range.count;
    RESERVE(store->vertices, store->capacity, store->count + MESH_STORE_ROW_LENGTH);
    for (int32_t i = 0; i < range.count; i++)
        store->vertices[range.first + i] = pack_vertex(&mesh->vertices[i]);
    return range;
}

Vec3 mesh_store_get_position(const MeshStore *store, int32_t index) {
    const int16_t *units = store->vertices[index].position;
    return vec3_scale((Vec3){units[0], units[1], units[2]}, 1.0f / MESH_STORE_UNITS_PER_CELL);
}

void mesh_store_clear(MeshStore *store) {
    store->count = 0;
    store->generation++;
}

void mesh_store_free(MeshStore *store) {
    free(store->vertices);
    *store = (MeshStore){};
}
