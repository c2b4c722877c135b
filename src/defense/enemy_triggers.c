#include "defense/enemy_triggers.h"

#include "defense/enemy_layers.h"
#include "defense/tower_disabling.h"

static void record_trigger(Defense *game, EventKind kind, int32_t slot, int32_t index) {
    const EnemyPool *pool = &game->enemies.pool;
    EMIT_EVENT(game->events.buffer, kind, .enemy_id = pool->id[slot],
               .enemy_kind = pool->kind[slot], .position = enemy_pool_get_position(pool, slot),
               .trigger.index = index);
}

static void summon_enemies(Defense *game, int32_t slot, const EnemyAction *action) {
    const EnemyPool *pool = &game->enemies.pool;
    int32_t first = pool->slot_count;
    enemy_layers_summon(&game->enemies, slot, action->enemy, action->count, game->status.tick);
    for (int32_t summoned = first; summoned < pool->slot_count; summoned++)
        EMIT_EVENT(game->events.buffer, EVENT_ENEMY_SPAWNED, .enemy_id = pool->id[summoned],
                   .enemy_kind = action->enemy,
                   .position = enemy_pool_get_position(pool, summoned));
}

/* Returns whether the enemy changed its form. */
static bool run_action(Defense *game, int32_t slot, const EnemyAction *action) {
    Enemies *enemies = &game->enemies;
    EnemyPool *pool = &enemies->pool;
    EnemyTraitState *state = &pool->trait_states[slot];
    int32_t tick = game->status.tick;
    int32_t amount = wave_scaling_apply(enemy_pool_get_scaling(pool, slot), action->amount);
    switch (action->kind) {
    case ENEMY_ACTION_SUMMON: summon_enemies(game, slot, action); break;
    case ENEMY_ACTION_DASH:
        state->dash_percent = (int16_t)action->speed_percent;
        state->dash_last_tick = tick + max32(action->duration_ticks, 1);
        enemies_refresh(enemies, slot, tick);
        break;
    case ENEMY_ACTION_DISABLE:
        towers_disable_in_circle(game, enemy_pool_get_position(pool, slot), action->range,
                                 action->duration_ticks, pool->id[slot], pool->kind[slot]);
        break;
    case ENEMY_ACTION_SHIELD:
        state->shield = max32(state->shield, amount);
        enemies_refresh(enemies, slot, tick);
        break;
    case ENEMY_ACTION_HEAL:
        if (!status_effects_has(&pool->effects[slot], STATUS_EFFECT_POISON))
            pool->hp[slot] += min32(amount, enemy_pool_get_stats(pool, slot)->hp - pool->hp[slot]);
        break;
    case ENEMY_ACTION_FORM: return enemy_layers_change_form(enemies, slot, action->enemy, tick);
    default: break;
    }
    return false;
}

/* Returns whether the enemy changed its form. */
static bool fire_trigger(Defense *game, int32_t slot, int32_t index) {
    const EnemyTrigger *trigger = &enemies_get_kind(&game->enemies, slot)->triggers[index];
    record_trigger(game, EVENT_TRIGGER_FIRED, slot, index);
    for (int32_t i = 0; i < trigger->action_count; i++)
        if (run_action(game, slot, &trigger->actions[i])) return true;
    return false;
}

/* Each of these two returns whether `trigger` fires in this tick. */

static bool update_timer(Defense *game, int32_t slot, const EnemyTrigger *trigger, int32_t index) {
    int32_t age_ticks = game->status.tick - game->enemies.pool.trait_states[slot].form_tick;
    int32_t delay = enemy_traits_get_timer_delay(trigger, age_ticks);
    /* A warning as long as the wait starts in the first tick of that wait. */
    int32_t wait_ticks =
        age_ticks <= trigger->first_tick ? trigger->first_tick : trigger->interval_ticks;
    if (delay > 0 && delay == min32(trigger->warning_ticks, wait_ticks - 1))
        record_trigger(game, EVENT_TRIGGER_WARNED, slot, index);
    return delay == 0;
}

/* One health trigger is pending at a time, so several that are due follow one another. */
static bool update_health_trigger(Defense *game, int32_t slot, const EnemyTrigger *trigger,
                                  int32_t index) {
    const EnemyPool *pool = &game->enemies.pool;
    EnemyTraitState *state = &pool->trait_states[slot];
    bool is_due = (int64_t)pool->hp[slot] * 100 <=
                  (int64_t)enemy_pool_get_stats(pool, slot)->hp * trigger->health_percent;
    if (is_due && !state->pending_tick && !(state->started_trigger_mask >> index & 1)) {
        state->started_trigger_mask |= (uint8_t)(1U << index);
        state->pending_trigger = (uint8_t)index;
        state->pending_tick = game->status.tick + trigger->warning_ticks;
        if (trigger->warning_ticks > 0) record_trigger(game, EVENT_TRIGGER_WARNED, slot, index);
    }
    if (state->pending_tick != game->status.tick || state->pending_trigger != index) return false;
    state->pending_tick = state->pending_trigger = 0;
    return true;
}

void enemy_triggers_update(Defense *game, int32_t slot) {
    EnemyTraitState *state = &game->enemies.pool.trait_states[slot];
    if (state->dash_last_tick && state->dash_last_tick <= game->status.tick) {
        state->dash_last_tick = state->dash_percent = 0;
        enemies_refresh(&game->enemies, slot, game->status.tick);
    }
    if (state->regrown_count > 0) return;
    const EnemyKind *kind = enemies_get_kind(&game->enemies, slot);
    for (int32_t i = 0; i < kind->trigger_count; i++) {
        const EnemyTrigger *trigger = &kind->triggers[i];
        bool fires =
            (trigger->event == TRIGGER_TIMER && update_timer(game, slot, trigger, i)) ||
            (trigger->event == TRIGGER_HEALTH && update_health_trigger(game, slot, trigger, i));
        if (fires && fire_trigger(game, slot, i)) return;
    }
}

void enemy_triggers_fire_death(Defense *game, int32_t slot) {
    if (game->enemies.pool.trait_states[slot].regrown_count > 0) return;
    const EnemyKind *kind = enemies_get_kind(&game->enemies, slot);
    for (int32_t i = 0; i < kind->trigger_count; i++)
        if (kind->triggers[i].event == TRIGGER_DEATH) fire_trigger(game, slot, i);
}
