/* Draws a built island: its terrain, animated props, obstacles, keeps and lights.
 *
 * Memory: an IslandView owns its map, its diorama and its light map. It holds no pointer into the
 * model cache, which may be cleared between frames. */
#pragma once

#include "art/world/diorama.h"
#include "defense/defense.h"
#include "scene/map_snapshot.h"
#include "scene/model_cache.h"

/* A zeroed IslandView is empty. */
typedef struct {
    MapSnapshot snapshot;
    Diorama diorama;
    TextureImage light_map; /* Has pixels only at night. */
    uint32_t version;       /* Of the terrain and the light map; 0 until it is first drawn. */
    int32_t keep_damage_level;
    float since_keep_hit[MAP_ENTRIES_MAX]; /* Seconds, for each keep. */
} IslandView;

/* Initializes an empty `island`, which takes ownership of `snapshot` and of its `diorama`. */
void island_view_init(IslandView *island, MapSnapshot snapshot, const Diorama *diorama);

/* Leaves `island` empty. */
void island_view_free(IslandView *island);

static inline bool island_view_is_empty(const IslandView *island) {
    return map_snapshot_is_empty(&island->snapshot);
}

/* Shakes the keep that is nearest to `position`, as if that had begun `age` seconds ago. */
void island_view_hit_keep(IslandView *island, Vec3 position, float age);

void island_view_advance(IslandView *island, float seconds);

/* Also sets the environment and the bounds of `list`. `island` must not be empty. It leaves out the
 * obstacles that have been cleared in `game`, which may be nullptr. */
void island_view_draw(IslandView *island, const Defense *game, ModelCache *models, DrawList *list);
