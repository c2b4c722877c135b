/* Chooses and adds the props of each cell. */
#pragma once

#include "art/world/scenery_builder.h"

/* Decorates the rows of the current batch; batch 0 also adds the gates. Runs after
 * ground_compute_fields(), and before the ground layers, which show the contact shadows. */
void prop_placement_add_props(SceneryBuilder *builder);
