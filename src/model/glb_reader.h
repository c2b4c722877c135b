/* Reads binary glTF 2 (.glb) files. The input is untrusted: every index, offset and count is
 * validated, and the limits are checked before any vertex, keyframe or pixel is decoded. */
#pragma once

#include "model/gltf_error.h"
#include "model/gltf_model.h"

/* The first four bytes of a .glb. */
#define GLB_MAGIC "glTF"

constexpr int32_t GLB_BYTES_MAX = 12 << 20;

/* Returns false and sets `error` if a file of `byte_count` bytes is too large, so that a caller can
 * reject it unread. */
[[nodiscard]] bool glb_check_size(double byte_count, Error *error);

/* Reads the `size` bytes of `file` into `model`, with one level of detail. `model` borrows `file`,
 * and the caller frees it with gltf_model_free(). `error` must be zeroed. On failure, returns
 * false, sets `error` and leaves `model` empty. */
[[nodiscard]] bool glb_read_model(GltfModel *model, const void *file, size_t size, Error *error);
