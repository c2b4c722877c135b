/* Draws abilities. A zone is drawn from the game's state on the game's clock, so it stands still
 * during a pause and is complete after a rewind. A strike starts with its event and runs in real
 * time.
 *
 * Memory: the strikes are a fixed array. One that does not fit is not shown. */
#pragma once

#include "scene/ability_animation.h"

constexpr int32_t STRIKE_VIEWS_MAX = 24;

/* A zeroed AbilityViews is empty. */
typedef struct {
    AbilityAnimation strikes[STRIKE_VIEWS_MAX];
    int32_t strike_count;
    int32_t sprite_count; /* Of the animations in the latest frame. */
} AbilityViews;

/* Starts the strike `animation`, whose density must be 0 for the next frame to set it. Returns
 * false, and does nothing, if the array is full or the same zone has just struck. */
bool ability_views_add_strike(AbilityViews *views, const AbilityAnimation *animation);

/* Ages every strike, and removes those that have ended. */
void ability_views_advance(AbilityViews *views, float seconds);

/* The animations take at most `sprite_budget` sprites. The outlines of zones are not counted. */
void ability_views_draw(AbilityViews *views, const SceneContext *context, int32_t sprite_budget);
