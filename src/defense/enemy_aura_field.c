#include "defense/enemy_aura_field.h"

#include <string.h>

static_assert(BOARD_SIDE_MAX == 128, "the operations on a CellRow are for two words");

void enemy_aura_field_init(EnemyAuraField *field, const Pack *pack, const Map *map, Arena *arena) {
    *field = (EnemyAuraField){.row_count = map->height};
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) {
        if (pack->enemies[kind].aura.range == 0) continue;
        if (!field->layers) field->layers = ARENA_NEW(arena, AuraLayer, pack->enemy_count);
        field->aura_kinds |= (uint64_t)1 << kind;
        field->layers[kind] =
            (AuraLayer){&pack->enemies[kind].aura, ARENA_NEW(arena, CellRow, map->height),
                        ARENA_NEW(arena, CellRow, map->height)};
    }
}

/* Returns `row` with the left and right neighbors of its cells. */
static CellRow widen_row(CellRow row) {
    uint64_t low = row.words[0], high = row.words[1];
    return (CellRow){
        {low | low << 1 | low >> 1 | high << 63, high | high << 1 | high >> 1 | low >> 63}};
}

static void merge_row(CellRow *row, CellRow added) {
    row->words[0] |= added.words[0];
    row->words[1] |= added.words[1];
}

/* Computes `reached` from `sources`, and clears `sources`. */
static void dilate_layer(AuraLayer *layer, int32_t row_count) {
    int32_t radius_squared = (int32_t)(fixed_square(layer->aura->range) >> 32);
    memset(layer->reached, 0, (size_t)row_count * sizeof(CellRow));
    for (int32_t y = 0; y < row_count; y++) {
        CellRow row = layer->sources[y];
        if (!(row.words[0] | row.words[1])) continue;
        layer->sources[y] = (CellRow){};
        /* From the top of the disc to its center, the chords only grow. */
        for (int32_t dy = fixed_floor(layer->aura->range), dx = 0; dy >= 0; dy--) {
            for (; (dx + 1) * (dx + 1) + dy * dy <= radius_squared; dx++) row = widen_row(row);
            if (y - dy >= 0) merge_row(&layer->reached[y - dy], row);
            if (y + dy < row_count) merge_row(&layer->reached[y + dy], row);
        }
    }
}

void enemy_aura_field_update(EnemyAuraField *field, const EnemyPool *pool) {
    const uint64_t aura_kinds = field->aura_kinds;
    uint64_t active_kinds = 0;
    for (int32_t slot = 0, count = aura_kinds ? pool->slot_count : 0; slot < count; slot++) {
        int32_t kind = pool->kind[slot];
        if (!(aura_kinds >> kind & 1) || pool->hp[slot] == 0) continue;
        Cell cell = cell_from_point(enemy_pool_get_position(pool, slot));
        field->layers[kind].sources[cell.y].words[cell.x >> 6] |= (uint64_t)1 << (cell.x & 63);
        active_kinds |= (uint64_t)1 << kind;
    }
    field->active_kinds = active_kinds;
    for (; active_kinds; active_kinds &= active_kinds - 1)
        dilate_layer(&field->layers[__builtin_ctzll(active_kinds)], field->row_count);
}
