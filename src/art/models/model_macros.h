/* Macros that write a model as bytecode. Lengths are in hundredths of a cell, angles in degrees,
 * and sizes in percent. Arguments in [brackets] are optional. The shapes are those of
 * mesh_shapes.h. Models are formatted by hand, with one line for each feature. */
#pragma once

#include "art/mesh_builder.h"
#include "art/model_bytecode.h"

#define INSTRUCTION(opcode, ...)                                                                   \
    (ModelWord)(MODEL_OP_##opcode | sizeof((int[]){__VA_ARGS__}) / sizeof(int)                     \
                                        << MODEL_OPCODE_BITS),                                     \
        __VA_ARGS__
#define MODEL(name, ...) static const ModelWord name[] = {__VA_ARGS__, MODEL_OP_END}

/* Conditions on the ranks of the two branches: at least `rank`. Each is a mask with one bit for
 * each pair of ranks, so they combine with &, | and ~. */
#define FIRST(rank) (0xFFFF << 4 * (rank))
#define SECOND(rank) (0x1111 * (0xF << (rank) & 0xF))
/* An enemy has no ranks, so the first rank selects its level of detail. */
#define LOW_DETAIL FIRST(1)
#define FULL_DETAIL (~LOW_DETAIL)
/* A boss's phase, from 1 to 3, is its second rank plus 1: at least `phase`, or exactly. */
#define PHASE(phase) SECOND((phase) - 1)
#define ONLY_PHASE(phase) (PHASE(phase) & ~SECOND(phase))
/* A hero's level is at least `level`: see hero_level_to_ranks(). */
#define LEVEL(level) (0xFFFF << ((level) - 1))

/* Blocks. All but WHEN restore the builder's state afterward. */
#define WHEN(condition, ...) INSTRUCTION(WHEN, (ModelWord)(condition)), __VA_ARGS__, MODEL_OP_END
#define AT(x, y, z, ...) INSTRUCTION(AT, x, y, z), __VA_ARGS__, MODEL_OP_END
#define GROUP(...) AT(0, 0, 0, __VA_ARGS__)
#define RING(count, ...) INSTRUCTION(RING, count), __VA_ARGS__, MODEL_OP_END
#define MIRROR(...) MODEL_OP_MIRROR, __VA_ARGS__, MODEL_OP_END
/* Each iteration continues from the state that the previous one left. */
#define REPEAT(count, ...) INSTRUCTION(REPEAT, count), __VA_ARGS__, MODEL_OP_END
#define ROTATED(axis, degrees, ...) GROUP(ROTATE(axis, degrees), __VA_ARGS__)
#define CORNERS(...) ROTATED(Y, 45, RING(4, __VA_ARGS__))
/* Inside these, shapes extend along +Z or +X instead of +Y. */
#define FORWARD(x, y, z, ...) AT(x, y, z, ROTATE(X, 90), __VA_ARGS__)
#define SIDEWAYS(x, y, z, ...) AT(x, y, z, ROTATE(Z, -90), __VA_ARGS__)
/* Inside these, an outline lies flat with its y along +Z, or stands with its x along +Z. */
#define FLAT(x, y, z, ...) FORWARD(x, y, z, __VA_ARGS__)
#define LENGTHWISE(x, y, z, ...) AT(x, y, z, ROTATE(Y, -90), __VA_ARGS__)

/* Moving parts, with their pivot at the local origin. See PartMotion; `amplitude` and `frequency`
 * are in hundredths. */
#define PART(motion, axis, amplitude, frequency, ...)                                              \
    INSTRUCTION(PART, MOTION_##motion, AXIS_##axis, amplitude, frequency), __VA_ARGS__, MODEL_OP_END
#define AIMING(...) PART(AIM, Y, 0, 0, __VA_ARGS__)
/* A barrel that extends along local +Y. */
#define RECOILING(amplitude, ...) PART(RECOIL, Y, amplitude, 0, __VA_ARGS__)
#define MUZZLE(x, y, z) INSTRUCTION(MUZZLE, x, y, z)

/* The builder's state. */
#define MOVE(x, y, z) INSTRUCTION(MOVE, x, y, z)
#define ROTATE(axis, degrees) INSTRUCTION(ROTATE, AXIS_##axis, degrees)
#define SCALE(x, y, z) INSTRUCTION(SCALE, x, y, z)
#define SIZE(percent) SCALE(percent, percent, percent)
/* Scales up by `first` and `second` percent for each rank of the respective branch. */
#define GROW(first, second) INSTRUCTION(GROW, first, second)
#define MATTE(color) INSTRUCTION(MATERIAL, SURFACE_MATTE, PALETTE_INDEX_##color)
#define GLOSSY(color) INSTRUCTION(MATERIAL, SURFACE_GLOSSY, PALETTE_INDEX_##color)
#define GLOWING(color) INSTRUCTION(MATERIAL, SURFACE_GLOWING, PALETTE_INDEX_##color)
#define FOLIAGE(color) INSTRUCTION(MATERIAL, SURFACE_FOLIAGE, PALETTE_INDEX_##color)
#define CLOTH(color) INSTRUCTION(MATERIAL, SURFACE_CLOTH, PALETTE_INDEX_##color)
#define PATTERN(pattern, color) INSTRUCTION(PATTERN, PATTERN_##pattern, PALETTE_INDEX_##color)
#define SMOOTH INSTRUCTION(SHADING, true)
#define FACETED INSTRUCTION(SHADING, false)
#define ROUGH(jitter, color_variation) INSTRUCTION(SHADING, false, jitter, color_variation)

/* x, y, z, width, height, depth, [bevel, percent narrower at the top] */
#define BOX(...) INSTRUCTION(BOX, __VA_ARGS__)
/* x, y, z, width, height, depth */
#define ROOF(...) INSTRUCTION(ROOF, __VA_ARGS__)
/* x, y, z, base radius, top radius, height, sides, [bevel] */
#define CYLINDER(...) INSTRUCTION(CYLINDER, __VA_ARGS__)
/* x, y, z, radius, sides, [percent as high, percent as deep] */
#define SPHERE(...) INSTRUCTION(SPHERE, __VA_ARGS__)
/* x, y, z, radius, thickness, sides */
#define TORUS(...) INSTRUCTION(TORUS, __VA_ARGS__)
/* from x, y, z, to x, y, z, from radius, to radius, sides */
#define ROD(...) INSTRUCTION(ROD, __VA_ARGS__)
/* sides, then pairs of radius and height */
#define LATHE(...) INSTRUCTION(LATHE, __VA_ARGS__)
/* thickness, then pairs of x and y: an upright outline that faces +Z */
#define EXTRUSION(...) INSTRUCTION(EXTRUSION, __VA_ARGS__)
