#include "ui/html.h"

#include <assert.h>
#include <string.h>

static const char *get_character_reference(char character) {
    switch (character) {
    case '"': return "&#34;";
    case '&': return "&#38;";
    case '\'': return "&#39;";
    case '<': return "&#60;";
    case '>': return "&#62;";
    default: return nullptr;
    }
}

static void append_escaped(Buffer *out, const char *text, size_t length) {
    size_t run_start = 0;
    for (size_t i = 0; i < length; i++) {
        const char *reference = get_character_reference(text[i]);
        if (!reference) continue;
        buffer_append(out, text + run_start, i - run_start);
        buffer_append_string(out, reference);
        run_start = i + 1;
    }
    buffer_append(out, text + run_start, length - run_start);
}

/* Panels are written on every frame, and printf would be most of their cost. */
static void append_decimal(Buffer *out, int value) {
    char digits[12], *end = digits + sizeof digits, *first = end;
    unsigned rest = value < 0 ? 0U - (unsigned)value : (unsigned)value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0) *--first = '-';
    buffer_append(out, first, (size_t)(end - first));
}

void html_append(Buffer *out, const char *markup, ...) {
    va_list arguments;
    va_start(arguments, markup);
    for (const char *percent; (percent = strchr(markup, '%')); markup = percent + 2) {
        buffer_append(out, markup, (size_t)(percent - markup));
        if (percent[1] == 's') {
            const char *text = va_arg(arguments, const char *);
            append_escaped(out, text, strlen(text));
        } else if (percent[1] == 'd') {
            append_decimal(out, va_arg(arguments, int));
        } else {
            assert(percent[1] == '%');
            buffer_append_string(out, "%");
        }
    }
    buffer_append_string(out, markup);
    va_end(arguments);
}

void html_append_message(Buffer *out, Message message) {
    i18n_append_message_html(out, message, append_escaped);
}

void html_append_icon(Buffer *out, const char *icon) {
    html_append(out, "<svg class='icon i-%s' aria-hidden=true><use href='#i-%s'/></svg>", icon,
                icon);
}
