#include "app/storage/value_copies.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A blob id is the Unix time in seconds, followed by this many random bits. */
constexpr int32_t ID_RANDOM_BITS = 28;
constexpr int64_t EXPIRING_AGE_SECONDS = (int64_t)60 * 60;
constexpr int64_t ORPHAN_AGE_SECONDS = 24 * EXPIRING_AGE_SECONDS;

/* ---- One copy ---- */

bool value_copy_read(Platform *platform, const char *prefix, const StorageKey *key, Buffer *bytes) {
    buffer_truncate(bytes, 0);
    return platform_read_value(platform, key->area, storage_key_qualify(prefix, key).text, bytes);
}

bool value_copy_write(Platform *platform, const char *prefix, const StorageKey *key,
                      const Buffer *bytes) {
    return platform_write_value(platform, key->area, storage_key_qualify(prefix, key).text,
                                buffer_get_string(bytes), bytes->length);
}

static void remove_copy(Platform *platform, const char *prefix, const StorageKey *key) {
    platform_remove_value(platform, key->area, storage_key_qualify(prefix, key).text);
}

ValueHeader value_copy_peek(Platform *platform, const char *prefix, const StorageKey *key) {
    Buffer bytes = {};
    ValueHeader header = {};
    if (value_copy_read(platform, prefix, key, &bytes) &&
        value_decode_header(bytes.data, bytes.length, &header))
        header.fields = (Codec){};
    buffer_free(&bytes);
    return header;
}

/* ---- All copies ---- */

bool value_copies_write(Platform *platform, const StorageKey *key, const Buffer *bytes) {
    if (!value_copy_write(platform, PRIMARY_PREFIX, key, bytes)) {
        /* Prefer one copy of the new value to two of the old. */
        remove_copy(platform, SECONDARY_PREFIX, key);
        if (!value_copy_write(platform, PRIMARY_PREFIX, key, bytes)) return false;
    }
    value_copy_write(platform, SECONDARY_PREFIX, key, bytes);
    return true;
}

/* `reference` is nullptr to remove the value. */
static bool replace_copies(Platform *platform, BlobStore *blobs, const StorageKey *key,
                           const Buffer *reference) {
    uint64_t primary_id = value_copy_peek(platform, PRIMARY_PREFIX, key).blob_id;
    uint64_t secondary_id = value_copy_peek(platform, SECONDARY_PREFIX, key).blob_id;
    /* First, so that an interruption leaves no large secondary copy behind a reference. */
    remove_copy(platform, SECONDARY_PREFIX, key);
    if (!reference)
        remove_copy(platform, PRIMARY_PREFIX, key);
    else if (!value_copies_write(platform, key, reference))
        return false;
    value_blob_remove(blobs, key, primary_id);
    if (secondary_id != primary_id) value_blob_remove(blobs, key, secondary_id);
    return true;
}

bool value_copies_replace(Platform *platform, BlobStore *blobs, const StorageKey *key,
                          const Buffer *reference) {
    return replace_copies(platform, blobs, key, reference);
}

void value_copies_remove(Platform *platform, BlobStore *blobs, const StorageKey *key) {
    replace_copies(platform, blobs, key, nullptr);
}

void value_copies_quarantine(Platform *platform, const StorageKey *key) {
    Buffer corrupt = {};
    bool exists = value_copy_read(platform, PRIMARY_PREFIX, key, &corrupt);
    /* Remove first, so that the write has room even when storage is full. */
    remove_copy(platform, SECONDARY_PREFIX, key);
    remove_copy(platform, PRIMARY_PREFIX, key);
    if (exists) value_copy_write(platform, QUARANTINE_PREFIX, key, &corrupt);
    buffer_free(&corrupt);
}

void value_copies_restore(Platform *platform, const StorageKey *key, const Buffer *bytes) {
    Buffer corrupt = {};
    value_copy_read(platform, PRIMARY_PREFIX, key, &corrupt);
    value_copy_write(platform, PRIMARY_PREFIX, key, bytes);
    value_copy_write(platform, QUARANTINE_PREFIX, key, &corrupt);
    buffer_free(&corrupt);
}

/* ---- Blobs ---- */

static int64_t get_unix_seconds(Platform *platform) {
    return (int64_t)platform_get_unix_ms(platform) / 1000;
}

static int64_t get_blob_age_seconds(Platform *platform, uint64_t blob_id) {
    return get_unix_seconds(platform) - (int64_t)(blob_id >> ID_RANDOM_BITS);
}

uint64_t value_blob_generate_id(Platform *platform) {
    uint32_t random_bits = platform_generate_random(platform) >> (32 - ID_RANDOM_BITS);
    return (uint64_t)get_unix_seconds(platform) << ID_RANDOM_BITS | random_bits | 1;
}

StorageKey value_blob_get_key(const StorageKey *key, uint64_t blob_id) {
    return storage_key_from_id(text_format(VALUE_BLOB_PREFIX "%s/", key->name).text, blob_id);
}

void value_blob_remove(BlobStore *blobs, const StorageKey *key, uint64_t blob_id) {
    if (!blob_id) return;
    StorageKey blob_key = value_blob_get_key(key, blob_id);
    blob_store_remove(blobs, &blob_key, (ResponseHandler){});
}

bool value_blob_is_expiring(Platform *platform, uint64_t blob_id) {
    return get_blob_age_seconds(platform, blob_id) > EXPIRING_AGE_SECONDS;
}

bool value_blob_is_orphan(Platform *platform, const StorageKey *blob_key) {
    StorageKey key = {.area = STORAGE_LOCAL};
    text_copy(key.name, sizeof key.name, blob_key->name + strlen(VALUE_BLOB_PREFIX));
    char *separator = strrchr(key.name, '/');
    if (!separator) return false;
    *separator = '\0';
    uint64_t blob_id = strtoull(separator + 1, nullptr, 16);
    if (get_blob_age_seconds(platform, blob_id) <= ORPHAN_AGE_SECONDS ||
        value_copy_peek(platform, PRIMARY_PREFIX, &key).blob_id == blob_id ||
        value_copy_peek(platform, SECONDARY_PREFIX, &key).blob_id == blob_id)
        return false;
    /* A corrupt reference may have been to this blob, whether or not it is quarantined yet. */
    Buffer bytes = {};
    bool has_corrupt_copy = value_copy_read(platform, QUARANTINE_PREFIX, &key, &bytes) ||
                            (value_copy_read(platform, PRIMARY_PREFIX, &key, &bytes) &&
                             !value_decode_header(bytes.data, bytes.length, &(ValueHeader){}));
    buffer_free(&bytes);
    return !has_corrupt_copy;
}
