#include "defense/tower_cache.h"

#include <string.h>

TowerCacheContext tower_cache_make_context(const Pack *pack, const Map *map, const Track *track,
                                           const Sight *sight, Arena *arena) {
    return (TowerCacheContext){pack, map, track, sight,
                               ARENA_NEW(arena, TrackSpan, track->max_span_count)};
}

static QueryArea build_area(AttackCache *cache, const TowerCacheContext *context,
                            const TowerStats *stats, Cell cell) {
    const int32_t *stat = stats->values;
    QueryCircle circle = {cell_get_center(cell), stat[STAT_RANGE],  stat[STAT_HITS_GROUND],
                          stat[STAT_HITS_AIR],   stat[STAT_DETECT], stat[STAT_MIN_RANGE]};
    const CellSet *visible_cells = sight_get_visible_cells(context->sight, stats, cell);
    int32_t span_count =
        track_find_visible_spans(context->track, &circle, visible_cells, context->scratch_spans);
    RESERVE(cache->spans, cache->span_capacity, span_count);
    for (int32_t i = 0; i < span_count; i++) cache->spans[i] = context->scratch_spans[i];
    return (QueryArea){circle, cache->spans, span_count, visible_cells};
}

void tower_cache_update(TowerCache *cache, const TowerCacheContext *context, const Tower *tower) {
    const TowerKind *kind = &context->pack->towers[tower->kind];
    stat_resolution_resolve(context->map, kind, tower->ranks, tower->cell, &cache->boosts,
                            &cache->stats);
    for (AttackIndex index = 0; index < ATTACK_COUNT; index++) {
        /* Towers without a boost share the pack's table, which keeps the working set small. */
        const TowerStats *stats = tower_kind_get_attack(kind, tower->ranks, index);
        if (memcmp(stats, &cache->stats.attacks[index], sizeof *stats) != 0)
            stats = &cache->stats.attacks[index];

        const int32_t *stat = stats->values;
        int32_t rate = resolved_stats_get_hasted_rate(&cache->stats, index);
        int32_t spin_up_base =
            context->map->rules.mechanics.haste_scales_spin_up ? rate : stat[STAT_RATE];
        AttackCache *attack = &cache->attacks[index];
        attack->resolved = (ResolvedAttack){
            .stats = stats,
            .rate = rate,
            .spin_up_rate = spin_up_base * stat[STAT_SPIN_UP] / 100,
            .index = index,
        };
        if (rate > 0) attack->resolved.area = build_area(attack, context, stats, tower->cell);
    }
    cache->is_valid = true;
}

void tower_cache_free(TowerCache *cache) {
    for (AttackIndex index = 0; index < ATTACK_COUNT; index++) free(cache->attacks[index].spans);
}
