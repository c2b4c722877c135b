/* What is drawn on and under a tower or the hero: its contact shadow or ripples, whether it is
 * boosted or disabled, and the hero's star, destination and selection. */
#pragma once

#include "scene/scene_context.h"

/* A tower or the hero as it has been drawn in this frame. */
typedef struct {
    const Tower *tower;
    Vec3 base;
    float height; /* In cells. */
    bool is_floating, is_boosted;
} TowerBody;

void tower_markers_draw(const SceneContext *context, const TowerBody *body);
