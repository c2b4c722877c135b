/* Trees, the plants and crystals that replace them in some themes, and bushes. Each stands on the
 * local origin. */
#pragma once

#include "art/world/scenery_builder.h"

/* About 1 cell high and 0.6 wide. */
void prop_add_tree(SceneryBuilder *builder, TreeType type);

/* A rock in a theme with lava. */
void prop_add_bush(SceneryBuilder *builder);
