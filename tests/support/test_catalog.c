#include "support/test_catalog.h"

#include "base/i18n.h"
#include "support/check.h"

#include <string.h>

static void append_string(Buffer *tables, Buffer *strings, size_t strings_offset,
                          const char *text) {
    uint32_t entry[] = {(uint32_t)strlen(text), (uint32_t)(strings_offset + strings->length)};
    buffer_append(tables, entry, sizeof entry);
    for (; *text; text++) buffer_append(strings, *text == '|' ? "" : text, 1);
    buffer_append(strings, "", 1);
}

Buffer test_catalog_build(const TestTranslation *entries, int count) {
    static constexpr uint32_t HEADER_SIZE = 28;
    uint32_t table_size = 8 * (uint32_t)count, strings_offset = HEADER_SIZE + 2 * table_size;
    uint32_t header[HEADER_SIZE / 4] = {0x950412de, 0, (uint32_t)count, HEADER_SIZE,
                                        HEADER_SIZE + table_size};
    Buffer file = {}, strings = {};
    buffer_append(&file, header, sizeof header);
    for (int i = 0; i < count; i++) {
        assert_true(i == 0 || strcmp(entries[i - 1].msgid, entries[i].msgid) < 0);
        append_string(&file, &strings, strings_offset, entries[i].msgid);
    }
    for (int i = 0; i < count; i++)
        append_string(&file, &strings, strings_offset, entries[i].translation);
    buffer_append(&file, strings.data, strings.length);
    buffer_free(&strings);
    return file;
}

void test_catalog_install(const TestTranslation *entries, int count) {
    Buffer file = test_catalog_build(entries, count);
    assert_true(i18n_load_catalog(file.data, file.length));
    buffer_free(&file);
}
