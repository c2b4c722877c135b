#include "base/fixed.h"

Fixed fixed_sqrt(int64_t squared) {
    /* The floating-point root is only an estimate; the integer corrections make the result exact.
     */
    int64_t root = (int64_t)__builtin_sqrt((double)squared);
    while (root * root > squared) root--;
    while ((root + 1) * (root + 1) <= squared) root++;
    return (Fixed)root;
}

Fixed point_distance(Point a, Point b) {
    if (a.x == b.x) return a.y > b.y ? a.y - b.y : b.y - a.y;
    if (a.y == b.y) return a.x > b.x ? a.x - b.x : b.x - a.x;
    return fixed_sqrt(point_distance_squared(a, b));
}

Point point_direction(Point from, Point to) {
    Fixed distance = point_distance(from, to);
    if (distance == 0) return (Point){FIXED_ONE, 0};
    return (Point){(Fixed)((int64_t)(to.x - from.x) * FIXED_ONE / distance),
                   (Fixed)((int64_t)(to.y - from.y) * FIXED_ONE / distance)};
}

Point point_move_toward(Point from, Point to, Fixed step, Fixed distance) {
    if (step >= distance) return to;
    if (from.x == to.x) return (Point){from.x, from.y + (to.y > from.y ? step : -step)};
    if (from.y == to.y) return (Point){from.x + (to.x > from.x ? step : -step), from.y};
    return (Point){from.x + (Fixed)((int64_t)(to.x - from.x) * step / distance),
                   from.y + (Fixed)((int64_t)(to.y - from.y) * step / distance)};
}
