/* The exact pack that a stored run was played with, keyed by its fingerprint. */
#pragma once

#include "app/storage/store.h"
#include "run/save.h"

#define STORED_PACK_PREFIX "pack/"

typedef struct {
    uint64_t fingerprint;
    SaveBytes source;
} StoredPack;

extern const StorageFormat STORED_PACK_FORMAT;

StorageKey stored_pack_get_key(uint64_t fingerprint);

/* Returns whether a readable version of that pack is stored. */
bool stored_pack_exists(Store *store, uint64_t fingerprint);

/* Stores the source of the pack of `game`, unless it has no pack or that is already stored. A
 * failure is logged by the store. */
void stored_pack_save(Store *store, const Game *game);

/* Removes each stored pack for which `is_used` returns false. */
void stored_pack_remove_unused(Store *store,
                               bool (*is_used)(const void *context, uint64_t fingerprint),
                               const void *context);
