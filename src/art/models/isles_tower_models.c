#include "art/models/isles_tower_models.h"

#include "art/models/shared_parts.h"

// clang-format off

/* A quarter of a paper rotor: a blade in the current color, and a sail folded back over it. */
#define VANE(sail) GROUP( \
    ROTATED(X, 92, EXTRUSION(2, 0,0, 20,-24, 34,-16, 42,0, 44,14)), \
    ROTATED(X, 104, MOVE(0, 0, -8), MATTE(sail), EXTRUSION(4, 0,0, 17,-7, 31,-5, 41,4, 46,20, 24,13)))

/* A mill under a paper rotor. Branches: wind and embers. */
MODEL(MODEL_PINWHEEL,
    ROUND_FOOTING, WHEN(~SECOND(2), CORNER_PLANTS),
    GROUP(ROUGH(0, 8), MATTE(BRICK), WHEN(SECOND(2), MATTE(IRON)), CYLINDER(0,8,0, 37,34,19, 8,3),
        MATTE(SAND), STONES(10, 32)),
    DOOR(8, 31),
    GROW(3, 3),
    MATTE(WHITE), WHEN(SECOND(2), MATTE(SAND)), WHEN(SECOND(3), GLOWING(RED), PATTERN(FADE, GOLD)),
    CYLINDER(0,22,0, 29,22,40, 8),
    MATTE(WOOD), WHEN(SECOND(3), MATTE(IRON)),
    ROTATED(Y, 22, RING(8, ROD(0,22,28, 0,60,22, 3,3,4))), CYLINDER(0,57,0, 25,28,6, 8,2),
    RING(4, WINDOW(35, 22)),
    GROUP(ROUGH(0, 8), LATHE(8, 24,62, 17,72, 18,72, 5,82, 4,96)),
    MUZZLE(0, 90, 0),
    AT(0, 90, 0, WHEN(~FIRST(3), ROTATE(X, 14), ROTATE(Z, -14)),
        PART(SPIN, Y, 220, 30,
            GROUP(SIZE(92), MATTE(WHITE), WHEN(SECOND(1), GLOSSY(IRON)), WHEN(SECOND(3), GLOWING(ORANGE)),
                WHEN(~FIRST(1), RING(4, VANE(MAIN))),
                WHEN(FIRST(1), SIZE(110), RING(3, VANE(MAIN), ROTATE(Y, 60), VANE(GOLD)))),
            GLOSSY(GOLD), SMOOTH, SPHERE(0,9,0, 9,8)),
        WHEN(FIRST(2) & ~FIRST(3), MATTE(BARK), CYLINDER(0,0,0, 3,3,30, 5),
            AT(0, 30, 0, PART(SPIN, Y, -300, -55, SCALE(-56, 70, 56),
                MATTE(WHITE), RING(4, VANE(SKY)), GLOSSY(GOLD), SPHERE(0,10,0, 12,6)))),
        /* The cyclone. */
        WHEN(FIRST(3), AT(0, 14, 0, PART(SPIN, Y, -200, -110, SMOOTH, SIZE(36),
            REPEAT(5, GLOSSY(WHITE), PATTERN(GORES, SKY), ROTATED(Z, 7, TORUS(0,0,0, 26,15, 12)),
                MOVE(2, 19, 0), ROTATE(Y, 100), SCALE(131, 112, 131))))),
        WHEN(SECOND(3) & ~FIRST(2), AT(0, 6, 0, SIZE(150), FLAME))),
    WHEN(SECOND(2) & ~SECOND(3), CORNERS(AT(0, 8, 38,
        GLOSSY(IRON), LATHE(6, 5,0, 3,12, 10,20, 0,20), MOVE(0, 18, 0), SIZE(75), FLAME))),
    WHEN(SECOND(3), AT(0, 22, 0, PART(SPIN, Y, 90, 15,
        GLOWING(ORANGE), TORUS(0,0,0, 40,9, 10), RING(10, AT(0, 0, 40, ROTATE(Z, 14), FLAME))))));

#define MORTAR_BARREL GROUP(SMOOTH, \
    GLOSSY(IRON), WHEN(FIRST(3), GLOSSY(INK)), WHEN(SECOND(3), GLOSSY(BRASS)), \
    LATHE(10, 0,-17, 11,-14, 17,-5, 18,5, 16,32), \
    GLOSSY(MAIN), WHEN(FIRST(3), GLOWING(MAIN)), CYLINDER(0,8,0, 19,19,6, 10), \
    WHEN(FIRST(2), CYLINDER(0,19,0, 19,18,4, 10)), \
    GLOSSY(SLATE), WHEN(FIRST(1), GLOSSY(GOLD)), MOVE(0, 32, 0), SCALE(180, 130, 180), \
    WHEN(FIRST(1), SIZE(110)), BARREL_END(0))

/* A squat bastion. Branches: heavy shells and battery. */
MODEL(MODEL_MORTAR,
    ROUND_FOOTING,
    GROUP(ROUGH(0, 8), MATTE(SAND), WHEN(FIRST(2), MATTE(SLATE)),
        LATHE(8, 43,8, 40,19, 39,20, 38,30, 44,34, 44,38, 0,38),
        MATTE(CREAM), WHEN(FIRST(2), GLOSSY(STEEL)), RING(8, BOX(0,36,36, 20,12,10, 2))),
    MATTE(CREAM), WHEN(FIRST(2), MATTE(STEEL)), STONES(15, 36),
    RING(4, BANNER(35, 41, MAIN)),
    WHEN(FIRST(3), CORNERS(
        GLOSSY(IRON), BOX(0,0,47, 20,30,20, 3, 30), GLOWING(MAIN), CYLINDER(0,30,47, 6,6,9, 6),
        GLOSSY(GOLD), CYLINDER(0,39,47, 9,9,7, 6,2))),
    WHEN(~FIRST(3), RING(2, AT(35, 2, 35, GLOSSY(IRON), GROW(14, 0), SPHERE_PILE), AT(-35, 0, 35, KEG))),
    WHEN(SECOND(3), MIRROR(PENNANT(26, 44, -26, 72, MAIN))),
    AT(0, 38, 0, AIMING(
        MATTE(WOOD), CYLINDER(0,0,0, 30,30,9, 10,2),
        WHEN(SECOND(1), AT(-16, 8, -24,
            MATTE(PINE), BOX(0,0,0, 7,66,7), ROD(-6,62,0, 30,72,0, 4,4,4), ROD(0,44,0, 17,67,0, 3,3,4),
            PART(BOB, Y, 3, 50, MATTE(CREAM), CYLINDER(26,52,0, 1,1,19, 3), GLOSSY(IRON), SMOOTH, SPHERE(26,48,0, 8,6)))),
        GROW(9, 3), WHEN(FIRST(3), SIZE(112)),
        MIRROR(AT(19, 6, 0, WHEN(SECOND(2), MOVE(8, 0, 0)),
            MATTE(MAIN), BOX(0,0,0, 10,26,34, 2, 40),
            SIDEWAYS(2, 18, 0, GLOSSY(GOLD), CYLINDER(0,0,0, 6,6,5, 6,2)))),
        AT(0, 25, 0, ROTATE(X, 32), MUZZLE(0, 38, 0), RECOILING(12,
            WHEN(~SECOND(2), MORTAR_BARREL),
            WHEN(SECOND(2) & ~SECOND(3), MIRROR(MOVE(14, 0, 0), SCALE(70, 100, 70), MORTAR_BARREL)),
            WHEN(SECOND(3), RING(3, MOVE(0, 4, -16), ROTATE(X, -5), SCALE(68, 115, 68), MORTAR_BARREL)))))));

#define BELL LATHE(12, 0,-33, 22,-39, 23,-35, 16,-28, 13,-19, 12,-9, 8,-3, 0,-1)

/* A belfry in the snow. Branches: deep cold and rime. */
MODEL(MODEL_FROSTBELL,
    ROUND_FOOTING,
    /* Rotated, so that no view along the board's rows or columns has a post in front of the bell. */
    ROTATE(Y, 52),
    GROUP(ROUGH(1, 3), MATTE(WHITE), CYLINDER(0,7,0, 43,39,8, 10,3)),
    GLOSSY(ICE), CYLINDER(0,14,0, 24,22,3, 8,2),
    WHEN(FIRST(2), GROUP(ROUGH(1, 3), MATTE(WHITE), CORNERS(SPHERE(0,12,36, 15,6, 75,90)))),
    WHEN(SECOND(2), ICY, WHEN(SECOND(3), GLOWING(VIOLET), PATTERN(FADE, ICE)),
        CORNERS(AT(0, 8, 34, ROTATE(X, 6), WHEN(SECOND(3), SCALE(150, 200, 150)), CRYSTALS))),
    GROW(4, 2),
    MIRROR(
        MATTE(SLATE), BOX(30,12,0, 19,18,24, 3),
        MATTE(WHITE), WHEN(FIRST(3), ICY), BOX(30,28,0, 13,58,15, 2),
        MATTE(MAIN), BOX(30,74,0, 17,6,19),
        /* One slope of the roof, under snow. */
        AT(0, 107, 0, ROTATE(Z, -28),
            ROUGH(0, 8), MATTE(MAIN), WHEN(SECOND(1), MATTE(VIOLET)), AT(34, -1, 0, REPEAT(3, BOX(0,0,0, 19,7,23, 2), MOVE(-14, 2, 0))),
            MATTE(WHITE), BOX(5,9,0, 16,5,25, 2)),
        WHEN(SECOND(2), GLOSSY(ICE), RING(2, MIRROR(
            ROD(38,88,10, 38,66,10, 5,0,4), ROD(22,96,11, 22,80,11, 4,0,4)))),
        WHEN(FIRST(2), AT(44, 84, 0, SIZE(40), SMOOTH, GLOSSY(GOLD), BELL))),
    MATTE(WOOD), BOX(0,80,0, 66,8,16), MATTE(CREAM), ROOF(0,88,0, 62,17,12),
    GLOWING(SKY), FORWARD(0, 94, -7, CYLINDER(0,0,0, 5,5,14, 6)),
    MUZZLE(0, 56, 0),
    GLOSSY(IRON), CYLINDER(0,72,0, 4,4,9, 5),
    AT(0, 78, 0, PART(RING, X, 55, 0, SMOOTH, SCALE(106, 112, 106),
        GLOSSY(SKY), PATTERN(FADE, MAIN), WHEN(FIRST(1), GLOSSY(GOLD)),
        WHEN(FIRST(3), CRYSTAL_LIGHT, SIZE(112)), BELL,
        GLOSSY(WHITE), TORUS(0,-36,0, 22,5, 12), TORUS(0,-14,0, 12,3, 12), GLOSSY(NAVY), SPHERE(0,-41,0, 6,6))),
    WHEN(FIRST(1), AT(0, 28, 0, PART(PULSE, Y, 45, 0, GLOWING(SKY), TORUS(0,-6,0, 21,4, 12)))),
    WHEN(SECOND(1), AT(0, 56, 0, PART(SPIN, Y, 60, 14, CRYSTAL_LIGHT,
        RING(3, SPHERE(0,0,44, 8,5), SPHERE(15,6,42, 5,4))))),
    AT(0, 117, 0,
        WHEN(~FIRST(3) & ~SECOND(3), GLOSSY(ICE), SIZE(60), CRYSTAL),
        WHEN(SECOND(3), GLOWING(VIOLET), PATTERN(FADE, ICE), SIZE(125), CRYSTALS),
        WHEN(FIRST(3), AT(0, 16, 0, PART(SPIN, Y, 0, 20, SIZE(85), GLOWING(ICE), SNOWFLAKE)))));

/* A needle gun on a timber workshop. Branches: clockwork and lance. */
MODEL(MODEL_NEEDLER,
    GROUP(ROUGH(0, 6), MATTE(STONE), BOX(0,0,0, 80,9,80, 4), MATTE(SLATE), BOX(0,9,0, 58,10,58, 2),
        MATTE(CREAM), BOX(0,18,0, 50,32,50),
        MATTE(MAIN), RING(4, AT(-20, 57, 24, ROTATE(X, 42), REPEAT(4, BOX(-2,-3,8, 15,5,22), MOVE(14, 0, 0))))),
    MATTE(WOOD), RING(4, BOX(25,17,25, 9,36,9, 2)), BOX(0,50,0, 56,12,56, 3),
    DOOR(9, 26), ROTATED(Y, 180, WINDOW(24, 24)), WHEN(~FIRST(1), ROTATED(Y, 90, RING(2, WINDOW(24, 24)))),
    /* Reels of thread. */
    WHEN(~SECOND(2), RING(2, AT(-31, 9, 31, MATTE(PINE), CYLINDER(0,0,0, 8,8,3, 6), CYLINDER(0,13,0, 8,8,3, 6),
        MATTE(RED), CYLINDER(0,3,0, 6,6,10, 6)))),
    WHEN(FIRST(1), AT(0, 26, 0, PART(SPIN, X, 150, 20, MIRROR(SIDEWAYS(31, 0, 0, SIZE(110), GLOSSY(GOLD), GEAR))))),
    WHEN(SECOND(2), CORNERS(GLOSSY(IRON), CYLINDER(0,9,45, 7,6,14, 5), GLOSSY(STEEL),
        AT(0, 20, 45, LATHE(4, 3,0, 3,14, 7,18, 0,38)))),
    AT(0, 62, 0, AIMING(GROW(6, 3),
        GLOSSY(IRON), CYLINDER(0,0,0, 21,17,8, 8,2),
        GLOSSY(WHITE), WHEN(SECOND(1), GLOSSY(RED)), BOX(0,7,-5, 30,26,38, 5), GLOSSY(MAIN), BOX(0,31,-7, 12,5,26, 2),
        MIRROR(SIDEWAYS(14, 22, -7, WHEN(~FIRST(1), GLOSSY(BRASS), CYLINDER(0,0,0, 10,9,5, 8,2)),
            WHEN(FIRST(1), GLOSSY(GOLD), GEAR))),
        WHEN(FIRST(2),
            MIRROR(AT(10, 33, -12, GLOSSY(BRASS), PATTERN(BANDS, GOLD),
                LATHE(6, 4,-2, 7,2, 4,5, 7,8, 4,11, 7,14, 0,16))),
            AT(0, 20, -24, PART(SPIN, Z, 100, 30, GLOSSY(GOLD), ROD(0,0,0, 0,0,-13, 3,3,4),
                MIRROR(FORWARD(9, 0, -13, TORUS(0,0,0, 7,6, 6)))))),
        WHEN(SECOND(2) & ~SECOND(3), SHIELDS(3, 12)),
        /* The ballista's bow and string. */
        WHEN(SECOND(3), MIRROR(
            MATTE(WOOD), ROD(8,20,18, 30,22,17, 7,6,4), MATTE(MAIN), ROD(28,22,18, 46,25,2, 6,4,4),
            GLOSSY(GOLD), SPHERE(46,25,2, 6,5), SPHERE(29,22,17, 8,5),
            MATTE(WHITE), ROD(46,25,2, 0,34,-22, 1,1,3))),
        FORWARD(0, 20, 12, MUZZLE(0, 36, 0), RECOILING(6, SMOOTH,
            GLOSSY(BRASS), LATHE(8, 11,0, 11,7, 7,10, 6,17, 0,17),
            GLOSSY(IRON), WHEN(~SECOND(1), CYLINDER(0,16,0, 5,0,32, 6)),
            WHEN(SECOND(1), CYLINDER(0,16,0, 6,0,40, 6),
                MIRROR(GLOSSY(WHITE), AT(0, 0, -8, ROTATE(Y, 40), EXTRUSION(3, 2,-12, 4,-30, 20,-40, 18,-24)))),
            WHEN(SECOND(2), AT(0, 34, 0, GLOSSY(WHITE), WHEN(SECOND(3), SIZE(125), GLOSSY(GOLD)),
                LATHE(4, 0,-2, 8,4, 0,22))),
            WHEN(FIRST(3), PART(SPIN, Y, 400, 40,
                GLOSSY(IRON), RING(6, CYLINDER(0,2,11, 4,4,36, 5)),
                GLOSSY(GOLD), CYLINDER(0,8,0, 17,17,6, 10), CYLINDER(0,28,0, 17,17,4, 10))))))));

/* An observatory on a tall shaft. Branches: marksman and storm. */
MODEL(MODEL_FARWATCH,
    ROUND_FOOTING,
    GROUP(ROUGH(0, 7), MATTE(STONE), CORNERS(BOX(0,8,29, 14,26,20, 2, 35)),
        MATTE(WHITE), WHEN(SECOND(3), MATTE(SLATE)), LATHE(8, 30,8, 27,26, 24,28, 22,50, 21,76),
        MATTE(STONE), LATHE(8, 21,70, 32,81, 32,86, 0,86), RING(8, BOX(0,85,27, 12,8,6))),
    DOOR(8, 25), MATTE(STONE), STONES(46, 20),
    WHEN(~FIRST(1), RING(4, WINDOW(48, 19))),
    WHEN(FIRST(1), RING(4, BANNER(74, 26, RED))),
    WHEN(FIRST(2), GLOSSY(GOLD), CYLINDER(0,78,0, 36,36,9, 8), CYLINDER(0,24,0, 29,27,6, 8)),
    WHEN(SECOND(2), GLOSSY(COPPER), AT(0, 36, 0, REPEAT(2, TORUS(0,0,0, 27,6, 8), MOVE(0, 8, 0))),
        CORNERS(GLOSSY(COPPER), ROD(0,30,30, 0,60,42, 3,2,4), GLOWING(SKY), SPHERE(0,63,43, 6,5))),
    AT(0, 86, 0, AIMING(
        MATTE(WOOD), CYLINDER(0,0,0, 20,20,28, 8),
        GROUP(ROUGH(0, 9), MATTE(MAIN), WHEN(SECOND(1), GLOSSY(COPPER)), WHEN(FIRST(3), GLOSSY(GOLD)),
            LATHE(8, 0,27, 27,27, 27,30, 17,38, 19,39, 9,48, 10,49, 0,63)),
        GLOSSY(GOLD), SPHERE(0,62,0, 4,5), MIRROR(SIDEWAYS(17, 16, 0, CYLINDER(0,0,0, 8,7,6, 6,2))),
        FORWARD(0, 16, 14, ROTATE(X, -14), GROW(9, 0), MUZZLE(0, 38, 0), RECOILING(9, SMOOTH,
            GLOSSY(BRASS), WHEN(FIRST(3), GLOSSY(MAIN)), LATHE(8, 0,-42, 4,-42, 6,0, 7,15, 9,16, 9,30),
            GLOSSY(NAVY), WHEN(FIRST(1), GLOSSY(GOLD), SCALE(118, 100, 118)), CYLINDER(0,26,0, 10,11,8, 8),
            GLOWING(SKY), SPHERE(0,34,0, 8,8, 40,100),
            WHEN(FIRST(2), MIRROR(GLOSSY(IRON), CYLINDER(12,-4,0, 3,3,34, 5), GLOSSY(STEEL), CYLINDER(12,28,0, 5,0,13, 4))),
            WHEN(FIRST(3), GLOWING(RED), SPHERE(0,35,0, 7,8, 50,100),
                GLOSSY(GOLD), TORUS(0,40,0, 15,4, 10), RING(4, ROD(0,28,10, 0,43,18, 3,1,4))))),
        WHEN(SECOND(1) & ~SECOND(3), AT(0, 58, 0, GLOSSY(COPPER), CYLINDER(0,0,0, 2,2,16, 4),
            PART(SWING, Y, 70, 20, MOVE(0, 14, 0), GLOSSY(GOLD), BOX(0,-1,0, 30,3,3),
                EXTRUSION(3, 10,-6, 22,0, 10,7), EXTRUSION(3, -7,0, -18,9, -15,0, -18,-7)))))),
    /* The thunderhead. */
    WHEN(SECOND(3), AT(0, 158, 0, PART(SPIN, Y, 50, 8, SMOOTH,
        MATTE(NAVY), PATTERN(FADE, SLATE), SPHERE(-7,8,0, 21,10, 80,100), SPHERE(15,7,4, 16,8, 85,100),
        SCALE(120, 100, 90), RING(5, SPHERE(0,-2,24, 14,8, 75,100)),
        GLOWING(SKY), TORUS(0,-16,0, 22,3, 8),
        GLOWING(YELLOW), RING(3, AT(0, -6, 32, SIZE(125), BOLT, ROTATE(Y, 90), BOLT))))));

#define CROWN_OF_LEAVES GROUP(ROUGH(2, 5), SPHERE(0,10,0, 27,8, 85,100), RING(5, SPHERE(0,-4,21, 17,7)))
#define FRUIT GROUP(SMOOTH, RING(5, SPHERE(5,6,32, 7,6)), RING(3, SPHERE(12,25,12, 7,6)))

/* A fruit tree in a walled bed. Branches: harvest and grove. */
MODEL(MODEL_ORCHARD,
    MATTE(BARK), BOX(0,0,0, 88,9,88, 3), MATTE(SAND), BOX(0,8,0, 80,4,80, 3),
    MATTE(WOOD), CYLINDER(-4,11,-5, 24,21,3, 8),
    MATTE(WHITE), RING(4, BOX(41,6,41, 8,22,8, 2)),
    RING(4, BOX(0,19,41, 80,4,3), MIRROR(BOX(14,8,41, 6,17,5))),
    AT(-4, 10, -5, SIZE(106), GROW(2, 4), WHEN(SECOND(3), SCALE(110, 122, 110)),
        GROUP(ROUGH(1, 5), MATTE(WOOD), LATHE(6, 15,0, 8,9, 7,30, 10,48),
            RING(3, ROD(0,28,0, 0,50,19, 5,3,4)),
            WHEN(SECOND(3), RING(5, ROD(0,14,3, 0,0,24, 7,3,4)))),
        AT(0, 62, 0, MUZZLE(0, 20, 0), PART(PULSE, Y, 14, 0,
            FOLIAGE(MAIN), PATTERN(FADE, LEAF), WHEN(SECOND(1), PATTERN(FADE, YELLOW)),
            WHEN(SECOND(2), FOLIAGE(PINK), PATTERN(FADE, BLUSH)),
            CROWN_OF_LEAVES,
            WHEN(SECOND(3), ROUGH(1, 5), RING(5, ROTATE(Y, 36), SPHERE(0,14,29, 15,7, 75,100)),
                PATTERN(FADE, WHITE), SPHERE(0,30,0, 20,7, 70,100),
                GLOWING(YELLOW), CORNERS(AT(0, -24, 29, LATHE(4, 0,-5, 5,0, 1,6, 1,20)))),
            GLOSSY(RED), WHEN(FIRST(1), GLOSSY(GOLD)), WHEN(SECOND(3), MOVE(0, -8, 0)), FRUIT))),
    WHEN(~FIRST(3), AT(24, 11, 24,
        MATTE(PINE), BOX(0,0,0, 22,12,22, 2, -10),
        GLOSSY(RED), WHEN(FIRST(1), GLOSSY(GOLD), SIZE(120)), MOVE(0, 6, 0), SIZE(85), SPHERE_PILE)),
    /* The cider press. */
    WHEN(FIRST(2), AT(-25, 11, 26, SIZE(125), KEG,
        GLOSSY(IRON), CYLINDER(0,22,0, 2,2,10, 4), MATTE(RED), TORUS(0,31,0, 7,4, 6), BOX(0,30,0, 14,2,3))),
    /* The market stall. */
    WHEN(FIRST(3), AT(24, 11, 24, ROTATE(Y, 45),
        MATTE(PINE), BOX(0,0,0, 36,16,26, 2), MATTE(BARK), MIRROR(BOX(16,14,8, 4,24,4)),
        GLOSSY(GOLD), MIRROR(CYLINDER(7,16,6, 6,6,8, 6)),
        MATTE(RED), PATTERN(STRIPES, WHITE), LATHE(12, 0,38, 28,34, 28,40, 14,48, 0,58),
        AT(0, 72, 0, PART(SPIN, Y, 0, 35, FORWARD(0, 0, 0, GLOSSY(GOLD),
            LATHE(10, 0,-2, 10,-2, 11,-3, 14,-3, 14,3, 11,3, 10,2, 0,2)))))),
    WHEN(SECOND(1), AT(29, 11, -22, SIZE(125),
        MATTE(WOOD), BOX(0,0,0, 18,8,18), MATTE(GOLD), PATTERN(BANDS, BRASS),
        LATHE(7, 0,8, 12,8, 14,13, 12,17, 12,22, 8,26, 6,31, 0,33), MATTE(INK), SPHERE(9,14,8, 4,4),
        PART(SPIN, Y, 0, 45, GLOSSY(YELLOW), RING(2, SPHERE(0,40,15, 4,4))))));
// clang-format on

const ModelDefinition ISLES_TOWER_MODELS[] = {
    {"pinwheel", MODEL_PINWHEEL, .color = COLOR_RED, .branch_count = 2},
    {"mortar", MODEL_MORTAR, .color = COLOR_ORANGE, .branch_count = 2},
    {"frostbell", MODEL_FROSTBELL, .color = COLOR_BLUE, .branch_count = 2},
    {"needler", MODEL_NEEDLER, .color = COLOR_TEAL, .branch_count = 2},
    {"farwatch", MODEL_FARWATCH, .color = COLOR_VIOLET, .branch_count = 2},
    {"orchard", MODEL_ORCHARD, .color = 0x238C4C, .branch_count = 2},
    {},
};
