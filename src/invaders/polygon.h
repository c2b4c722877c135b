/* Exact intersection tests in fixed point. Touching counts as intersecting. */
#pragma once

#include "base/fixed.h"

constexpr int32_t POLYGON_POINTS_MAX = 44;

/* A simple polygon, wound clockwise on the screen. */
typedef struct {
    Point points[POLYGON_POINTS_MAX];
    int32_t count;
} Polygon;

/* Whether any part of the segment is inside `polygon` or on its boundary. */
bool polygon_intersects_segment(const Polygon *polygon, Point from, Point to);

/* Whether `a` overlaps `b` translated by `offset`. */
bool polygon_intersects_polygon(const Polygon *a, const Polygon *b, Point offset);

/* Returns 1 if `point` is right of the line from `a` to `b`, -1 if left, and 0 if on it. */
int32_t point_get_side(Point a, Point b, Point point);

/* Whether `a` and `b` differ by at most `max_dx` and `max_dy` whole pixels. */
static inline bool point_is_within(Point a, Point b, int32_t max_dx, int32_t max_dy) {
    Point delta = point_subtract(a, b);
    return delta.x <= max_dx * FIXED_ONE && -delta.x <= max_dx * FIXED_ONE &&
           delta.y <= max_dy * FIXED_ONE && -delta.y <= max_dy * FIXED_ONE;
}
