#include "art/models/hero_models.h"

#include "art/models/shared_parts.h"

// clang-format off

/* A gold star on the ground, in place of a tower's footing. No enemy has one. */
#define HERO_RING GROUP(MATTE(NAVY), LATHE(10, 45,0, 44,2, 32,2, 31,0), GLOSSY(GOLD), LATHE(10, 42,2, 38,5, 34,2), \
    RING(5, FLAT(0, 2, 40, GLOSSY(GOLD), EXTRUSION(5, -12,0, 12,0, 0,18))))

/* Levels 2 to 5 each add equipment and about 4 percent of size. Later levels add only size. */
#define GROW_WITH_LEVEL SIZE(110), GROW(4, 1), WHEN(LEVEL(2), SIZE(103)), WHEN(LEVEL(3), SIZE(103)), \
    WHEN(LEVEL(4), SIZE(103)), WHEN(LEVEL(5), SIZE(103))

/* A head, 12 in radius, that looks along +Z. */
#define FACE GROUP(SMOOTH, GLOSSY(CREAM), PATTERN(FADE, BLUSH), SPHERE(0,0,0, 12,8), GLOSSY(INK), MIRROR(SPHERE(5,1,10, 2,5, 150,100)))

/* An archer who stands on a glider. */
MODEL(MODEL_RANGER,
    AIMING(HERO_RING, GROW_WITH_LEVEL, AT(0, 26, 0, PART(BOB, Y, 4, 55,
        /* The glider, which banks about its keel. */
        FORWARD(0, 0, 0, SMOOTH, MATTE(WOOD), WHEN(LEVEL(4), GLOSSY(GOLD)), LATHE(6, 0,-36, 7,-14, 8,18, 0,44)), PART(STRIDE, Z, 20, 35,
        MIRROR(FLAT(0, 0, 0, ROTATE(Y, -10),
            MATTE(WHITE), EXTRUSION(3, 0,34, 54,-12, 28,-10, 0,-16),
            MATTE(MAIN), EXTRUSION(5, 22,15, 34,5, 28,-11, 14,-13), EXTRUSION(5, 44,-3, 56,-17, 40,-12),
            EXTRUSION(3, 0,-20, 18,-42, 0,-34),
            WHEN(LEVEL(3), MATTE(GOLD), AT(18, -8, 0, REPEAT(3, EXTRUSION(2, -5,0, 5,0, 8,-16, 3,-24), MOVE(11, 1, 0), SIZE(90)))),
            WHEN(LEVEL(5), GLOSSY(GOLD), EXTRUSION(5, 0,38, 56,-10, 55,-14, 0,33), MOVE(0, -8, -14), ROTATE(Y, 24),
                GLOWING(MINT), EXTRUSION(3, 8,0, 46,-16, 30,-24, 8,-14)))),
        MOVE(0, 6, 0), SIZE(112),
        MATTE(BARK), ROD(-6,0,8, -4,17,1, 5,4,5), ROD(7,0,-8, 4,17,-1, 5,4,5),
        SMOOTH, MATTE(MAIN), LATHE(8, 0,14, 13,13, 9,24, 10,35, 0,39), MATTE(GOLD), LATHE(8, 11,21, 10,25),
        AT(0, 48, 2, ROTATE(X, -20), SIZE(112), FACE, MATTE(MAIN), SPHERE(0,3,-4, 14,8), ROD(0,10,-8, 0,14,-27, 9,0,5),
            MATTE(ORANGE), SPHERE(0,8,7, 8,6, 50,70),
            WHEN(LEVEL(2), MATTE(WHITE), WHEN(LEVEL(4), MATTE(GOLD)), LENGTHWISE(11, 8, 0, ROTATE(X, -20), EXTRUSION(2, 2,0, -2,16, -16,26, -11,8))),
            WHEN(LEVEL(5), AT(0, 13, 0, SIZE(85), CROWN))),
        MATTE(RED), TORUS(0,37,1, 8,6, 6),
        AT(0, 36, -8, PART(SWING, Y, 22, 130, MATTE(RED), FLAT(0, 0, 0, ROTATE(X, -24),
            WHEN(~LEVEL(3), EXTRUSION(2, -3,0, 3,0, 7,-26, 1,-21, -4,-26)), WHEN(LEVEL(3), EXTRUSION(2, -8,0, 8,0, 18,-34, 0,-28, -18,-34))))),
        WHEN(LEVEL(2), AT(10, 22, -9, ROTATE(Z, -26), MATTE(BARK), CYLINDER(0,0,0, 4,5,20, 5), MATTE(WHITE), RING(3, ROD(0,19,2, 0,31,4, 1,3,3)))),
        WHEN(LEVEL(4), GLOSSY(GOLD), MIRROR(SPHERE(11,34,0, 6,6))),
        MATTE(MAIN), ROD(-9,33,2, -4,29,24, 4,3,4), ROD(9,33,0, 2,29,11, 4,3,4),
        /* The bow, canted so that it shows from above. */
        AT(-2, 29, 26, MUZZLE(0, 0, 10), PART(RECOIL, Z, 7, 0, ROTATE(Z, 22), WHEN(LEVEL(4), SIZE(122)),
            MIRROR(MATTE(BARK), WHEN(LEVEL(3), GLOSSY(GOLD)), WHEN(LEVEL(5), GLOWING(YELLOW)), ROD(0,0,3, 14,0,1, 3,3,4), ROD(13,0,1, 26,0,-8, 3,1,4),
                MATTE(WHITE), ROD(25,0,-8, 0,0,-14, 1,1,3)),
            MATTE(CREAM), ROD(0,1,-14, 0,1,12, 1,1,3), GLOSSY(STEEL), ROD(0,1,10, 0,1,20, 4,0,4))))))));

/* An engineer in a two-legged walker. */
MODEL(MODEL_TINKER,
    AIMING(HERO_RING, GROW_WITH_LEVEL,
        MIRROR(AT(17, 38, 0, PART(STRIDE, X, 55, 100,
            GLOSSY(IRON), ROD(0,0,0, 2,-16,-10, 6,5,5), ROD(2,-16,-10, 2,-32,0, 4,4,5),
            GLOSSY(GOLD), SPHERE(3,-16,-10, 7,6), GLOSSY(MAIN), BOX(2,-37,5, 17,10,28, 3, 25),
            WHEN(LEVEL(3), GLOSSY(WHITE), BOX(6,-16,2, 12,18,12, 2))))),
        AT(0, 36, 0, PART(BOB, Y, 2, 90, GLOSSY(IRON), ROD(-20,1,0, 20,1,0, 6,6,5), PART(STRIDE, Z, 9, 100, SMOOTH,
            GLOSSY(MAIN), LATHE(10, 0,-4, 17,0, 25,12, 24,28), GLOSSY(WHITE), TORUS(0,28,0, 22,7, 10), MATTE(INK), LATHE(10, 22,27, 0,26),
            FORWARD(0, 14, 21, GLOSSY(GOLD), CYLINDER(0,0,0, 9,9,5, 8), GLOWING(YELLOW), SPHERE(0,5,0, 7,6, 50,100)),
            /* The engineer. */
            MATTE(WHITE), LATHE(6, 12,26, 9,38),
            AT(0, 47, 2, ROTATE(X, -20), SIZE(112), FACE, MATTE(ORANGE), MIRROR(ROD(0,-4,11, 13,-2,10, 4,0,4), SPHERE(11,1,-3, 5,5)),
                GLOSSY(YELLOW), LATHE(8, 0,5, 15,5, 12,8, 9,14, 0,16),
                MIRROR(FORWARD(5, 9, 8, ROTATE(X, -30), GLOSSY(IRON), CYLINDER(0,0,0, 5,5,5, 6), GLOSSY(ICE), CYLINDER(0,1,0, 3,3,5, 6))),
                WHEN(LEVEL(5), AT(0, 14, 0, SIZE(70), CROWN))),
            /* The boiler. */
            GLOSSY(COPPER), AT(0, 6, -26, LATHE(8, 0,0, 11,2, 11,26, 0,32)),
            GLOSSY(IRON), AT(-9, 30, -27, LATHE(6, 4,0, 4,20, 7,26, 0,22)),
            WHEN(LEVEL(2), AT(9, 30, -27, LATHE(6, 4,0, 4,20, 7,26, 0,22), MATTE(WHITE), SPHERE(0,33,-2, 6,6), SPHERE(-14,40,-6, 8,6))),
            /* The wrench. */
            GLOSSY(IRON), ROD(-22,20,0, -36,12,8, 5,4,5),
            AT(-37, 10, 9, ROTATE(X, 18), WHEN(LEVEL(2), SIZE(125)), GLOSSY(STEEL), WHEN(LEVEL(4), GLOSSY(GOLD)),
                BOX(0,-4,0, 6,26,5), MIRROR(EXTRUSION(6, 0,18, 10,22, 11,32, 5,39, 4,28))),
            /* The rivet gun. */
            GLOSSY(GOLD), MIRROR(SPHERE(25,21,0, 8,6)),
            FORWARD(33, 17, 2, MUZZLE(0, 30, 0), RECOILING(8, WHEN(LEVEL(3), SIZE(118)),
                GLOSSY(WHITE), CYLINDER(0,-8,0, 8,8,18, 6), GLOSSY(IRON),
                WHEN(~LEVEL(3), CYLINDER(0,10,0, 4,5,16, 6)), WHEN(LEVEL(3), RING(3, CYLINDER(0,10,4, 3,3,18, 5))),
                GLOSSY(GOLD), TORUS(0,21,0, 6,4, 6))),
            WHEN(LEVEL(4), MIRROR(AT(26, 29, -6, GLOSSY(COPPER), LATHE(5, 6,0, 3,5, 6,9, 2,13, 2,18), GLOWING(SKY), SPHERE(0,21,0, 6,6)))),
            /* The flywheel. */
            FORWARD(0, 30, -42, PART(SPIN, Y, 120, 18, GLOSSY(GOLD), FACETED,
                WHEN(LEVEL(3), SCALE(140, 100, 140)), WHEN(LEVEL(5), GLOSSY(COPPER), SCALE(115, 100, 115)), GEAR)))))));

/* Leaves the origin at its far end. */
#define TAIL_SEGMENT GLOSSY(MAIN), LATHE(6, 11,-3, 8,18), MATTE(GOLD), ROD(0,8,6, 0,13,18, 5,0,3), \
    MOVE(0, 16, 0), ROTATE(X, 30), SIZE(78)

/* A small dragon. */
MODEL(MODEL_DRAKE,
    AIMING(HERO_RING, GROW_WITH_LEVEL, SMOOTH,
        MIRROR(AT(15, 22, -2, PART(STRIDE, X, 60, 120, GLOSSY(MAIN), SPHERE(0,-3,0, 11,6, 120,110),
            GLOSSY(DARK), BOX(1,-21,5, 13,8,20, 2, 20), MATTE(WHITE), MIRROR(ROD(4,-18,13, 5,-20,21, 3,0,3))))),
        GLOSSY(MAIN), SPHERE(0,32,0, 20,10, 115,105),
        MATTE(CREAM), PATTERN(BANDS, GOLD), WHEN(LEVEL(5), GLOWING(YELLOW), PATTERN(BANDS, ORANGE)), SPHERE(0,31,8, 15,10, 125,100),
        GLOSSY(MAIN), MIRROR(ROD(14,42,8, 17,33,23, 5,4,4)), ROD(0,44,2, 0,64,9, 12,9,6),
        MATTE(GOLD), ROD(0,48,-10, 0,60,-20, 6,0,4), ROD(0,36,-17, 0,44,-31, 6,0,4),
        WHEN(LEVEL(3), GLOSSY(GOLD), TORUS(0,52,5, 13,7, 8), GLOWING(SKY), SPHERE(0,49,20, 5,4)),
        AT(0, 20, -12, PART(SWING, Y, 30, 45, ROTATE(X, -108),
            TAIL_SEGMENT, TAIL_SEGMENT, TAIL_SEGMENT,
            WHEN(~LEVEL(4), MATTE(GOLD), LATHE(4, 0,-4, 18,8, 0,36)), WHEN(LEVEL(4), SIZE(210), FLAME))),
        MIRROR(AT(11, 46, -8, PART(SWING, Z, 24, 85, ROTATE(Y, 18), ROTATE(X, -6), ROTATE(Z, 10), SIZE(88), WHEN(LEVEL(3), SIZE(108)),
            MATTE(GOLD), WHEN(LEVEL(5), GLOWING(YELLOW)), EXTRUSION(2, 0,0, 20,28, 50,18, 38,8, 37,-6, 24,-2, 16,-13),
            GLOSSY(DARK), ROD(0,0,0, 20,28,0, 4,3,4), ROD(20,28,0, 52,18,0, 3,1,4), ROD(20,28,0, 37,-7,0, 2,1,4), ROD(20,28,0, 16,-13,0, 2,1,4),
            WHEN(LEVEL(2), MATTE(WHITE), ROD(20,27,0, 20,40,0, 3,0,3))))),
        AT(0, 70, 11, MUZZLE(0, -4, 28), PART(RECOIL, Z, -9, 0,
            GLOSSY(MAIN), SPHERE(0,0,0, 16,10, 90,100), BOX(0,-7,17, 19,11,20, 3, 10),
            MATTE(CREAM), BOX(0,-13,14, 16,5,20), GLOWING(ORANGE), BOX(0,-9,16, 15,3,21),
            MIRROR(EYE(9, 5, 10, 58), MATTE(INK), SPHERE(4,4,23, 2,4), MATTE(GOLD), ROD(13,-2,-4, 25,1,-12, 5,0,3),
                MATTE(WHITE), WHEN(LEVEL(4), GLOSSY(GOLD)), ROD(8,9,-4, 12,20,-12, 5,3,5),
                WHEN(~LEVEL(2), SPHERE(12,20,-12, 3,4)), WHEN(LEVEL(2), ROD(12,19,-12, 13,33,-10, 3,0,5))),
            WHEN(LEVEL(5), AT(0, 12, 2, SIZE(80), CROWN))))));
// clang-format on

const ModelDefinition HERO_MODELS[] = {
    {"ranger", MODEL_RANGER, .color = 0x7A35D8, .branch_count = 2},
    {"tinker", MODEL_TINKER, .color = 0x2F6FE8, .branch_count = 2},
    {"drake", MODEL_DRAKE, .color = 0xE02A48, .branch_count = 2},
    {},
};
