/* A copy of the parts of a map that affect its island, so that the scene never depends on the
 * lifetime of a pack or of a map that is being edited.
 *
 * Memory: a snapshot owns everything that its `map` points to. It may be moved by assignment. */
#pragma once

#include "defense/pack/pack.h"

/* A zeroed MapSnapshot is empty. */
typedef struct {
    Map map; /* Without names or waves. */
    uint64_t appearance_hash;
    Arena arena;
} MapSnapshot;

/* Returns a hash that is equal for maps that have the same island. */
uint64_t map_hash_appearance(const Map *map);

/* Copies `map`. If a side is longer than `max_size` cells, the copy is downsampled by the smallest
 * integer factor that makes it fit, keeping roads, entries and exits. Its obstacles are then
 * plain scenery. */
MapSnapshot map_snapshot_make(const Map *map, int32_t max_size);

static inline bool map_snapshot_is_empty(const MapSnapshot *snapshot) {
    return !snapshot->map.tiles;
}

/* Returns whether both are copies of maps that have the same island. */
static inline bool map_snapshot_matches(const MapSnapshot *a, const MapSnapshot *b) {
    return !map_snapshot_is_empty(a) && !map_snapshot_is_empty(b) &&
           a->appearance_hash == b->appearance_hash;
}

/* Leaves `snapshot` empty. */
void map_snapshot_free(MapSnapshot *snapshot);
