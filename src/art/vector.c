#include "art/vector.h"

Vec3 vec3_combine(const Vec3 axes[3], Vec3 weights) {
    return vec3_add(vec3_add(vec3_scale(axes[0], weights.x), vec3_scale(axes[1], weights.y)),
                    vec3_scale(axes[2], weights.z));
}

static void extend_range(float *minimum, float *maximum, float value) {
    if (value < *minimum) *minimum = value;
    if (value > *maximum) *maximum = value;
}

void bounds_add_point(Vec3 *minimum, Vec3 *maximum, const Vec3 *point) {
    extend_range(&minimum->x, &maximum->x, point->x);
    extend_range(&minimum->y, &maximum->y, point->y);
    extend_range(&minimum->z, &maximum->z, point->z);
}

void matrix_set_row(float matrix[16], int row, const Vec3 *axis, float scale, const Vec3 *origin) {
    Vec3 scaled = vec3_scale(*axis, scale);
    matrix[row] = scaled.x;
    matrix[4 + row] = scaled.y;
    matrix[8 + row] = scaled.z;
    matrix[12 + row] = -vec3_dot(scaled, *origin);
}
