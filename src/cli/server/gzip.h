/* Compresses response bodies with zlib. */
#pragma once

#include "base/buffer.h"

/* A smaller body fits in one packet anyway. */
constexpr size_t GZIP_INPUT_BYTES_MIN = 1024;

typedef enum { GZIP_LEVEL_FAST = 1, GZIP_LEVEL_DEFAULT = 6 } GzipLevel;

/* Writes `input`, which is under 2 GB, in the gzip format to the empty `output`. Returns false, and
 * leaves `output` empty, unless that is smaller. Thread-safe. */
[[nodiscard]] bool gzip_compress(const Buffer *input, GzipLevel level, Buffer *output);
