#include "base/json_escape.h"

#include "base/hex.h"

#include <stdint.h>
#include <string.h>

static bool is_surrogate(uint32_t code) {
    return code >> 11 == 0xD800 >> 11;
}

/* Decodes the escape at `*next` and advances past it. An unpaired surrogate becomes U+FFFD. */
static uint32_t read_escape(char **next, const char *end) {
    static const char LETTERS[] = "bfnrt";
    char letter = (*next)[1];
    *next += 2;
    if (letter != 'u') {
        const char *control = strchr(LETTERS, letter);
        return (uint32_t)(control ? "\b\f\n\r\t"[control - LETTERS] : letter);
    }
    uint32_t code = (uint32_t)hex_parse(*next, 4);
    *next += 4;
    if (!is_surrogate(code)) return code;
    bool has_next_escape = end - *next >= 6 && memcmp(*next, "\\u", 2) == 0;
    uint32_t low = has_next_escape ? (uint32_t)hex_parse(*next + 2, 4) : 0;
    if (code >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) return 0xFFFD;
    *next += 6;
    return 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
}

static int get_utf8_length(uint32_t code) {
    return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

static char *write_utf8(char *output, uint32_t code) {
    int length = get_utf8_length(code);
    for (int i = length - 1; i > 0; i--, code >>= 6) output[i] = (char)(0x80 | (code & 0x3F));
    output[0] = (char)(length == 1 ? code : (0xFF00u >> length) | code);
    return output + length;
}

/* Decodes the multibyte character at `*next` and advances past it. Returns 0 if it is invalid. */
static uint32_t read_utf8(char **next, const char *end) {
    uint8_t lead = (uint8_t)**next;
    int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || end - *next < length) return 0;
    uint32_t code = lead & (0x7Fu >> length);
    for (int i = 1; i < length; i++) {
        if (((*next)[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | ((*next)[i] & 0x3F);
    }
    *next += length;
    return get_utf8_length(code) == length && code <= 0x10FFFF && !is_surrogate(code) ? code : 0;
}

ErrorCode json_unescape(char *text, size_t length, size_t *error_offset) {
    char *next = text, *output = text, *end = text + length;
    while (next < end) {
        uint8_t byte = (uint8_t)*next;
        if (byte >= ' ' && byte < 0x80 && byte != '\\') {
            *output++ = *next++;
            continue;
        }
        *error_offset = (size_t)(next - text);
        if (byte == '\n' || byte == '\r') return JSON_ERROR_NEWLINE_IN_STRING;
        if (byte < ' ') return JSON_ERROR_CONTROL_CHARACTER;
        uint32_t code = byte == '\\' ? read_escape(&next, end) : read_utf8(&next, end);
        if (code == 0 && byte == '\\') return JSON_ERROR_NUL_ESCAPE;
        if (code == 0) return JSON_ERROR_INVALID_UTF8;
        output = write_utf8(output, code);
    }
    *output = '\0';
    return ERROR_NONE;
}
