#include "defense/tower_combat.h"

#include "defense/attack.h"
#include "defense/hero.h"
#include "defense/tower_disabling.h"
#include "defense/tower_rewards.h"
#include "defense/traps.h"
#include "defense/zones.h"

/* Returns whether the shot is still in flight. */
static inline bool advance_shot(Defense *game, Shot *shot, const TowerStats *stats) {
    const EnemyPool *pool = &game->enemies.pool;
    int32_t target = enemy_pool_find(pool, shot->target_id);
    /* A first child inherits the id, but is a different target. */
    if (target == NO_ENEMY || pool->kind[target] != shot->target_kind) {
        EMIT_EVENT(game->events.buffer, EVENT_SHOT_EXPIRED, .tower_id = shot->tower_id,
                   .tower_kind = shot->tower_kind, .enemy_id = shot->target_id,
                   .enemy_kind = shot->target_kind, .origin = shot->origin,
                   .position = shot->position);
        return false;
    }
    /* A shot is always faster than its target, whatever the pack says, so every shot ends. */
    Fixed speed = max32(
        stats->values[STAT_SHOT_SPEED] / DEFENSE_TICKS_PER_SECOND,
        max32(enemy_pool_get_stats(pool, target)->speed, enemies_get_step(&game->enemies, target)) *
            3 / 2);
    shot->target_position = enemy_pool_get_position(pool, target);
    Fixed distance = point_distance(shot->position, shot->target_position);
    if (distance <= speed + stats->values[STAT_IMPACT_RADIUS]) {
        HitInfo hit = {stats,        shot->tower_id, shot->tower_kind,
                       shot->origin, shot->critical, shot->attack};
        attack_resolve(game, &hit, &target, 1);
        return false;
    }
    shot->previous_position = shot->position;
    shot->position = point_move_toward(shot->position, shot->target_position, speed, distance);
    shot->age_ticks++;
    return true;
}

static void advance_shots(Defense *game) {
    CombatState *combat = &game->combat;
    int32_t kept_count = 0;
    const TowerKind *kinds = game->pack->towers;
    bool needs_resolving = tower_list_may_modify_stats(&game->towers);
    ResolvedStats scratch;
    for (int32_t i = 0, count = combat->shot_count; i < count; i++) {
        Shot *shot = &combat->shots[i];
        const TowerStats *stats =
            needs_resolving
                ? tower_list_resolve_shot(&game->towers, shot, &scratch)
                : tower_kind_get_attack(&kinds[shot->tower_kind], shot->ranks, shot->attack);
        if (!advance_shot(game, shot, stats)) continue;
        if (kept_count != i) combat->shots[kept_count] = *shot;
        kept_count++;
    }
    combat->shot_count = kept_count;
}

static void launch_shot(Defense *game, const Tower *tower, const HitInfo *hit, int32_t target) {
    CombatState *combat = &game->combat;
    const EnemyPool *pool = &game->enemies.pool;
    RESERVE(combat->shots, combat->shot_capacity, combat->shot_count + 1);
    combat->shots[combat->shot_count++] = (Shot){
        .tower_id = tower->id,
        .tower_kind = tower->kind,
        .ranks = {tower->ranks[0], tower->ranks[1]},
        .target_id = pool->id[target],
        .target_kind = pool->kind[target],
        .critical = hit->critical,
        .attack = hit->attack,
        .origin = hit->origin,
        .previous_position = hit->origin,
        .position = hit->origin,
        .target_position = enemy_pool_get_position(pool, target),
    };
}

/* Counts one shot, and returns whether it is critical. An `interval` of 0 means never. */
static bool count_toward_critical(AttackState *state, int32_t interval) {
    if (interval == 0) return false;
    if (state->shots_to_critical == 0) state->shots_to_critical = interval;
    return --state->shots_to_critical == 0;
}

static void record_shot(Defense *game, const HitInfo *hit, int32_t target, int32_t target_index) {
    EventBuffer *events = game->events.buffer;
    const EnemyPool *pool = &game->enemies.pool;
    Event event = {.kind = EVENT_TOWER_FIRED,
                   .tower_id = hit->tower_id,
                   .tower_kind = hit->tower_kind,
                   .enemy_id = pool->id[target],
                   .enemy_kind = pool->kind[target],
                   .origin = hit->origin,
                   .position = enemy_pool_get_position(pool, target),
                   .shot = {target_index, hit->attack}};
    if (event_buffer_accepts(events, event.kind)) event_buffer_append(events, &event);
    event.kind = EVENT_CRITICAL_FIRED;
    if (hit->critical && event_buffer_accepts(events, event.kind))
        event_buffer_append(events, &event);
}

static bool lay_trap(Defense *game, const ResolvedAttack *attack) {
    Trap *trap = traps_lay(game, attack);
    if (!trap) return false;
    trap->critical =
        count_toward_critical(attack->state, attack->stats->values[STAT_CRITICAL_EVERY]);
    return true;
}

/* Returns false if there is no target, or no site for a trap, in range. */
static bool fire_attack(Defense *game, const ResolvedAttack *attack) {
    Tower *tower = attack->tower;
    const int32_t *stat = attack->stats->values;
    EnemyIndex *index = &game->enemies.index;
    if (stat[STAT_TRAPS] > 0) return lay_trap(game, attack);
    if (game->enemies.pool.alive_count == 0) return false;
    int32_t count =
        enemy_query_find_best(index, &attack->area, stat[STAT_TARGETS], tower->targeting);
    if (count == 0) return false;
    const int32_t *targets = index->results;
    bool critical = count_toward_critical(attack->state, stat[STAT_CRITICAL_EVERY]);
    HitInfo hit = {attack->stats, tower->id,    tower->kind, attack->area.circle.center,
                   critical,      attack->index};

    for (int32_t i = 0; game->events.buffer && i < count; i++)
        record_shot(game, &hit, targets[i], i);
    if (stat[STAT_SHOT_SPEED] == 0 || game->combat.shot_count + count > SHOTS_MAX)
        attack_resolve(game, &hit, targets, count);
    else
        for (int32_t i = 0; i < count; i++) launch_shot(game, tower, &hit, targets[i]);
    return true;
}

static void reload_attack(AttackState *state, const ResolvedAttack *attack) {
    state->charge += attack->rate;
    if (attack->spin_up_rate <= 0) return;
    state->spin_up_ticks = min32(state->spin_up_ticks + 1, SPIN_UP_TICKS);
    state->charge += attack->spin_up_rate * state->spin_up_ticks / SPIN_UP_TICKS;
}

static void fire_towers(Defense *game) {
    tower_list_update_attacks(&game->towers);
    const ResolvedAttack *attacks = game->towers.attacks;
    const bool can_disable = game->combat.can_disable_towers;
    for (int32_t i = 0, count = game->towers.attack_count; i < count; i++) {
        const ResolvedAttack *attack = &attacks[i];
        if (can_disable && attack->tower->disabled_ticks > 0) continue;
        AttackState *state = attack->state;
        if (state->charge < TOWER_FULL_CHARGE) reload_attack(state, attack);
        /* A shot leaves the excess charge, so the average rate is exactly the listed one. */
        while (state->charge >= TOWER_FULL_CHARGE) {
            /* An enemy that the previous shot killed may have disabled the tower. */
            if (attack->tower->disabled_ticks > 0 || !fire_attack(game, attack)) {
                state->charge = TOWER_FULL_CHARGE;
                state->spin_up_ticks = 0;
                break;
            }
            state->charge -= TOWER_FULL_CHARGE;
        }
    }
}

void combat_init(CombatState *combat, const Pack *pack) {
    *combat = (CombatState){.can_disable_towers = tower_disabling_is_possible(pack),
                            .can_boost_rewards = tower_rewards_can_be_boosted(pack)};
    for (int32_t kind = 0; kind < pack->tower_count + pack->hero_count; kind++)
        if (rank_table_has_stat(pack->towers[kind].second_stats, STAT_RATE))
            combat->second_attack_kinds |= (TowerMask)1 << kind;
}

void combat_update(Defense *game) {
    advance_shots(game);
    zones_strike(game);
    fire_towers(game);
    zones_advance(game);
    tower_disabling_count_down(game);
}

void combat_end(Defense *game) {
    game->combat.shot_count = 0;
    zones_clear(game);
    hero_finish_walk(game);
    for (int32_t i = 0; i < tower_list_get_unit_count(&game->towers); i++) {
        Tower *unit = tower_list_get_unit(&game->towers, i);
        unit->disabled_ticks = 0;
        tower_reset_spin_up(unit);
        for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
            unit->attacks[attack].charge = TOWER_FULL_CHARGE;
    }
}

void combat_free(CombatState *combat) {
    free(combat->shots);
    free(combat->hit_slots);
    *combat = (CombatState){};
}
