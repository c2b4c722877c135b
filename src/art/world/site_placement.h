/* Finds space for a gate behind each entry and a keep behind each exit. */
#pragma once

#include "art/world/diorama.h"
#include "art/world/terrain_plan.h"

/* Fills the `gates` and `keeps` of `diorama`, and reserves their cells in `plan`. */
void site_placement_place_buildings(TerrainPlan *plan, Diorama *diorama);
