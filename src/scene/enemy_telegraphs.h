/* Announces the trigger that an enemy is about to fire: a ring that closes on it as the warning
 * runs out, an icon for each action, and the area in which it will disable towers. All of it
 * follows the game's clock, so it stands still during a pause. */
#pragma once

#include "scene/enemy_body.h"

/* Draws nothing unless the enemy has a warned trigger. */
void enemy_telegraphs_draw(const SceneContext *context, const EnemyBody *body);
