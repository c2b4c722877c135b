#include "art/world/noise.h"

#include <math.h>

float noise_hash_cell(int32_t x, int32_t y, int32_t seed) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    bits += (uint32_t)seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (float)(bits >> 8) / (1 << 24);
}

static float interpolate_smoothly(float from, float to, float t) {
    return from + (to - from) * t * t * (3 - 2 * t);
}

float noise_sample(float x, float y, float wavelength, int32_t seed) {
    float u = x / wavelength, v = y / wavelength;
    int32_t column = (int32_t)floorf(u), row = (int32_t)floorf(v);
    float x_fraction = u - (float)column, row_values[2];
    for (int32_t i = 0; i < 2; i++)
        row_values[i] =
            interpolate_smoothly(noise_hash_cell(column, row + i, seed),
                                 noise_hash_cell(column + 1, row + i, seed), x_fraction);
    return interpolate_smoothly(row_values[0], row_values[1], v - (float)row);
}
