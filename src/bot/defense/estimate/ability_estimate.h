/* Estimates the damage that the abilities of upgraded towers add, if each is cast whenever it is
 * ready. */
#pragma once

#include "bot/defense/estimate/damage_estimate.h"

/* What all the strikes of one cast do to one enemy. */
typedef struct {
    float damage;
    float gained_seconds; /* The time under the towers' fire that their other effects are worth. */
} StrikeEstimate;

/* Estimates the strikes of `ability` on an enemy like `layer` that stays in the zone. */
StrikeEstimate ability_estimate_strikes(const Ability *ability, const Mechanics *mechanics,
                                        const ThreatClass *threat_class, const ThreatLayer *layer);

/* Sets `damage` to the gain from every ability that the ranks of `lineup` grant. `attack_damage` is
 * what the attacks of `lineup` deal. Both are indexed like ThreatModel.layers. Returns its work. */
int32_t ability_estimate_compute(const Battlefield *field, Lineup lineup,
                                 const float *attack_damage, float *damage);
