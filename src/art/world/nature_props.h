/* Small plants, rocks and clouds. Each prop stands on the local origin, faces +Z and fits in one
 * cell, unless stated otherwise. Lengths are in cells. */
#pragma once

#include "art/world/scenery_builder.h"

void prop_add_grass_tuft(SceneryBuilder *builder, Color color, float height);
void prop_add_flower(SceneryBuilder *builder, Color color);

/* A floe or a crust in a theme with snow or lava. */
void prop_add_lily_pad(SceneryBuilder *builder);

void prop_add_crops(SceneryBuilder *builder);
void prop_add_rock(SceneryBuilder *builder, Color color, float radius, float height);

/* A rock capped with turf. */
void prop_add_grassy_rock(SceneryBuilder *builder, float radius, float height);

/* Tapers from the height `top` down to a point at `bottom`. */
void prop_add_hanging_rock(SceneryBuilder *builder, float radius, float top, float bottom);

/* A row of at least two puffs along X, about 4 cells long. */
void prop_add_cloud(SceneryBuilder *builder, int32_t puff_count, int side_count);
