/* A strict JSON parser with two exceptions, which editors and authors often need: it accepts a
 * UTF-8 byte order mark, and a comma before a closing bracket. */
#pragma once

#include "base/json.h"
#include "base/json_error.h"

typedef struct {
    size_t max_bytes; /* Less than 2 GB. */
    int32_t max_depth;
    int32_t max_tokens; /* Keys and values together, or 0 for no limit. */
} JsonLimits;

/* Parses the `length` bytes of `text`, which need no NUL. Returns a tree in `arena` that does not
 * refer to `text`, or nullptr with the code, line and column in `error`. Time and memory are linear
 * in `length`. */
[[nodiscard]] Json *json_parse(const char *text, size_t length, JsonLimits limits, Arena *arena,
                               Error *error);

/* Both are 1-based, and `column` counts characters. */
typedef struct {
    int line, column;
} JsonPosition;

/* Converts a byte offset in `text` to a position. */
JsonPosition json_locate_offset(const char *text, int32_t offset);
