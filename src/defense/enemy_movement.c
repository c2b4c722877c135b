#include "defense/enemy_movement.h"

#include "defense/damage.h"
#include "defense/enemy_layers.h"
#include "defense/enemy_triggers.h"

/* Enemies move in blocks of this many, in a branchless loop that compilers vectorize. */
constexpr int32_t BLOCK_SIZE = 64;

static void leak_enemy(Defense *game, int32_t slot) {
    const EnemyPool *pool = &game->enemies.pool;
    int32_t lives_lost = min32(enemy_layers_count_lives(&game->enemies, slot), game->status.lives);
    game->status.lives -= lives_lost;
    game->progress.leaks = amount_add(game->progress.leaks, 1);
    if (event_buffer_accepts(game->events.buffer, EVENT_ENEMY_LEAKED)) {
        event_recorder_add_mergeable(&game->events,
                                     &(Event){.kind = EVENT_ENEMY_LEAKED,
                                              .enemy_id = pool->id[slot],
                                              .enemy_kind = pool->kind[slot],
                                              .position = enemy_pool_get_position(pool, slot),
                                              .leak = {.lives_lost = lives_lost, .count = 1}});
    }
    enemies_remove(&game->enemies, slot);
}

static void update_status_effects(Defense *game, int32_t slot) {
    EnemyPool *pool = &game->enemies.pool;
    EffectDamage damages[DAMAGING_EFFECT_COUNT];
    status_effects_update(&pool->effects[slot], &game->enemies.effect_context, game->status.tick,
                          damages);
    enemies_refresh(&game->enemies, slot, game->status.tick);
    for (int32_t i = 0; i < DAMAGING_EFFECT_COUNT; i++)
        if (damages[i].damage > 0 && pool->hp[slot] > 0)
            damage_apply_effect(game, slot, (StatusEffectKind)(STATUS_EFFECT_BURN + i), damages[i]);
}

static void wake_enemy(Defense *game, int32_t slot) {
    const EnemyPool *pool = &game->enemies.pool;
    if (enemies_finish_move(&game->enemies, slot)) {
        leak_enemy(game, slot);
        return;
    }
    if (status_effects_are_active(&pool->effects[slot])) update_status_effects(game, slot);
    if (pool->trait_states && pool->hp[slot] > 0) enemy_triggers_update(game, slot);
}

/* Adds each speed to its distance, and returns whether any wake tick is at or before `tick`. */
static bool advance_block(Fixed *restrict distance, const Fixed *restrict speed,
                          const int32_t *restrict wake_tick, int32_t count, int32_t tick) {
    int32_t sign_bits = 0;
    for (int32_t i = 0; i < count; i++) {
        distance[i] += speed[i];
        sign_bits |= wake_tick[i] - tick - 1;
    }
    return sign_bits < 0;
}

void enemy_movement_update(Defense *game) {
    EnemyPool *pool = &game->enemies.pool;
    enemy_index_track_movement(&game->enemies.index, game->enemies.max_speed);
    /* Children and summons are added past `count`: they have moved with their parent. */
    int32_t count = pool->slot_count, tick = game->status.tick;
    for (int32_t first = 0; first < count; first += BLOCK_SIZE) {
        int32_t size = min32(BLOCK_SIZE, count - first);
        if (!advance_block(pool->distance + first, pool->speed + first, pool->wake_tick + first,
                           size, tick))
            continue;
        for (int32_t slot = first; slot < first + size; slot++)
            if (pool->wake_tick[slot] <= tick) wake_enemy(game, slot);
    }
}
