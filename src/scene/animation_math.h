/* Interpolation, oscillation and vector helpers for animation. A turn is 2 * pi radians. */
#pragma once

#include "art/vector.h"
#include "base/float_math.h"

/* An age at which every animation has ended. It initializes timers that have never started. */
constexpr float INACTIVE_AGE_SECONDS = 100;

/* Returns `a` at t = 0 and `b` at t = 1. */
static inline float float_lerp(float a, float b, float t) {
    return a + (b - a) * t;
}

/* Returns the fractional part, from 0 to 1 for negative values too. */
static inline float float_fract(float value) {
    return value - floorf(value);
}

/* Returns sin(2 * pi * turns), accurate to 0.001. */
static inline float sin_turns(float turns) {
    return fast_sin_pi(1 - 2 * float_fract(turns));
}

/* Returns 1 at an `age` of 0, falling quadratically to 0 at `duration` and beyond. */
static inline float fade_out(float age, float duration) {
    float remaining = float_clamp(1 - age / duration, 0, 1);
    return remaining * remaining;
}

/* Maps 0..1 to 0..1, quickly at first and slowing to a stop. */
static inline float ease_out_cubic(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/* Returns the interpolation factor for exponential smoothing over `seconds`, at `rate` per second.
 * The smoothed motion is independent of the frame rate. */
static inline float smoothing_factor(float seconds, float rate) {
    return 1 - expf(-seconds * rate);
}

/* Returns the shortest rotation from angle `from` to angle `to`, from -pi to pi radians. */
static inline float angle_difference(float from, float to) {
    return (float_fract((to - from) / TAU + 0.5f) - 0.5f) * TAU;
}

/* Hashes `index` to a number from 0 to 1. Different values of `stream` are uncorrelated. */
static inline float hash_to_unit_float(int32_t index, uint32_t stream) {
    uint32_t bits = ((uint32_t)index + stream * 7919u + 1) * 0x9E3779B1u;
    return (float)(int32_t)((bits ^ bits >> 15) * 0x85EBCA6Bu >> 8) / 0x1000000;
}

static inline Vec3 vec3_add_y(Vec3 point, float offset) {
    return (Vec3){point.x, point.y + offset, point.z};
}

/* Returns `origin + direction * scale`. */
static inline Vec3 vec3_add_scaled(Vec3 origin, Vec3 direction, float scale) {
    return vec3_add(origin, vec3_scale(direction, scale));
}

/* Returns +Z rotated by `turns` about +Y. */
static inline Vec3 vec3_from_yaw_turns(float turns) {
    return (Vec3){sin_turns(turns), 0, sin_turns(turns + 0.25f)};
}
