/* The colors that all built-in art shares. None is pure black or a neutral gray. */
#pragma once

#include "art/mesh.h"

// clang-format off
#define PALETTE(X) \
    X(WHITE, 0xFBF8F2) X(CREAM, 0xF7E6C4) X(SAND, 0xE9C58C) X(STONE, 0xB9B7C2) \
    X(SLATE, 0x7C8199) X(STEEL, 0xC3D0E0) X(IRON, 0x505874) X(INK, 0x2B2940) \
    X(PINE, 0xDB9F5E) X(WOOD, 0xB06C3E) X(BARK, 0x77472F) X(BRICK, 0xCB6A48) \
    X(GOLD, 0xFFC83A) X(BRASS, 0xE0A03A) X(COPPER, 0xDC7C48) X(RED, 0xE8443F) \
    X(WINE, 0x9E2B45) X(ORANGE, 0xFF8A2B) X(YELLOW, 0xFFDD55) X(LIME, 0xA6D649) \
    X(LEAF, 0x54B649) X(FOREST, 0x24855A) X(TEAL, 0x22B5A8) X(MINT, 0xA9F0DA) \
    X(ICE, 0xC4EEFF) X(SKY, 0x62C2F7) X(BLUE, 0x3381E6) X(NAVY, 0x2E4390) \
    X(VIOLET, 0x8656D8) X(LILAC, 0xC9A8FA) X(PINK, 0xFF8FB8) X(BLUSH, 0xFFCFE0)
// clang-format on

#define PALETTE_COLOR(name, value) COLOR_##name = (value),
enum { PALETTE(PALETTE_COLOR) };

/* Interpolates each sRGB channel. `t` may lie outside 0 to 1; the channels are clamped. */
Color color_mix(Color a, Color b, float t);

/* A `brightness` below 1 moves `color` toward a cool, saturated dark; above 1, toward warm white.
 */
Color color_shade(Color color, float brightness);
