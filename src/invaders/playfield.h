/* The units and bounds of Invaders. Positions are Fixed pixels with y increasing downward. A speed
 * is in pixels per second, and a velocity in Fixed pixels per tick. */
#pragma once

#include "base/integer_math.h"
#include "invaders/polygon.h"

constexpr int32_t INVADERS_TICKS_PER_SECOND = 60;
constexpr int32_t FIELD_WIDTH = 800;
constexpr int32_t FIELD_HEIGHT = 600;

/* Objects appear and disappear this far outside the field. */
constexpr int32_t FIELD_MARGIN = 40;

/* The ship's center stays at SHIP_Y, and at least SHIP_MARGIN from either side. */
constexpr int32_t SHIP_Y = 560;
constexpr int32_t SHIP_MARGIN = 20;

/* Converts a speed to a velocity. */
#define PER_TICK(speed) ((speed) * FIXED_ONE / INVADERS_TICKS_PER_SECOND)

/* Whether `position` is inside the field or its margin. */
static inline bool playfield_contains(Point position) {
    return point_is_within(position, (Point){FIELD_WIDTH * FIXED_HALF, FIELD_HEIGHT * FIXED_HALF},
                           FIELD_WIDTH / 2 + FIELD_MARGIN, FIELD_HEIGHT / 2 + FIELD_MARGIN);
}

/* Clamps `x` to the range that the ship can reach. */
static inline Fixed playfield_clamp_x(Fixed x) {
    return clamp32(x, fixed_from_int(SHIP_MARGIN), fixed_from_int(FIELD_WIDTH - SHIP_MARGIN));
}
