/* An MO file starts with 32-bit words: magic, revision, message count, and the offsets of two
 * tables of (length, offset) pairs. The first table holds the msgids in strcmp() order and the
 * second their translations. NULs separate plural forms. The msgid "" maps to the header. */
#include "base/message_catalog.h"

#include "base/memory.h"
#include "base/plural_rule.h"

#include <string.h>

static constexpr uint32_t MO_MAGIC = 0x950412de;

typedef struct {
    uint32_t magic, revision, message_count, msgid_table_offset, translation_table_offset;
} MoHeader;

typedef struct {
    uint32_t length; /* Without the final NUL. */
    uint32_t offset;
} MoString;

static MoString read_table_entry(const char *bytes, uint32_t table_offset, uint32_t index) {
    MoString entry;
    memcpy(&entry, bytes + table_offset + (size_t)index * sizeof entry, sizeof entry);
    return entry;
}

static bool is_table_valid(const char *bytes, size_t length, uint32_t table_offset,
                           uint32_t count) {
    if (table_offset + (uint64_t)count * sizeof(MoString) > length) return false;
    for (uint32_t i = 0; i < count; i++) {
        MoString entry = read_table_entry(bytes, table_offset, i);
        uint64_t end = (uint64_t)entry.offset + entry.length;
        if (end >= length || bytes[end] != '\0') return false;
    }
    return true;
}

static bool find_translation(const MessageCatalog *catalog, const char *key,
                             MoString *translation) {
    uint32_t low = 0, high = catalog->message_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        MoString msgid = read_table_entry(catalog->bytes, catalog->msgid_table_offset, middle);
        int order = strcmp(key, catalog->bytes + msgid.offset);
        if (order == 0) {
            *translation =
                read_table_entry(catalog->bytes, catalog->translation_table_offset, middle);
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

/* Like libintl, defaults to the English rule. */
static const char *find_plural_rule(const MessageCatalog *catalog) {
    static constexpr char PREFIX[] = "plural=";
    const char *header = message_catalog_find(catalog, "");
    const char *rule = header ? strstr(header, PREFIX) : nullptr;
    return rule ? rule + strlen(PREFIX) : "n != 1";
}

bool message_catalog_load(MessageCatalog *catalog, const void *bytes, size_t length) {
    MoHeader header;
    if (length < sizeof header) return false;
    memcpy(&header, bytes, sizeof header);
    if (header.magic != MO_MAGIC || header.revision != 0 ||
        !is_table_valid(bytes, length, header.msgid_table_offset, header.message_count) ||
        !is_table_valid(bytes, length, header.translation_table_offset, header.message_count))
        return false;

    MessageCatalog loaded = {.bytes = memcpy(NEW(char, length), bytes, length),
                             .message_count = header.message_count,
                             .msgid_table_offset = header.msgid_table_offset,
                             .translation_table_offset = header.translation_table_offset};
    loaded.plural_rule = find_plural_rule(&loaded);
    if (!plural_rule_evaluate(loaded.plural_rule, 0, &(uint64_t){})) {
        message_catalog_free(&loaded);
        return false;
    }
    message_catalog_free(catalog);
    *catalog = loaded;
    return true;
}

void message_catalog_free(MessageCatalog *catalog) {
    free(catalog->bytes);
    *catalog = (MessageCatalog){};
}

const char *message_catalog_find(const MessageCatalog *catalog, const char *key) {
    MoString translation;
    if (!find_translation(catalog, key, &translation)) return nullptr;
    return catalog->bytes + translation.offset;
}

const char *message_catalog_find_plural(const MessageCatalog *catalog, const char *key,
                                        uint64_t count) {
    MoString translation;
    uint64_t form_index;
    if (!find_translation(catalog, key, &translation) ||
        !plural_rule_evaluate(catalog->plural_rule, count, &form_index))
        return nullptr;
    const char *form = catalog->bytes + translation.offset, *end = form + translation.length;
    for (; form_index > 0 && form < end; form_index--) form += strlen(form) + 1;
    return form < end ? form : nullptr;
}
