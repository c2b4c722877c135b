/* Line of sight, from the center of one cell to the center of another.
 *
 * A cell between the two blocks the line if its tile_get_sight_height() is above the levels of both
 * ends. A line that passes through no such cell, but touches their corners, is blocked only if it
 * touches them on both of its sides, so a diagonal wall has no gaps. The relation is symmetric, and
 * is the same on a mirrored or rotated map.
 *
 * Memory: a Sight caches one CellSet for each origin that it has been asked about. It is derived
 * from the map, and is never saved. */
#pragma once

#include "defense/cell_set.h"

typedef struct {
    CellSet *cells; /* nullptr until its first use. */
    int32_t radius; /* The Chebyshev distance up to which `cells` is valid, or 0. */
} SightCacheEntry;

typedef struct {
    const Map *map;
    SightCacheEntry *entries; /* By origin, in row-major order; nullptr without the rule. */
} Sight;

/* `map` must outlive `sight`. */
void sight_init(Sight *sight, const Map *map);
void sight_free(Sight *sight);

/* Must be called after a tile of the map changes. Earlier results are then outdated. */
void sight_invalidate(Sight *sight);

/* Returns the cells on whose ground an attack with `stats` from `origin` has a line of sight, or
 * nullptr if it needs none. The set is exact for every cell that overlaps STAT_RANGE, and its
 * address is valid until sight_free(). It modifies only the cache. */
const CellSet *sight_get_visible_cells(const Sight *sight, const TowerStats *stats, Cell origin);

/* Implements defense_compute_sight(). */
void sight_compute_flags(const Map *map, const TowerStats *stats, Cell origin, bool *visible);
