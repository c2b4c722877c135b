/* The URL fragment of a link that carries its own data, and so needs no server:
 *
 *     https://example.org/parapet/#NAME=a<length>x<digits>
 *
 * "a" is the format version, and `length` is the decimal size of a zlib stream in bytes. `digits`
 * encode that stream with A-Z, a-z and 0-9 only, which no chat program reads as emphasis or as the
 * end of a sentence. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* In characters. Every browser opens a URL of this length. */
constexpr size_t LINK_LENGTH_MAX = 60'000;

/* Appends the fragment, without its '#', that holds the `length` compressed `bytes`. `name` is
 * alphanumeric. */
void link_encode(Buffer *out, const char *name, const void *bytes, size_t length);

typedef enum : uint8_t {
    LINK_OK,
    LINK_NAME_MISMATCH,
    LINK_TRUNCATED,
    LINK_CORRUPT,
    LINK_UNSUPPORTED_VERSION,
    LINK_TOO_LONG, /* The stated length exceeds LINK_LENGTH_MAX. */
} LinkResult;

/* Appends the compressed bytes in `fragment` to `bytes`, whose content is unspecified unless the
 * result is LINK_OK. Ignores what mail and chat add to links: line breaks, spaces, quotation marks,
 * percent escapes, and any text after the end. */
[[nodiscard]] LinkResult link_decode(const char *fragment, const char *name, Buffer *bytes);
