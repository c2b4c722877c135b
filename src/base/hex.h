/* Fixed-length hexadecimal numbers: colors, hashes and JSON escapes. */
#pragma once

#include <stdint.h>

/* Whether the string `text` is exactly `count` hexadecimal digits, in either case. */
bool hex_is_valid(const char *text, int count);

/* Parses the first `count` characters, at most 16, which must be hexadecimal digits. */
uint64_t hex_parse(const char *digits, int count);
