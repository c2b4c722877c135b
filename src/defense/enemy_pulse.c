#include "defense/enemy_pulse.h"

#include "defense/enemy_layers.h"

static bool are_auras_equal(AuraEffects a, AuraEffects b) {
    return a.armor == b.armor && a.speed_percent == b.speed_percent && a.conceal == b.conceal;
}

static bool is_wounded(const EnemyPool *pool, int32_t slot) {
    return pool->hp[slot] < enemy_pool_get_stats(pool, slot)->hp;
}

static bool has_lost_layer(const EnemyPool *pool, int32_t slot) {
    return pool->trait_states[slot].outermost_kind != pool->kind[slot];
}

static bool is_poisoned(const EnemyPool *pool, int32_t slot) {
    return pool->trait_states[slot].is_poisoned;
}

/* `slot` is below its maximum hit points. The two pulses of a second share its healing exactly. */
static void heal_enemy(Enemies *enemies, int32_t slot, int32_t aura_heal) {
    EnemyPool *pool = &enemies->pool;
    int32_t hp_per_second = enemies_get_traits(enemies, slot)->traits.regen + aura_heal;
    if (hp_per_second == 0 || is_poisoned(pool, slot)) return;
    int32_t scaled = wave_scaling_apply(enemy_pool_get_scaling(pool, slot), hp_per_second);
    int32_t missing_hp = enemy_pool_get_stats(pool, slot)->hp - pool->hp[slot];
    pool->hp[slot] += min32(missing_hp, (scaled + (enemies->pulse_phase == 0)) / 2);
}

/* `slot` has lost a layer. */
static void regrow_enemy(Defense *game, int32_t slot) {
    const EnemyPool *pool = &game->enemies.pool;
    int32_t tick = game->status.tick;
    int32_t regrow_ticks = enemies_get_traits(&game->enemies, slot)->traits.regrow_ticks;
    if (regrow_ticks == 0 || tick - pool->trait_states[slot].damage_tick < regrow_ticks ||
        is_poisoned(pool, slot) || !enemy_layers_regrow(&game->enemies, slot, tick))
        return;
    EMIT_EVENT(game->events.buffer, EVENT_ENEMY_REGREW, .enemy_id = pool->id[slot],
               .enemy_kind = pool->kind[slot], .position = enemy_pool_get_position(pool, slot));
}

/* One block of slots is first examined in a loop that stores nothing in the pool, which lets the
 * compiler keep its array pointers in registers. Most enemies need no more than that. */
constexpr int32_t BLOCK_SIZE = 256;

typedef struct {
    int32_t slot;
    AuraTotals auras;
} PendingEnemy;

/* Writes the enemies from `first` to before `end` that a pulse may change, and returns their
 * number. */
static int32_t find_pending_enemies(const Enemies *enemies, int32_t first, int32_t end,
                                    PendingEnemy *restrict pending) {
    const EnemyPool *pool = &enemies->pool;
    const EnemyAuraField *field = &enemies->aura_field;
    int32_t count = 0;
    /* Neighboring slots are usually under the same auras, so the last totals are kept. */
    uint64_t last_kinds = 0;
    AuraTotals auras = {};
    for (int32_t slot = first; slot < end; slot++) {
        if (pool->hp[slot] == 0) continue;
        uint64_t kinds = enemy_aura_field_find_kinds(field, pool, slot);
        if (kinds != last_kinds) auras = enemy_aura_field_combine(field, kinds);
        last_kinds = kinds;
        const EnemyTraitState *state = &pool->trait_states[slot];
        if (!are_auras_equal(state->auras, auras.effects) || is_wounded(pool, slot) ||
            has_lost_layer(pool, slot))
            pending[count++] = (PendingEnemy){slot, auras};
    }
    return count;
}

static void update_enemy(Defense *game, int32_t slot, const AuraTotals *auras) {
    Enemies *enemies = &game->enemies;
    EnemyTraitState *state = &enemies->pool.trait_states[slot];
    if (!are_auras_equal(state->auras, auras->effects)) {
        state->auras = auras->effects;
        enemies_refresh(enemies, slot, game->status.tick);
    }
    if (is_wounded(&enemies->pool, slot)) heal_enemy(enemies, slot, auras->heal);
    if (has_lost_layer(&enemies->pool, slot)) regrow_enemy(game, slot);
}

void enemy_pulse_update(Defense *game) {
    Enemies *enemies = &game->enemies;
    const EnemyPool *pool = &enemies->pool;
    if (!pool->has_trait_states) return;
    enemies->pulse_phase = (enemies->pulse_phase + 1) % DEFENSE_TICKS_PER_SECOND;
    if (enemies->pulse_phase % PULSE_TICKS) return;

    enemy_aura_field_update(&enemies->aura_field, pool);
    for (int32_t first = 0; first < pool->slot_count; first += BLOCK_SIZE) {
        PendingEnemy pending[BLOCK_SIZE];
        int32_t count = find_pending_enemies(enemies, first,
                                             min32(first + BLOCK_SIZE, pool->slot_count), pending);
        for (int32_t i = 0; i < count; i++) update_enemy(game, pending[i].slot, &pending[i].auras);
    }
}
