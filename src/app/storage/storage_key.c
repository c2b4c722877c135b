#include "app/storage/storage_key.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Other sites on this origin share its storage. */
#define SITE_PREFIX "parapet/"

StorageKey storage_key_from_id(const char *prefix, uint64_t id) {
    StorageKey key = {.area = STORAGE_LOCAL};
    snprintf(key.name, sizeof key.name, "%s%016" PRIx64, prefix, id);
    return key;
}

QualifiedKey storage_key_qualify(const char *prefix, const StorageKey *key) {
    QualifiedKey qualified;
    snprintf(qualified.text, sizeof qualified.text, SITE_PREFIX "%s%s", prefix, key->name);
    return qualified;
}

bool storage_key_equals(const StorageKey *first, const StorageKey *second) {
    return first->area == second->area && strcmp(first->name, second->name) == 0;
}

bool storage_key_has_prefix(const StorageKey *key, const char *prefix) {
    return strncmp(key->name, prefix, strlen(prefix)) == 0;
}

bool storage_key_is_internal(const StorageKey *key) {
    return storage_key_has_prefix(key, SECONDARY_PREFIX) ||
           storage_key_has_prefix(key, QUARANTINE_PREFIX) ||
           storage_key_has_prefix(key, VALUE_BLOB_PREFIX);
}

void key_list_add(Buffer *list, const StorageKey *key) {
    QualifiedKey qualified = storage_key_qualify("", key);
    for (size_t offset = 0; offset < list->length; offset += strlen(list->data + offset) + 1)
        if (strcmp(list->data + offset, qualified.text) == 0) return;
    buffer_append(list, qualified.text, strlen(qualified.text) + 1);
}

void key_list_for_each(const char *list, size_t length, StorageKeyVisitor *visit, void *context) {
    for (size_t offset = 0; offset < length; offset += strlen(list + offset) + 1) {
        StorageKey key = {.area = STORAGE_LOCAL};
        snprintf(key.name, sizeof key.name, "%s", list + offset + strlen(SITE_PREFIX));
        visit(context, &key);
    }
}
