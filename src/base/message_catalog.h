/* Reads a GNU MO file, as msgfmt writes it on a little-endian machine. wasi-libc has no libintl.
 *
 * Memory: a MessageCatalog owns a copy of the file, and lookups return pointers into that copy. A
 * zeroed MessageCatalog is valid and empty. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *bytes;
    uint32_t message_count;
    uint32_t msgid_table_offset, translation_table_offset;
    const char *plural_rule; /* As plural_rule_evaluate() takes it. */
} MessageCatalog;

/* Validates and copies `length` bytes. Returns false, and leaves `catalog` unchanged, if they are
 * malformed. Otherwise frees what `catalog` held. */
[[nodiscard]] bool message_catalog_load(MessageCatalog *catalog, const void *bytes, size_t length);

/* Leaves `catalog` empty. */
void message_catalog_free(MessageCatalog *catalog);

/* Returns the translation of `key`, or nullptr. `key` is the msgid, preceded by its context and
 * U+0004 if it has one. */
const char *message_catalog_find(const MessageCatalog *catalog, const char *key);

/* Likewise, in the plural form for `count`. `key` holds the singular msgid. */
const char *message_catalog_find_plural(const MessageCatalog *catalog, const char *key,
                                        uint64_t count);
