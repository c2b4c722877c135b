#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool text_contains_ignore_case(const char *text, const char *word) {
    for (size_t length = strlen(word); strncasecmp(text, word, length) != 0; text++)
        if (!*text) return false;
    return true;
}

void text_copy(char *destination, size_t size, const char *source) {
    size_t length = strlen(source);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (source[length] & 0xC0) == 0x80) length--;
    }
    memcpy(destination, source, length);
    destination[length] = '\0';
}

Text text_from_string(const char *string) {
    Text result;
    text_copy(result.text, sizeof result.text, string);
    return result;
}

Text text_from_buffer(Buffer *buffer) {
    Text result = text_from_string(buffer_get_string(buffer));
    buffer_free(buffer);
    return result;
}

Text text_format(const char *format, ...) {
    char longer[sizeof(Text) + 1]; /* The extra byte shows whether a character was split. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    return text_from_string(longer);
}
