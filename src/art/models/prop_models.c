#include "art/models/prop_models.h"

#include "art/models/shared_parts.h"

// clang-format off

MODEL(PROP_THORN_TRAP,
    SIZE(125),
    GROUP(ROUGH(1, 10), MATTE(WINE), TORUS(0,4,0, 21,8, 7), MATTE(MAIN), LATHE(5, 13,0, 9,9, 0,11)),
    MATTE(WHITE), AT(0, 8, 0, SIZE(120), THORN),
    RING(7, AT(0, 5, 21, ROTATED(X, 52, THORN), ROTATE(Z, 30), ROTATE(X, -14), THORN)));

MODEL(PROP_POD_TRAP,
    SCALE(130, 110, 130),
    RING(5, MATTE(MAIN), FLAT(0, 3, 4, EXTRUSION(2, 0,0, -10,16, 0,30, 10,16))),
    AT(0, 12, 0, PART(BOB, Y, 1, 150, SIZE(135), POD, GLOWING(RED), SPHERE(0,15,0, 3,4), MATTE(WINE), RING(4, ROD(0,2,8, 0,6,17, 3,0,3)))));

/* Stakes, striped tape, and a sign with a coin. Scenery that cannot be cleared has none of them. */
#define CLEARING_MARKER GROUP( \
    CORNERS(MATTE(PINE), CYLINDER(0,0,58, 3,3,24, 4), MATTE(RED), CYLINDER(0,22,58, 4,4,5, 4)), \
    RING(4, SIDEWAYS(-41, 17, 41, MATTE(YELLOW), PATTERN(BANDS, INK), LATHE(3, 3,0, 3,16, 3,25, 3,37, 3,45, 3,57, 3,66, 3,82))), \
    AT(20, 0, 42, MATTE(BARK), BOX(0,0,-3, 5,34,4), MOVE(0, 36, 0), ROTATE(X, 56), MATTE(WHITE), BOX(0,0,0, 28,3,26), \
        GLOSSY(BRASS), CYLINDER(0,3,0, 11,11,2, 8), GLOSSY(GOLD), CYLINDER(0,4,0, 8,8,2, 8), MATTE(BARK), BOX(0,5,0, 3,2,10)))

MODEL(PROP_BOULDER,
    CLEARING_MARKER,
    GROUP(ROUGH(3, 9), MATTE(MAIN), PATTERN(FADE, PALE), MIRROR(AT(2, 0, -4, ROTATE(Z, -7), LATHE(6, 0,0, 28,0, 33,24, 24,52, 0,60))),
        SPHERE(-24,8,24, 13,5), SPHERE(26,7,-28, 11,5)),
    /* A pickax. */
    AT(-8, 56, 2, ROTATE(Z, 34), MATTE(WOOD), ROD(0,12,0, -34,22,0, 2,2,4), GLOSSY(STEEL), ROD(0,12,0, -2,-8,0, 4,0,4), ROD(0,12,0, 8,28,0, 4,0,4)));

MODEL(PROP_THICKET,
    CLEARING_MARKER,
    GROUP(ROUGH(3, 10), FOLIAGE(DARK), PATTERN(FADE, MAIN), SPHERE(0,30,-6, 26,7), RING(4, SPHERE(6,15,21, 17,6))),
    MATTE(BARK), RING(5, ROD(0,10,10, 6,52,27, 4,3,4), ROD(6,51,27, 18,68,24, 3,0,4), ROD(4,40,22, -8,56,36, 2,0,3)),
    GLOSSY(RED), RING(5, SPHERE(-6,44,15, 4,4)));

MODEL(PROP_HAYSTACK,
    CLEARING_MARKER,
    GROUP(ROUGH(2, 10), MATTE(MAIN), PATTERN(STRIPES, PALE), LATHE(10, 34,0, 30,22, 33,22, 22,42, 25,42, 6,62, 11,72, 0,68)),
    MATTE(RED), TORUS(0,62,0, 7,4, 6));
// clang-format on

const ModelDefinition PROP_MODELS[] = {
    {"thorn-trap", PROP_THORN_TRAP, .color = 0xE82C90},
    {"pod-trap", PROP_POD_TRAP, .color = COLOR_FOREST},
    {"boulder", PROP_BOULDER, .color = COLOR_SLATE},
    {"thicket", PROP_THICKET, .color = COLOR_FOREST},
    {"haystack", PROP_HAYSTACK, .color = COLOR_BRASS},
    {},
};
