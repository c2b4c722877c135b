#include "defense/damage.h"

#include "defense/damage_credit.h"
#include "defense/damage_rules.h"
#include "defense/enemy_layers.h"
#include "defense/enemy_triggers.h"
#include "defense/goal.h"

/* Returns whether the enemy has no hit points left. Until kill_enemy(), its `hp` is then the excess
 * damage, negated. */
static inline bool subtract_hp(EnemyPool *pool, int32_t slot, int32_t damage,
                               DamageTotals *totals) {
    int32_t *hp = &pool->hp[slot];
    totals->damage += min32(damage, *hp);
    *hp -= damage;
    return *hp <= 0;
}

/* Takes up to `damage` off the shield of `slot`, and returns the rest. */
static int32_t subtract_shield(Defense *game, int32_t slot, int32_t damage, DamageTotals *totals) {
    const EnemyPool *pool = &game->enemies.pool;
    if (!pool->trait_states) return damage;
    EnemyTraitState *state = &pool->trait_states[slot];
    int32_t absorbed = min32(damage, state->shield);
    state->shield -= absorbed;
    totals->damage += absorbed;
    if (absorbed > 0 && state->shield == 0) {
        enemies_refresh(&game->enemies, slot, game->status.tick);
        EMIT_EVENT(game->events.buffer, EVENT_SHIELD_DEPLETED, .enemy_id = pool->id[slot],
                   .enemy_kind = pool->kind[slot], .position = enemy_pool_get_position(pool, slot));
    }
    return damage - absorbed;
}

/* Restarts the wait for regrowth. Only an enemy that regrows has one. */
static void delay_regrowth(Defense *game, int32_t slot) {
    EnemyTraitState *states = game->enemies.pool.trait_states;
    if (states && enemies_get_traits(&game->enemies, slot)->traits.regrow_ticks > 0)
        states[slot].damage_tick = game->status.tick;
}

static void reward_kill(Defense *game, int32_t slot, DamageTotals *totals) {
    const EnemyPool *pool = &game->enemies.pool;
    const EnemyKind *kind = enemies_get_kind(&game->enemies, slot);
    int64_t cash = 0;
    totals->kills++;
    if (enemy_layers_is_paid(&game->enemies, slot)) {
        cash = (int64_t)kind->bounty + totals->bounty_bonus;
        totals->paid_kills++;
        totals->cash = amount_add(totals->cash, cash);
        defense_add_score(game, kind->score);
        goal_record_kill(game, pool->kind[slot]);
    }
    if (!event_buffer_accepts(game->events.buffer, EVENT_ENEMY_KILLED)) return;
    event_recorder_add_mergeable(&game->events,
                                 &(Event){.kind = EVENT_ENEMY_KILLED,
                                          .tower_id = totals->tower_id,
                                          .tower_kind = totals->tower_kind,
                                          .enemy_id = pool->id[slot],
                                          .enemy_kind = pool->kind[slot],
                                          .position = enemy_pool_get_position(pool, slot),
                                          .kill = {.cash = cash, .count = 1}});
}

/* Kills the enemy in `slot`, and then each first child for which the excess damage suffices. */
static void kill_enemy(Defense *game, int32_t slot, DamageTotals *totals) {
    Enemies *enemies = &game->enemies;
    int32_t excess_damage;
    do {
        excess_damage = -enemies->pool.hp[slot];
        const EnemyKind *kind = enemies_get_kind(enemies, slot);
        reward_kill(game, slot, totals);
        if (kind->trigger_count > 0) enemy_triggers_fire_death(game, slot);
        if (kind->child_group_count == 0) {
            enemies_remove(enemies, slot);
            return;
        }
        enemy_layers_split(enemies, slot, game->status.tick);
        excess_damage = subtract_shield(game, slot, excess_damage, totals);
    } while (subtract_hp(&enemies->pool, slot, excess_damage, totals));
}

static int32_t get_resistance(const Enemies *enemies, int32_t slot, const TowerStats *stats) {
    if (!enemies->pool.trait_states) return 0;
    return enemies_get_traits(enemies, slot)->traits.resistances[stats->values[STAT_DAMAGE_TYPE]];
}

static uint32_t get_condition_mask(const EnemyPool *pool, int32_t slot, int32_t shield) {
    const StatusEffects *effects = &pool->effects[slot];
    const bool holds[CONDITION_COUNT] = {
        [CONDITION_SLOWED] = status_effects_has(effects, STATUS_EFFECT_SLOW),
        [CONDITION_STUNNED] = effects->stun_last_tick > 0,
        [CONDITION_BURNING] = status_effects_has(effects, STATUS_EFFECT_BURN),
        [CONDITION_POISONED] = status_effects_has(effects, STATUS_EFFECT_POISON),
        [CONDITION_SHIELDED] = shield > 0,
        [CONDITION_FLYING] = enemy_pool_is_airborne(pool, slot),
        [CONDITION_BOSS] = effects->is_boss,
    };
    uint32_t mask = 0;
    for (int32_t i = 0; i < CONDITION_COUNT; i++) mask |= (uint32_t)holds[i] << i;
    return mask;
}

static void record_failed_hit(Defense *game, EventKind kind, const HitInfo *hit, int32_t slot) {
    const EnemyPool *pool = &game->enemies.pool;
    EMIT_EVENT(game->events.buffer, kind, .tower_id = hit->tower_id, .tower_kind = hit->tower_kind,
               .enemy_id = pool->id[slot], .enemy_kind = pool->kind[slot], .origin = hit->origin,
               .position = enemy_pool_get_position(pool, slot));
}

/* Passes `hit` through the defenses of `slot`, and returns the damage to its hit points. */
static int32_t apply_defenses(Defense *game, const HitInfo *hit, int32_t slot,
                              DamageTotals *totals) {
    EnemyPool *pool = &game->enemies.pool;
    StatusEffects *effects = &pool->effects[slot];
    DamageTarget target = {
        .armor = enemies_get_armor(&game->enemies, slot),
        .shield = pool->trait_states ? pool->trait_states[slot].shield : 0,
        .resistance_percent = get_resistance(&game->enemies, slot, hit->stats),
        .brittle = status_effects_get_strength(effects, STATUS_EFFECT_BRITTLE),
        .expose_percent = status_effects_get_strength(effects, STATUS_EFFECT_EXPOSE),
        .damage_hundredths = effects->damage_hundredths,
        .blocked_hit_count = effects->blocked_hit_count,
    };
    if (hit->stats->values[STAT_BONUS_DAMAGE] > 0)
        target.condition_mask = get_condition_mask(pool, slot, target.shield);
    DamageResult result =
        damage_rules_apply_hit(hit->stats, hit->critical, &game->map->rules.mechanics, &target);
    effects->damage_hundredths = target.damage_hundredths;
    effects->blocked_hit_count = target.blocked_hit_count;
    if (result.shield_damage > 0) subtract_shield(game, slot, result.shield_damage, totals);
    if (result.shield_damage > 0 || result.hp_damage > 0) delay_regrowth(game, slot);
    if (result.is_blocked) record_failed_hit(game, EVENT_HIT_BLOCKED, hit, slot);
    if (target.resistance_percent == 100) record_failed_hit(game, EVENT_HIT_RESISTED, hit, slot);
    return result.hp_damage;
}

/* Whether kill_enemy() is about to release a boss, which would start from the position of `slot`.
 */
static bool is_releasing_boss(const Enemies *enemies, int32_t slot) {
    const EnemyKind *kinds = enemies->pack->enemies, *kind = enemies_get_kind(enemies, slot);
    const WaveScaling *scaling = enemy_pool_get_scaling(&enemies->pool, slot);
    for (int32_t hp = enemies->pool.hp[slot]; hp <= 0 && kind->child_group_count > 0;) {
        for (int32_t i = 0; i < kind->child_group_count; i++)
            if (kinds[kind->children[i].enemy].boss) return true;
        hp += scaling->kinds[kind->children[0].enemy].hp;
        kind = &kinds[kind->children[0].enemy];
    }
    return false;
}

static bool can_knock_back(const Enemies *enemies, int32_t slot) {
    const StatusEffects *effects = &enemies->pool.effects[slot];
    if (effects->is_boss || effects->was_knocked_back || enemy_pool_is_walker(&enemies->pool, slot))
        return false;
    return !enemies->map->rules.mechanics.children_use_own_resistance ||
           !is_releasing_boss(enemies, slot);
}

static void apply_status_effects(Enemies *enemies, const StatusEffectHit *hit,
                                 const TowerStats *stats, int32_t slot) {
    int32_t resistance_percent = get_resistance(enemies, slot, stats);
    if (resistance_percent == 100) return;
    status_effects_apply(&enemies->pool.effects[slot], &enemies->effect_context, hit,
                         enemies_get_kind(enemies, slot), resistance_percent);
    if (stats->values[STAT_KNOCKBACK] > 0 && can_knock_back(enemies, slot))
        enemies_knock_back(enemies, slot, stats->values[STAT_KNOCKBACK]);
    enemies_refresh(enemies, slot, hit->tick);
}

static int compare_slots(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

void damage_apply_hit(Defense *game, const HitInfo *hit, int32_t *hit_slots, int32_t count) {
    const int32_t *stat = hit->stats->values;
    Enemies *enemies = &game->enemies;
    DamageTotals totals = {.tower_id = hit->tower_id,
                           .tower_kind = hit->tower_kind,
                           .bounty_bonus = stat[STAT_BOUNTY_BONUS],
                           .ability = hit->ability};
    StatusEffectHit effect_hit;
    bool has_effects = status_effects_are_applied_by(hit->stats) || stat[STAT_KNOCKBACK] > 0;
    if (has_effects)
        effect_hit = status_effects_make_hit(&enemies->effect_context, hit->stats, hit->tower_id,
                                             count, game->status.tick);
    int32_t base_damage = damage_rules_get_base_damage(hit->stats, hit->critical);
    bool has_bonus = stat[STAT_BONUS_DAMAGE] > 0;

    int32_t killed_count = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = hit_slots[i], damage = base_damage;
        if (has_bonus || enemies->pool.flags[slot] & ENEMY_FLAG_MODIFIES_HITS)
            damage = apply_defenses(game, hit, slot, &totals);
        else if (enemies->pool.flags[slot] & ENEMY_FLAG_SHIELDED)
            damage = subtract_shield(game, slot, damage, &totals);
        if (subtract_hp(&enemies->pool, slot, damage, &totals)) hit_slots[killed_count++] = slot;
        if (has_effects) apply_status_effects(enemies, &effect_hit, hit->stats, slot);
    }
    /* Children take the next ids, so kills must happen in a deterministic order. */
    if (killed_count > 1) qsort(hit_slots, (size_t)killed_count, sizeof *hit_slots, compare_slots);
    for (int32_t i = 0; i < killed_count; i++) kill_enemy(game, hit_slots[i], &totals);
    damage_credit_apply(game, &totals);
}

void damage_apply_effect(Defense *game, int32_t slot, StatusEffectKind kind, EffectDamage effect) {
    DamageTotals totals = damage_credit_make_totals(game, effect.tower_id);
    int32_t damage = kind == STATUS_EFFECT_POISON
                         ? effect.damage
                         : subtract_shield(game, slot, effect.damage, &totals);
    delay_regrowth(game, slot);
    if (subtract_hp(&game->enemies.pool, slot, damage, &totals)) kill_enemy(game, slot, &totals);
    damage_credit_apply(game, &totals);
}
