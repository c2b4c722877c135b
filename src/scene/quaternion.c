#include "scene/quaternion.h"

#include "scene/animation_math.h"

Quat quat_from_axis_angle(Vec3 axis, float radians) {
    float half_turns = radians / (2 * TAU), sine = sin_turns(half_turns);
    return (Quat){axis.x * sine, axis.y * sine, axis.z * sine, sin_turns(half_turns + 0.25f)};
}

Quat quat_from_yaw(float radians) {
    return quat_from_axis_angle((Vec3){0, 1, 0}, radians);
}

Quat quat_multiply(Quat a, Quat b) {
    return (Quat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                  a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                  a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                  a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

Vec3 quat_rotate_vector(Quat rotation, Vec3 vector) {
    Vec3 axis = {rotation.x, rotation.y, rotation.z};
    Vec3 tangent = vec3_add_scaled(vec3_cross(axis, vector), vector, rotation.w);
    return vec3_add_scaled(vector, vec3_cross(axis, tangent), 2);
}
