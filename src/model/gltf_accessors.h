/* Accessors: typed arrays in buffer views, which may be interleaved, quantized or sparse. */
#pragma once

#include "model/gltf_buffers.h"

/* Validates every accessor against `views`, and fills the model's `accessors`. */
void gltf_accessors_read(GltfParser *parser, const GltfByteRange *views);

/* Returns the accessor that member `key` of `object` refers to, or nullptr. */
const GltfAccessor *gltf_accessors_read_member(GltfParser *parser, const LazyJsonValue *object,
                                               const char *key);

/* Writes at most `component_count` components of each element to `out`, with `float_stride` floats
 * from the start of one element to the next. A value that is not finite is written as 0. Returns
 * whether all were finite. */
bool gltf_accessors_decode(const GltfModel *model, const GltfAccessor *accessor, float *out,
                           int32_t component_count, size_t float_stride);
