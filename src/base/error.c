#include "base/error.h"

#include <string.h>

constexpr int MESSAGE_CHARACTERS_MAX = 319;
static const char ELLIPSIS[] = "...";

/* Returns the byte length of the longest prefix of whole characters within both limits. */
static size_t measure_prefix(const char *text, int max_characters, size_t max_bytes) {
    size_t length = 0;
    for (int characters = 0; text[length] && characters < max_characters; characters++) {
        size_t end = length + 1;
        while ((text[end] & 0xC0) == 0x80) end++;
        if (end > max_bytes) break;
        length = end;
    }
    return length;
}

/* Fills `error` unless it is already set, and frees `message`. Returns false. */
static bool store_error(Error *error, ErrorCode code, int line, int column, Buffer *message) {
    if (!error_is_set(error)) {
        *error = (Error){.code = code, .line = line, .column = column};
        const char *text = buffer_get_string(message);
        size_t length = measure_prefix(text, MESSAGE_CHARACTERS_MAX, sizeof error->message - 1);
        if (text[length]) {
            length = measure_prefix(text, MESSAGE_CHARACTERS_MAX - (int)strlen(ELLIPSIS),
                                    sizeof error->message - sizeof ELLIPSIS);
            memcpy(error->message + length, ELLIPSIS, sizeof ELLIPSIS);
        }
        memcpy(error->message, text, length);
    }
    buffer_free(message);
    return false;
}

bool error_set(Error *error, ErrorCode code, Message message) {
    return error_set_at(error, code, 0, 0, message);
}

bool error_set_at(Error *error, ErrorCode code, int line, int column, Message message) {
    Buffer text = {};
    i18n_append_message(&text, message);
    return store_error(error, code, line, column, &text);
}

bool error_set_format(Error *error, ErrorCode code, const char *format, ...) {
    Buffer text = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return store_error(error, code, 0, 0, &text);
}
