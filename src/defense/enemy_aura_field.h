/* The cells that the enemies' auras reach, as one bitmap for each kind that has an aura. A bitmap
 * is the dilation of that kind's cells by a disc, so its cost does not depend on how dense the
 * horde is.
 *
 * Memory: the layers live in the arena given to enemy_aura_field_init(). They are never saved. */
#pragma once

#include "defense/enemy_pool.h"

/* A bit for each cell of one row. */
typedef struct {
    uint64_t words[BOARD_SIDE_MAX / 64];
} CellRow;

typedef struct {
    const EnemyAura *aura;
    CellRow *sources, *reached; /* One for each row of the map. */
} AuraLayer;

typedef struct {
    AuraLayer *layers;     /* By enemy kind; nullptr if no kind has an aura. */
    uint64_t aura_kinds;   /* A bit for each kind that has an aura. */
    uint64_t active_kinds; /* Those of them that are on the board; other layers are outdated. */
    int32_t row_count;
} EnemyAuraField;

/* The strongest of the auras of some kinds. */
typedef struct {
    AuraEffects effects;
    int32_t heal; /* Hit points each second, before the wave's scaling. */
} AuraTotals;

void enemy_aura_field_init(EnemyAuraField *field, const Pack *pack, const Map *map, Arena *arena);

/* Replaces the contents of `field` by the auras of the living enemies in `pool`. */
void enemy_aura_field_update(EnemyAuraField *field, const EnemyPool *pool);

/* `kinds` has a bit for each kind, which must have an aura. */
static inline AuraTotals enemy_aura_field_combine(const EnemyAuraField *field, uint64_t kinds) {
    AuraTotals totals = {};
    for (; kinds; kinds &= kinds - 1) {
        const EnemyAura *aura = field->layers[__builtin_ctzll(kinds)].aura;
        AuraEffects *effects = &totals.effects;
        totals.heal = max32(totals.heal, aura->heal);
        effects->armor = max32(effects->armor, aura->armor);
        effects->speed_percent = (int16_t)max32(effects->speed_percent, aura->speed_percent);
        effects->conceal |= aura->conceal;
    }
    return totals;
}

/* Returns a bit for each kind whose aura acts on the enemy in `slot`. */
static inline uint64_t enemy_aura_field_find_kinds(const EnemyAuraField *field,
                                                   const EnemyPool *pool, int32_t slot) {
    if (!field->active_kinds || field->aura_kinds >> pool->kind[slot] & 1) return 0;
    Cell cell = cell_from_point(enemy_pool_get_position(pool, slot));
    uint64_t kinds = 0;
    for (uint64_t rest = field->active_kinds; rest; rest &= rest - 1) {
        int kind = __builtin_ctzll(rest);
        kinds |= (field->layers[kind].reached[cell.y].words[cell.x >> 6] >> (cell.x & 63) & 1)
                 << kind;
    }
    return kinds;
}
