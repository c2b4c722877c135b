/* A set of the cells of one map, as a bitset. */
#pragma once

#include "defense/pack/map.h"

typedef struct {
    int32_t width;   /* Of the map. */
    uint8_t bytes[]; /* A bit for each cell, in row-major order. */
} CellSet;

/* Returns the size in bytes of a CellSet for `map`. */
static inline size_t cell_set_get_size(const Map *map) {
    return sizeof(CellSet) + (size_t)(map->width * map->height + 7) / 8;
}

/* In both functions, `cell` must be inside the map. */
static inline bool cell_set_contains(const CellSet *set, Cell cell) {
    int32_t index = cell.y * set->width + cell.x;
    return set->bytes[index >> 3] >> (index & 7) & 1;
}

static inline void cell_set_add(CellSet *set, Cell cell) {
    int32_t index = cell.y * set->width + cell.x;
    set->bytes[index >> 3] |= (uint8_t)(1 << (index & 7));
}
