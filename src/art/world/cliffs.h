/* The rock under the island: tiers that descend inward, and ledges on its sides. */
#pragma once

#include "art/world/scenery_builder.h"

/* Adds the rock of the rows in the current batch. Runs after ground_compute_fields(). */
void cliffs_add_rocks(SceneryBuilder *builder);
