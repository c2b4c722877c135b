/* A tower or an enemy of a pack, whose model the player can replace. A game's targets are numbered
 * from 0: its towers, and then its enemies. */
#pragma once

#include "app/session/catalog.h"

/* Its pointers refer to the pack. */
typedef struct {
    const char *name; /* Translated. */
    const Appearance *appearance;
    bool is_tower;
    int32_t kind;   /* Its index among the pack's towers, or among its enemies. */
    StorageKey key; /* Of the stored model: "model/PACK/tower/KEY" or "model/PACK/enemy/KEY". */
} ModelTarget;

#define MODEL_KEY_PREFIX "model/"

/* Returns false, and zeroes `*target`, if the catalog has no such game or the game no such target.
 */
[[nodiscard]] bool model_target_get(const Catalog *catalog, int32_t game_index,
                                    int32_t target_index, ModelTarget *target);

/* Finds the target that owns `appearance`, by its address. Returns false if no pack does. */
[[nodiscard]] bool model_target_find_by_appearance(const Catalog *catalog,
                                                   const Appearance *appearance,
                                                   ModelTarget *target);

/* Returns whether `key`, which starts with MODEL_KEY_PREFIX, is of a target in the pack `pack_key`.
 */
bool model_target_key_is_in_pack(const StorageKey *key, const char *pack_key);
