#include "art/models/maze_tower_models.h"

#include "art/models/shared_parts.h"

// clang-format off

MODEL(MODEL_ROCK,
    ROUGH(1, 9),
    MATTE(DARK), BOX(0,0,0, 98,8,98),
    MATTE(DARK), RING(4, BOX(19,4,31, 61,24,37, 4)),
    RING(2, MATTE(MAIN), BOX(-18,27,24, 58,20,45, 5, 5), BOX(30,27,23, 35,23,45, 5, 6)),
    MATTE(PALE), BOX(0,44,0, 52,20,52, 6, 12));

/* Open on all four sides, since the route may cross it either way. */
MODEL(MODEL_GATE,
    MATTE(PINE), AT(-30, 0, 0, REPEAT(4, BOX(0,0,0, 18,3,84), MOVE(20, 0, 0))),
    RING(4,
        MATTE(STONE), BOX(39,0,39, 22,26,22, 3), MATTE(WOOD), BOX(39,24,39, 13,46,13),
        MATTE(MAIN), BOX(0,60,39, 70,9,9), BOX(39,68,39, 24,14,24, 0, 85),
        GLOSSY(IRON), AT(-20, 0, 39, REPEAT(3, ROD(0,60,0, 0,40,0, 4,0,4), MOVE(20, 0, 0)))));

/* Leaves the origin on top. A stud lights on each side for each rank. */
#define BUNKER \
    MATTE(SLATE), BOX(0,0,0, 98,14,98, 3), MATTE(STEEL), BOX(0,13,0, 92,20,92, 5, 6), \
    RING(4, MATTE(MAIN), WHEN(FIRST(3), GLOSSY(GOLD)), BOX(38,10,38, 21,27,21, 4), \
        MATTE(SLATE), BOX(0,18,41, 42,16,10), GLOWING(MAIN), WHEN(FIRST(1), BOX(-13,20,42, 9,15,10)), \
        WHEN(FIRST(2), BOX(0,20,42, 9,15,10)), WHEN(FIRST(3), BOX(13,20,42, 9,15,10))), \
    MOVE(0, 33, 0), MATTE(DARK), CYLINDER(0,0,0, 35,29,18, 8), GLOSSY(INK), CYLINDER(0,17,0, 36,36,8, 10,2), \
    MOVE(0, 25, 0), SIZE(120), GROW(3, 0)

#define THIN_BARREL(length) GROUP(SMOOTH, GLOSSY(IRON), CYLINDER(0,0,0, 4,4,length, 6), \
    GLOSSY(STEEL), LATHE(6, 4,(length) - 10, 6,(length) - 8, 6,length, 4,length))

#define AMMO_DRUM SIDEWAYS(17, 12, -8, \
    GLOSSY(IRON), CYLINDER(0,0,0, 11,11,9, 8,2), GLOSSY(MAIN), CYLINDER(0,8,0, 6,5,3, 8))

MODEL(MODEL_MACHINE_GUN,
    BUNKER,
    AIMING(
        GLOSSY(MAIN), BOX(0,0,-5, 40,27,42, 6, 12), GLOSSY(WHITE), CYLINDER(0,26,-8, 9,8,5, 8,2),
        WHEN(~FIRST(1), AMMO_DRUM), WHEN(FIRST(1), MIRROR(AMMO_DRUM)),
        WHEN(FIRST(2), SHIELDS(0, 14)),
        FORWARD(0, 14, 12, MUZZLE(0, 36, 0), RECOILING(6,
            GLOSSY(IRON), BOX(0,0,0, 26,7,16, 2),
            WHEN(~FIRST(3), MIRROR(MOVE(7, 0, 0), THIN_BARREL(34))),
            WHEN(FIRST(3), PART(SPIN, Y, 400, 0, RING(6, MOVE(0, 0, 10), THIN_BARREL(38)),
                GLOSSY(MAIN), CYLINDER(0,14,0, 16,16,7, 10)))))));

#define ROCKET(x, z) AT(x, 0, z, GLOSSY(WHITE), CYLINDER(0,10,0, 6,6,16, 6), GLOSSY(RED), CYLINDER(0,26,0, 7,0,13, 6))

MODEL(MODEL_FLAK,
    BUNKER,
    AIMING(
        GLOSSY(WHITE), BOX(0,0,0, 24,32,30, 4, 20), GLOWING(MAIN), BOX(0,16,12, 11,7,5),
        AT(0, 28, -8, GLOSSY(IRON), CYLINDER(0,0,0, 3,2,20, 4), PART(SPIN, Y, 0, 40,
            FORWARD(0, 22, 0, ROTATE(X, -30), GROW(12, 0), GLOSSY(WHITE), PATTERN(STRIPES, MAIN),
                LATHE(8, 0,-3, 8,-1, 13,5, 7,2, 0,1),
                GLOWING(RED), CYLINDER(0,0,0, 2,2,9, 4)))),
        AT(0, 20, 0, ROTATE(X, 48), MUZZLE(0, 36, 0), RECOILING(7, MIRROR(MOVE(21, 0, 0),
            GLOSSY(MAIN), WHEN(~FIRST(2), BOX(0,-18,0, 22,36,19, 4)), WHEN(FIRST(2), BOX(0,-18,0, 24,36,32, 4)),
            WHEN(~FIRST(2), ROCKET(0, 0)), WHEN(FIRST(2), ROCKET(0, -7), ROCKET(0, 7)),
            WHEN(FIRST(1), GLOSSY(GOLD), BOX(9,-14,0, 10,24,12, 2)),
            WHEN(FIRST(3), AT(17, -24, 0, SCALE(120, 150, 120), ROCKET(0, 0))))))));

#define FUEL_TANK GROUP(SMOOTH, GLOSSY(RED), LATHE(8, 0,0, 11,2, 11,26, 8,33, 0,35), \
    GLOSSY(CREAM), CYLINDER(0,15,0, 12,12,5, 8), GLOSSY(BRASS), CYLINDER(0,34,0, 4,4,5, 5))

MODEL(MODEL_FLAME,
    BUNKER,
    AIMING(
        GROUP(SMOOTH, GLOSSY(MAIN), SPHERE(0,16,2, 21,10)),
        GLOSSY(IRON), CYLINDER(0,32,2, 9,11,9, 8), AT(0, 39, 2, SIZE(60), GROW(28, 0), FLAME),
        WHEN(~FIRST(1), AT(0, 0, -23, FUEL_TANK)), WHEN(FIRST(1), MIRROR(AT(14, 0, -21, FUEL_TANK))),
        WHEN(FIRST(2), MIRROR(GLOSSY(BRASS), ROD(18,26,-18, 26,18,2, 4,4,5), ROD(26,18,2, 8,15,26, 4,4,5))),
        FORWARD(0, 16, 16, MUZZLE(0, 28, 0), RECOILING(4,
            GLOSSY(IRON), LATHE(8, 9,0, 7,12, 14,26, 11,26), GLOWING(GOLD), LATHE(8, 11,26, 0,22),
            WHEN(FIRST(3), MIRROR(MOVE(17, -4, 0), ROTATE(Z, -22),
                GLOSSY(IRON), CYLINDER(0,0,0, 5,9,20, 6), MOVE(0, 18, 0), SIZE(60), FLAME))))));

#define HOWITZER GROUP(SMOOTH, GLOSSY(STEEL), LATHE(10, 12,0, 12,12, 9,14, 8,38), \
    GLOSSY(IRON), WHEN(FIRST(1), GLOSSY(GOLD), CYLINDER(0,20,0, 11,11,5, 10)), BARREL_END(38))

MODEL(MODEL_MAZE_CANNON,
    BUNKER,
    AIMING(
        GLOSSY(MAIN), BOX(0,4,-10, 46,28,44, 7, 18), GLOSSY(WHITE), CYLINDER(6,31,-14, 9,8,5, 8,2),
        GLOSSY(IRON), SIDEWAYS(-18, 18, 10, CYLINDER(0,0,0, 12,12,36, 8)),
        GLOSSY(IRON), BOX(0,4,-34, 32,15,12, 2), CYLINDER(-11,30,-20, 1,1,24, 3), GLOWING(RED), SPHERE(-11,55,-20, 3,4),
        WHEN(FIRST(2), GLOSSY(DARK), MIRROR(BOX(25,4,-10, 10,21,38, 3))),
        FORWARD(0, 19, 12, ROTATE(X, -22), MUZZLE(0, 44, 0), RECOILING(13,
            WHEN(~FIRST(3), HOWITZER), WHEN(FIRST(3), MIRROR(MOVE(12, 0, 0), HOWITZER))))));

MODEL(MODEL_ICE,
    BUNKER,
    GROUP(ROUGH(1, 3), MATTE(WHITE), CYLINDER(0,-8,0, 35,32,13, 10,4)),
    WHEN(FIRST(2), ICY, CORNERS(AT(0, -18, 40, ROTATE(X, 8), CRYSTALS))),
    AIMING(
        GLOSSY(NAVY), CYLINDER(0,2,0, 22,20,16, 6,3),
        AT(0, 14, -3, GLOWING(MAIN), PATTERN(FADE, ICE), SCALE(170, 140, 170), CRYSTALS),
        WHEN(FIRST(1), GLOWING(ICE), TORUS(0,30,-2, 25,3, 12)),
        WHEN(FIRST(3), FORWARD(0, 50, -3, PART(SPIN, Z, 60, 15, GLOWING(ICE), SNOWFLAKE))),
        FORWARD(0, 14, 14, MUZZLE(0, 32, 0), RECOILING(7,
            GLOSSY(WHITE), CYLINDER(0,0,0, 9,11,11, 6), ICY, CRYSTAL))));

MODEL(MODEL_LASER,
    BUNKER,
    AIMING(
        GLOSSY(WHITE), CYLINDER(0,0,0, 20,11,14, 8),
        MIRROR(GLOSSY(MAIN), AT(17, 0, 0, ROTATE(Y, 90), EXTRUSION(6, -12,6, 10,6, 24,38, 6,34, -8,24),
            GLOSSY(INK), FORWARD(1, 22, 0, CYLINDER(0,-5,0, 6,6,10, 8)))),
        FORWARD(0, 27, 0, MUZZLE(0, 48, 0), RECOILING(4, SMOOTH,
            GLOSSY(WHITE), LATHE(10, 0,-26, 10,-22, 16,-8, 15,6, 9,16, 0,16),
            GLOSSY(INK), CYLINDER(0,14,0, 4,3,24, 6),
            GLOWING(MAIN), TORUS(0,-6,0, 15,5, 10), TORUS(0,22,0, 9,4, 8), SPHERE(0,42,0, 7,6),
            WHEN(FIRST(1), TORUS(0,30,0, 8,4, 8)),
            WHEN(FIRST(2), GLOSSY(STEEL), RING(3, ROD(0,8,-11, 0,30,-18, 4,4,4), ROD(0,29,-18, 0,48,-9, 4,0,4))),
            WHEN(FIRST(3), PART(SPIN, Y, 150, 30, FACETED, GLOWING(MAIN), PATTERN(FADE, WHITE),
                RING(6, AT(0, -16, 16, ROTATE(X, 125), SIZE(65), CRYSTAL))))))));

/* A horned arch over a pit, with a turning eye of fire in it. */
MODEL(MODEL_HELLGATE,
    BUNKER, SIZE(88),
    GLOWING(ORANGE), CYLINDER(0,0,0, 24,24,1, 10),
    WHEN(FIRST(2), RING(4, AT(34, -20, 34, FLAME))),
    AIMING(
        MIRROR(GLOSSY(IRON), BOX(20,0,0, 16,16,24, 3, 20),
            GLOSSY(CREAM), ROD(18,52,-9, 37,64,-10, 8,6,5), ROD(37,62,-10, 31,84,6, 6,0,5),
            WHEN(FIRST(1), ROD(26,38,-2, 48,44,-2, 7,0,5), ROD(24,24,6, 44,22,10, 6,0,5)),
            WHEN(FIRST(3), GLOSSY(MAIN), AT(14, 32, -10, ROTATE(Y, 40),
                EXTRUSION(3, 0,0, 14,-10, 22,2, 34,-2, 34,16, 44,22, 24,42, 6,22)))),
        FORWARD(0, 35, 0, ROTATE(X, -28), MUZZLE(0, 8, 0),
            GLOSSY(INK), LATHE(10, 24,-3, 27,-7, 32,-4, 32,4, 27,7, 24,3, 24,-3),
            GLOSSY(MAIN), RING(5, BOX(0,-8,-29, 8,16,10, 2)),
            PART(SPIN, Y, 200, 40, GLOWING(WINE), PATTERN(SWIRL, MAIN),
                LATHE(12, 0,-6, 8,-5, 16,-3, 25,0, 16,3, 8,5, 0,6)),
            PART(PULSE, Y, 70, 0, GLOWING(GOLD), SPHERE(0,0,0, 12,8, 75,100), MATTE(INK), BOX(0,-10,0, 4,20,15)))));
// clang-format on

const ModelDefinition MAZE_TOWER_MODELS[] = {
    {"rock", MODEL_ROCK, .color = 0xABA6B4},
    {"gate", MODEL_GATE, .color = COLOR_RED},
    {"machine-gun", MODEL_MACHINE_GUN, .color = COLOR_GOLD, .branch_count = 1},
    {"flak", MODEL_FLAK, .color = COLOR_TEAL, .branch_count = 1},
    {"flame", MODEL_FLAME, .color = COLOR_ORANGE, .branch_count = 1},
    {"maze-cannon", MODEL_MAZE_CANNON, .color = COLOR_BLUE, .branch_count = 1},
    {"ice", MODEL_ICE, .color = COLOR_SKY, .branch_count = 1},
    {"laser", MODEL_LASER, .color = 0xF04FC0, .branch_count = 1},
    {"hellgate", MODEL_HELLGATE, .color = 0xD42A3C, .branch_count = 1},
    {},
};
