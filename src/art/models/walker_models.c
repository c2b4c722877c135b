#include "art/models/walker_models.h"

#include "art/models/shared_parts.h"

// clang-format off

/* Hinged at the hip, which is 16 high. */
#define LEGS(x, tint) MIRROR(AT(x, 16, 0, PART(STRIDE, X, 70, 130, \
    MATTE(tint), BOX(0,-12,0, 9,15,9), MATTE(BARK), BOX(0,-16,3, 12,7,17, 2))))

#define LOW_DETAIL_WALKER(body, hat) WHEN(LOW_DETAIL, SMOOTH, \
    MATTE(body), LATHE(4, 21,14, 12,36), \
    MATTE(MAIN), LATHE(5, 8,32, 20,44, 15,54), MIRROR(AT(8, 20, 0, LATHE(3, 0,-22, 8,0)), \
        SIDEWAYS(14, 47, 0, LATHE(3, 7,0, 0,20))), \
    GLOSSY(hat), LATHE(5, 16,53, 0,74))

/* An imp with a pot helmet, a club and a shield. */
MODEL(MODEL_GRUNT,
    SIZE(136),
    LOW_DETAIL_WALKER(WOOD, STEEL),
    WHEN(FULL_DETAIL, LEGS(8, DARK), AT(0, 16, 0, PART(STRIDE, Y, 22, 130,
        MATTE(WOOD), BOX(0,-2,0, 27,20,21, 4, 12), MATTE(INK), BOX(0,2,0, 28,4,22),
        SMOOTH, MATTE(MAIN), SPHERE(0,29,2, 17,8, 88,95),
        MIRROR(ROD(13,30,0, 30,37,-3, 6,0,4), ROD(12,14,0, 20,7,7, 4,5,5), EYE(7, 30, 14, 52),
            MATTE(WHITE), ROD(6,20,15, 7,27,19, 2,0,3)),
        GLOSSY(STEEL), LATHE(8, 0,38, 14,38, 11,44, 3,48, 0,57),
        MATTE(BARK), ROD(21,3,7, 33,26,16, 2,6,5),
        FORWARD(-20, 9, 11, MATTE(DARK), CYLINDER(0,0,0, 11,11,3, 8), GLOSSY(GOLD), CYLINDER(0,3,0, 4,0,5, 5))))));

/* A long-legged bird, leaning into its run. */
MODEL(MODEL_RUNNER,
    SIZE(136),
    WHEN(LOW_DETAIL, FORWARD(0, 36, 0, SMOOTH, MATTE(MAIN), LATHE(5, 8,-14, 17,0, 11,22, 0,42),
        MATTE(ORANGE), LATHE(5, 0,-30, 15,-38, 8,-14)),
        MATTE(BRICK), MIRROR(AT(7, 28, 0, LATHE(3, 0,-28, 5,0)))),
    WHEN(FULL_DETAIL,
        MIRROR(AT(7, 26, 0, PART(STRIDE, X, 95, 90, MATTE(BRICK),
            ROD(0,0,0, 0,-13,-5, 4,2,4), ROD(0,-12,-5, 0,-24,0, 2,2,4), BOX(0,-26,4, 9,4,14, 0, 30)))),
        AT(0, 32, 0, PART(STRIDE, X, 10, 180, SMOOTH,
            MATTE(MAIN), SPHERE(0,0,0, 14,8, 90,135), ROD(0,2,9, 0,19,20, 7,5,6), SPHERE(0,22,22, 10,8),
            GLOSSY(GOLD), ROD(0,21,28, 0,18,45, 5,0,4),
            MATTE(WHITE), MIRROR(ROD(10,3,8, 24,9,-20, 7,1,4), EYE(6, 25, 27, 42)),
            MATTE(ORANGE), ROD(0,29,23, 0,38,6, 5,0,4), ROD(0,2,-12, 0,18,-40, 7,1,4),
            MIRROR(ROD(2,2,-12, 12,11,-36, 6,1,4))))));

/* A tortoise in plate. */
MODEL(MODEL_TANK,
    SIZE(112),
    WHEN(LOW_DETAIL, GLOSSY(MAIN), PATTERN(BANDS, STEEL), LATHE(6, 35,12, 33,24, 19,44, 0,52),
        MATTE(SAND), FORWARD(0, 22, 26, LATHE(4, 12,0, 14,22, 0,28))),
    WHEN(FULL_DETAIL,
        MIRROR(PART(STRIDE, Y, 22, 160, MATTE(SAND), BOX(21,0,18, 15,18,16, 3), BOX(21,0,-18, 15,18,16, 3))),
        GROUP(SCALE(100, 100, 112),
            GLOSSY(STEEL), LATHE(8, 0,12, 32,12, 35,16, 34,21, 30,22),
            GLOSSY(MAIN), PATTERN(CHECKS, DARK), LATHE(8, 31,21, 28,35, 17,46, 0,49),
            GLOSSY(WHITE), CYLINDER(0,47,0, 7,0,15, 5), RING(6, ROD(0,37,21, 0,50,32, 6,0,4))),
        MATTE(SAND), BOX(0,13,41, 21,17,22, 4), ROD(0,16,-34, 0,10,-50, 6,0,4),
        GLOSSY(IRON), BOX(0,26,40, 25,10,25, 4), GLOSSY(GOLD), ROD(0,32,46, 0,46,56, 5,0,4),
        MIRROR(EYE(7, 23, 50, 40))));

/* An ogre king with a cape and a great hammer. */
MODEL(MODEL_BOSS,
    SIZE(190),
    GROUP(SCALE(135, 95, 100), LOW_DETAIL_WALKER(DARK, GOLD)),
    WHEN(FULL_DETAIL, SIZE(94), LEGS(9, DARK), AT(0, 16, 0, PART(STRIDE, Y, 16, 130,
        MATTE(MAIN), BOX(0,-1,0, 28,29,22, 5, -22), MATTE(PALE), SPHERE(0,12,6, 11,8),
        MATTE(INK), BOX(0,-2,0, 30,6,25), GLOSSY(GOLD), BOX(0,-3,12, 9,8,4),
        MATTE(MAIN), BOX(0,26,5, 21,18,19, 4), MATTE(DARK), BOX(0,25,9, 23,7,17, 2),
        MIRROR(GLOWING(YELLOW), BOX(5,35,14, 5,3,2), MATTE(WHITE), ROD(7,30,16, 9,39,19, 2,0,4),
            MATTE(CREAM), ROD(9,39,4, 19,43,4, 4,3,5), ROD(19,42,4, 20,55,7, 3,0,5),
            MATTE(MAIN), ROD(19,22,0, 24,10,6, 5,5,5), SPHERE(25,7,8, 7,6),
            GLOSSY(IRON), SPHERE(20,26,0, 10,6, 75,100), GLOSSY(STEEL), ROD(23,29,0, 32,36,0, 4,0,4)),
        AT(0, 43, 5, GLOSSY(GOLD), CYLINDER(0,0,0, 8,10,5, 6), RING(6, CYLINDER(0,5,7, 3,0,7, 3))),
        AT(0, 28, -13, ROTATE(X, 20), MATTE(RED), EXTRUSION(3, -13,0, -20,-36, -7,-32, 0,-38, 7,-32, 20,-36, 13,0),
            MATTE(WHITE), BOX(0,-3,0, 30,7,9, 2), GLOSSY(GOLD), EXTRUSION(5, 0,-10, -7,-19, 0,-28, 7,-19)),
        AT(25, 7, 8, ROTATE(Z, -16), ROTATE(X, 14), MOVE(0, 6, 0), MATTE(WOOD), CYLINDER(0,-8,0, 2,2,34, 5),
            GLOSSY(IRON), BOX(0,22,0, 13,14,22, 3), GLOSSY(GOLD), BOX(0,21,0, 15,16,5))))));
// clang-format on

const ModelDefinition WALKER_MODELS[] = {
    {"grunt", MODEL_GRUNT, .color = 0xE8584A},
    {"runner", MODEL_RUNNER, .color = 0x17BFC4},
    {"tank", MODEL_TANK, .color = 0x4E7FC4},
    {"boss", MODEL_BOSS, .color = 0x8B4FD0},
    {},
};
