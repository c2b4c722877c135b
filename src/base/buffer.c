#include "base/buffer.h"

#include "base/memory.h"

#include <stdckdint.h>
#include <stdio.h>
#include <string.h>

char *buffer_extend(Buffer *buffer, size_t length) {
    size_t end;
    if (ckd_add(&end, buffer->length, length)) abort();
    if (!buffer->data || end >= buffer->capacity) {
        if (ckd_add(&buffer->capacity, end, end / 2 + 64)) abort();
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    buffer->data[end] = '\0';
    buffer->length = end;
    return buffer->data + end - length;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    if (length) memcpy(buffer_extend(buffer, length), bytes, length);
}

void buffer_append_string(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    char *end = buffer_extend(buffer, 0);
    size_t available = buffer->capacity - buffer->length;
    va_list arguments_copy;
    va_copy(arguments_copy, arguments);
    int written = vsnprintf(end, available, format, arguments);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length < available)
        buffer->length += length;
    else
        vsnprintf(buffer_extend(buffer, length), length + 1, format, arguments_copy);
    va_end(arguments_copy);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_get_string(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length >= buffer->length) return;
    buffer->length = length;
    buffer->data[length] = '\0';
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){};
}
