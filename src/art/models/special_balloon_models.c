#include "art/models/special_balloon_models.h"

#include "art/models/shared_parts.h"

// clang-format off

/* Stealth: a ghost in a ragged sheet. */
MODEL(MODEL_WISP,
    SIZE(120), SMOOTH, GLOSSY(MAIN), PATTERN(FADE, WHITE),
    WHEN(LOW_DETAIL, LATHE(6, 0,18, 24,12, 19,50, 0,70), RING(3, AT(0, 14, 15, LATHE(3, 0,-16, 9,0)))),
    WHEN(FULL_DETAIL, LATHE(10, 0,22, 23,18, 19,32, 20,46, 15,58, 6,64, 0,65),
        ROD(0,60,0, 0,72,-9, 9,5,5), ROD(0,71,-8, 0,70,-24, 5,0,5), MIRROR(ROD(15,38,4, 34,47,12, 7,1,5)),
        MATTE(INK), MIRROR(SPHERE(8,50,15, 5,5, 150,80)), SPHERE(0,37,18, 4,4, 140,70),
        AT(0, 22, 0, PART(SPIN, Y, 0, 30, GLOSSY(MAIN), RING(7, AT(0, 0, 15, ROTATE(X, -24), LATHE(4, 0,-22, 9,0)))))));

#define KITE_PANEL(color, tip) GROUP(MATTE(color), EXTRUSION(3, 0,10, 46,10, 0,tip))
#define KITE_BOW(z, color) FLAT(0, 0, z, MATTE(color), MIRROR(EXTRUSION(2, 0,0, 11,6, 11,-6)))

/* A flier: a kite with a tail of bows. */
MODEL(MODEL_KITE,
    SIZE(112), MOVE(0, 22, 14),
    FLAT(0, 0, 0, ROTATE(X, -6),
        ROTATED(Y, 12, KITE_PANEL(YELLOW, 40), KITE_PANEL(MAIN, -44)),
        GROUP(SCALE(-100, 100, 100), ROTATE(Y, 12), KITE_PANEL(MAIN, 40), KITE_PANEL(WHITE, -44)),
        WHEN(FULL_DETAIL, MATTE(NAVY), ROD(0,-44,-2, 0,42,-2, 1,1,4), MIRROR(ROD(0,10,-2, 47,10,-11, 1,1,4)),
            SMOOTH, GLOSSY(MAIN), SPHERE(0,8,10, 11,8, 140,100), GLOSSY(GOLD), SPHERE(0,42,-2, 4,4))),
    WHEN(FULL_DETAIL, AT(0, -4, -42, PART(SWING, Y, 45, 110,
        MATTE(WHITE), ROD(0,0,0, 0,0,-20, 1,1,3), KITE_BOW(-12, GOLD),
        AT(0, 0, -20, PART(SWING, Y, -70, 110, MATTE(WHITE), ROD(0,0,0, 0,0,-20, 1,1,3), KITE_BOW(-6, MAIN), KITE_BOW(-20, GOLD)))))));

#define HEATER_SHIELD(depth) EXTRUSION(depth, -13,14, 0,17, 13,14, 12,-4, 0,-18, -12,-4)

/* A shield: a balloon inside a cage of hoops and bucklers. */
MODEL(MODEL_BUBBLE,
    TETHER, MOVE(0, 28, 0),
    WHEN(LOW_DETAIL, PATTERN(BANDS, WHITE), LATHE(6, 0,-30, 30,-12, 30,12, 17,26, 0,31)),
    WHEN(FULL_DETAIL, PATTERN(FADE, PALE), SPHERE(0,0,0, 21,10),
        PART(SPIN, Y, 0, 22, GLOSSY(WHITE), FORWARD(0, 0, 0, TORUS(0,0,0, 31,4, 10)), SIDEWAYS(0, 0, 0, TORUS(0,0,0, 31,4, 10)),
            CORNERS(AT(0, 3, 28, ROTATE(X, -14), GLOSSY(WHITE), HEATER_SHIELD(3), SCALE(70, 72, 100), GLOSSY(DARK), HEATER_SHIELD(6))))));

#define PLUS(depth) EXTRUSION(depth, -11,-11, -11,-32, 11,-32, 11,-11, 32,-11, 32,11, 11,11, 11,32, -11,32, -11,11, -32,11, -32,-11)

/* A healing aura: a plus that lies flat, so that it reads from every direction. */
MODEL(MODEL_MENDER,
    TETHER,
    WHEN(LOW_DETAIL, FLAT(0, 34, 0, GLOSSY(PALE), PATTERN(FADE, WHITE), PLUS(18))),
    WHEN(FULL_DETAIL, LATHE(8, 0,0, 11,8, 15,26), MOVE(0, 26, 0),
        GLOSSY(WHITE), BOX(0,0,0, 70,16,25, 5), BOX(0,0,0, 25,16,70, 5), FLAT(0, 16, 0, GLOSSY(MAIN), BOX(0,-29,0, 14,58,4), BOX(0,-7,0, 58,14,4)),
        PART(SPIN, Y, 0, 25, GLOWING(MINT), RING(2, AT(0, 22, 36, SIZE(26), ROTATE(X, -40), BOX(0,-32,0, 20,64,16), BOX(0,-10,0, 64,20,16))))));

#define MUSICAL_NOTE GROUP(SPHERE(0,0,0, 5,5), ROD(4,0,0, 4,17,0, 1,1,3), EXTRUSION(2, 4,18, 12,12, 4,11))

/* A speed aura: bagpipes that are swept back, behind a horn. */
MODEL(MODEL_PIPER,
    TETHER, MOVE(0, 22, 0),
    WHEN(LOW_DETAIL, FORWARD(0, 0, 0, LATHE(5, 0,-28, 21,0, 5,20), GLOSSY(GOLD), LATHE(5, 5,20, 17,42, 0,38)),
        GLOSSY(WHITE), MIRROR(AT(6, 12, -4, ROTATE(X, -36), ROTATE(Z, -20), LATHE(3, 7,0, 0,42)))),
    WHEN(FULL_DETAIL, FORWARD(0, 0, 0, PATTERN(CHECKS, NAVY), LATHE(10, 0,-28, 13,-19, 21,-4, 19,10, 6,21),
            ROTATE(X, -18), GLOSSY(GOLD), LATHE(8, 4,16, 6,32, 17,43), GLOSSY(YELLOW), LATHE(8, 17,43, 7,38), MATTE(INK), LATHE(8, 7,38, 0,36)),
        AT(0, 10, -4, ROTATE(X, -36), ROTATE(Z, -30), REPEAT(3, GLOSSY(WHITE), LATHE(5, 4,0, 3,30), GLOSSY(GOLD), LATHE(5, 3,30, 8,40, 0,38), ROTATE(Z, 30))),
        MATTE(WHITE), MIRROR(FLAT(17, 0, 0, EXTRUSION(2, 0,8, 22,-14, 0,-4), EXTRUSION(2, -3,-7, 17,-28, -6,-18))),
        PART(SPIN, Y, 0, 60, GLOWING(YELLOW), RING(2, AT(0, 22, 30, MUSICAL_NOTE)))));

/* A concealing aura: a stove in its own smoke. */
MODEL(MODEL_SMUDGE,
    TETHER,
    WHEN(LOW_DETAIL, LATHE(5, 0,0, 30,14, 7,44), MATTE(STONE), SPHERE(0,58,-6, 20,6)),
    WHEN(FULL_DETAIL, LATHE(10, 0,0, 16,5, 23,18, 19,32, 7,40), GLOSSY(COPPER), LATHE(6, 7,38, 6,48, 11,53, 0,51),
        GLOWING(ORANGE), MIRROR(AT(9, 26, 19, ROTATE(Y, 24), ROTATE(X, -16), EXTRUSION(4, -5,-3, 5,-2, 6,5))),
        PART(BOB, Y, 3, 70, MATTE(SLATE), PATTERN(FADE, WHITE), SPHERE(0,59,-2, 10,6), SPHERE(4,68,-14, 14,7), SPHERE(-5,71,-30, 11,6)),
        PART(SPIN, Y, 0, -16, MATTE(INK), PATTERN(FADE, STONE), RING(6, SPHERE(0,8,27, 13,6, 75,90)))));
// clang-format on

const ModelDefinition SPECIAL_BALLOON_MODELS[] = {
    {"wisp", MODEL_WISP, .color = 0xA98CF5, .hover_percent = 20},
    {"kite", MODEL_KITE, .color = 0xF5403A, .hover_percent = 60},
    {"bubble", MODEL_BUBBLE, .color = 0x1F7FF5, .hover_percent = 12},
    {"mender", MODEL_MENDER, .color = 0x0FBF7A, .hover_percent = 12},
    {"piper", MODEL_PIPER, .color = 0xF0402A, .hover_percent = 12},
    {"smudge", MODEL_SMUDGE, .color = 0x3A3852, .hover_percent = 12},
    {},
};
