/* The island's surface, as a stack of slabs: soil, water, sand, road with mud, and turf at each
 * level. */
#pragma once

#include "art/world/scenery_builder.h"

constexpr int32_t GROUND_LAYER_COUNT = 4 + TERRAIN_LEVEL_COUNT;

/* Creates the builder's fields from its plan. Runs once, before every other pass. */
void ground_compute_fields(SceneryBuilder *builder);

/* Adds the rows of the current batch for `layer`, which is below GROUND_LAYER_COUNT. Layers must be
 * built in order, each with all its batches in order. */
void ground_build_layer(SceneryBuilder *builder, int32_t layer);
