/* Short UTF-8 strings.
 *
 * Memory: a Text holds its characters by value and needs no freeing, so a call can be an argument:
 *     html_append(out, "<b>%s</b>", locale_format_compact(cash).text);
 * The `.text` of a call's result is valid until the end of the full expression. To keep it longer,
 * assign the Text to a variable. */
#pragma once

#include "base/buffer.h"

typedef struct {
    char text[512];
} Text;

/* Copies as many whole characters of `source` as fit in `size` bytes with a NUL. */
void text_copy(char *destination, size_t size, const char *source);

/* Truncates as text_copy() does. */
Text text_from_string(const char *string);

/* Likewise, and frees `buffer`. */
Text text_from_buffer(Buffer *buffer);

/* Like printf, and truncates as text_copy() does. It is for ids, keys and file names: whatever a
 * player reads goes through base/i18n.h. */
[[gnu::format(printf, 1, 2)]] Text text_format(const char *format, ...);

/* Returns whether `word` occurs in `text`, ignoring ASCII case. */
bool text_contains_ignore_case(const char *text, const char *word);
