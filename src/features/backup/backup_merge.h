/* Merges the values of a backup into the store, without losing anything that is there.
 *
 * Progress takes the better values, and settings fill in those that are still at their defaults. A
 * run or a draft is added unless an identical one exists. Any other item is added only if its key
 * is free. */
#pragma once

#include "defense/load/pack_loader.h"
#include "features/backup/backup_format.h"

typedef enum {
    MERGE_UNCHANGED, /* The store already had the item, or a better one. */
    MERGE_ADDED,     /* The item was added, or improved a value. */
    MERGE_CONFLICT,  /* The stored value differs, and was kept. */
    MERGE_NO_SPACE,
    MERGE_DEFERRED, /* The item is being written: see backup_merger_finish_item(). */
    MERGE_RESULT_COUNT
} MergeResult;

/* Where the data of one pack of the backup goes. */
typedef struct {
    StorageKey pack_item; /* The key of its text and its metadata, which are not merged. */
    char backup_key[PACK_KEY_LENGTH_MAX + 1];
    char library_key[PACK_KEY_LENGTH_MAX + 1]; /* Empty if its data is left out. */
} PackRedirect;

/* Borrows `store` and `platform`. */
typedef struct {
    Store *store;
    Platform *platform;
    uint64_t *journal_hashes; /* Of the runs that were stored before the merge. */
    int32_t journal_count, journal_capacity;
    StorageKey deferred_key; /* Of the latest MERGE_DEFERRED. */
    const StorageFormat *deferred_format;
    PackRedirect *redirects;
    int32_t redirect_count, redirect_capacity;
} BackupMerger;

/* Reads every stored run. Release the result with backup_merger_free(). */
[[nodiscard]] BackupMerger backup_merger_make(Store *store, Platform *platform);

/* Accepts a zeroed BackupMerger. */
void backup_merger_free(BackupMerger *merger);

/* Validates `item`, as far as its format is known here. It uses no storage, so a job may call it.
 */
[[nodiscard]] BackupResult backup_validate_item(const BackupItem *item);

/* `item` has been validated, and is not a blob. */
[[nodiscard]] MergeResult backup_merger_add_item(BackupMerger *merger, BackupItem *item);

/* Returns the outcome of the latest MERGE_DEFERRED, after store_await_writes(). An item that could
 * not be written is discarded. */
[[nodiscard]] MergeResult backup_merger_finish_item(BackupMerger *merger);

/* Makes the progress, models and runs that follow under `backup_key` belong to `library_key`, or
 * leaves them out if that is nullptr. `pack_item` is the key of that pack in the backup. */
void backup_merger_redirect_pack(BackupMerger *merger, const StorageKey *pack_item,
                                 const char *backup_key, const char *library_key);

/* Applies the redirects to the key of an item. Returns false if the item is left out. */
[[nodiscard]] bool backup_merger_redirect_key(const BackupMerger *merger, StorageKey *key);
