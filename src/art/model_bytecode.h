/* Built-in models as data: a constant array of instructions for a MeshBuilder. The macros in
 * models/model_macros.h write the instructions, and document their arguments. */
#pragma once

#include "art/palette.h"
#include "art/rigid_model.h"

/* An instruction is one word, with the opcode in its low bits and the number of arguments above
 * them, followed by one word for each argument. */
typedef int16_t ModelWord;

constexpr int MODEL_OPCODE_BITS = 6;
constexpr int MODEL_ARGUMENTS_MAX = 48;

typedef enum {
    MODEL_OP_END,
    /* These begin a block, which extends to the matching MODEL_OP_END. */
    MODEL_OP_WHEN,
    MODEL_OP_AT,
    MODEL_OP_RING,
    MODEL_OP_MIRROR,
    MODEL_OP_REPEAT,
    MODEL_OP_PART,
    /* These change the builder's state. */
    MODEL_OP_MOVE,
    MODEL_OP_ROTATE,
    MODEL_OP_SCALE,
    MODEL_OP_GROW,
    MODEL_OP_MATERIAL,
    MODEL_OP_PATTERN,
    MODEL_OP_SHADING,
    MODEL_OP_MUZZLE,
    /* These add a shape. */
    MODEL_OP_LATHE,
    MODEL_OP_EXTRUSION,
    MODEL_OP_ROD,
    MODEL_OP_BOX,
    MODEL_OP_ROOF,
    MODEL_OP_CYLINDER,
    MODEL_OP_SPHERE,
    MODEL_OP_TORUS,
} ModelOpcode;

/* A color argument: an entry of the palette, or one of three shades of the model's main color. */
#define PALETTE_INDEX(name, value) PALETTE_INDEX_##name,
typedef enum {
    PALETTE(PALETTE_INDEX) PALETTE_INDEX_DARK,
    PALETTE_INDEX_MAIN,
    PALETTE_INDEX_PALE
} PaletteIndex;

/* Runs `bytecode` up to its final MODEL_OP_END, appending to `model`, whose `color` must be set.
 * The ranks, each from 0 to 3, select the MODEL_OP_WHEN blocks that run. Shapes outside any
 * MODEL_OP_PART block go to part 0. */
void model_bytecode_run(RigidModel *model, const ModelWord *bytecode, int32_t first_rank,
                        int32_t second_rank);
