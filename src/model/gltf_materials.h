/* Materials, and the images that they use for color and emission. */
#pragma once

#include "model/gltf_buffers.h"

typedef struct {
    int32_t uv_set; /* The n of TEXCOORD_n, or -1 without a texture. */
    float offset[2], scale[2];
    float rotation; /* In radians. */
} GltfUvTransform;

/* The properties of a material that are baked into its vertices. */
typedef struct {
    float color[4];
    GltfUvTransform uv_transforms[TEXTURE_MAP_COUNT];
} GltfVertexMaterial;

/* Fills the model's `materials` and `textures`. Returns an array parallel to `materials`, in the
 * parser's scratch memory. */
const GltfVertexMaterial *gltf_materials_read(GltfParser *parser, const GltfByteRange *views);
