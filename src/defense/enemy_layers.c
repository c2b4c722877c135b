#include "defense/enemy_layers.h"

/* The spacing of siblings on the track, reduced where they would cover more than a cell. */
constexpr Fixed SIBLING_SPACING = FIXED_ONE / 4;

static Fixed get_sibling_spacing(int32_t count) {
    return min32(SIBLING_SPACING, FIXED_ONE / max32(count, 1));
}

/* Adds an enemy of the kind of `parent`, `offset` cells behind it, and returns its slot. */
static int32_t add_beside(Enemies *enemies, int32_t parent, Fixed offset, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    SpawnDescriptor descriptor = {.kind = pool->kind[parent], .wave = pool->wave[parent]};
    int32_t slot = enemies_add(enemies, enemies->next_id++, descriptor, tick);
    pool->flags[slot] = pool->flags[parent];
    pool->distance[slot] = pool->distance[parent];
    if (enemy_pool_is_walker(pool, slot))
        pool->walkers[slot] = pool->walkers[parent];
    else
        enemy_pool_move_back(pool, slot, offset);
    enemy_index_insert(&enemies->index, slot);
    return slot;
}

/* Gives `slot` a kind that it has not had before, with that kind's shield and new triggers. */
static void start_layer(Enemies *enemies, int32_t slot, int32_t kind, int32_t tick) {
    EnemyPool *pool = &enemies->pool;
    if (pool->trait_states) {
        EnemyTraitState *state = &pool->trait_states[slot];
        state->shield = wave_scaling_apply(enemy_pool_get_scaling(pool, slot),
                                           enemies->pack->enemies[kind].traits.shield);
        state->form_tick = state->damage_tick = tick;
        state->pending_tick = state->dash_last_tick = state->dash_percent = 0;
        state->pending_trigger = state->started_trigger_mask = 0;
    }
    enemies_change_kind(enemies, slot, kind, tick);
}

static void add_child(Enemies *enemies, int32_t parent, int32_t kind, Fixed offset, int32_t tick) {
    if (!enemies_can_add(enemies)) return;
    EnemyPool *pool = &enemies->pool;
    int32_t slot = add_beside(enemies, parent, offset, tick);
    pool->effects[slot] = pool->effects[parent];
    int32_t *suspended = &pool->effects[slot].first_suspended;
    if (*suspended)
        *suspended = suspended_effects_copy_list(&enemies->effect_context.suspended, *suspended);
    if (pool->trait_states) {
        pool->trait_states[slot] = pool->trait_states[parent];
        pool->trait_states[slot].outermost_kind = (uint8_t)kind;
    }
    start_layer(enemies, slot, kind, tick);
}

void enemy_layers_split(Enemies *enemies, int32_t slot, int32_t tick) {
    const EnemyKind *kind = enemies_get_kind(enemies, slot);
    EnemyTraitState *states = enemies->pool.trait_states;
    if (states && states[slot].regrown_count > 0) {
        states[slot].regrown_count--;
        enemies_change_kind(enemies, slot, kind->children[0].enemy, tick);
        return;
    }
    int32_t child_count = 0;
    for (int32_t i = 0; i < kind->child_group_count; i++) child_count += kind->children[i].count;
    Fixed spacing = get_sibling_spacing(child_count), offset = 0;
    for (int32_t i = 0; i < kind->child_group_count; i++) {
        for (int32_t child = i == 0 ? 1 : 0; child < kind->children[i].count; child++) {
            offset += spacing;
            add_child(enemies, slot, kind->children[i].enemy, offset, tick);
        }
    }
    start_layer(enemies, slot, kind->children[0].enemy, tick);
}

void enemy_layers_summon(Enemies *enemies, int32_t slot, int32_t kind, int32_t count,
                         int32_t tick) {
    Fixed spacing = get_sibling_spacing(count);
    for (int32_t i = 1; i <= count && enemies_can_add(enemies); i++) {
        int32_t summoned = add_beside(enemies, slot, i * spacing, tick);
        EnemyTraitState *state = &enemies->pool.trait_states[summoned];
        state->outermost_kind = (uint8_t)kind;
        state->is_summoned = true;
        start_layer(enemies, summoned, kind, tick);
    }
}

/* Counts a change of `slot` to `kind` if it alters a route through a maze. Returns false if it
 * would exceed ROUTE_CHANGES_MAX. */
static bool admit_kind_change(Enemies *enemies, int32_t slot, int32_t kind) {
    if (!enemy_pool_is_walker(&enemies->pool, slot)) return true;
    EnemyTraitState *state = &enemies->pool.trait_states[slot];
    bool flies = enemy_traits_combine(enemies->pack, kind, state->trait_set).traits.flying;
    bool keeps_route = enemies_get_traits(enemies, slot)->traits.flying
                           ? flies
                           : !flies && enemies->pack->enemies[kind].movement ==
                                           enemies_get_kind(enemies, slot)->movement;
    if (keeps_route) return true;
    if (state->route_change_count == ROUTE_CHANGES_MAX) return false;
    state->route_change_count++;
    return true;
}

bool enemy_layers_regrow(Enemies *enemies, int32_t slot, int32_t tick) {
    EnemyTraitState *state = &enemies->pool.trait_states[slot];
    const EnemyKind *kinds = enemies->pack->enemies;
    int32_t kind = enemies->pool.kind[slot], outer = state->outermost_kind;
    while (kinds[outer].children[0].enemy != kind) outer = kinds[outer].children[0].enemy;
    if (!admit_kind_change(enemies, slot, outer)) return false;
    state->regrown_count++;
    state->damage_tick = tick;
    /* A pending trigger is cancelled, and can start again once this layer is lost. */
    if (state->pending_tick)
        state->started_trigger_mask &= (uint8_t)~(1U << state->pending_trigger);
    state->pending_tick = state->pending_trigger = 0;
    enemies_change_kind(enemies, slot, outer, tick);
    return true;
}

bool enemy_layers_change_form(Enemies *enemies, int32_t slot, int32_t kind, int32_t tick) {
    if (!admit_kind_change(enemies, slot, kind)) return false;
    EnemyPool *pool = &enemies->pool;
    EnemyTraitState *state = &pool->trait_states[slot], before = *state;
    int64_t hp = pool->hp[slot], max_hp = enemy_pool_get_stats(pool, slot)->hp;
    state->outermost_kind = (uint8_t)kind;
    start_layer(enemies, slot, kind, tick);
    pool->hp[slot] = (int32_t)((hp * pool->hp[slot] + max_hp - 1) / max_hp);
    state->shield = max32(state->shield, before.shield);
    state->dash_last_tick = before.dash_last_tick;
    state->dash_percent = before.dash_percent;
    enemies_refresh(enemies, slot, tick);
    return true;
}

int32_t enemy_layers_count_lives(const Enemies *enemies, int32_t slot) {
    const EnemyTraitState *states = enemies->pool.trait_states;
    const EnemyKind *kind = enemies_get_kind(enemies, slot);
    int32_t lives = 0;
    for (int32_t i = 0; states && i < states[slot].regrown_count; i++) {
        lives += kind->lives;
        kind = &enemies->pack->enemies[kind->children[0].enemy];
    }
    return lives + kind->total_lives;
}
