/* The mean status effects that towers sustain on a class of enemies at each sample of its route. */
#pragma once

#include "bot/defense/estimate/evaluated_tower.h"

typedef enum {
    EFFECT_DELAY,    /* The relative time to cross the sample; 1 on plain ground. */
    EFFECT_REVEALED, /* The fraction of the enemies that attacks without detection can target. */
    EFFECT_BRITTLE,  /* These three are mean strengths. */
    EFFECT_EXPOSE,
    EFFECT_SHRED,
    EFFECT_SLOWED, /* These two are the fraction of the time for which the condition holds. */
    EFFECT_STUNNED,
    EFFECT_BURNING, /* These two sum that fraction over the attacks, so they may exceed 1. */
    EFFECT_POISONED,
    EFFECT_COUNT
} RouteEffect;

typedef struct {
    float values[ROUTE_SAMPLES_MAX][EFFECT_COUNT];
} RouteEffects;

/* How one attack covers one class of enemies. */
typedef struct {
    float length;              /* Of the route on which it can target them, in cells. */
    float delayed_length;      /* `length`, scaled by EFFECT_DELAY. */
    float means[EFFECT_COUNT]; /* Over the time that they spend there. */
} Coverage;

/* Fills `effects` for `threat_class` from `lineup`, and returns its work. */
int32_t route_effects_compute(RouteEffects *effects, const SampledRoutes *routes,
                              const ThreatClass *threat_class, Lineup lineup);

/* Returns the coverage of an attack with `stats` that reaches `samples` of `route`. */
Coverage route_effects_measure(const RouteEffects *effects, const SampledRoute *route,
                               const TowerStats *stats, SampleMask samples);

/* Returns the fraction of its speed that an enemy keeps under a slow of `slow_percent`. */
float route_effects_get_speed_factor(int32_t slow_percent, bool is_boss);
