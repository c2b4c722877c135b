/* Fast float helpers for rendering and sound. The simulations use no floats. */
#pragma once

#include <math.h>

/* Unlike fminf() and fmaxf(), these compile to no call in WebAssembly. */
static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

/* Approximates sin(pi * x) to about 0.001 for x from -1 to 1. It has no branch, so loops vectorize.
 */
static inline float fast_sin_pi(float x) {
    float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

/* Returns `value` modulo `period`, which is never negative for a positive `period`. */
static inline float float_wrap(float value, float period) {
    return value - period * floorf(value / period);
}
