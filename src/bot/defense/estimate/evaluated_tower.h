/* An existing or hypothetical tower, or the hero, as the estimates see it. */
#pragma once

#include "bot/defense/estimate/sampled_routes.h"

typedef struct {
    int32_t kind; /* An index into Pack.towers. */
    int32_t ranks[BRANCH_COUNT];
    Cell cell;
} TowerSpec;

typedef struct {
    TowerSpec spec;
    const TowerKind *kind;
    ResolvedStats stats;
    bool has_aura;         /* It changes the stats or the haste of other towers. */
    bool affects_enemies;  /* One of its attacks does, or it is a gate. */
    AbilityMask abilities; /* That its ranks grant. */
    /* Valid for the sampled routes. Empty for an attack that does not fire. */
    AttackReach reach[ATTACK_COUNT][ROUTES_MAX];
    int32_t gate_samples[ROUTES_MAX]; /* The sample that a gate delays, or -1. */
} EvaluatedTower;

/* Existing and hypothetical towers that fight together. The items are borrowed. */
typedef struct {
    const EvaluatedTower **towers;
    int32_t count;
} Lineup;

/* Sets what depends only on `spec`. The tower then needs evaluated_tower_resolve(). */
void evaluated_tower_init(EvaluatedTower *tower, const SampledRoutes *routes, TowerSpec spec);

/* Sets the stats and the reach of `tower` under the auras of `lineup`, whose towers need only be
 * initialized, and under an ability's `boost` unless that is nullptr. */
void evaluated_tower_resolve(EvaluatedTower *tower, SampledRoutes *routes, Lineup lineup,
                             const TowerStats *boost);

/* Whether `source`, which may be nullptr, has an aura that reaches a tower on `cell`. */
bool evaluated_tower_aura_reaches(const EvaluatedTower *source, Cell cell);

/* Whether an attack with `stats` helps other attacks by delaying, weakening or revealing enemies.
 */
bool attack_is_support(const TowerStats *stats);

/* Whether an attack with `stats` leaves any effect on enemies. */
bool attack_affects_enemies(const TowerStats *stats);

static inline TowerSpec tower_spec_make(const Tower *tower) {
    return (TowerSpec){tower->kind, {tower->ranks[0], tower->ranks[1]}, tower->cell};
}

/* Returns the shots per second of an attack of `tower`, with haste. */
static inline float evaluated_tower_get_rate(const EvaluatedTower *tower, AttackIndex attack) {
    return (float)resolved_stats_get_hasted_rate(&tower->stats, attack) / 1000;
}
