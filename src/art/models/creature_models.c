#include "art/models/creature_models.h"

#include "art/models/shared_parts.h"

// clang-format off

/* A side's legs swing together about the body's middle, against the other side's. */
#define CRAWLING_LEGS(count, spread, knee, reach, ...) MIRROR(PART(STRIDE, Y, 24, 200, __VA_ARGS__, \
    ROTATE(Y, -(spread) * ((count) - 1) / 2), REPEAT(count, \
        ROD(8,12,0, (reach) * 3 / 4,knee,0, 3,3,3), ROD((reach) * 3 / 4,(knee) + 1,0, reach,0,0, 3,1,3), \
        ROTATE(Y, spread))))

#define FEELER(y, z) ROD(3,y,z, 11,(y) + 12,(z) + 10, 1,1,3), SPHERE(11,(y) + 12,(z) + 10, 3,4)

#define LOW_DETAIL_CREATURE(width, length) WHEN(LOW_DETAIL, SCALE(width, width, length), SMOOTH, \
    GLOSSY(MAIN), LATHE(6, 100,30, 75,110, 0,140), \
    FACETED, MATTE(INK), FORWARD(0, 60, 60, LATHE(4, 45,0, 50,50, 0,80)), \
    MIRROR(REPEAT(3, ROTATE(Y, 45), AT(0, 55, 60, ROTATE(X, 115), LATHE(3, 18,0, 0,105)))))

MODEL(MODEL_MITE,
    SIZE(140),
    LOW_DETAIL_CREATURE(21, 22),
    WHEN(FULL_DETAIL, CRAWLING_LEGS(3, 40, 13, 27, MATTE(INK)), SMOOTH,
        GLOSSY(MAIN), SPHERE(0,18,-3, 19,10, 85,105),
        GLOSSY(INK), SPHERE(0,15,17, 11,6), AT(0, 18, -3, SCALE(100, 85, 105), RING(5, ROTATE(X, 44), LATHE(6, 5,17, 0,20))),
        MIRROR(ROTATED(X, -8, FEELER(20, 20)), EYE(5, 19, 24, 45))));

MODEL(MODEL_BEETLE,
    SIZE(128),
    LOW_DETAIL_CREATURE(24, 32),
    WHEN(FULL_DETAIL, CRAWLING_LEGS(3, 42, 16, 33, MATTE(INK)), SMOOTH,
        MIRROR(GLOSSY(MAIN), PATTERN(FADE, SKY), SPHERE(7,20,-9, 16,8, 95,155)),
        GLOSSY(DARK), SPHERE(0,19,14, 16,8, 85,75), GLOSSY(INK), SPHERE(0,15,26, 9,6),
        MIRROR(GLOSSY(GOLD), ROD(4,14,30, 14,18,41, 4,3,4), ROD(14,18,40, 4,21,53, 3,0,4), EYE(6, 21, 29, 42))));

/* A spider. */
MODEL(MODEL_SKITTER,
    SIZE(120),
    LOW_DETAIL_CREATURE(22, 27),
    WHEN(FULL_DETAIL, CRAWLING_LEGS(4, 36, 33, 44, MATTE(DARK)), SMOOTH,
        FORWARD(0, 25, -16, ROTATE(X, 20), GLOSSY(MAIN), PATTERN(BANDS, CREAM),
            LATHE(8, 0,-22, 11,-15, 14,-10, 16,0, 15,4, 9,14, 0,17)),
        GLOSSY(MAIN), SPHERE(0,18,8, 12,8),
        MIRROR(MATTE(WHITE), ROD(5,14,17, 3,5,25, 3,0,3), EYE(5, 23, 16, 50))));

MODEL(MODEL_MOTH,
    SIZE(130),
    WHEN(LOW_DETAIL, MATTE(MAIN), FORWARD(0, 12, 0, MIRROR(EXTRUSION(4, 0,14, 44,24, 28,-24, 0,-12)))),
    WHEN(FULL_DETAIL,
        MIRROR(AT(4, 14, 0, PART(SWING, Z, 55, 400, ROTATE(Z, 18), ROTATE(X, 90),
            MATTE(MAIN), EXTRUSION(2, 0,0, 10,17, 32,28, 44,22, 40,4, 24,-4),
            MATTE(DARK), EXTRUSION(2, 0,0, 24,-4, 31,-16, 22,-32, 8,-21),
            ROTATE(X, -90), MATTE(WHITE), CYLINDER(28,0,13, 9,9,2, 6), GLOWING(ORANGE), CYLINDER(28,0,13, 5,5,3, 6),
            CYLINDER(19,0,-16, 4,4,2, 5)))),
        SMOOTH, FORWARD(0, 12, 0, MATTE(CREAM), PATTERN(BANDS, DARK),
            LATHE(6, 0,-28, 6,-20, 8,-13, 9,-6, 8,0, 11,8, 0,16)),
        MATTE(WHITE), SPHERE(0,14,17, 8,6),
        MIRROR(MATTE(GOLD), FEELER(18, 20), GLOSSY(INK), SPHERE(5,16,22, 4,4))));

/* A woodlouse under riveted plates. */
#define ARMOR_PLATE GLOSSY(WHITE), LATHE(8, 0,-8, 28,-8, 27,-4), \
    GLOSSY(MAIN), LATHE(8, 27,-4, 20,10, 0,12), \
    GLOSSY(COPPER), ROD(0,0,-20, 0,-8,-36, 6,0,4), MIRROR(ROD(20,0,-6, 36,-9,-6, 5,0,4))

MODEL(MODEL_IRONBACK,
    SIZE(115),
    LOW_DETAIL_CREATURE(28, 38),
    WHEN(FULL_DETAIL, CRAWLING_LEGS(4, 30, 11, 36, MATTE(INK)),
        FORWARD(0, 21, 17, SCALE(100, 100, 76), REPEAT(4, ARMOR_PLATE, MOVE(0, -16, 1), SIZE(92))),
        GLOSSY(IRON), BOX(0,6,29, 28,21,20, 6, 20),
        MIRROR(GLOWING(ORANGE), BOX(7,17,37, 6,5,4), GLOSSY(STEEL), ROD(10,9,36, 6,9,51, 4,0,4))));

/* A pointed body with fins. */
MODEL(MODEL_DART,
    SIZE(128),
    LOW_DETAIL_CREATURE(14, 36),
    WHEN(FULL_DETAIL, CRAWLING_LEGS(2, 80, 17, 24, MATTE(INK)),
        FORWARD(0, 18, 0, SMOOTH, GLOSSY(MAIN), PATTERN(BANDS, INK),
            LATHE(6, 0,-36, 7,-20, 8,-14, 10,-4, 11,2, 10,22, 3,34, 0,50),
            GLOSSY(TEAL), PATTERN(FADE, MINT), RING(2, ROTATE(Y, 18), EXTRUSION(2, 6,14, 6,-6, 30,-30, 22,-4)),
            ROTATED(Y, 90, EXTRUSION(2, 5,0, 3,-26, 22,-40))),
        MIRROR(EYE(6, 24, 20, 48))));

/* A horned giant with crystals on its back. */
MODEL(MODEL_BEHEMOTH,
    LOW_DETAIL_CREATURE(42, 46),
    WHEN(FULL_DETAIL,
        MIRROR(PART(STRIDE, Y, 18, 150, MATTE(DARK),
            BOX(29,0,18, 20,32,22, 4, 15), BOX(28,0,-24, 20,30,22, 4, 15),
            MATTE(CREAM), BOX(29,0,28, 16,8,8, 0, 30))),
        AT(0, 36, 0, PART(STRIDE, Z, 5, 150,
            ROUGH(1, 6), MATTE(MAIN), SPHERE(0,4,-6, 36,8, 78,115),
            MATTE(IRON), MIRROR(AT(20, 20, 14, ROTATE(Z, -42), REPEAT(3, BOX(0,0,0, 26,9,21, 3), MOVE(0, -1, -19)))),
            MATTE(MAIN), BOX(0,-16,38, 36,30,28, 7, 15), FACETED,
            GLOWING(RED), PATTERN(FADE, GOLD), AT(0, 28, 2, SIZE(115), CRYSTALS),
            AT(0, 20, -28, ROTATE(X, -35), CRYSTALS),
            MATTE(CREAM), ROD(0,2,48, 0,28,64, 7,0,5),
            MIRROR(ROD(15,-8,44, 29,-6,55, 6,5,5), ROD(29,-7,54, 25,10,68, 5,0,5), ROD(28,16,4, 46,30,4, 8,0,5),
                GLOWING(YELLOW), BOX(10,3,49, 7,5,5))))));
// clang-format on

const ModelDefinition CREATURE_MODELS[] = {
    {"mite", MODEL_MITE, .color = COLOR_RED},
    {"beetle", MODEL_BEETLE, .color = 0x2F7FE8},
    {"skitter", MODEL_SKITTER, .color = COLOR_ORANGE},
    {"moth", MODEL_MOTH, .color = COLOR_LILAC, .hover_percent = 90},
    {"ironback", MODEL_IRONBACK, .color = 0x8A9AB8},
    {"dart", MODEL_DART, .color = COLOR_YELLOW},
    {"behemoth", MODEL_BEHEMOTH, .color = 0x7A3FA8},
    {},
};
