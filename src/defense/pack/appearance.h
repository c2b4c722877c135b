/* How a tower, a hero or an enemy looks and sounds. The simulation reads none of it. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *model, *shot, *sound; /* Names of built-in assets. An enemy's `shot` is nullptr. */
    int32_t color;                    /* 0xRRGGBB to replace the model's main color, or -1. */
    int32_t scale_percent;
} Appearance;
