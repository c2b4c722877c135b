/* What the scene needs of the resolved stats of a tower or the hero, over both of its attacks. */
#pragma once

#include "defense/defense.h"

typedef struct {
    float range; /* The longest, in cells. */
    bool hits_ground, hits_air, detects;
    bool is_boosted; /* An aura or a zone changes one of its stats. Height does not count. */
} TowerSummary;

TowerSummary tower_summary_make(const Defense *game, const Tower *tower);
