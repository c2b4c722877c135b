/* A validated glTF model as one indexed mesh. Every vertex is bound to up to four bones, so rigid
 * nodes and skins are animated by the same code. glb_reader.h creates one, and docs/workshop.md
 * lists the supported features.
 *
 * Memory model. A model owns each of its arrays and borrows the .glb `file`, which must outlive it.
 * Array elements hold no pointers, so a model can be copied to another module instance: they refer
 * to each other by index, and to keyframes, images and strings by data offset. Data offsets address
 * `file` followed by `embedded_data`. A zeroed GltfModel is empty. */
#pragma once

#include "art/mesh.h"
#include "base/buffer.h"

#include <cglm/types.h>

constexpr int32_t GLTF_TRIANGLES_MAX = 500'000;
constexpr int32_t GLTF_VERTICES_MAX = 500'000;
constexpr int32_t GLTF_NODES_MAX = 4096;
constexpr int32_t GLTF_NODE_DEPTH_MAX = 128;
constexpr int32_t GLTF_JOINTS_MAX = 4096;
constexpr int32_t GLTF_KEYFRAMES_MAX = 2'000'000;
constexpr int32_t GLTF_TEXTURES_MAX = 32; /* Color and emission; other maps are never decoded. */
constexpr int32_t GLTF_MEGAPIXELS_MAX = 256;
constexpr int32_t GLTF_LOD_COUNT = 7;

/* The data offset of something that the file does not contain. */
constexpr int32_t GLTF_NO_DATA = -1;

typedef enum { TEXTURE_MAP_COLOR, TEXTURE_MAP_EMISSION, TEXTURE_MAP_COUNT } TextureMap;

/* The vertex shader reads this layout as six vec4 attributes, so indices are floats too. */
typedef struct {
    float position[3], material;
    float normal[4];                /* Zero selects flat shading. */
    float color[4];                 /* Linear, multiplied by the material's base color. */
    float uv[TEXTURE_MAP_COUNT][2]; /* With KHR_texture_transform applied. */
    float bones[4], weights[4];     /* The weights sum to 1. */
} GltfVertex;

/* The shaders read this layout as three vec4 texels. */
typedef struct {
    float emission[3], alpha_cutoff;
    float textures[TEXTURE_MAP_COUNT]; /* Indices into GltfModel.textures, or -1. */
    float surface, double_sided;       /* A Surface, and 0 or 1. */
    float wraps[TEXTURE_MAP_COUNT][2]; /* GL wrap modes for S and T. */
} GltfMaterial;

typedef struct {
    int32_t data_offset, data_size; /* A PNG, JPEG or WebP image, or GLTF_NO_DATA. */
    int32_t file_name_offset;       /* The base name of a separate image file, or GLTF_NO_DATA. */
    bool is_pixelated;
    bool has_supplied_image; /* Set by the owner once it holds an image for this texture. */
} GltfTexture;

/* The values are glTF's componentType minus 5120. */
typedef enum : uint8_t {
    GLTF_COMPONENT_I8,
    GLTF_COMPONENT_U8,
    GLTF_COMPONENT_I16,
    GLTF_COMPONENT_U16,
    GLTF_COMPONENT_U32 = 5,
    GLTF_COMPONENT_FLOAT,
    GLTF_COMPONENT_TYPE_COUNT
} GltfComponentType;

/* Every element, sparse ones included, has been checked to lie within its buffer view. */
typedef struct {
    int32_t data_offset; /* GLTF_NO_DATA: the elements are zeros. */
    int32_t element_count, byte_stride, component_count;
    int32_t sparse_count, sparse_indices_offset, sparse_values_offset;
    GltfComponentType component_type, sparse_index_type;
    bool is_normalized;
} GltfAccessor;

typedef enum : uint8_t {
    GLTF_PATH_TRANSLATION,
    GLTF_PATH_ROTATION,
    GLTF_PATH_SCALE,
    GLTF_PATH_COUNT
} GltfTrsPath;

typedef struct {
    mat4 matrix; /* Replaces `trs` if `has_matrix`, unless the clip animates this node. */
    vec4 trs[GLTF_PATH_COUNT];
    int32_t parent, mesh, skin; /* Indices, or -1. */
    int32_t depth;              /* 0 for a root. */
    bool has_matrix, is_in_scene;
} GltfNode;

/* A skin's joint, or the node of a rigid mesh. */
typedef struct {
    mat4 inverse_bind;
    int32_t node;
} GltfBone;

typedef enum : uint8_t {
    GLTF_INTERPOLATION_LINEAR,
    GLTF_INTERPOLATION_STEP,
    GLTF_INTERPOLATION_CUBIC,
} GltfInterpolation;

typedef struct {
    int32_t time_accessor, value_accessor, node;
    GltfTrsPath path;
    GltfInterpolation interpolation;
} GltfChannel;

typedef struct {
    int32_t first, count;
} IndexRange;

typedef struct {
    int32_t name_offset; /* Of a string that may be empty. */
    float duration_seconds;
    IndexRange channels; /* Never empty. */
} GltfClip;

typedef struct {
    GltfVertex *vertices;
    Vec3 *rest_positions; /* Of each vertex, skinned with no clip playing. */
    uint32_t *indices;    /* Of all levels of detail. */
    int32_t vertex_count, index_count;
    int32_t triangle_count;          /* At full detail. */
    Vec3 bounds_min, bounds_max;     /* Of `rest_positions`. */
    IndexRange lods[GLTF_LOD_COUNT]; /* Ranges of `indices`, from full detail to the coarsest. */
    int32_t lod_count;

    GltfMaterial *materials; /* The last is glTF's default material. */
    GltfTexture textures[GLTF_TEXTURES_MAX];
    int32_t material_count, texture_count;

    GltfNode *nodes;
    int32_t *node_order; /* Indices of `nodes`, with parents before their children. */
    GltfBone *bones;
    GltfClip *clips;
    GltfChannel *channels;
    GltfAccessor *accessors;
    int32_t node_count, bone_count, clip_count, channel_count, accessor_count;

    const uint8_t *file;
    uint8_t *embedded_data; /* Decoded data: URIs, and NUL-terminated strings. */
    int32_t file_size, embedded_size, embedded_capacity;

    bool has_ignored_lines, has_ignored_morph_animation, has_invalid_texture;
} GltfModel;

/* Frees the arrays and zeroes `model`. */
void gltf_model_free(GltfModel *model);

/* Resolves a data offset; GLTF_NO_DATA gives nullptr. gltf_model_add_data() invalidates the
 * result. */
const uint8_t *gltf_model_get_data(const GltfModel *model, int32_t offset);

/* Copies `size` bytes into `embedded_data`, and returns their data offset. */
[[nodiscard]] int32_t gltf_model_add_data(GltfModel *model, const void *bytes, size_t size);

/* Returns UTF-8, which is empty for an unnamed clip. */
const char *gltf_model_get_clip_name(const GltfModel *model, int32_t clip_index);

/* Returns the base name of the texture's separate file, or nullptr if its image is embedded. */
const char *gltf_model_get_texture_file_name(const GltfModel *model, int32_t texture_index);

/* Appends a translated line, ending in '\n', for each feature that is not shown as authored. */
void gltf_model_append_warnings(const GltfModel *model, Buffer *lines);
