/* One built-in model. Each file of models exports an array of these, which ends with a zeroed
 * element. */
#pragma once

#include "art/model_bytecode.h"

typedef struct {
    const char *name; /* As packs write it. */
    const ModelWord *bytecode;
    Color color;           /* The default main color. */
    uint8_t branch_count;  /* How many of a tower's two branches the bytecode shows. */
    uint8_t hover_percent; /* The height above the ground, in hundredths of a cell. */
    uint8_t phase_index;   /* Which phase of a boss the bytecode builds, from 0. */
} ModelDefinition;
