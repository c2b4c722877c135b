#include "invaders/polygon.h"

#include "base/integer_math.h"

int32_t point_get_side(Point a, Point b, Point point) {
    Point line = point_subtract(b, a), offset = point_subtract(point, a);
    return clamp32((int64_t)line.x * offset.y - (int64_t)line.y * offset.x, -1, 1);
}

static bool ranges_overlap(Fixed a, Fixed b, Fixed c, Fixed d) {
    return max32(a, b) >= min32(c, d) && max32(c, d) >= min32(a, b);
}

static bool segments_intersect(Point a, Point b, Point c, Point d) {
    return ranges_overlap(a.x, b.x, c.x, d.x) && ranges_overlap(a.y, b.y, c.y, d.y) &&
           point_get_side(a, b, c) * point_get_side(a, b, d) <= 0 &&
           point_get_side(c, d, a) * point_get_side(c, d, b) <= 0;
}

bool polygon_intersects_segment(const Polygon *polygon, Point from, Point to) {
    /* A segment that intersects no edge is inside if a ray from `from` crosses an odd number. */
    bool inside = false;
    for (int32_t i = 0, previous = polygon->count - 1; i < polygon->count; previous = i++) {
        Point a = polygon->points[previous], b = polygon->points[i];
        if (segments_intersect(a, b, from, to)) return true;
        if ((a.y > from.y) != (b.y > from.y) && (point_get_side(a, b, from) > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

bool polygon_intersects_polygon(const Polygon *a, const Polygon *b, Point offset) {
    for (int32_t i = 0; i < b->count; i++)
        if (polygon_intersects_segment(a, point_add(b->points[i], offset),
                                       point_add(b->points[(i + 1) % b->count], offset)))
            return true;
    Point corner = point_subtract(a->points[0], offset);
    return polygon_intersects_segment(b, corner, corner);
}
