/* The bytes of a stored value. Integers are varints, except for the 8 bytes of the checksum.
 *
 *     whole value  version, fields, checksum
 *     reference    REFERENCE_MARKER, blob id, checksum of the whole value, version, summary,
 * checksum
 *
 * A reference takes the place in localStorage of a whole value that is in IndexedDB. Parapet 0.1.0
 * reads the marker as a later version, so a tab that still runs it leaves references untouched. */
#pragma once

#include "base/codec.h"

typedef void FieldVisitor(void *value, Codec *codec);

typedef struct {
    int32_t version;
    uint64_t checksum; /* Of the whole value, so it is the same for a reference to it. */
    uint64_t blob_id;  /* 0 for a whole value. */
    Codec fields;      /* A reader of the fields or the summary, which borrows the bytes. */
} ValueHeader;

/* Replaces the content of `bytes` with `value`, as `visit` writes it. The result is a reference if
 * `header.blob_id` is set. Returns the checksum of the result. */
uint64_t value_encode(Buffer *bytes, ValueHeader header, FieldVisitor *visit, void *value);

/* Returns false, and zeroes `header`, if the checksum is wrong. It covers the version, so
 * corruption is never mistaken for a later format. */
[[nodiscard]] bool value_decode_header(const void *bytes, size_t length, ValueHeader *header);
