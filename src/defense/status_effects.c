#include "defense/status_effects.h"

#include "defense/damage_rules.h"

StatusEffectHit status_effects_make_hit(const StatusEffectContext *context, const TowerStats *stats,
                                        int32_t tower_id, int32_t victim_count, int32_t tick) {
    int32_t free_count = SUSPENDED_EFFECTS_MAX - context->suspended.count;
    StatusEffectHit hit = {.stun_ticks = stats->values[STAT_STUN_TIME],
                           .tick = tick,
                           .tower_id = tower_id,
                           .can_suspend = victim_count * STATUS_EFFECT_KIND_COUNT <= free_count};
    for (int32_t kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++) {
        const StatusEffectInfo *info = &STATUS_EFFECT_INFO[kind];
        int32_t strength = stats->values[info->strength_stat];
        int32_t duration = stats->values[info->duration_stat];
        if (strength == 0 || duration == 0) continue;
        hit.timers[kind] = (EffectTimer){strength, tick + duration};
        hit.kind_mask |= 1U << kind;
    }
    return hit;
}

static inline void activate_effect(StatusEffects *effects, int32_t kind, EffectTimer timer,
                                   int32_t tower_id) {
    effects->timers[kind] = timer;
    effects->active_mask = (uint8_t)((effects->active_mask & ~(1U << kind)) |
                                     (uint32_t)(timer.last_tick != 0) << kind);
    if (STATUS_EFFECT_INFO[kind].deals_damage)
        effects->tower_ids[kind - STATUS_EFFECT_BURN] = tower_id;
}

static int32_t get_tower_id(const StatusEffects *effects, int32_t kind) {
    return STATUS_EFFECT_INFO[kind].deals_damage ? effects->tower_ids[kind - STATUS_EFFECT_BURN]
                                                 : 0;
}

typedef struct {
    int32_t previous, index;
} ListPosition;

/* Returns the position after every suspended effect of an earlier kind, and after those of `kind`
 * that are stronger than `strength`. */
static ListPosition find_position(const StatusEffects *effects, const SuspendedEffectPool *pool,
                                  int32_t kind, int32_t strength) {
    ListPosition position = {NO_SUSPENDED_EFFECT, effects->first_suspended};
    while (position.index) {
        const SuspendedEffect *node = &pool->nodes[position.index];
        if (node->kind > kind || (node->kind == kind && node->timer.strength <= strength)) break;
        position = (ListPosition){position.index, node->next};
    }
    return position;
}

/* Returns nullptr unless the node `index` exists and is of `kind`. */
static SuspendedEffect *get_node_of_kind(const SuspendedEffectPool *pool, int32_t index,
                                         int32_t kind) {
    return index && pool->nodes[index].kind == kind ? &pool->nodes[index] : nullptr;
}

/* Removes the effects of `kind` from `position` on that end by `last_tick`. */
static void remove_outlasted(StatusEffects *effects, SuspendedEffectPool *pool,
                             ListPosition position, int32_t kind, int32_t last_tick) {
    const SuspendedEffect *node;
    while ((node = get_node_of_kind(pool, position.index, kind)) &&
           node->timer.last_tick <= last_tick)
        position.index =
            suspended_effects_remove(pool, &effects->first_suspended, position.previous);
}

/* `timer` is weaker than the active effect of `kind`, and ends later. */
static void suspend_effect(StatusEffects *effects, SuspendedEffectPool *pool, int32_t kind,
                           EffectTimer timer, int32_t tower_id, bool can_insert) {
    ListPosition position = find_position(effects, pool, kind, timer.strength);
    const SuspendedEffect *stronger = get_node_of_kind(pool, position.previous, kind);
    if (stronger && stronger->timer.last_tick >= timer.last_tick) return;
    if (!STATUS_EFFECT_INFO[kind].deals_damage) tower_id = 0;

    SuspendedEffect *node = get_node_of_kind(pool, position.index, kind);
    if (node && node->timer.strength == timer.strength) {
        node->timer.last_tick = max32(node->timer.last_tick, timer.last_tick);
        node->tower_id = tower_id;
        position = (ListPosition){position.index, node->next};
    } else if (can_insert) {
        position.previous =
            suspended_effects_insert(pool, &effects->first_suspended, position.previous,
                                     (SuspendedEffect){kind, timer, tower_id});
    } else {
        return;
    }
    remove_outlasted(effects, pool, position, kind, timer.last_tick);
}

/* Adds `timer` with a timer of its own, so that no running effect becomes weaker or shorter. */
static inline void overlay_effect(StatusEffects *effects, SuspendedEffectPool *pool, int32_t kind,
                                  EffectTimer timer, const StatusEffectHit *hit) {
    EffectTimer active = effects->timers[kind];
    if (timer.strength < active.strength) {
        if (timer.last_tick > active.last_tick)
            suspend_effect(effects, pool, kind, timer, hit->tower_id, hit->can_suspend);
        return;
    }
    if (timer.last_tick >= active.last_tick) {
        if (effects->first_suspended)
            remove_outlasted(effects, pool, find_position(effects, pool, kind, INT32_MAX), kind,
                             timer.last_tick);
    } else if (timer.strength == active.strength) {
        timer = active;
    } else if (hit->can_suspend) {
        suspend_effect(effects, pool, kind, active, get_tower_id(effects, kind), true);
    } else {
        return;
    }
    activate_effect(effects, kind, timer, hit->tower_id);
}

/* A stronger `timer` replaces the active effect, an equal one extends it, and a weaker one is
 * ignored. */
static inline void replace_effect(StatusEffects *effects, int32_t kind, EffectTimer timer,
                                  int32_t tower_id) {
    EffectTimer active = effects->timers[kind];
    if (timer.strength == active.strength)
        timer.last_tick = max32(timer.last_tick, active.last_tick);
    if (timer.strength >= active.strength) activate_effect(effects, kind, timer, tower_id);
}

/* A longer stun counts from the start of the current one, so an enemy is never stunned for more
 * than one tick in STUN_IMMUNITY_FACTOR, and every wave ends. */
static void apply_stun(StatusEffects *effects, const StatusEffectHit *hit, bool can_extend) {
    int32_t start_tick = hit->tick;
    if (effects->stun_immunity_last_tick) {
        if (!can_extend || !effects->stun_last_tick) return;
        int32_t current_ticks = (effects->stun_immunity_last_tick - effects->stun_last_tick) /
                                (STUN_IMMUNITY_FACTOR - 1);
        if (hit->stun_ticks <= current_ticks) return;
        start_tick = min32(start_tick, effects->stun_last_tick - current_ticks);
    }
    effects->stun_last_tick = start_tick + hit->stun_ticks;
    effects->stun_immunity_last_tick = start_tick + STUN_IMMUNITY_FACTOR * hit->stun_ticks;
}

void status_effects_apply(StatusEffects *effects, StatusEffectContext *context,
                          const StatusEffectHit *hit, const EnemyKind *kind,
                          int32_t resistance_percent) {
    const Mechanics *mechanics = &context->mechanics;
    /* Halving drops the lowest bit of a strength, unless a child can inherit all of it. */
    bool drops_lowest_bit = effects->is_boss && !(mechanics->children_use_own_resistance &&
                                                  kind->child_group_count > 0);
    for (uint32_t mask = hit->kind_mask; mask; mask &= mask - 1) {
        int32_t i = __builtin_ctz(mask);
        EffectTimer timer = hit->timers[i];
        if (resistance_percent && STATUS_EFFECT_INFO[i].deals_damage)
            timer.strength = damage_rules_resist_effect(timer.strength, resistance_percent);
        if (STATUS_EFFECT_INFO[i].is_halved_on_boss && drops_lowest_bit) timer.strength &= ~1;
        if (mechanics->separate_effect_timers)
            overlay_effect(effects, &context->suspended, i, timer, hit);
        else
            replace_effect(effects, i, timer, hit->tower_id);
    }
    EffectTimer *brittle = &effects->timers[STATUS_EFFECT_BRITTLE];
    if (!mechanics->separate_effect_timers && hit->timers[STATUS_EFFECT_SLOW].last_tick &&
        brittle->strength)
        brittle->last_tick = effects->timers[STATUS_EFFECT_SLOW].last_tick;
    if (hit->stun_ticks > 0 && !effects->is_boss)
        apply_stun(effects, hit, mechanics->separate_effect_timers);
}

/* Rescales `timer` so that it acts as before, now that `is_boss` has changed. */
static void preserve_strength(EffectTimer *timer, int32_t kind, bool is_boss) {
    if (STATUS_EFFECT_INFO[kind].is_halved_on_boss)
        timer->strength = is_boss ? timer->strength * 2 : timer->strength / 2;
}

void status_effects_toggle_boss(StatusEffects *effects, StatusEffectContext *context) {
    bool is_boss = effects->is_boss = !effects->is_boss;
    if (context->mechanics.children_use_own_resistance) {
        if (is_boss) effects->stun_last_tick = 0;
        return;
    }
    for (int32_t kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++)
        preserve_strength(&effects->timers[kind], kind, is_boss);
    SuspendedEffect *nodes = context->suspended.nodes;
    for (int32_t i = effects->first_suspended; i; i = nodes[i].next)
        preserve_strength(&nodes[i].timer, nodes[i].kind, is_boss);
}

/* Replaces the active effect of `kind` by the strongest suspended one, or by none. */
static void resume_effect(StatusEffects *effects, SuspendedEffectPool *pool, int32_t kind) {
    ListPosition position = find_position(effects, pool, kind, INT32_MAX);
    const SuspendedEffect *node = get_node_of_kind(pool, position.index, kind);
    if (!node) {
        activate_effect(effects, kind, (EffectTimer){}, 0);
        return;
    }
    activate_effect(effects, kind, node->timer, node->tower_id);
    suspended_effects_remove(pool, &effects->first_suspended, position.previous);
}

void status_effects_update(StatusEffects *effects, StatusEffectContext *context, int32_t tick,
                           EffectDamage damages[static DAMAGING_EFFECT_COUNT]) {
    for (int32_t i = 0; i < DAMAGING_EFFECT_COUNT; i++) {
        int32_t undealt = effects->remainders[i] + effects->timers[STATUS_EFFECT_BURN + i].strength;
        damages[i] = (EffectDamage){undealt / DEFENSE_TICKS_PER_SECOND, effects->tower_ids[i]};
        effects->remainders[i] = (uint8_t)(undealt % DEFENSE_TICKS_PER_SECOND);
    }
    for (uint32_t mask = effects->active_mask; mask; mask &= mask - 1) {
        int32_t kind = __builtin_ctz(mask);
        if (effects->timers[kind].last_tick <= tick)
            resume_effect(effects, &context->suspended, kind);
    }
    if (effects->stun_last_tick <= tick) effects->stun_last_tick = 0;
    if (effects->stun_immunity_last_tick <= tick) effects->stun_immunity_last_tick = 0;
    if (!status_effects_has(effects, STATUS_EFFECT_BURN) &&
        !context->mechanics.carries_burn_fraction)
        effects->remainders[0] = 0;
}
