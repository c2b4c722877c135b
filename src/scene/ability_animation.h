/* Draws one phase of an AbilityStyle. Each sprite is a function of the time and of a hash, so
 * nothing is kept between frames. */
#pragma once

#include "scene/ability_styles.h"
#include "scene/scene_context.h"

typedef struct {
    const AbilityStyle *style;
    AbilityPhase phase;
    Vec3 center;  /* On the ground. */
    float radius; /* In cells. It may exceed the board. */
    Vec3 target;  /* The center of the first enemy that a strike hits. */
    bool has_target;
    float seconds; /* Since the phase began. */
    float alpha;
    float density; /* Scales the number of sprites, from 0 to 1. */
    uint32_t seed;
} AbilityAnimation;

/* Returns whether a circle of `radius` cells reaches every cell of `map` from any of them. */
static inline bool ability_animation_covers_map(const Map *map, float radius) {
    return radius >= hypotf((float)map->width, (float)map->height);
}

/* Adds at most `sprite_limit` sprites, and returns their number. */
int32_t ability_animation_draw(const SceneContext *context, const AbilityAnimation *animation,
                               int32_t sprite_limit);
