/* Colors as the GPU reads them. */
#pragma once

#include "art/mesh.h"

/* sRGB, not premultiplied. */
typedef struct {
    uint8_t r, g, b, a;
} Rgba;

/* Maps 0..1 to 0..255, rounding down. Clamps `value`. */
static inline uint8_t unorm8_from_float(float value) {
    return (uint8_t)(value <= 0 ? 0 : value >= 1 ? 255 : value * 255);
}

/* Clamps `alpha` to 0..1. */
static inline Rgba rgba_from_color(Color color, float alpha) {
    return (Rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                  unorm8_from_float(alpha)};
}
