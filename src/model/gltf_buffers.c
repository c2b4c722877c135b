#include "model/gltf_buffers.h"

#include <string.h>
#include <strings.h>

constexpr int32_t BYTE_STRIDE_MAX = 252;

static GltfByteRange decode_base64(GltfParser *parser, const char *text) {
    static const char ALPHABET[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t digit_values[256] = {}; /* The value plus 1, or 0 for a character that is no digit. */
    for (uint8_t i = 0; i < 64; i++) digit_values[(int)ALPHABET[i]] = i + 1;
    uint8_t *bytes = NEW(uint8_t, strlen(text));
    int32_t size = 0;
    for (uint32_t bits = 0, bit_count = 0; digit_values[(uint8_t)*text]; text++) {
        bits = bits << 6 | (digit_values[(uint8_t)*text] - 1u);
        bit_count += 6;
        if (bit_count >= 8) bytes[size++] = (uint8_t)(bits >> (bit_count -= 8));
    }
    gltf_parser_require(parser, !*text || *text == '=', GLTF_ERROR_INVALID_BASE64);
    int32_t offset = gltf_model_add_data(parser->model, bytes, (size_t)size);
    free(bytes);
    return (GltfByteRange){.offset = offset, .size = size};
}

GltfByteRange gltf_buffers_resolve_uri(GltfParser *parser, const char *uri) {
    if (strncasecmp(uri, "data:", 5) == 0) {
        const char *comma = strchr(uri, ',');
        return decode_base64(parser, comma ? comma + 1 : uri);
    }
    /* A single letter before a colon is a Windows drive, not a scheme. */
    const char *colon = strchr(uri, ':');
    if ((colon && colon != uri + 1) || strncmp(uri, "//", 2) == 0)
        gltf_parser_fail(parser, GLTF_ERROR_REMOTE_URI, uri);
    return GLTF_NO_RANGE;
}

static GltfByteRange read_buffer(GltfParser *parser, const LazyJsonValue *buffer,
                                 GltfByteRange default_range) {
    const char *uri = lazy_json_get_string(lazy_json_get_member(buffer, "uri"));
    GltfByteRange range = *uri ? gltf_buffers_resolve_uri(parser, uri) : default_range;
    bool has_data = range.offset != GLTF_NO_DATA;
    if (*uri && !has_data) gltf_parser_fail(parser, GLTF_ERROR_EXTERNAL_BUFFER, uri);
    int32_t size = gltf_parser_read_integer_member(parser, buffer, "byteLength", 0);
    /* A buffer without any data is the placeholder of an optional extension. */
    if (has_data && gltf_parser_require(parser, size <= range.size, GLTF_ERROR_BUFFER_TOO_SHORT))
        range.size = size;
    return range;
}

static GltfByteRange read_view(GltfParser *parser, const LazyJsonValue *view,
                               const GltfByteRange *buffers) {
    int32_t buffer = gltf_parser_read_index_member(parser, view, "buffer", GLTF_BUFFERS);
    int32_t offset = gltf_parser_read_integer_member(parser, view, "byteOffset", 0);
    int32_t size = gltf_parser_read_integer_member(parser, view, "byteLength", 0);
    bool is_in_bounds = buffer >= 0 && size > 0 && size <= buffers[buffer].size - offset;
    if (!is_in_bounds) {
        gltf_parser_fail(parser, GLTF_ERROR_VIEW_OUT_OF_BOUNDS, nullptr);
        return GLTF_NO_RANGE;
    }
    const LazyJsonValue *stride = lazy_json_get_member(view, "byteStride");
    return (GltfByteRange){.offset = buffers[buffer].offset + offset,
                           .size = size,
                           .byte_stride =
                               gltf_parser_read_integer(parser, stride, BYTE_STRIDE_MAX, 0)};
}

const GltfByteRange *gltf_buffers_read_views(GltfParser *parser, GltfByteRange binary_chunk) {
    Arena *scratch = &parser->scratch;
    GltfByteRange *buffers = ARENA_NEW(scratch, GltfByteRange, parser->item_counts[GLTF_BUFFERS]);
    GltfByteRange *views =
        ARENA_NEW(scratch, GltfByteRange, parser->item_counts[GLTF_BUFFER_VIEWS]);
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_BUFFERS, i)); i++)
        buffers[i] = read_buffer(parser, item, i == 0 ? binary_chunk : GLTF_NO_RANGE);
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_BUFFER_VIEWS, i)); i++)
        views[i] = read_view(parser, item, buffers);
    return views;
}
