/* The top-level arrays of a glTF document. */
#pragma once

#include <stdint.h>

typedef enum : uint8_t {
    GLTF_BUFFERS,
    GLTF_BUFFER_VIEWS,
    GLTF_ACCESSORS,
    GLTF_IMAGES,
    GLTF_SAMPLERS,
    GLTF_TEXTURES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_SKINS,
    GLTF_NODES,
    GLTF_SCENES,
    GLTF_ANIMATIONS,
    GLTF_ARRAY_COUNT
} GltfArray;

typedef struct {
    const char *key;       /* In the JSON. */
    const char *item_name; /* An untranslated message with the argument {index}. */
    int32_t max_length;
} GltfArrayInfo;

extern const GltfArrayInfo GLTF_ARRAY_INFO[GLTF_ARRAY_COUNT];
