/* The outlines of the objects in Invaders. Collision and rendering both use them, so what is hit is
 * exactly what is drawn. */
#pragma once

#include "invaders/polygon.h"

typedef enum {
    HULL_SQUID,
    HULL_CRAB,
    HULL_HUMANOID,
    HULL_SAUCER,
    HULL_SHIP,
    HULL_CAPSULE,
    HULL_COUNT
} Hull;

/* The hulls below this value are the aliens of the formation. */
constexpr int32_t ALIEN_KIND_COUNT = HULL_SAUCER;

/* Limbs animate from pose 0 to this pose and back. */
constexpr int32_t POSE_MAX = 64;

/* No point is more than this many pixels from its hull's center, in x or in y. */
constexpr int32_t HULL_MAX_EXTENT = 28;

/* Writes the outline in `pose`, centered on (0, 0) and symmetric about x = 0. */
void hull_get_outline(Hull hull, int32_t pose, Polygon *outline);

/* Returns how far the hull extends below its center, over all poses. */
Fixed hull_get_bottom_extent(Hull hull);
