/* The timed effects on one enemy.
 *
 * Every application of a StatusEffectKind has its own timer, and in each tick the strongest one
 * that is still running applies. That one is stored inline. A weaker one is kept, in the enemy's
 * list of suspended effects, only if it outlasts every stronger one. Stuns have no strength, and
 * have an immunity instead. */
#pragma once

#include "defense/pack/pack.h"
#include "defense/suspended_effects.h"

/* A stunned enemy is immune to stuns until this many stun durations after the hit. */
constexpr int32_t STUN_IMMUNITY_FACTOR = 3;

typedef enum {
    STATUS_EFFECT_SLOW,    /* Percent of speed, before a boss halves it. */
    STATUS_EFFECT_BRITTLE, /* Extra damage from each hit. */
    STATUS_EFFECT_BURN,    /* Damage per second. */
    STATUS_EFFECT_POISON,  /* Damage per second. */
    STATUS_EFFECT_EXPOSE,  /* Percent more damage from each hit. */
    STATUS_EFFECT_SHRED,   /* Armor removed. */
    STATUS_EFFECT_REVEAL,  /* Any strength cancels stealth. */
    STATUS_EFFECT_KIND_COUNT
} StatusEffectKind;

/* The kinds that deal damage over time are this many consecutive ones, from STATUS_EFFECT_BURN. */
constexpr int32_t DAMAGING_EFFECT_COUNT = 2;

typedef struct {
    Stat strength_stat, duration_stat;
    bool is_halved_on_boss;
    bool deals_damage; /* Its tower is recorded, to be credited. */
} StatusEffectInfo;

static constexpr StatusEffectInfo STATUS_EFFECT_INFO[STATUS_EFFECT_KIND_COUNT] = {
    [STATUS_EFFECT_SLOW] = {STAT_SLOW, STAT_SLOW_TIME, .is_halved_on_boss = true},
    [STATUS_EFFECT_BRITTLE] = {STAT_BRITTLE, STAT_SLOW_TIME},
    [STATUS_EFFECT_BURN] = {STAT_BURN, STAT_BURN_TIME, .deals_damage = true},
    [STATUS_EFFECT_POISON] = {STAT_POISON, STAT_POISON_TIME, .deals_damage = true},
    [STATUS_EFFECT_EXPOSE] = {STAT_EXPOSE, STAT_EXPOSE_TIME},
    [STATUS_EFFECT_SHRED] = {STAT_SHRED, STAT_SHRED_TIME},
    [STATUS_EFFECT_REVEAL] = {STAT_REVEAL_TIME, STAT_REVEAL_TIME},
};

typedef struct {
    uint8_t active_mask; /* Derived: a bit for each kind whose timer is running. */
    bool is_boss;        /* Derived from the enemy's kind. */
    bool was_knocked_back;
    uint8_t damage_hundredths, blocked_hit_count; /* As in DamageTarget. */
    /* By damaging kind: the undealt damage times ticks per second, and the tower that is credited,
     * which is 0 unless the effect is active. */
    uint8_t remainders[DAMAGING_EFFECT_COUNT];
    int32_t tower_ids[DAMAGING_EFFECT_COUNT];
    int32_t stun_last_tick, stun_immunity_last_tick; /* As EffectTimer.last_tick. */
    /* Ordered by kind. Within a kind, starting from `timers`, each is weaker than the one before
     * it and ends later. */
    int32_t first_suspended;
    EffectTimer timers[STATUS_EFFECT_KIND_COUNT]; /* The strongest of each kind. */
} StatusEffects;

/* What the effects of all the enemies of a game share. */
typedef struct {
    Mechanics mechanics;
    SuspendedEffectPool suspended;
} StatusEffectContext;

/* The effects that one attack applies to each of its victims. */
typedef struct {
    EffectTimer timers[STATUS_EFFECT_KIND_COUNT];
    uint32_t kind_mask; /* A bit for each timer that is set. */
    int32_t stun_ticks, tick, tower_id;
    /* If false, an effect that would need a list node is dropped. It is decided once for the
     * attack, so that the order of the victims changes no result. */
    bool can_suspend;
} StatusEffectHit;

/* Whether a hit with `stats` can apply any effect. */
static inline bool status_effects_are_applied_by(const TowerStats *stats) {
    int32_t any_duration = stats->values[STAT_STUN_TIME];
#pragma GCC unroll STATUS_EFFECT_KIND_COUNT
    for (int kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++)
        any_duration |= stats->values[STATUS_EFFECT_INFO[kind].duration_stat];
    return any_duration;
}

/* Describes an attack at `tick` on `victim_count` enemies by the tower with `stats`. */
StatusEffectHit status_effects_make_hit(const StatusEffectContext *context, const TowerStats *stats,
                                        int32_t tower_id, int32_t victim_count, int32_t tick);

/* Applies `hit` to the `effects` of an enemy of `kind`, whose `resistance_percent`, below 100,
 * scales the damaging effects. */
void status_effects_apply(StatusEffects *effects, StatusEffectContext *context,
                          const StatusEffectHit *hit, const EnemyKind *kind,
                          int32_t resistance_percent);

/* Adapts inherited effects to a child that is a boss when its parent was not, or the reverse. */
void status_effects_toggle_boss(StatusEffects *effects, StatusEffectContext *context);

/* What one damaging effect deals in one tick. */
typedef struct {
    int32_t damage, tower_id;
} EffectDamage;

/* Writes one tick of each damaging effect to `damages`, then replaces each effect that ends at
 * `tick` by the strongest suspended one. */
void status_effects_update(StatusEffects *effects, StatusEffectContext *context, int32_t tick,
                           EffectDamage damages[static DAMAGING_EFFECT_COUNT]);

static inline bool status_effects_has(const StatusEffects *effects, StatusEffectKind kind) {
    return effects->active_mask >> kind & 1;
}

/* Returns the strength with which `kind` acts now, or 0. */
static inline int32_t status_effects_get_strength(const StatusEffects *effects,
                                                  StatusEffectKind kind) {
    int32_t strength = effects->timers[kind].strength;
    return STATUS_EFFECT_INFO[kind].is_halved_on_boss ? strength >> effects->is_boss : strength;
}

/* Whether any timer is running. */
static inline bool status_effects_are_active(const StatusEffects *effects) {
    return effects->active_mask || effects->stun_immunity_last_tick;
}

/* Returns `speed` after slow and stun. */
static inline Fixed status_effects_scale_speed(const StatusEffects *effects, Fixed speed) {
    if (effects->stun_last_tick) return 0;
    return speed - speed * status_effects_get_strength(effects, STATUS_EFFECT_SLOW) / 100;
}

/* Returns the first tick that needs status_effects_update(), or `latest` if that is earlier. */
static inline int32_t status_effects_get_update_tick(const StatusEffects *effects, int32_t tick,
                                                     int32_t latest) {
    int32_t next = latest;
    for (uint32_t mask = effects->active_mask; mask; mask &= mask - 1) {
        int kind = __builtin_ctz(mask);
        next = min32(next, STATUS_EFFECT_INFO[kind].deals_damage ? tick
                                                                 : effects->timers[kind].last_tick);
    }
    if (effects->stun_last_tick) next = min32(next, effects->stun_last_tick);
    if (effects->stun_immunity_last_tick) next = min32(next, effects->stun_immunity_last_tick);
    return next;
}
