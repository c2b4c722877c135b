/* The mean damage of one hit, computed with the simulation's damage_rules.h. */
#pragma once

#include "bot/defense/estimate/route_effects.h"

/* Returns the mean hit points that a hit with `stats` removes from `layer` of `threat_class`, after
 * overkill. `effects` is indexed by RouteEffect. Burns and poisons are not included. */
float hit_estimate_get_damage(const Mechanics *mechanics, const ThreatClass *threat_class,
                              const ThreatLayer *layer, const TowerStats *stats,
                              const float *effects);

/* Returns the damage per second to `layer` of the burn or the poison that `stat` names. */
float hit_estimate_get_effect_rate(const ThreatLayer *layer, const TowerStats *stats, Stat stat);
