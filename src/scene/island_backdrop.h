/* Decoration around an island: clouds, distant islets and ambient particles. It has no state, since
 * every position is a function of the draw list's clock. */
#pragma once

#include "art/world/diorama.h"
#include "scene/model_cache.h"

/* Draws nothing in high contrast, and no particles at the lowest quality. */
void island_backdrop_draw(const Diorama *diorama, ModelCache *models, DrawList *list);
