/* Noise that depends only on position, so editing one cell of a map does not change the rest. */
#pragma once

#include <stdint.h>

/* Returns a value in [0, 1) that is uncorrelated between cells and between seeds. */
float noise_hash_cell(int32_t x, int32_t y, int32_t seed);

/* Returns value noise in [0, 1), which varies smoothly over about `wavelength` cells. */
float noise_sample(float x, float y, float wavelength, int32_t seed);
