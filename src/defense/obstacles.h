/* The map of one game, in which cleared obstacles are ground.
 *
 * Memory: a map with obstacles is copied, with its tiles, into the arena given to obstacles_init().
 * Every component of the game reads that copy. */
#pragma once

#include "base/codec.h"
#include "base/memory.h"
#include "defense/pack/map.h"

constexpr int32_t NO_OBSTACLE = -1;

typedef struct {
    const Map *original, *map;
    Tile *tiles; /* Those of `map`; nullptr if it has no obstacles. */
} Obstacles;

/* `original` must outlive `obstacles`. */
void obstacles_init(Obstacles *obstacles, const Map *original, Arena *arena);

/* `index` is an index into Map.obstacles. */
bool obstacles_is_cleared(const Obstacles *obstacles, int32_t index);

/* Changes the tile alone. The caller updates what is derived from the tiles. */
void obstacles_set_cleared(Obstacles *obstacles, int32_t index, bool is_cleared);

/* Returns the index of the obstacle that stands on `cell`, which may be anywhere, or NO_OBSTACLE.
 */
[[nodiscard]] int32_t obstacles_find_at(const Obstacles *obstacles, Cell cell);

/* Writes or reads which obstacles are cleared. Returns whether reading changed a tile. */
[[nodiscard]] bool obstacles_visit(Obstacles *obstacles, Codec *codec);
