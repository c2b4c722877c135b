/* A growable array of bytes.
 *
 * Memory: a Buffer owns `data`, and a zeroed Buffer is empty. Any function that appends may
 * reallocate, which invalidates pointers into `data`. Running out of memory aborts. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *data; /* nullptr until the first append; from then on a NUL follows the contents. */
    size_t length, capacity;
} Buffer;

/* web/wasm/memory.ts reads these two fields. */
static_assert(offsetof(Buffer, data) == 0 && offsetof(Buffer, length) == sizeof(size_t));

/* Takes ownership of `bytes`: a block from malloc() that holds `length` bytes and then a NUL. */
static inline Buffer buffer_adopt(void *bytes, size_t length) {
    return (Buffer){.data = bytes, .length = length, .capacity = length + 1};
}

/* Appends `length` uninitialized bytes, and returns their address. */
char *buffer_extend(Buffer *buffer, size_t length);

/* The arguments of these four must not point into `buffer`. */
void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_append_string(Buffer *buffer, const char *text);
[[gnu::format(printf, 2, 3)]] void buffer_printf(Buffer *buffer, const char *format, ...);
[[gnu::format(printf, 2, 0)]] void buffer_vprintf(Buffer *buffer, const char *format,
                                                  va_list arguments);

/* Returns the contents as a NUL-terminated string, never nullptr. */
const char *buffer_get_string(const Buffer *buffer);

/* Shortens the contents to at most `length` bytes, and keeps the allocation. */
void buffer_truncate(Buffer *buffer, size_t length);

/* Frees the allocation and leaves `buffer` empty. */
void buffer_free(Buffer *buffer);
