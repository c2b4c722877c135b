/* A mesh primitive: triangles that share one material. Validation is separate from decoding, so
 * that the limits are checked before any vertex is allocated. */
#pragma once

#include "model/gltf_materials.h"

/* glTF's `mode`. Lower values are points and lines. */
typedef enum : int32_t {
    GLTF_MODE_TRIANGLES = 4,
    GLTF_MODE_TRIANGLE_STRIP,
    GLTF_MODE_TRIANGLE_FAN,
} GltfPrimitiveMode;

typedef struct {
    /* Any accessor may be nullptr. The attributes have equal lengths. */
    const GltfAccessor *positions, *normals, *colors, *uvs[TEXTURE_MAP_COUNT], *joints, *weights;
    const GltfAccessor *indices;
    const LazyJsonValue *morph_targets;
    const GltfVertexMaterial *material;
    int32_t material_index;
    GltfPrimitiveMode mode;
    int32_t triangle_count; /* 0 if there is nothing to draw. */
} GltfPrimitive;

/* Validates `item`, a primitive of the selected mesh. `materials` is from gltf_materials_read(). */
GltfPrimitive gltf_primitive_read(GltfParser *parser, const LazyJsonValue *item,
                                  const GltfVertexMaterial *materials);

/* Appends the vertices and indices of `primitive` to the model, which has capacity for them.
 * `bones` is the range of a skin if `is_skinned`, and otherwise a single bone. `morph_weights` is a
 * JSON array, or nullptr. */
void gltf_primitive_decode(GltfParser *parser, const GltfPrimitive *primitive, IndexRange bones,
                           bool is_skinned, const LazyJsonValue *morph_weights);
