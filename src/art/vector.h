/* Arithmetic on Vec3. */
#pragma once

#include "art/mesh.h"

#include <math.h>

constexpr float TAU = 6.2831853f;

static inline Vec3 vec3_make(float x, float y, float z) {
    return (Vec3){x, y, z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, float factor) {
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline Vec3 vec3_lerp(Vec3 a, Vec3 b, float t) {
    return vec3_add(a, vec3_scale(vec3_sub(b, a), t));
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 a) {
    return sqrtf(vec3_dot(a, a));
}

/* A zero vector stays zero. */
static inline Vec3 vec3_normalize(Vec3 a) {
    float length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

/* Returns the sum of `axes` scaled by the components of `weights`. */
Vec3 vec3_combine(const Vec3 axes[3], Vec3 weights);

/* Grows an axis-aligned bounding box to contain `point`. */
void bounds_add_point(Vec3 *minimum, Vec3 *maximum, const Vec3 *point);

/* Sets `row` of a column-major `matrix` to give the distance of a point from `origin` along `axis`,
 * multiplied by `scale`. */
void matrix_set_row(float matrix[16], int row, const Vec3 *axis, float scale, const Vec3 *origin);
