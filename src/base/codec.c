#include "base/codec.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

constexpr int32_t VARINT_MAX_BYTES = 10;

Codec codec_make_writer(Buffer *output) {
    return (Codec){.output = output};
}

Codec codec_make_reader(const void *bytes, size_t length) {
    const uint8_t *start = length ? bytes : (const void *)"";
    return (Codec){.next = start, .end = start + length};
}

bool codec_require(Codec *codec, bool condition) {
    if (!condition && codec_is_reading(codec)) codec->failed = true;
    return !codec->failed;
}

static void write_varint(Buffer *output, uint64_t value) {
    if (output->length + VARINT_MAX_BYTES >= output->capacity) {
        buffer_extend(output, VARINT_MAX_BYTES);
        output->length -= VARINT_MAX_BYTES;
    }
    uint8_t *next = (uint8_t *)output->data + output->length;
    for (; value >= 0x80; value >>= 7) *next++ = (uint8_t)(value | 0x80);
    *next++ = (uint8_t)value;
    *next = 0;
    output->length = (size_t)(next - (uint8_t *)output->data);
}

static uint64_t read_varint(Codec *codec) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && codec->next < codec->end && !codec->failed; shift += 7) {
        uint8_t byte = *codec->next++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
    codec->failed = true;
    return 0;
}

void codec_visit_u64(Codec *codec, uint64_t *value) {
    if (codec_is_reading(codec))
        *value = read_varint(codec);
    else
        write_varint(codec->output, *value);
}

void codec_visit_i64(Codec *codec, int64_t *value, int64_t low, int64_t high) {
    if (!codec_is_reading(codec)) {
        /* Zigzag encoding keeps small numbers of either sign short. */
        write_varint(codec->output, ((uint64_t)*value << 1) ^ (*value < 0 ? UINT64_MAX : 0));
        return;
    }
    uint64_t zigzag = read_varint(codec);
    int64_t decoded = (int64_t)((zigzag >> 1) ^ (zigzag & 1 ? UINT64_MAX : 0));
    *value = codec_require(codec, decoded >= low && decoded <= high) ? decoded : low;
}

void codec_visit_i32(Codec *codec, int32_t *value, int32_t low, int32_t high) {
    int64_t wide = codec_is_reading(codec) ? 0 : *value;
    codec_visit_i64(codec, &wide, low, high);
    if (codec_is_reading(codec)) *value = (int32_t)wide;
}

void codec_visit_bool(Codec *codec, bool *value) {
    int32_t bit = !codec_is_reading(codec) && *value;
    codec_visit_i32(codec, &bit, 0, 1);
    if (codec_is_reading(codec)) *value = bit;
}

void codec_visit_count(Codec *codec, int32_t *count, int32_t maximum) {
    codec_visit_i32(codec, count, 0, maximum);
    if (codec_is_reading(codec) && !codec_require(codec, *count <= codec->end - codec->next))
        *count = 0;
}

void codec_visit_bytes(Codec *codec, const void **bytes, size_t *length) {
    int32_t count = codec_is_reading(codec) ? 0 : (int32_t)*length;
    codec_visit_count(codec, &count, INT32_MAX);
    if (!codec_is_reading(codec)) {
        buffer_append(codec->output, *bytes, *length);
        return;
    }
    *bytes = codec->next;
    *length = (size_t)count;
    codec->next += count;
}

void codec_visit_string(Codec *codec, char *text, size_t size) {
    const void *bytes = text;
    size_t length = codec_is_reading(codec) ? 0 : strlen(text);
    codec_visit_bytes(codec, &bytes, &length);
    if (!codec_is_reading(codec)) return;
    if (!codec_require(codec, length < size)) length = 0;
    memcpy(text, bytes, length);
    text[length] = '\0';
}

uint64_t hash_bytes(const void *bytes, size_t length) {
    return bytes ? XXH64(bytes, length, 0) : XXH64("", 0, 0);
}

uint64_t hash_pair(uint64_t first, uint64_t second) {
    uint8_t bytes[16];
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(first >> 8 * i);
        bytes[8 + i] = (uint8_t)(second >> 8 * i);
    }
    return hash_bytes(bytes, sizeof bytes);
}
