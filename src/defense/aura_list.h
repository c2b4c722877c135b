/* The auras that raise one stat. Only the strongest that reaches a cell applies there. */
#pragma once

#include "defense/pack/map.h"

/* Reaches every cell within `range` of `cell`, except `cell` itself. */
typedef struct {
    Cell cell;
    Fixed range;
    int32_t strength;
} TowerAura;

/* A zeroed AuraList is empty. Its owner calls free() on `items`. */
typedef struct {
    TowerAura *items; /* On distinct cells, in no particular order. */
    int32_t count, capacity;
} AuraList;

static inline bool tower_aura_reaches(const TowerAura *aura, Cell cell) {
    int64_t distance_squared =
        point_distance_squared(cell_get_center(aura->cell), cell_get_center(cell));
    return distance_squared > 0 && distance_squared <= fixed_square(aura->range);
}

void aura_list_add(AuraList *list, TowerAura aura);

/* Removes the aura on `cell`, which must exist. */
void aura_list_remove(AuraList *list, Cell cell);

/* Returns the highest strength in `list`, or 0 if it is empty. */
int32_t aura_list_get_max_strength(const AuraList *list);

/* Returns the highest strength that reaches `cell`, which must be at most `upper_bound`, or 0. The
 * search starts at the index `*cursor`, initially 0, and stops on an aura that attains the bound,
 * which usually also reaches the cell of the next call. */
int32_t aura_list_find_strongest(const AuraList *list, Cell cell, int32_t upper_bound,
                                 int32_t *cursor);
