/* Finds the enemies that a hit damages: its targets, and the enemies that it reaches by splash,
 * skewer and chain. All are listed, each once, before any takes damage. Splash and skewer also
 * reach hidden enemies, and a chain only if the attack detects. */
#pragma once

#include "defense/damage.h"

/* Once area queries have examined this many enemies and cells in one tick, its remaining hits reach
 * only their targets. This bounds the duration of a tick for any pack. */
constexpr int32_t AREA_QUERY_COST_MAX = 10000000;

/* Lands `hit` on the `target_count` living slots in `targets`, which may be the enemy index's
 * `results`. */
void attack_resolve(Defense *game, const HitInfo *hit, const int32_t *targets,
                    int32_t target_count);
