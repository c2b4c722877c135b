/* Binary serialization in which one visitor function both writes and reads a type, so the two
 * cannot diverge. A state's hash is the hash of its serialized bytes. Integers are LEB128 varints,
 * zigzag-encoded if signed, so the bytes are the same on every machine.
 *
 * Reading checks each value against its bounds. After the first failure every value reads as its
 * minimum, so a visitor can safely run to its end, and the caller tests `failed` once.
 *
 * Memory: a Codec borrows its output Buffer or its input bytes, and needs no freeing. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer *output;            /* nullptr when reading. */
    const uint8_t *next, *end; /* The unread input. */
    bool failed;               /* Never set when writing. */
} Codec;

/* Returns a codec that appends to `output`. */
Codec codec_make_writer(Buffer *output);

Codec codec_make_reader(const void *bytes, size_t length);

static inline bool codec_is_reading(const Codec *codec) {
    return !codec->output;
}

/* The bounds `low` and `high` are inclusive. A writer never modifies `*value`. */
void codec_visit_i32(Codec *codec, int32_t *value, int32_t low, int32_t high);
void codec_visit_i64(Codec *codec, int64_t *value, int64_t low, int64_t high);
void codec_visit_u64(Codec *codec, uint64_t *value);
void codec_visit_bool(Codec *codec, bool *value);

/* Visits the length of a list whose items take at least one byte each. Reading fails if the count
 * exceeds the remaining input, so a short corrupt file cannot cause a large allocation. */
void codec_visit_count(Codec *codec, int32_t *count, int32_t maximum);

/* Visits a NUL-terminated string in an array of `size` bytes. */
void codec_visit_string(Codec *codec, char *text, size_t size);

/* Visits fewer than 2^31 bytes. Reading points `*bytes` into the input, without a copy. */
void codec_visit_bytes(Codec *codec, const void **bytes, size_t *length);

/* Fails a read unless `condition` holds, for invariants that span several values. Returns false if
 * the codec has failed, in this call or an earlier one. */
bool codec_require(Codec *codec, bool condition);

/* Visits an enum or a narrow integer in the range 0 to `count` - 1. */
#define CODEC_VISIT_ENUM(codec, field, count)                                                      \
    do {                                                                                           \
        int32_t value_ = (int32_t)(field);                                                         \
        codec_visit_i32((codec), &value_, 0, (int32_t)(count) - 1);                                \
        if (codec_is_reading(codec)) (field) = (typeof(field))value_;                              \
    } while (0)

/* XXH64 with seed 0. `bytes` may be nullptr if `length` is 0. Hashes are stored, so the algorithm
 * must not change. */
uint64_t hash_bytes(const void *bytes, size_t length);

/* hash_bytes() of the two numbers in little-endian order. */
uint64_t hash_pair(uint64_t first, uint64_t second);
