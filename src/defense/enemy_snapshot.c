#include "defense/enemy_snapshot.h"

static void add_motion(const Enemies *enemies, int32_t slot, EnemySnapshot *snapshot) {
    const EnemyPool *pool = &enemies->pool;
    Point next;
    if (enemy_pool_is_walker(pool, slot)) {
        Cell goal = grid_get_cell(&enemies->maze->grid, pool->walkers[slot].goal);
        snapshot->heading = point_direction(snapshot->position, cell_get_center(goal));
        next = enemies_predict_walker(enemies, slot);
    } else {
        Fixed distance = pool->distance[slot];
        snapshot->heading = track_get_segment(pool->track, distance)->direction;
        next = track_get_point(pool->track,
                               distance + min32(pool->speed[slot], snapshot->distance_to_exit));
    }
    snapshot->velocity = point_subtract(next, snapshot->position);
}

/* Reports the announced trigger that fires first. */
static void add_warning(const EnemyKind *kind, const EnemyTraitState *state, int32_t tick,
                        EnemySnapshot *snapshot) {
    if (state->pending_tick) {
        snapshot->warned_trigger = state->pending_trigger;
        snapshot->warning_ticks = state->pending_tick - tick;
    }
    for (int32_t i = 0; i < kind->trigger_count; i++) {
        const EnemyTrigger *trigger = &kind->triggers[i];
        if (trigger->event != TRIGGER_TIMER) continue;
        int32_t delay = enemy_traits_get_timer_delay(trigger, tick - state->form_tick);
        if (delay <= 0 || delay > trigger->warning_ticks) continue;
        if (snapshot->warned_trigger != NO_TRIGGER && delay >= snapshot->warning_ticks) continue;
        snapshot->warned_trigger = i;
        snapshot->warning_ticks = delay;
    }
}

static void add_trait_state(const Enemies *enemies, int32_t slot, int32_t tick,
                            EnemySnapshot *snapshot) {
    constexpr TraitMask CHANGING_TRAITS =
        1U << TRAIT_ARMORED | 1U << TRAIT_FLYING | 1U << TRAIT_SHIELDED;
    const EnemyTraitState *state = &enemies->pool.trait_states[slot];
    snapshot->traits |= (enemies_get_traits(enemies, slot)->mask & ~CHANGING_TRAITS) |
                        (TraitMask)(state->shield > 0) << TRAIT_SHIELDED |
                        (TraitMask)state->auras.conceal << TRAIT_STEALTH;
    snapshot->trait_set = state->trait_set;
    snapshot->shield = state->shield;
    snapshot->dashing = state->dash_last_tick > 0;
    if (state->regrown_count == 0)
        add_warning(enemies_get_kind(enemies, slot), state, tick, snapshot);
}

bool enemy_snapshot_get_next(const Enemies *enemies, int32_t tick, int32_t *cursor,
                             EnemySnapshot *snapshot) {
    const EnemyPool *pool = &enemies->pool;
    while (*cursor < pool->slot_count && pool->hp[*cursor] == 0) ++*cursor;
    if (*cursor >= pool->slot_count) return false;
    int32_t slot = (*cursor)++, armor = enemies_get_armor(enemies, slot);
    const StatusEffects *effects = &pool->effects[slot];
    *snapshot = (EnemySnapshot){
        .id = pool->id[slot],
        .kind = pool->kind[slot],
        .hp = pool->hp[slot],
        .max_hp = enemy_pool_get_stats(pool, slot)->hp,
        .position = enemy_pool_get_position(pool, slot),
        .distance_to_exit = enemy_pool_get_distance_to_exit(pool, slot),
        .slowed = status_effects_get_strength(effects, STATUS_EFFECT_SLOW) > 0,
        .stunned = effects->stun_last_tick > 0,
        .burning = status_effects_has(effects, STATUS_EFFECT_BURN),
        .brittle = status_effects_has(effects, STATUS_EFFECT_BRITTLE),
        .poisoned = status_effects_has(effects, STATUS_EFFECT_POISON),
        .exposed = status_effects_has(effects, STATUS_EFFECT_EXPOSE),
        .shredded = status_effects_has(effects, STATUS_EFFECT_SHRED),
        .hidden = pool->flags[slot] & ENEMY_FLAG_HIDDEN,
        .traits = (TraitMask)(armor > 0) << TRAIT_ARMORED |
                  (TraitMask)enemy_pool_is_airborne(pool, slot) << TRAIT_FLYING,
        .armor = armor,
        .warned_trigger = NO_TRIGGER,
    };
    add_motion(enemies, slot, snapshot);
    if (pool->trait_states) add_trait_state(enemies, slot, tick, snapshot);
    return true;
}
