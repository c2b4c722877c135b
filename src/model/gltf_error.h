/* The codes and messages for a rejected model or image. */
#pragma once

#include "base/error.h"
#include "model/gltf_array.h"

/* Append a new code to its group. The comments name the fields of GltfErrorDetails that apply. */
enum : ErrorCode {
    GLTF_ERROR_FILE_TOO_LARGE = ERROR_DOMAIN_MODEL, /* `actual` and `limit` bytes. */
    GLTF_ERROR_NOT_GLB,
    GLTF_ERROR_UNSUPPORTED_VERSION, /* `actual`. */
    GLTF_ERROR_TRUNCATED,           /* `actual` bytes of the declared `limit`. */
    GLTF_ERROR_INVALID_JSON,        /* `actual` is the byte offset in the JSON chunk. */
    GLTF_ERROR_NO_TRIANGLES,
    GLTF_ERROR_DEGENERATE_BOUNDS,
    GLTF_ERROR_IMAGE_TOO_LARGE, /* `width`, `height` and `limit`, in pixels. */

    /* Unsupported features: `subject` is the extension or the URI. */
    GLTF_ERROR_DRACO_REQUIRED = ERROR_DOMAIN_MODEL + 20,
    GLTF_ERROR_MESHOPT_REQUIRED,
    GLTF_ERROR_TEXTURE_FORMAT_REQUIRED,
    GLTF_ERROR_EXTENSION_REQUIRED,
    GLTF_ERROR_REMOTE_URI,
    GLTF_ERROR_EXTERNAL_BUFFER,

    /* Invalid content: `array` and `index` identify the item. The first two also have the key, or
     * "", as `subject`, and the exclusive maximum or the expected count as `limit`. */
    GLTF_ERROR_INVALID_INTEGER = ERROR_DOMAIN_MODEL + 40,
    GLTF_ERROR_INVALID_NUMBERS,
    GLTF_ERROR_INVALID_BASE64,
    GLTF_ERROR_BUFFER_TOO_SHORT,
    GLTF_ERROR_VIEW_OUT_OF_BOUNDS,
    GLTF_ERROR_UNKNOWN_COMPONENT_TYPE,
    GLTF_ERROR_UNKNOWN_ACCESSOR_TYPE,
    GLTF_ERROR_EMPTY_ACCESSOR,
    GLTF_ERROR_ACCESSOR_OUT_OF_BOUNDS,
    GLTF_ERROR_SPARSE_OUT_OF_BOUNDS,
    GLTF_ERROR_MULTIPLE_PARENTS,
    GLTF_ERROR_NODE_CYCLE,
    GLTF_ERROR_MISSING_BIND_MATRICES,
    GLTF_ERROR_MISSING_KEYFRAMES,
    GLTF_ERROR_MISSING_SAMPLER,
    GLTF_ERROR_KEYFRAME_MISMATCH,
    GLTF_ERROR_ATTRIBUTE_LENGTH_MISMATCH,
    GLTF_ERROR_POSITIONS_NOT_VEC3,
    GLTF_ERROR_NON_FINITE_POSITION,
    GLTF_ERROR_INDEX_OUT_OF_RANGE,
    GLTF_ERROR_JOINT_OUT_OF_RANGE,

    /* Exceeded limits: `actual` and `limit`. */
    GLTF_ERROR_TOO_MANY_ITEMS = ERROR_DOMAIN_MODEL + 75, /* Also `array`. */
    GLTF_ERROR_TOO_MANY_SPARSE_VALUES,
    GLTF_ERROR_NODES_TOO_DEEP,
    GLTF_ERROR_TOO_MANY_JOINTS,
    GLTF_ERROR_TOO_MANY_CHANNELS,
    GLTF_ERROR_TOO_MANY_KEYFRAMES,
    GLTF_ERROR_TOO_MANY_TEXTURES,
    GLTF_ERROR_TOO_MANY_MEGAPIXELS,
    GLTF_ERROR_TOO_MANY_PRIMITIVES,
    GLTF_ERROR_TOO_MANY_MORPH_TARGETS,
    GLTF_ERROR_TOO_MANY_TRIANGLES,
    GLTF_ERROR_TOO_MANY_VERTICES,
    GLTF_ERROR_TOO_MANY_MORPHED_VERTICES,
};

typedef struct {
    ErrorCode code;
    GltfArray array;
    int32_t index;
    int64_t actual, limit;
    uint32_t width, height;
    const char *subject; /* Text quoted from the file. */
} GltfErrorDetails;

/* As error_set(), with a message that gives the cause and the fix. Always returns false. */
bool gltf_error_set(Error *error, GltfErrorDetails details);
