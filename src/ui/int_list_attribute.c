#include "ui/int_list_attribute.h"

#include "ui/html.h"

void int_list_write_attribute(Buffer *out, const char *name, const int32_t *values, int count) {
    while (count > 1 && values[count - 1] == 0) count--;
    html_append(out, " %s='%d", name, values[0]);
    for (int i = 1; i < count; i++) html_append(out, " %d", values[i]);
    html_append(out, "'");
}

/* Returns the end of the integer, or nullptr. Unlike strtol(), accepts no space or plus sign. */
static const char *parse_integer(const char *text, int32_t *result) {
    bool negative = *text == '-';
    const char *first = text + negative, *next = first;
    int64_t value = 0;
    while (*next >= '0' && *next <= '9' && value <= INT32_MAX) value = value * 10 + *next++ - '0';
    if (next == first || value > INT32_MAX) return nullptr;
    *result = (int32_t)(negative ? -value : value);
    return next;
}

bool int_list_parse(const char *text, int32_t *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = 0;
        if (i > 0 && !*text) continue;
        if (i > 0 && *text++ != ' ') return false;
        text = parse_integer(text, &values[i]);
        if (!text) return false;
    }
    return !*text;
}
