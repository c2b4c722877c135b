/* Adds land outside the map: scenery around a rectangular board, waterfalls, and banks that contain
 * the water. */
#pragma once

#include "art/world/terrain_plan.h"

/* Runs after site_placement_place_buildings(), so that it builds around the sites. */
void terrain_border_generate(TerrainPlan *plan);
