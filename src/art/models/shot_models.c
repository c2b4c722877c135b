#include "art/models/shot_models.h"

#include "art/models/shared_parts.h"

// clang-format off

#define FLYING(...) FORWARD(0, 0, 0, __VA_ARGS__)

MODEL(SHOT_BULLET, FLYING(GLOWING(MAIN), LATHE(5, 0,-18, 5,4, 0,11)));

MODEL(SHOT_NEEDLE, FLYING(
    GLOWING(WHITE), LATHE(4, 0,-18, 3,-6, 0,22), GLOSSY(MAIN), EXTRUSION(2, 0,-4, -7,-20, 7,-20)));

MODEL(SHOT_PETALS, FLYING(RING(2, ROTATE(Y, 20),
    GLOSSY(MAIN), EXTRUSION(2, 0,-14, 11,0, 9,12, 0,8))));

MODEL(SHOT_SHELL, FLYING(SMOOTH,
    GLOSSY(MAIN), SPHERE(0,0,0, 11,8), GLOSSY(BRASS), CYLINDER(0,-14,0, 4,4,5, 5),
    GLOWING(ORANGE), CYLINDER(0,-24,0, 0,4,10, 4)));

MODEL(SHOT_FLAK, FLYING(
    GLOSSY(WHITE), CYLINDER(0,-8,0, 4,4,14, 5), GLOSSY(RED), CYLINDER(0,6,0, 5,0,9, 5),
    GLOSSY(MAIN), EXTRUSION(2, 0,2, -9,-10, 9,-10), GLOWING(GOLD), CYLINDER(0,-22,0, 0,4,14, 4)));

#define FIREBALL GROUP(ROUGH(1, 8), \
    GLOWING(MAIN), LATHE(6, 0,-24, 7,-8, 10,2), GLOWING(YELLOW), LATHE(6, 10,2, 7,9, 0,12))

MODEL(SHOT_FLAME, FLYING(FIREBALL));

MODEL(SHOT_FROST, FLYING(
    GLOWING(MAIN), PATTERN(STRIPES, WHITE), LATHE(6, 0,-18, 7,3, 0,16),
    GLOWING(ICE), RING(3, ROD(0,2,3, 0,-12,12, 3,0,3))));

MODEL(SHOT_INFERNO, FLYING(SIZE(200), FIREBALL,
    GLOWING(ORANGE), RING(5, ROD(0,2,7, 0,-14,14, 4,0,3))));
// clang-format on

const ModelDefinition SHOT_MODELS[] = {
    {"bullet", SHOT_BULLET, .color = COLOR_YELLOW},
    {"needle", SHOT_NEEDLE, .color = COLOR_TEAL},
    {"petals", SHOT_PETALS, .color = COLOR_PINK},
    {"shell", SHOT_SHELL, .color = COLOR_IRON},
    {"flak", SHOT_FLAK, .color = COLOR_TEAL},
    {"flame", SHOT_FLAME, .color = COLOR_ORANGE},
    {"frost", SHOT_FROST, .color = COLOR_SKY},
    {"inferno", SHOT_INFERNO, .color = COLOR_RED},
    {},
};
