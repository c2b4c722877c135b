/* Buffers and buffer views. Their data must be inside the file: nothing is ever fetched. */
#pragma once

#include "model/gltf_parser.h"

typedef struct {
    int32_t offset; /* A data offset of the model, or GLTF_NO_DATA. */
    int32_t size;
    int32_t byte_stride; /* 0 if the elements are tightly packed. */
} GltfByteRange;

constexpr GltfByteRange GLTF_NO_RANGE = {.offset = GLTF_NO_DATA};

/* Decodes a data: URI into the model. Returns GLTF_NO_RANGE for a file path, and also for a URL,
 * which is an error. */
GltfByteRange gltf_buffers_resolve_uri(GltfParser *parser, const char *uri);

/* Returns the range of each buffer view, in the parser's scratch memory. `binary_chunk` is the data
 * of buffer 0 if that has no URI. */
const GltfByteRange *gltf_buffers_read_views(GltfParser *parser, GltfByteRange binary_chunk);
