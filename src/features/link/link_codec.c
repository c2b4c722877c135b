/* The digits are a variable-length base 62: the first 60 encode six bits each, and the last two the
 * five bits 11110 and 11111. */
#include "features/link/link_codec.h"

#include <string.h>

static const char ALPHABET[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

constexpr char FORMAT_VERSION = 'a';
constexpr uint32_t SIX_BIT_DIGIT_COUNT = 60;
constexpr uint32_t FIVE_BIT_DIGIT_OFFSET = 30; /* The digit minus the five bits that it encodes. */

void link_encode(Buffer *out, const char *name, const void *bytes, size_t length) {
    const uint8_t *input = bytes;
    buffer_printf(out, "%s=%c%zux", name, FORMAT_VERSION, length);
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t offset = 0; offset < length || bit_count > 0;) {
        if (bit_count < 6 && offset < length) {
            bits = bits << 8 | input[offset++];
            bit_count += 8;
        }
        uint32_t six_bits =
            (bit_count < 6 ? bits << (6 - bit_count) : bits >> (bit_count - 6)) & 63;
        bool fits = six_bits < SIX_BIT_DIGIT_COUNT;
        bit_count -= fits ? 6 : 5;
        buffer_append(out, &ALPHABET[fits ? six_bits : six_bits / 2 + FIVE_BIT_DIGIT_OFFSET], 1);
    }
}

/* Returns the next character of ALPHABET in `*text` and advances past it, or NUL at the end. */
static char read_character(const char **text) {
    while (**text) {
        char character = *(*text)++;
        if (strchr(ALPHABET, character)) return character;
        if (character != '%') continue;
        /* A doubly encoded escape starts with %25. */
        if (strncmp(*text, "25", 2) == 0) *text += 2;
        *text += strnlen(*text, 2);
    }
    return '\0';
}

[[nodiscard]] static LinkResult read_header(const char **text, const char *name, size_t *length) {
    for (; *name; name++)
        if (read_character(text) != *name) return LINK_NAME_MISMATCH;
    if (**text && strchr(ALPHABET, **text)) return LINK_NAME_MISMATCH;

    char version = read_character(text);
    if (version && version < FORMAT_VERSION) return LINK_CORRUPT;
    *length = 0;
    for (char character; (character = read_character(text)) != 'x';) {
        if (!character) return LINK_TRUNCATED;
        if (character > '9') return LINK_CORRUPT;
        *length = *length * 10 + (size_t)(character - '0');
        if (*length > LINK_LENGTH_MAX) return LINK_TOO_LONG;
    }
    return version == FORMAT_VERSION ? LINK_OK : LINK_UNSUPPORTED_VERSION;
}

LinkResult link_decode(const char *fragment, const char *name, Buffer *bytes) {
    size_t remaining_length;
    LinkResult result = read_header(&fragment, name, &remaining_length);
    if (result != LINK_OK) return result;

    uint32_t bits = 0;
    int bit_count = 0;
    while (remaining_length > 0) {
        char character = read_character(&fragment);
        if (!character) return LINK_TRUNCATED;
        uint32_t digit = (uint32_t)(strchr(ALPHABET, character) - ALPHABET);
        bool has_six_bits = digit < SIX_BIT_DIGIT_COUNT;
        bits = has_six_bits ? bits << 6 | digit : bits << 5 | (digit - FIVE_BIT_DIGIT_OFFSET);
        bit_count += has_six_bits ? 6 : 5;
        if (bit_count < 8) continue;
        bit_count -= 8;
        buffer_append(bytes, &(uint8_t){(uint8_t)(bits >> bit_count)}, 1);
        remaining_length--;
    }
    return LINK_OK;
}
