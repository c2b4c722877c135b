/* Reads an image's dimensions from its header, so that the browser is asked to decode only images
 * that are within the limits. */
#pragma once

#include "model/gltf_error.h"

#include <stddef.h>

/* The largest width or height, in pixels. */
constexpr int32_t GLTF_TEXTURE_SIZE_MAX = 8192;

/* Returns the pixel count of the PNG, JPEG or WebP image in `bytes`, or 0 if it is unusable. An
 * oversized image sets `error`; an unrecognized one does not. */
[[nodiscard]] int64_t image_header_count_pixels(const uint8_t *bytes, size_t size, Error *error);
