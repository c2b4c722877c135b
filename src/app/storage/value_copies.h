/* The places that hold one value: its primary, secondary and quarantined copies in Web Storage, and
 * the blobs that they refer to. Only store.c uses this. */
#pragma once

#include "app/storage/blob_store.h"
#include "app/storage/value_encoding.h"

#define PRIMARY_PREFIX ""

/* ---- One copy, which `prefix` selects ---- */

/* Replaces the content of `bytes`. Returns false if there is no such copy. */
bool value_copy_read(Platform *platform, const char *prefix, const StorageKey *key, Buffer *bytes);

/* Returns false, and keeps the previous content, if storage is blocked or full. */
bool value_copy_write(Platform *platform, const char *prefix, const StorageKey *key,
                      const Buffer *bytes);

/* Returns the header without its `fields`. It is zeroed if the copy is missing or corrupt. */
ValueHeader value_copy_peek(Platform *platform, const char *prefix, const StorageKey *key);

/* ---- All copies ---- */

/* Writes the primary copy, and the secondary one if it fits. Returns whether the former did. */
[[nodiscard]] bool value_copies_write(Platform *platform, const StorageKey *key,
                                      const Buffer *bytes);

/* The same for a reference to a new blob. It removes the blobs of the previous references. */
[[nodiscard]] bool value_copies_replace(Platform *platform, BlobStore *blobs, const StorageKey *key,
                                        const Buffer *reference);

/* Removes both copies and their blobs. */
void value_copies_remove(Platform *platform, BlobStore *blobs, const StorageKey *key);

/* Moves the primary copy to quarantine and removes the secondary one. Their blobs stay. */
void value_copies_quarantine(Platform *platform, const StorageKey *key);

/* Moves the primary copy to quarantine and replaces it with `bytes`. */
void value_copies_restore(Platform *platform, const StorageKey *key, const Buffer *bytes);

/* ---- Blobs ---- */

/* Returns a nonzero id of the current time and random bits. */
uint64_t value_blob_generate_id(Platform *platform);

StorageKey value_blob_get_key(const StorageKey *key, uint64_t blob_id);

/* Does nothing if `blob_id` is 0. */
void value_blob_remove(BlobStore *blobs, const StorageKey *key, uint64_t blob_id);

/* Returns whether no copy refers to the blob, and it is too old for a tab to be about to. */
bool value_blob_is_orphan(Platform *platform, const StorageKey *blob_key);

/* Returns whether the blob is too old for a first reference: another tab may take it for an orphan.
 */
bool value_blob_is_expiring(Platform *platform, uint64_t blob_id);
