/* The 2D frame of Invaders as plain data: glowing lines and triangles over a star field. Positions
 * are in field pixels, with y down. */
#pragma once

#include "art/vector.h"
#include "scene/rgba.h"

/* The `taper` that marks a triangle. */
constexpr float VECTOR_TAPER_TRIANGLE = -1;

/* A line from `a` to `b`, or a triangle. A vertex attribute layout: see render/vertex_buffer.c. */
typedef struct {
    Vec2 a, b;
    union {
        Vec2 c; /* Of a triangle. */
        struct {
            float core_radius, halo_radius; /* Of a line. */
        };
    };
    Rgba color;
    float taper; /* How much a line fades toward `a`, from 0 to 1; or VECTOR_TAPER_TRIANGLE. */
} VectorPrimitive;

typedef struct {
    Color space, near_nebula, far_nebula, horizon;
} SpaceColors;

/* Its creator frees `items`. */
typedef struct {
    VectorPrimitive *items;
    int32_t count, capacity;
    Vec2 clip_scale, clip_offset; /* A position in clip space is `position * scale + offset`. */
    SpaceColors colors;
    float scroll;         /* How far the stars have moved, in seconds at their normal speed. */
    float warp;           /* From 0 to 1: stretches the stars into streaks. */
    float flash;          /* From 0 to 1: brightens the background. */
    float glow_intensity; /* From 0 to 1: of halos and of the background. */
} VectorList;
