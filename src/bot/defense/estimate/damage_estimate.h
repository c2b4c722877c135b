/* Estimates the damage that one tower deals to each layer of the threats, without simulating. */
#pragma once

#include "bot/defense/estimate/route_effects.h"

/* What a tower's damage depends on, besides the tower. All of it is borrowed. */
typedef struct {
    const ThreatModel *threats;
    SampledRoutes *routes;
    const RouteEffects *effects; /* By class of threat. */
} Battlefield;

/* Sets each item of `damage`, which is indexed like ThreatModel.layers, to what `tower` would deal
 * to that layer if it had no other target. Healing that it prevents counts as damage. Returns its
 * work. */
int32_t damage_estimate_compute(const Battlefield *field, const EvaluatedTower *tower,
                                float *damage);
