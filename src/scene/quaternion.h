/* Rotations as unit quaternions. */
#pragma once

#include "art/vector.h"

typedef struct {
    float x, y, z, w;
} Quat;

constexpr Quat QUAT_IDENTITY = {0, 0, 0, 1};

/* `axis` has length 1. The result is accurate to about 0.001. */
Quat quat_from_axis_angle(Vec3 axis, float radians);

/* Returns a rotation about +Y. */
Quat quat_from_yaw(float radians);

/* Returns the rotation about +Y that turns +Z to the horizontal unit vector (x, 0, z). */
static inline Quat quat_from_heading(float x, float z) {
    return (Quat){0, copysignf(sqrtf(fabsf(1 - z) / 2), x), 0, sqrtf(fabsf(1 + z) / 2)};
}

/* Returns the rotation that applies `b` and then `a`. */
Quat quat_multiply(Quat a, Quat b);

Vec3 quat_rotate_vector(Quat rotation, Vec3 vector);
