#include "model/gltf_array.h"

#include "base/i18n.h"
#include "model/gltf_model.h"

const GltfArrayInfo GLTF_ARRAY_INFO[GLTF_ARRAY_COUNT] = {
    [GLTF_BUFFERS] = {"buffers", NC_("glTF item", "buffer {index}"), 1024},
    [GLTF_BUFFER_VIEWS] = {"bufferViews", NC_("glTF item", "buffer view {index}"), 100'000},
    [GLTF_ACCESSORS] = {"accessors", NC_("glTF item", "accessor {index}"), 100'000},
    [GLTF_IMAGES] = {"images", NC_("glTF item", "image {index}"), 256},
    [GLTF_SAMPLERS] = {"samplers", NC_("glTF item", "sampler {index}"), 1024},
    [GLTF_TEXTURES] = {"textures", NC_("glTF item", "texture {index}"), 1024},
    [GLTF_MATERIALS] = {"materials", NC_("glTF item", "material {index}"), 1024},
    [GLTF_MESHES] = {"meshes", NC_("glTF item", "mesh {index}"), GLTF_NODES_MAX},
    [GLTF_SKINS] = {"skins", NC_("glTF item", "skin {index}"), 256},
    [GLTF_NODES] = {"nodes", NC_("glTF item", "node {index}"), GLTF_NODES_MAX},
    [GLTF_SCENES] = {"scenes", NC_("glTF item", "scene {index}"), 256},
    [GLTF_ANIMATIONS] = {"animations", NC_("glTF item", "animation {index}"), 512},
};
