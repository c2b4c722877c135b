/* The castle that the player defends. */
#pragma once

#include "art/rigid_model.h"
#include "art/world/theme.h"

/* Intact, damaged, burning and destroyed. */
constexpr int32_t KEEP_DAMAGE_LEVEL_COUNT = 4;

/* To the top of its flag, in cells. */
constexpr float KEEP_HEIGHT = 3.45f;

/* Overwrites `keep`, which the caller frees with rigid_model_free(). Its door faces +Z, and its
 * `muzzle` is the source of smoke from `damage_level` 2 up. */
void keep_model_build(RigidModel *keep, const Theme *theme, int32_t damage_level);
