/* The large building or natural feature that identifies each theme. */
#pragma once

#include "art/world/scenery_builder.h"

/* Stands on the local origin, about 2.2 cells high. A moving part becomes an AnimatedProp of the
 * diorama. */
void prop_add_landmark(SceneryBuilder *builder, LandmarkType type);
