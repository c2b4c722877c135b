#include "model/image_header.h"

#include <string.h>

constexpr size_t HEADER_BYTES_MIN = 32;
constexpr size_t JPEG_SEGMENTS_MAX = 1000;

/* Zero if the format is not recognized. */
typedef struct {
    uint32_t width, height;
} ImageDimensions;

static uint32_t load_big_endian(const uint8_t *bytes, int byte_count) {
    uint32_t value = 0;
    for (int i = 0; i < byte_count; i++) value = value << 8 | bytes[i];
    return value;
}

/* Reads four bytes, and keeps the lowest `bit_count` bits. */
static uint32_t load_little_endian(const uint8_t *bytes, int bit_count) {
    return __builtin_bswap32(load_big_endian(bytes, 4)) & ((1u << bit_count) - 1);
}

/* Finds the start-of-frame segment of a baseline, extended or progressive JPEG. */
static ImageDimensions read_jpeg_dimensions(const uint8_t *bytes, size_t size) {
    size_t offset = 2;
    for (size_t i = 0; i < JPEG_SEGMENTS_MAX && offset + 9 <= size && bytes[offset] == 0xFF; i++) {
        const uint8_t *segment = bytes + offset;
        uint8_t marker = segment[1];
        if (marker >= 0xC0 && marker <= 0xC2)
            return (ImageDimensions){load_big_endian(segment + 7, 2),
                                     load_big_endian(segment + 5, 2)};
        offset += marker == 0xFF ? 1 : 2 + load_big_endian(segment + 2, 2);
    }
    return (ImageDimensions){};
}

static ImageDimensions read_webp_dimensions(const uint8_t *bytes) {
    switch (bytes[15]) {
    case 'X': /* Extended. */
        return (ImageDimensions){load_little_endian(bytes + 24, 24) + 1,
                                 load_little_endian(bytes + 27, 24) + 1};
    case 'L': /* Lossless. */
        return (ImageDimensions){load_little_endian(bytes + 21, 14) + 1,
                                 (load_little_endian(bytes + 21, 28) >> 14) + 1};
    default:
        return (ImageDimensions){load_little_endian(bytes + 26, 14),
                                 load_little_endian(bytes + 28, 14)};
    }
}

static ImageDimensions read_dimensions(const uint8_t *bytes, size_t size) {
    if (size < HEADER_BYTES_MIN) return (ImageDimensions){};
    if (memcmp(bytes, "\x89PNG", 4) == 0 && memcmp(bytes + 12, "IHDR", 4) == 0)
        return (ImageDimensions){load_big_endian(bytes + 16, 4), load_big_endian(bytes + 20, 4)};
    if (load_big_endian(bytes, 2) == 0xFFD8) return read_jpeg_dimensions(bytes, size);
    if (memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBPVP8", 7) == 0)
        return read_webp_dimensions(bytes);
    return (ImageDimensions){};
}

int64_t image_header_count_pixels(const uint8_t *bytes, size_t size, Error *error) {
    ImageDimensions image = read_dimensions(bytes, size);
    if (image.width <= GLTF_TEXTURE_SIZE_MAX && image.height <= GLTF_TEXTURE_SIZE_MAX)
        return (int64_t)image.width * image.height;
    gltf_error_set(error, (GltfErrorDetails){.code = GLTF_ERROR_IMAGE_TOO_LARGE,
                                             .width = image.width,
                                             .height = image.height,
                                             .limit = GLTF_TEXTURE_SIZE_MAX});
    return 0;
}
