#include "defense/trap_list.h"

#include <string.h>

static bool can_lay_traps(const Pack *pack) {
    for (int32_t i = 0; i < pack->tower_count + pack->hero_count; i++) {
        const TowerKind *kind = &pack->towers[i];
        if (rank_table_has_stat(kind->stats, STAT_TRAPS) ||
            rank_table_has_stat(kind->second_stats, STAT_TRAPS) ||
            rank_table_has_stat(kind->aura_stats, STAT_TRAPS))
            return true;
    }
    for (int32_t i = 0; i < pack->ability_count; i++)
        if (pack->abilities[i].boost.values[STAT_TRAPS] > 0) return true;
    return false;
}

void trap_list_init(TrapList *traps, const Pack *pack, const Map *map, const Track *track,
                    Arena *arena) {
    *traps = (TrapList){.is_enabled = can_lay_traps(pack)};
    if (!traps->is_enabled) return;
    trap_sites_init(&traps->sites, map, track, arena);
    traps->count_by_cell = ARENA_NEW(arena, int32_t, map->width * map->height);
    traps->is_cell_idle = ARENA_NEW(arena, bool, map->width * map->height);
}

void trap_list_free(TrapList *traps) {
    free(traps->items);
    free(traps->visible_items);
    *traps = (TrapList){};
}

void trap_list_clear(TrapList *traps) {
    while (traps->count > 0) trap_list_remove(traps, traps->count - 1);
}

int32_t trap_list_find_first(const TrapList *traps, int32_t tower_id, int32_t attack) {
    int32_t low = 0, high = traps->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        const Trap *trap = &traps->items[middle];
        if (trap->tower_id != tower_id ? trap->tower_id < tower_id : trap->attack < attack)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Trap *trap_list_add(TrapList *traps, Trap trap) {
    if (traps->count == traps->capacity) {
        RESERVE(traps->items, traps->capacity, traps->count + 1);
        traps->visible_items =
            memory_resize(traps->visible_items, (size_t)traps->capacity, sizeof trap);
    }
    int32_t index = trap_list_find_first(traps, trap.tower_id, trap.attack + 1);
    Trap *item = &traps->items[index];
    memmove(item + 1, item, (size_t)(traps->count++ - index) * sizeof trap);
    *item = trap;
    traps->count_by_cell[trap_sites_get_index(&traps->sites, trap.cell)]++;
    return item;
}

void trap_list_remove(TrapList *traps, int32_t index) {
    Trap *item = &traps->items[index];
    traps->count_by_cell[trap_sites_get_index(&traps->sites, item->cell)]--;
    memmove(item, item + 1, (size_t)(--traps->count - index) * sizeof *item);
}
