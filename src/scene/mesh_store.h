/* The vertices of all built-in models in one array, which the renderer uploads as a texture.
 *
 * Memory: the store owns its vertices. It only grows until it is cleared, so a MeshRange stays
 * valid for a whole `generation`, and the renderer uploads only the new rows. */
#pragma once

#include "art/mesh.h"

/* Vertices in a row of the texture: the largest texture size that WebGL2 guarantees. */
constexpr int32_t MESH_STORE_ROW_LENGTH = 2048;
constexpr int32_t MESH_STORE_VERTICES_MAX = MESH_STORE_ROW_LENGTH * MESH_STORE_ROW_LENGTH;
constexpr int32_t MESH_RANGE_VERTICES_MAX = UINT16_MAX;

/* The resolution of positions, which limits a model to 16 cells from its origin. */
constexpr int32_t MESH_STORE_UNITS_PER_CELL = 2048;

/* A Vertex as one RGBA32I texel. mesh_vertex.glsl unpacks it. */
typedef struct {
    int16_t position[3], padding;
    int8_t normal[3];
    uint8_t surface;
    uint8_t color[3], motion;
} PackedVertex;

static_assert(sizeof(PackedVertex) == sizeof(int32_t[4]));

/* In vertices. */
typedef struct {
    int32_t first, count;
} MeshRange;

/* A zeroed MeshStore is empty. The allocation always covers the whole of the last row. */
typedef struct {
    PackedVertex *vertices;
    int32_t count, capacity;
    uint32_t generation;
} MeshStore;

/* Appends a copy of `mesh` directly after the previous one. Returns an empty range, which draws
 * nothing, if it would exceed MESH_RANGE_VERTICES_MAX or MESH_STORE_VERTICES_MAX. */
MeshRange mesh_store_add(MeshStore *store, const Mesh *mesh);

/* Returns the position of vertex `index`, in cells. */
Vec3 mesh_store_get_position(const MeshStore *store, int32_t index);

/* Starts a new generation, and keeps the allocation. */
void mesh_store_clear(MeshStore *store);

void mesh_store_free(MeshStore *store);
