#include "scene/arcade/vector_pen.h"

#include "base/memory.h"

#include <string.h>

constexpr int ARC_SEGMENT_COUNT = 32;

static Vec2 transform_point(const VectorPen *pen, Vec2 point) {
    return (Vec2){pen->origin.x + point.x * pen->scale.x, pen->origin.y + point.y * pen->scale.y};
}

/* Adds a line, and returns it for adjustment. */
static VectorPrimitive *add_primitive(const VectorPen *pen, Vec2 a, Vec2 b, float alpha) {
    VectorList *list = pen->list;
    if (list->count == list->capacity) RESERVE(list->items, list->capacity, list->count + 1);
    VectorPrimitive *primitive = &list->items[list->count++];
    *primitive = (VectorPrimitive){.a = transform_point(pen, a),
                                   .b = transform_point(pen, b),
                                   .core_radius = pen->core_radius,
                                   .halo_radius = pen->halo_radius,
                                   .color = rgba_from_color(pen->color, pen->alpha * alpha)};
    return primitive;
}

void vector_pen_draw_line(const VectorPen *pen, Vec2 start, Vec2 end) {
    add_primitive(pen, start, end, 1);
}

void vector_pen_draw_tapered_line(const VectorPen *pen, Vec2 tail, Vec2 head) {
    add_primitive(pen, tail, head, 1)->taper = 1;
}

void vector_pen_draw_glow(const VectorPen *pen, Vec2 center, float radius, float alpha) {
    VectorPrimitive *glow = add_primitive(pen, center, center, alpha);
    glow->core_radius = 0;
    glow->halo_radius = radius;
}

void vector_pen_draw_arc(const VectorPen *pen, float radius, float turns) {
    Vec2 start = {0, -radius};
    for (int i = 1; i <= ARC_SEGMENT_COUNT; i++) {
        float angle = TAU * turns * (float)i / ARC_SEGMENT_COUNT;
        Vec2 end = {radius * sinf(angle), -radius * cosf(angle)};
        vector_pen_draw_line(pen, start, end);
        start = end;
    }
}

void vector_pen_draw_polygon(const VectorPen *pen, const Polygon *polygon) {
    for (int32_t i = 0; i < polygon->count; i++)
        vector_pen_draw_line(pen, vec2_from_point(polygon->points[i]),
                             vec2_from_point(polygon->points[(i + 1) % polygon->count]));
}

static void fill_triangle(const VectorPen *pen, Point a, Point b, Point c, float alpha) {
    VectorPrimitive *triangle = add_primitive(pen, vec2_from_point(a), vec2_from_point(b), alpha);
    triangle->c = transform_point(pen, vec2_from_point(c));
    triangle->taper = VECTOR_TAPER_TRIANGLE;
}

/* Returns whether the corner `a`, `b`, `c` is convex and contains no other point of `polygon`. */
static bool is_ear(const Polygon *polygon, Point a, Point b, Point c) {
    if (point_get_side(a, b, c) < 0) return false;
    for (const Point *point = polygon->points; point < polygon->points + polygon->count; point++)
        if (point_get_side(a, b, *point) > 0 && point_get_side(b, c, *point) > 0 &&
            point_get_side(c, a, *point) >= 0)
            return false;
    return true;
}

/* Triangulates by ear clipping. */
void vector_pen_fill_polygon(const VectorPen *pen, const Polygon *polygon, float alpha) {
    Polygon rest = *polygon;
    for (int32_t i = 0; i < rest.count && rest.count > 2;) {
        Point previous = rest.points[(i + rest.count - 1) % rest.count];
        Point next = rest.points[(i + 1) % rest.count];
        if (!is_ear(&rest, previous, rest.points[i], next)) {
            i++;
            continue;
        }
        fill_triangle(pen, previous, rest.points[i], next, alpha);
        rest.count--;
        memmove(&rest.points[i], &rest.points[i + 1], (size_t)(rest.count - i) * sizeof(Point));
        i = 0;
    }
}

void vector_pen_draw_mirrored_path(const VectorPen *pen, const int8_t *path) {
    for (; path[2] != VECTOR_PATH_END; path += 2) {
        if (path[2] == VECTOR_PATH_MOVE) path += 3;
        Vec2 start = {path[0], path[1]}, end = {path[2], path[3]};
        vector_pen_draw_line(pen, start, end);
        if (path[0] || path[2])
            vector_pen_draw_line(pen, (Vec2){-start.x, start.y}, (Vec2){-end.x, end.y});
    }
}
