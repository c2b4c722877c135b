/* Decoding of the contents of a JSON string. */
#pragma once

#include "base/json_error.h"

/* Unescapes the `length` bytes of `text` in place, validates their UTF-8, and appends a NUL. The
 * syntax of the escapes must already be valid. Returns ERROR_NONE, or a JSON_ERROR_* code with the
 * offset of the invalid character in `*error_offset`. */
[[nodiscard]] ErrorCode json_unescape(char *text, size_t length, size_t *error_offset);
