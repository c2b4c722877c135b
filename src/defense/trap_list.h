/* The traps on the board.
 *
 * Memory: one array, sorted by tower id, then by attack, then from the oldest. The arrays by cell
 * live in the arena given to trap_list_init(). */
#pragma once

#include "defense/defense_types.h"
#include "defense/trap_sites.h"

/* On the whole board. Towers lay none while there are this many. */
constexpr int32_t TRAPS_MAX = 16384;

typedef struct {
    Trap *items;
    int32_t count, capacity;

    /* Derived. */
    bool is_enabled; /* A tower of the pack can lay traps. Otherwise all else is zero. */
    TrapSites sites;
    int32_t *count_by_cell;
    bool *is_cell_idle;   /* Scratch: no enemy crosses the cell in this tick. */
    bool are_sites_valid; /* For this tick. */
    Trap *visible_items;  /* Scratch for defense_get_traps(), with `capacity` items. */
} TrapList;

/* `map` must outlive `traps`. */
void trap_list_init(TrapList *traps, const Pack *pack, const Map *map, const Track *track,
                    Arena *arena);
void trap_list_free(TrapList *traps);
void trap_list_clear(TrapList *traps);

/* Returns the index of the first trap whose tower id and attack are not below these. `attack` may
 * be ATTACK_COUNT. */
int32_t trap_list_find_first(const TrapList *traps, int32_t tower_id, int32_t attack);

/* Adds `trap` as the newest of its attack. The result is valid until the next change. */
Trap *trap_list_add(TrapList *traps, Trap trap);

void trap_list_remove(TrapList *traps, int32_t index);
