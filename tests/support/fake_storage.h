/* An in-memory key-value map that stands in for Web Storage and IndexedDB.
 *
 * Memory: it owns copies of its keys and values. Adding or removing a key invalidates pointers to
 * items. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer key; /* Its length includes the NUL. */
    Buffer value;
} FakeStorageItem;

/* A zeroed FakeStorage is empty. */
typedef struct {
    FakeStorageItem *items;
    int32_t count, capacity;
} FakeStorage;

/* Returns the value of `key`, or nullptr. */
Buffer *fake_storage_get(const FakeStorage *storage, const char *key);
void fake_storage_put(FakeStorage *storage, const char *key, const void *bytes, size_t length);
void fake_storage_remove(FakeStorage *storage, const char *key);

/* Appends to `keys` each key that starts with `prefix`, terminated by a NUL. */
void fake_storage_list_keys(const FakeStorage *storage, const char *prefix, Buffer *keys);
int32_t fake_storage_count_keys(const FakeStorage *storage, const char *prefix);

/* Returns the total bytes of all keys and values. */
size_t fake_storage_get_size(const FakeStorage *storage);

/* Returns whether setting `key` to `length` bytes would stay within `quota` bytes, where 0 means no
 * limit. A value may always shrink. */
bool fake_storage_has_room(const FakeStorage *storage, size_t quota, const char *key,
                           size_t length);

/* Puts every item of `source` into `destination`. */
void fake_storage_copy(FakeStorage *destination, const FakeStorage *source);

/* Leaves `storage` empty. */
void fake_storage_free(FakeStorage *storage);
