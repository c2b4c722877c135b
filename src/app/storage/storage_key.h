/* The names of stored values and blobs. docs/storage.md lists them. */
#pragma once

#include "app/platform/platform.h"

/* Names that only the store uses: each prefix is followed by the name of a value. */
#define SECONDARY_PREFIX "copy/"
#define QUARANTINE_PREFIX "damaged/"
#define VALUE_BLOB_PREFIX "value/"

typedef struct {
    StorageArea area;
    char name[112]; /* Without the "parapet/" prefix. */
} StorageKey;

/* A key as the browser sees it, with the "parapet/" prefix. */
typedef struct {
    char text[136];
} QualifiedKey;

typedef void StorageKeyVisitor(void *context, const StorageKey *key);

/* Returns the key in STORAGE_LOCAL that is `prefix` followed by `id` as 16 hexadecimal digits. */
StorageKey storage_key_from_id(const char *prefix, uint64_t id);

/* Returns the browser's key for `prefix` followed by the name of `key`. */
QualifiedKey storage_key_qualify(const char *prefix, const StorageKey *key);

bool storage_key_equals(const StorageKey *first, const StorageKey *second);
bool storage_key_has_prefix(const StorageKey *key, const char *prefix);

/* Returns whether `key` has one of the three prefixes above. */
bool storage_key_is_internal(const StorageKey *key);

/* ---- Key lists: qualified keys, each terminated by a NUL, as the platform returns them ---- */

/* Appends `key` to `list` unless that contains it. */
void key_list_add(Buffer *list, const StorageKey *key);

/* Calls `visit` for each key in the `length` bytes of `list`, as a key in STORAGE_LOCAL. */
void key_list_for_each(const char *list, size_t length, StorageKeyVisitor *visit, void *context);
