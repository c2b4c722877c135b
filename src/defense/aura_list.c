#include "defense/aura_list.h"

#include "base/memory.h"

void aura_list_add(AuraList *list, TowerAura aura) {
    RESERVE(list->items, list->capacity, list->count + 1);
    list->items[list->count++] = aura;
}

void aura_list_remove(AuraList *list, Cell cell) {
    TowerAura *aura = list->items;
    while (cell_distance_squared(aura->cell, cell) > 0) aura++;
    *aura = list->items[--list->count];
}

int32_t aura_list_get_max_strength(const AuraList *list) {
    int32_t strength = 0;
    for (int32_t i = 0; i < list->count; i++) strength = max32(strength, list->items[i].strength);
    return strength;
}

int32_t aura_list_find_strongest(const AuraList *list, Cell cell, int32_t upper_bound,
                                 int32_t *cursor) {
    int32_t strength = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const TowerAura *aura = &list->items[*cursor];
        if (aura->strength > strength && tower_aura_reaches(aura, cell)) strength = aura->strength;
        if (strength >= upper_bound) break;
        if (++*cursor == list->count) *cursor = 0;
    }
    return strength;
}
