/* 16.16 fixed point. The simulations use no other fractions, so every compiler gives the same
 * results. */
#pragma once

#include <stdint.h>

typedef int32_t Fixed;

constexpr Fixed FIXED_ONE = 65536;
constexpr Fixed FIXED_HALF = FIXED_ONE / 2;

typedef struct {
    Fixed x, y;
} Point;

static inline Fixed fixed_from_int(int32_t value) {
    return value * FIXED_ONE;
}

static inline int32_t fixed_floor(Fixed value) {
    return value >> 16;
}

static inline int32_t fixed_round(Fixed value) {
    return (value + FIXED_HALF) >> 16;
}

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)(((int64_t)a * b) >> 16);
}

/* Not for the simulations. */
static inline float fixed_to_float(Fixed value) {
    return (float)value / FIXED_ONE;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

/* In 32.32 fixed point, like the result of fixed_square(). */
static inline int64_t point_distance_squared(Point a, Point b) {
    int64_t dx = (int64_t)a.x - b.x, dy = (int64_t)a.y - b.y;
    return dx * dx + dy * dy;
}

static inline int64_t fixed_square(Fixed value) {
    return (int64_t)value * value;
}

/* Returns the square root of a nonnegative 32.32 number, rounded down. */
Fixed fixed_sqrt(int64_t squared);

/* The Euclidean distance, rounded down. */
Fixed point_distance(Point a, Point b);

/* Returns the unit vector from `from` to `to`, or (1, 0) if they are equal. */
Point point_direction(Point from, Point to);

/* Returns `from` moved by `step` toward `to`, but not past it. `distance` is point_distance(from,
 * to). */
Point point_move_toward(Point from, Point to, Fixed step, Fixed distance);
