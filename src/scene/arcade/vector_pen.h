/* Adds glowing lines and filled shapes to a VectorList. */
#pragma once

#include "invaders/hulls.h"
#include "scene/vector_list.h"

static inline Vec2 vec2_from_point(Point point) {
    return (Vec2){fixed_to_float(point.x), fixed_to_float(point.y)};
}

/* Returns `origin + direction * scale`. */
static inline Vec2 vec2_add_scaled(Vec2 origin, Vec2 direction, float scale) {
    return (Vec2){origin.x + direction.x * scale, origin.y + direction.y * scale};
}

/* A point given to a pen is drawn at `origin + point * scale`, in field pixels. An `alpha`
 * parameter multiplies the pen's. */
typedef struct {
    VectorList *list;
    Vec2 origin, scale;
    Color color;
    float alpha;
    float core_radius, halo_radius; /* In field pixels, whatever the scale. */
} VectorPen;

void vector_pen_draw_line(const VectorPen *pen, Vec2 start, Vec2 end);

/* Draws a line that fades out toward `tail`. */
void vector_pen_draw_tapered_line(const VectorPen *pen, Vec2 tail, Vec2 head);

/* Draws a halo without a core. */
void vector_pen_draw_glow(const VectorPen *pen, Vec2 center, float radius, float alpha);

/* Draws `turns` of a circle about the origin, clockwise from its top. */
void vector_pen_draw_arc(const VectorPen *pen, float radius, float turns);

void vector_pen_draw_polygon(const VectorPen *pen, const Polygon *polygon);

/* `polygon` is simple, may be concave, and has the winding of a hull's outline. */
void vector_pen_fill_polygon(const VectorPen *pen, const Polygon *polygon, float alpha);

/* A path is a series of x, y pairs. These values start another stroke, and end the path. */
constexpr int8_t VECTOR_PATH_MOVE = 126;
constexpr int8_t VECTOR_PATH_END = 127;

/* Draws `path` and its reflection in x = 0. Every stroke has at least two points. */
void vector_pen_draw_mirrored_path(const VectorPen *pen, const int8_t *path);
