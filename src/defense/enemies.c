#include "defense/enemies.h"

#include <string.h>

constexpr uint32_t HIT_MODIFYING_EFFECTS =
    1U << STATUS_EFFECT_BRITTLE | 1U << STATUS_EFFECT_EXPOSE | 1U << STATUS_EFFECT_SHRED;

void enemies_init(Enemies *enemies, const Pack *pack, const Map *map, const Track *track,
                  Maze *maze, Arena *arena) {
    const CombinedTraits *trait_table = enemy_traits_build_table(pack, arena);
    *enemies = (Enemies){.pool = {.has_walkers = maze != nullptr,
                                  .has_trait_states = trait_table != nullptr,
                                  .track = track},
                         .effect_context.mechanics = map->rules.mechanics,
                         .next_id = 1,
                         .trait_table = trait_table,
                         .pack = pack,
                         .map = map,
                         .maze = maze};
    enemy_index_init(&enemies->index, &enemies->pool, maze ? &maze->grid : nullptr, arena);
    enemy_aura_field_init(&enemies->aura_field, pack, map, arena);
}

void enemies_free(Enemies *enemies) {
    enemy_index_free(&enemies->index);
    enemy_pool_free(&enemies->pool);
    suspended_effects_free(&enemies->effect_context.suspended);
}

void enemies_clear(Enemies *enemies) {
    EnemyPool *pool = &enemies->pool;
    pool->slot_count = pool->alive_count = enemies->max_speed = 0;
    memset(pool->alive_counts, 0, sizeof pool->alive_counts);
    enemies->population_bound = 0;
    suspended_effects_clear(&enemies->effect_context.suspended);
    enemy_index_invalidate(&enemies->index);
}

/* In cells per tick, after auras, a dash and status effects, and before terrain. */
static inline Fixed get_current_speed(const EnemyPool *pool, int32_t slot) {
    Fixed speed = enemy_pool_get_stats(pool, slot)->speed;
    if (pool->trait_states) {
        const EnemyTraitState *state = &pool->trait_states[slot];
        int64_t percent = 100 + state->auras.speed_percent + state->dash_percent;
        speed = clamp32(speed * percent / 100, 0, ENEMY_SPEED_MAX / DEFENSE_TICKS_PER_SECOND);
    }
    return status_effects_scale_speed(&pool->effects[slot], speed);
}

static Fixed get_walker_speed(const Enemies *enemies, int32_t slot) {
    const EnemyPool *pool = &enemies->pool;
    Fixed speed = get_current_speed(pool, slot);
    if (enemy_pool_is_airborne(pool, slot)) return speed;
    return maze_scale_speed(enemies->maze, pool->walkers[slot].position, speed);
}

/* The goal of an airborne walker is an exit, where the path of any movement ends. */
static Movement get_walker_movement(const Enemies *enemies, int32_t slot) {
    return enemy_pool_is_airborne(&enemies->pool, slot) ? MOVE_FOUR_WAY
                                                        : enemies_get_kind(enemies, slot)->movement;
}

/* Returns the distance left to the exit. */
static Fixed advance_walker(Enemies *enemies, int32_t slot, Fixed distance) {
    EnemyPool *pool = &enemies->pool;
    pool->distance[slot] = walker_advance(enemies->maze, &pool->walkers[slot],
                                          get_walker_movement(enemies, slot), distance);
    return pool->distance[slot];
}

static void reroute_walker(Enemies *enemies, int32_t slot) {
    walker_reroute(enemies->maze, &enemies->pool.walkers[slot], get_walker_movement(enemies, slot));
    advance_walker(enemies, slot, 0);
}

static void set_airborne(EnemyPool *pool, int32_t slot, bool is_airborne) {
    pool->flags[slot] &= (uint8_t)~(ENEMY_FLAG_GROUNDED | ENEMY_FLAG_AIRBORNE);
    pool->flags[slot] |= is_airborne ? ENEMY_FLAG_AIRBORNE : ENEMY_FLAG_GROUNDED;
}

/* Takes off or lands as the traits of `slot` require. An enemy on an air lane never lands, and a
 * walker lands only on a cell that has a route. The pool must have trait states. */
static void update_altitude(Enemies *enemies, int32_t slot) {
    EnemyPool *pool = &enemies->pool;
    bool flies = enemies_get_traits(enemies, slot)->traits.flying;
    if (flies == enemy_pool_is_airborne(pool, slot)) return;
    if (!enemy_pool_is_walker(pool, slot)) {
        int32_t lane = track_get_segment(pool->track, pool->distance[slot])->lane;
        set_airborne(pool, slot, flies || lane >= pool->track->first_air_lane);
        return;
    }
    Walker *walker = &pool->walkers[slot];
    if (flies) {
        set_airborne(pool, slot, true);
        walker_take_off(enemies->maze, walker);
        advance_walker(enemies, slot, 0);
    } else if (maze_has_route(enemies->maze, cell_from_point(walker->position))) {
        set_airborne(pool, slot, false);
        reroute_walker(enemies, slot);
    }
}

/* Returns the flags that follow from the trait state of `slot`. */
static uint8_t get_trait_flags(const Enemies *enemies, int32_t slot) {
    const EnemyTraitState *state = &enemies->pool.trait_states[slot];
    const CombinedTraits *combined = enemies_get_traits(enemies, slot);
    bool is_hidden = (combined->traits.stealth || state->auras.conceal) &&
                     !status_effects_has(&enemies->pool.effects[slot], STATUS_EFFECT_REVEAL);
    bool modifies_hits = state->auras.armor > 0 || combined->observes_hits;
    return (uint8_t)((is_hidden ? ENEMY_FLAG_HIDDEN : 0) |
                     (modifies_hits ? ENEMY_FLAG_MODIFIES_HITS : 0) |
                     (state->shield > 0 ? ENEMY_FLAG_SHIELDED : 0));
}

void enemies_refresh(Enemies *enemies, int32_t slot, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    const StatusEffects *effects = &pool->effects[slot];
    pool->flags[slot] &=
        (uint8_t)~(ENEMY_FLAG_HIDDEN | ENEMY_FLAG_MODIFIES_HITS | ENEMY_FLAG_SHIELDED);
    if (effects->active_mask & HIT_MODIFYING_EFFECTS || enemy_pool_get_stats(pool, slot)->armor > 0)
        pool->flags[slot] |= ENEMY_FLAG_MODIFIES_HITS;
    if (pool->trait_states) {
        pool->flags[slot] |= get_trait_flags(enemies, slot);
        pool->trait_states[slot].is_poisoned = status_effects_has(effects, STATUS_EFFECT_POISON);
    }
    Fixed speed = get_current_speed(pool, slot);
    enemies->max_speed = max32(enemies->max_speed, speed);
    if (enemy_pool_is_walker(pool, slot)) return; /* A walker wakes in every tick. */

    pool->speed[slot] = speed;
    int32_t wake_tick = TICK_NEVER;
    if (pool->trait_states &&
        (pool->trait_states[slot].dash_last_tick || enemies_get_kind(enemies, slot)->trigger_count))
        wake_tick = tick;
    else if (speed)
        wake_tick =
            clamp32((int64_t)tick + (enemy_pool_get_distance_to_exit(pool, slot) - 1) / speed + 1,
                    tick, TICK_NEVER);
    pool->wake_tick[slot] = status_effects_get_update_tick(effects, tick, wake_tick);
}

int32_t enemies_add(Enemies *enemies, int32_t id, SpawnDescriptor descriptor, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    const EnemyKind *kind = &enemies->pack->enemies[descriptor.kind];
    int32_t slot = enemy_pool_add(pool, id, descriptor.kind, descriptor.wave);
    enemies->population_bound += kind->max_population;
    pool->effects[slot].is_boss = kind->boss;
    if (!pool->trait_states) return slot;
    EnemyTraitState *state = &pool->trait_states[slot];
    *state = (EnemyTraitState){.damage_tick = tick,
                               .form_tick = tick,
                               .trait_set = (uint8_t)descriptor.trait_set,
                               .outermost_kind = (uint8_t)descriptor.kind};
    state->shield = wave_scaling_apply(&pool->scalings[descriptor.wave],
                                       enemies_get_traits(enemies, slot)->traits.shield);
    return slot;
}

void enemies_restore_derived_state(Enemies *enemies, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        enemies_refresh(enemies, slot, tick);
        if (!enemy_pool_is_walker(pool, slot)) continue;
        Walker copy = pool->walkers[slot]; /* The saved goal must not change. */
        pool->distance[slot] =
            walker_advance(enemies->maze, &copy, get_walker_movement(enemies, slot), 0);
    }
}

static int32_t add_at_entry(Enemies *enemies, SpawnDescriptor descriptor, int32_t entry,
                            int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    int32_t slot = enemies_add(enemies, enemies->next_id++, descriptor, tick);
    bool has_air_lane = enemies_get_kind(enemies, slot)->movement == MOVE_AIR;
    set_airborne(pool, slot, has_air_lane);
    if (enemies->maze && !has_air_lane) {
        pool->flags[slot] |= ENEMY_FLAG_WALKER;
        pool->walkers[slot] = walker_make(enemies->maze, enemies->map->entries[entry]);
        advance_walker(enemies, slot, 0);
    } else {
        int32_t lane = has_air_lane ? pool->track->first_air_lane + entry : entry;
        pool->distance[slot] = pool->track->lanes[lane].start;
    }
    if (pool->trait_states) update_altitude(enemies, slot);
    return slot;
}

int32_t enemies_spawn(Enemies *enemies, SpawnDescriptor descriptor, int32_t entry, int32_t tick) {
    int32_t slot = add_at_entry(enemies, descriptor, entry, tick);
    enemies_refresh(enemies, slot, tick);
    enemy_index_insert(&enemies->index, slot);
    return slot;
}

static void scatter_from_entry(Enemies *enemies, int32_t entry, SpawnDescriptor descriptor,
                               int32_t count, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    Fixed previous_offset = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = add_at_entry(enemies, descriptor, entry, tick);
        int64_t route_length = enemy_pool_get_distance_to_exit(pool, slot);
        Fixed offset = (Fixed)(route_length * 9 * i / (10 * (int64_t)count));
        if (enemy_pool_is_walker(pool, slot)) {
            if (i > 0) pool->walkers[slot] = pool->walkers[slot - 1];
            advance_walker(enemies, slot, offset - previous_offset);
        } else {
            pool->distance[slot] += offset;
        }
        previous_offset = offset;
        enemies_refresh(enemies, slot, tick);
    }
}

void enemies_scatter(Enemies *enemies, SpawnDescriptor descriptor, int32_t count, int32_t tick) {
    int32_t entry_count = enemies->map->entry_count;
    for (int32_t entry = 0; entry < entry_count; entry++) {
        int32_t share = count / entry_count + (entry < count % entry_count);
        scatter_from_entry(enemies, entry, descriptor, share, tick);
    }
    enemy_index_invalidate(&enemies->index);
}

void enemies_reroute(Enemies *enemies) {
    const EnemyPool *pool = &enemies->pool;
    for (int32_t slot = 0; slot < pool->slot_count; slot++)
        if (pool->hp[slot] > 0 && enemy_pool_is_grounded_walker(pool, slot))
            reroute_walker(enemies, slot);
}

void enemies_change_kind(Enemies *enemies, int32_t slot, int32_t kind_index, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    const EnemyKind *before = enemies_get_kind(enemies, slot),
                    *kind = &enemies->pack->enemies[kind_index];
    enemies->population_bound += kind->max_population - before->max_population;
    pool->kind[slot] = (uint8_t)kind_index;
    pool->hp[slot] = enemy_pool_get_stats(pool, slot)->hp;
    if (kind->boss != pool->effects[slot].is_boss)
        status_effects_toggle_boss(&pool->effects[slot], &enemies->effect_context);
    if (pool->trait_states) update_altitude(enemies, slot);
    if (kind->movement != before->movement && enemy_pool_is_grounded_walker(pool, slot))
        reroute_walker(enemies, slot);
    enemies_refresh(enemies, slot, tick);
}

void enemies_remove(Enemies *enemies, int32_t slot) {
    enemies->population_bound -= enemies_get_kind(enemies, slot)->max_population;
    if (enemies->effect_context.suspended.count > 0)
        suspended_effects_remove_list(&enemies->effect_context.suspended,
                                      &enemies->pool.effects[slot].first_suspended);
    enemy_pool_remove(&enemies->pool, slot);
}

void enemies_knock_back(Enemies *enemies, int32_t slot, Fixed distance) {
    enemy_pool_move_back(&enemies->pool, slot, distance);
    enemies->pool.effects[slot].was_knocked_back = true;
    enemy_index_track_knockback(&enemies->index, distance);
}

bool enemies_finish_move(Enemies *enemies, int32_t slot) {
    EnemyPool *pool = &enemies->pool;
    if (enemy_pool_is_walker(pool, slot)) {
        if (advance_walker(enemies, slot, get_walker_speed(enemies, slot)) <= 0) return true;
        if (enemy_pool_is_airborne(pool, slot)) update_altitude(enemies, slot);
        return false;
    }
    /* The move may have passed the end of the lane, so look the lane up from before it. */
    Fixed lane_end = track_get_lane(pool->track, pool->distance[slot] - pool->speed[slot])->end;
    if (pool->distance[slot] < lane_end) return false;
    pool->distance[slot] = lane_end;
    return true;
}

Fixed enemies_get_step(const Enemies *enemies, int32_t slot) {
    const EnemyPool *pool = &enemies->pool;
    return enemy_pool_is_walker(pool, slot) ? get_walker_speed(enemies, slot) : pool->speed[slot];
}

Point enemies_predict_walker(const Enemies *enemies, int32_t slot) {
    Walker copy = enemies->pool.walkers[slot];
    walker_advance(enemies->maze, &copy, get_walker_movement(enemies, slot),
                   get_walker_speed(enemies, slot));
    return copy.position;
}

void enemies_compact(Enemies *enemies) {
    if (enemy_pool_compact(&enemies->pool)) enemy_index_invalidate(&enemies->index);
    if (enemies->pool.alive_count == 0) enemies->max_speed = 0;
}

int32_t enemies_get_armor(const Enemies *enemies, int32_t slot) {
    const EnemyPool *pool = &enemies->pool;
    int32_t armor = enemy_pool_get_stats(pool, slot)->armor;
    if (pool->trait_states) armor += pool->trait_states[slot].auras.armor;
    return max32(armor - status_effects_get_strength(&pool->effects[slot], STATUS_EFFECT_SHRED), 0);
}
