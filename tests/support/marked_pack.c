#include "support/marked_pack.h"

#include "base/buffer.h"
#include "support/check.h"

#include <string.h>

Pack *load_marked(const char *marked, Error *error) {
    Buffer text = {};
    for (const char *next = marked; *next; next++) {
        if (*next != '^') buffer_append(&text, *next == '\'' ? "\"" : next, 1);
    }
    Pack *pack = pack_load(text.data, text.length, error);
    buffer_free(&text);
    return pack;
}

Pack *load_valid(const char *text) {
    Error error = {};
    Pack *pack = load_marked(text, &error);
    assert_string_equal(error.message, "");
    return pack;
}

void assert_rejected(const char *marked, ErrorCode code, const char *expected) {
    Error error = {};
    Pack *pack = load_marked(marked, &error);
    assert_contains(error.message, expected);
    assert_int_equal(error.code, code);
    assert_null(pack);
    const char *mark = strchr(marked, '^');
    if (mark && error.column != mark - marked + 1)
        fail_msg("column %d of %s", error.column, marked);
}
