/* The bytes of a backup: a header, then parts, then a frame of length 0.
 *
 *     header  "PRPTBKUP", the version, and a checksum of both
 *     part    a frame (length and checksum), then that many bytes of a zlib stream of items
 *
 * Each checksum also covers the previous one, so a missing or reordered part is detected. Parts are
 * written and read one at a time, so memory use does not grow with the file. */
#pragma once

#include "app/storage/store.h"

constexpr size_t BACKUP_HEADER_SIZE = 16;
constexpr size_t BACKUP_FRAME_SIZE = 12;

/* Of one part, uncompressed. */
constexpr size_t BACKUP_PART_BYTES_MAX = (size_t)65 * 1024 * 1024;

/* Of the file, and also of all its parts uncompressed. */
constexpr size_t BACKUP_BYTES_MAX = (size_t)1024 * 1024 * 1024;

typedef enum {
    BACKUP_OK,
    BACKUP_WRONG_FORMAT,
    BACKUP_NEWER_VERSION,
    BACKUP_TRUNCATED,
    BACKUP_CORRUPT,
    BACKUP_TOO_LARGE,
    BACKUP_UNREADABLE
} BackupResult;

/* The state of a reader or a writer between frames. */
typedef struct {
    uint32_t length;   /* Of the latest frame. */
    uint64_t checksum; /* Of the latest frame, or of the header. */
    uint64_t previous_checksum;
} BackupChain;

/* Appends the header to `out`, and initializes `chain`. */
void backup_write_header(BackupChain *chain, Buffer *out);

/* Appends the frame for `bytes` to `out`, but not `bytes`. */
void backup_write_frame(BackupChain *chain, const void *bytes, size_t length, Buffer *out);

/* Validates the header at the start of `bytes`, which may be shorter, and initializes `chain`. */
[[nodiscard]] BackupResult backup_read_header(BackupChain *chain, const char *bytes, size_t length);

/* Reads the BACKUP_FRAME_SIZE bytes at `frame`. */
void backup_read_frame(BackupChain *chain, const char *frame);

/* Returns whether the `chain->length` bytes at `bytes` match the checksum of the latest frame. */
[[nodiscard]] bool backup_verify_part(const BackupChain *chain, const char *bytes);

/* One stored value. It borrows `bytes`. */
typedef struct {
    StorageKey key;
    int32_t version; /* Of its StorageFormat, or 0 for a blob. */
    const void *bytes;
    size_t length;
} BackupItem;

void backup_visit_item(BackupItem *item, Codec *codec);

/* As store_load(), for the value at `item->key`, whatever its format. */
[[nodiscard]] StoreStatus backup_load_item(Store *store, BackupItem *item);

/* Returns whether the item was written. */
[[nodiscard]] bool backup_save_item(Store *store, BackupItem *item);
