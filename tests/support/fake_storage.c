#include "support/fake_storage.h"

#include "base/memory.h"

#include <string.h>

static FakeStorageItem *find_item(const FakeStorage *storage, const char *key) {
    for (int32_t i = 0; i < storage->count; i++)
        if (strcmp(storage->items[i].key.data, key) == 0) return &storage->items[i];
    return nullptr;
}

static bool has_prefix(const FakeStorageItem *item, const char *prefix) {
    return strncmp(item->key.data, prefix, strlen(prefix)) == 0;
}

Buffer *fake_storage_get(const FakeStorage *storage, const char *key) {
    FakeStorageItem *item = find_item(storage, key);
    return item ? &item->value : nullptr;
}

void fake_storage_put(FakeStorage *storage, const char *key, const void *bytes, size_t length) {
    FakeStorageItem *item = find_item(storage, key);
    if (!item) {
        RESERVE(storage->items, storage->capacity, storage->count + 1);
        item = &storage->items[storage->count++];
        *item = (FakeStorageItem){};
        buffer_append(&item->key, key, strlen(key) + 1);
    }
    buffer_truncate(&item->value, 0);
    if (length) buffer_append(&item->value, bytes, length);
}

void fake_storage_remove(FakeStorage *storage, const char *key) {
    FakeStorageItem *item = find_item(storage, key);
    if (!item) return;
    buffer_free(&item->key);
    buffer_free(&item->value);
    *item = storage->items[--storage->count];
}

void fake_storage_list_keys(const FakeStorage *storage, const char *prefix, Buffer *keys) {
    for (int32_t i = 0; i < storage->count; i++) {
        const FakeStorageItem *item = &storage->items[i];
        if (has_prefix(item, prefix)) buffer_append(keys, item->key.data, item->key.length);
    }
}

int32_t fake_storage_count_keys(const FakeStorage *storage, const char *prefix) {
    int32_t count = 0;
    for (int32_t i = 0; i < storage->count; i++) count += has_prefix(&storage->items[i], prefix);
    return count;
}

size_t fake_storage_get_size(const FakeStorage *storage) {
    size_t bytes = 0;
    for (int32_t i = 0; i < storage->count; i++)
        bytes += storage->items[i].key.length + storage->items[i].value.length;
    return bytes;
}

bool fake_storage_has_room(const FakeStorage *storage, size_t quota, const char *key,
                           size_t length) {
    const Buffer *old_value = fake_storage_get(storage, key);
    if (!quota || (old_value && length <= old_value->length)) return true;
    size_t growth = old_value ? length - old_value->length : length + strlen(key) + 1;
    return fake_storage_get_size(storage) + growth <= quota;
}

void fake_storage_copy(FakeStorage *destination, const FakeStorage *source) {
    for (int32_t i = 0; i < source->count; i++) {
        const FakeStorageItem *item = &source->items[i];
        fake_storage_put(destination, item->key.data, item->value.data, item->value.length);
    }
}

void fake_storage_free(FakeStorage *storage) {
    while (storage->count) fake_storage_remove(storage, storage->items[0].key.data);
    free(storage->items);
    *storage = (FakeStorage){};
}
