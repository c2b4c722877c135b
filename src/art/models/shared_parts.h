/* Geometry that several models share. */
#pragma once

#include "art/models/model_macros.h"

// clang-format off
#define ARCH(depth) EXTRUSION(depth, -8,0, 8,0, 8,15, 5,21, 0,23, -5,21, -8,15)

#define DOOR(y, z) AT(0, y, z, \
    MATTE(BARK), ARCH(10), SCALE(130, 115, 100), MATTE(WHITE), ARCH(7))

#define WINDOW(y, z) AT(0, y, z, \
    MATTE(BARK), BOX(0,0,0, 12,15,5), GLOWING(YELLOW), BOX(0,2,1, 7,10,5))

#define PENNANT(x, y, z, height, color) AT(x, y, z, \
    MATTE(BARK), CYLINDER(0,0,0, 2,2,height, 4), GLOSSY(GOLD), SPHERE(0,(height) + 2,0, 4,4), \
    MOVE(0, (height) - 8, 0), ROTATE(Y, 30), CLOTH(color), EXTRUSION(2, 0,-7, 12,-5, 25,0, 12,5, 0,7))

/* Hangs from its origin, against a wall that faces +Z. */
#define BANNER(y, z, color) AT(0, y, z, \
    MATTE(color), EXTRUSION(3, -9,0, -9,-19, 0,-26, 9,-19, 9,0), \
    GLOSSY(GOLD), EXTRUSION(5, 0,-6, -5,-12, 0,-18, 5,-12))

/* The current scale sets the size of the shapes below. */
#define FLAME GROUP(ROUGH(1, 0), GLOWING(RED), PATTERN(FADE, GOLD), \
    LATHE(5, 0,0, 7,2, 9,8, 5,17, 0,30), \
    GLOWING(ORANGE), PATTERN(FADE, YELLOW), ROD(3,4,3, 8,21,6, 6,0,4))

#define CRYSTAL LATHE(5, 0,0, 5,0, 8,22, 0,34)
#define CRYSTALS GROUP(CRYSTAL, SIZE(66), ROTATED(Z, 36, CRYSTAL), ROTATE(X, 24), ROTATED(Z, -34, CRYSTAL))

#define SNOWFLAKE REPEAT(6, \
    EXTRUSION(3, -2,0, 2,0, 2,24, 0,28, -2,24), MIRROR(ROD(0,14,0, 7,21,0, 2,1,3)), ROTATE(Z, 60))

#define ICY GLOSSY(BLUE), PATTERN(FADE, ICE)
#define CRYSTAL_LIGHT GLOWING(SKY), PATTERN(FADE, ICE)

/* A few stones that protrude from a round wall. */
#define STONES(y, radius) AT(0, y, 0, ROTATE(Y, 45), \
    RING(4, BOX(-2,0,radius, 10,5,5), BOX(3,7,(radius) - 1, 8,5,5)))

/* Tufts and pebbles in the corners that a round tower leaves free. */
#define CORNER_PLANTS CORNERS(FOLIAGE(LEAF), PATTERN(FADE, LIME), SPHERE(4,4,49, 8,5), MATTE(STONE), CYLINDER(-8,0,50, 6,4,5, 5))

/* A pair, either side of a gun's barrel. */
#define SHIELDS(y, z) MIRROR(AT(23, y, z, ROTATE(Y, 32), \
    GLOSSY(WHITE), EXTRUSION(4, -11,28, 0,31, 11,28, 10,10, 0,0, -10,10), \
    GLOSSY(DARK), EXTRUSION(6, -7,25, 0,27, 7,25, 6,12, 0,5, -6,12), GLOSSY(GOLD), SPHERE(0,18,3, 4,4)))

#define GEAR GROUP(CYLINDER(0,0,0, 12,12,6, 8), REPEAT(4, BOX(0,1,0, 6,4,32), ROTATE(Y, 45)), \
    GLOSSY(IRON), CYLINDER(0,0,0, 4,4,9, 5))

#define KEG GROUP(MATTE(WOOD), PATTERN(BANDS, IRON), \
    LATHE(8, 8,0, 10,5, 10,7, 10,15, 10,17, 8,22), MATTE(PINE), LATHE(8, 8,22, 0,22))

#define SPHERE_PILE GROUP(SMOOTH, RING(3, SPHERE(0,6,7, 6,6)), SPHERE(0,15,0, 6,6))

/* The end of a gun barrel, 10 in radius, with a dark bore. */
#define BARREL_END(y) AT(0, y, 0, \
    LATHE(10, 8,-3, 11,0, 11,5, 10,6, 7,6, 7,3), MATTE(INK), LATHE(10, 7,3, 0,3))

/* One eye on the +X side, looking along +Z. */
#define EYE(x, y, z, size) AT(x, y, z, SIZE(size), SMOOTH, \
    GLOSSY(WHITE), SPHERE(0,0,0, 10,6), \
    ROTATE(Y, 12), ROTATE(X, 70), GLOSSY(INK), LATHE(6, 6,7, 5,10, 0,11))

#define ROUND_FOOTING GROUP(ROUGH(0, 6), MATTE(STONE), CYLINDER(0,0,0, 47,45,8, 8,3))

#define BOLT EXTRUSION(4, -1,0, -7,-16, -1,-14, -4,-32, 8,-9, 2,-11, 7,0)

/* Leaves the origin at the knot, above the string. */
#define TETHER SIZE(120), SMOOTH, \
    WHEN(FULL_DETAIL, MATTE(WHITE), ROTATED(Z, 12, LATHE(3, 0,-6, 1,-3, 1,4)), ROD(-1,3,0, 0,12,0, 1,1,3), \
        GLOSSY(DARK), LATHE(5, 0,11, 5,10, 2,17)), \
    MOVE(0, 15, 0), GLOSSY(MAIN)

#define PROPELLER PART(SPIN, Y, 0, 300, MATTE(CREAM), RING(3, ROTATE(Z, 24), BOX(0,0,8, 7,2,14)), \
    GLOSSY(GOLD), SPHERE(0,0,0, 4,4))

/* A boat's hull, 54 wide and 108 long, in the current color. The deck is 20 high. */
#define HULL(trim, deck) GROUP(FACETED, SCALE(100, 100, 200), ROTATE(Y, 18), \
    LATHE(10, 21,-3, 27,7, 26,21), GROUP(GLOSSY(trim), LATHE(10, 26,21, 26,24, 24,24)), LATHE(10, 24,24, 21,20), \
    MATTE(deck), LATHE(10, 21,20, 0,20))

/* A full sail under its yard, 52 wide and 36 high, with stripes of `accent`. */
#define SQUARE_SAIL(accent) GROUP(ROTATE(X, -10), GROUP(SMOOTH, MOVE(0, 0, 7), SCALE(100, 100, 26), PATTERN(STRIPES, accent), \
    LATHE(12, 0,4, 25,0, 28,14, 25,28, 0,37)), MATTE(BARK), ROD(-26,34,3, 26,34,3, 2,2,3))

/* Three puffs, about 60 wide. */
#define CLOUD GROUP(SMOOTH, SPHERE(0,4,0, 18,7), MIRROR(SPHERE(18,0,2, 13,6)))

/* A lightning bolt that is visible from every side. It hangs from its origin. */
#define CROSSED_BOLT GROUP(BOLT, ROTATE(Y, 90), BOLT)

/* A band with five points, 10 in radius. */
#define CROWN GROUP(FACETED, GLOSSY(GOLD), LATHE(5, 9,0, 11,6, 0,4), RING(5, AT(0, 5, 8, ROTATE(X, 16), LATHE(3, 5,0, 0,12))))

/* A thorn that points along +Y. */
#define THORN LATHE(3, 4,0, 0,15)

/* A seed pod, centered on its origin and 10 in radius. */
#define POD GROUP(SMOOTH, GLOSSY(ORANGE), PATTERN(STRIPES, YELLOW), LATHE(8, 0,-10, 9,-5, 10,3, 5,9, 0,15))
// clang-format on
