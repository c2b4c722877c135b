/* Shows the traits, status effects, aura and health of an enemy that is drawn in full detail. Each
 * has a shape of its own, so none depends on color. docs/graphics.md lists them. */
#pragma once

#include "scene/enemy_body.h"

/* Returns the MeshInstance.tint of the model of `enemy`. */
Rgba enemy_markers_get_tint(const EnemySnapshot *enemy);

void enemy_markers_draw(const SceneContext *context, const EnemyBody *body);
