/* Estimates the danger that the coming waves pose to a defense, fast enough to compare hundreds of
 * purchases. A trial evaluates again only the towers that it affects. */
#pragma once

#include "bot/defense/estimate/damage_estimate.h"

constexpr int32_t NO_TOWER = -1;

/* What a defense earns in the first wave, beyond the enemies' own bounties. */
typedef struct {
    float cash, lives;
} WaveIncome;

typedef struct {
    float by_layer[THREAT_LAYERS_MAX];
} LayerDamage;

/* A zeroed DefenseEvaluator is ready. */
typedef struct {
    const ThreatModel *threats; /* Borrowed. */
    SampledRoutes routes;       /* Its `work` accumulates all of the evaluator's. */
    /* The towers that affect combat, then the hero if it is placed. */
    EvaluatedTower *towers;
    int32_t tower_count;
    int32_t hero_index;    /* Or NO_TOWER. */
    RouteEffects *effects; /* By class of threat. */
    LayerDamage attack_damage, ability_damage;
    double danger; /* It has no unit, and falls with the square of the damage. */
    WaveIncome income;

    LayerDamage *tower_damages;
    double threat_loads[THREATS_MAX], min_danger_change;
    EvaluatedTower *trial_towers;
    RouteEffects *trial_effects;
    const EvaluatedTower **lineup;
    int32_t tower_capacity, class_capacity;
} DefenseEvaluator;

typedef struct {
    /* The relative change of the defense's strength, which is proportional to its damage. It is 0
     * if the change is within rounding error. */
    float gain;
    WaveIncome income_gain;
} TrialResult;

/* Evaluates the towers of `game`. It and `threats` must not change until the next update. */
void evaluator_update(DefenseEvaluator *evaluator, const ThreatModel *threats, const Defense *game);
void evaluator_free(DefenseEvaluator *evaluator);

/* Evaluates the defense without `towers[removed]` and with `added`, and leaves the evaluation
 * unchanged. `removed` may be NO_TOWER, and `added` may be nullptr. */
TrialResult evaluator_try_replacement(DefenseEvaluator *evaluator, int32_t removed,
                                      const TowerSpec *added);

/* Returns the gain, as in TrialResult, if the danger became `danger`. */
float evaluator_get_gain(const DefenseEvaluator *evaluator, double danger);

/* Sets `weights` to the relative danger of each class of threat. */
void evaluator_get_class_weights(const DefenseEvaluator *evaluator,
                                 float weights[THREAT_CLASSES_MAX]);

/* Returns the work since the last call. */
int64_t evaluator_take_work(DefenseEvaluator *evaluator);
