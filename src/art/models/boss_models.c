#include "art/models/boss_models.h"

#include "art/models/shared_parts.h"

// clang-format off

#define INSECT_WING EXTRUSION(2, 0,0, 26,12, 54,10, 64,0, 52,-10, 22,-9)
#define TORN_WING EXTRUSION(2, 0,0, 26,12, 60,12, 44,3, 56,-4, 38,-4, 36,-12)
#define DRONE_BEE FORWARD(0, 0, 0, ROTATE(Z, -90), GLOSSY(GOLD), PATTERN(BANDS, INK), LATHE(5, 0,-11, 7,-4, 7,2, 0,10), \
    GLOSSY(WHITE), MIRROR(ROD(0,0,-4, 13,-3,-10, 0,4,3)))

/* A queen bee whose abdomen is a hive. It splits open, and then burns. */
MODEL(MODEL_HIVE_QUEEN,
    SIZE(185), MOVE(0, 36, 10), SMOOTH,
    WHEN(LOW_DETAIL, FORWARD(0, 0, 0, GLOSSY(MAIN), PATTERN(BANDS, INK), LATHE(5, 0,-80, 30,-50, 36,-24, 20,30, 0,60)),
        MATTE(ICE), MIRROR(SIDEWAYS(10, 20, 8, LATHE(3, 0,0, 16,40, 0,64)))),
    WHEN(FULL_DETAIL,
        FORWARD(0, 0, -2, ROTATE(X, -6), GLOSSY(MAIN), PATTERN(BANDS, INK), WHEN(PHASE(3), GLOWING(MAIN), PATTERN(BANDS, INK)),
            LATHE(14, 0,-72, 17,-66, 24,-58, 32,-48, 35,-38, 37,-26, 33,-15, 25,-3, 10,6),
            GLOSSY(INK), WHEN(PHASE(3), GLOSSY(WHITE), MOVE(0, 34, 0), SIZE(150)), LATHE(5, 0,-90, 7,-68)),
        /* The comb on its back. */
        AT(0, 26, -32, FACETED,
            WHEN(ONLY_PHASE(1), MATTE(WHITE), PATTERN(BANDS, WINE), LATHE(6, 20,0, 21,12, 17,14, 16,23, 11,25, 9,32, 0,36),
                MATTE(INK), AT(0, 6, 15, SIZE(60), ARCH(12)), PENNANT(0, 33, 0, 18, WINE)),
            WHEN(ONLY_PHASE(2), RING(3, AT(0, 0, 12, ROTATE(X, 18), MATTE(WINE), LATHE(6, 12,-4, 12,20, 9,20), GLOWING(YELLOW), LATHE(6, 9,20, 0,16))),
                GLOWING(GOLD), MIRROR(ROD(20,0,0, 36,-20,0, 7,6,4), ROD(36,-19,0, 34,-58,0, 6,0,4))),
            WHEN(PHASE(3), GROUP(SIZE(170), FLAME), GLOSSY(INK), RING(6, ROD(0,-4,16, 0,24,34, 7,0,3)))),
        MATTE(BARK), WHEN(PHASE(3), MATTE(INK)), SPHERE(0,2,14, 20,7),
        GROUP(ROUGH(2, 6), MATTE(WHITE), FORWARD(0, 4, 27, TORUS(0,0,0, 17,14, 7))),
        MATTE(INK), MIRROR(AT(12, -10, 20, REPEAT(2, ROD(0,0,0, 16,-8,6, 3,3,3), ROD(16,-8,6, 10,-28,12, 3,0,3), MOVE(0, 0, -14)))),
        AT(0, 10, 44, ROTATE(X, -22), SIZE(120), GLOSSY(MAIN), SPHERE(0,0,0, 17,10),
            MIRROR(GLOSSY(INK), WHEN(PHASE(2), GLOSSY(WINE)), WHEN(PHASE(3), GLOWING(YELLOW)), AT(9, 2, 11, ROTATE(Z, -24), SPHERE(0,0,0, 7,8, 135,100)),
                GLOSSY(INK), ROD(7,-9,11, 3,-15,26, 4,0,3), ROD(8,12,6, 20,28,18, 1,2,3)),
            AT(0, 14, -2, GROUP(MATTE(WINE), SPHERE(0,5,0, 8,6)), WHEN(ONLY_PHASE(2), ROTATE(Z, 22)), WHEN(PHASE(3), SCALE(115, 160, 115)), CROWN)),
        MIRROR(AT(10, 18, 12, PART(SWING, Z, 20, 450, ROTATE(Z, 22), ROTATE(X, 90), SCALE(112, 135, 100), GLOSSY(ICE), WHEN(PHASE(3), GLOSSY(BLUSH), SIZE(112)),
            WHEN(ONLY_PHASE(1), INSECT_WING), WHEN(PHASE(2), TORN_WING),
            ROTATE(Z, -34), SIZE(78), MOVE(0, 0, 3), GLOSSY(WHITE), WHEN(~PHASE(3), INSECT_WING), WHEN(PHASE(3), GLOSSY(RED), TORN_WING, ROTATE(Z, 68), TORN_WING)))),
        AT(0, 0, -10, PART(SPIN, Y, 0, 25, WHEN(ONLY_PHASE(1), RING(3, AT(0, 10, 72, DRONE_BEE))), WHEN(ONLY_PHASE(2), RING(4, AT(0, 10, 72, DRONE_BEE))),
            WHEN(PHASE(3), RING(5, AT(0, 10, 72, DRONE_BEE)))))));

#define SPIKED_WHEEL GROUP(FACETED, GLOSSY(INK), LATHE(10, 0,-4, 15,-4, 15,5), MATTE(RED), PATTERN(STRIPES, WHITE), LATHE(10, 15,5, 0,7), GLOSSY(GOLD), LATHE(4, 5,4, 0,16))

/* A galleon on wheels. It loses a mast and lights its rockets, and then takes to the air. */
MODEL(MODEL_DUST_BARON,
    SIZE(195), MOVE(0, 10, 0),
    WHEN(LOW_DETAIL, GROUP(SCALE(100, 100, 220), ROTATE(Y, 45), MATTE(MAIN), PATTERN(BANDS, IRON), LATHE(4, 24,-8, 36,24, 0,24)),
        MATTE(WHITE), FORWARD(0, 22, 44, LATHE(4, 14,0, 0,34)), MATTE(MAIN), SMOOTH,
        WHEN(~PHASE(3), PATTERN(STRIPES, WHITE), SPHERE(0,68,0, 36,6, 85,30)), WHEN(PHASE(3), PATTERN(STRIPES, GOLD), SPHERE(0,76,0, 28,6, 90,190))),
    WHEN(FULL_DETAIL,
        GLOSSY(INK), PATTERN(FADE, MAIN), HULL(GOLD, IRON),
        GLOSSY(MAIN), BOX(0,12,-36, 34,26,28, 0, -18), GLOSSY(GOLD), BOX(0,38,-36, 44,4,36), GLOWING(ORANGE), BOX(0,26,-36, 41,6,16),
        /* The ram is a horned skull. */
        AT(0, 22, 52, ROTATE(X, -20), MATTE(WHITE), BOX(0,-10,3, 18,20,20, 3, -20), ROD(0,-6,10, 0,-10,28, 7,3,4),
            MIRROR(ROD(8,6,0, 24,8,4, 5,4,4), ROD(23,7,3, 27,22,18, 4,0,4), MATTE(INK), SPHERE(6,4,12, 5,5), GLOWING(RED), SPHERE(6,5,15, 3,4))),
        /* The baron. */
        AT(0, 42, -42, WHEN(PHASE(3), MOVE(0, -22, 72)), SIZE(125), ROTATE(X, -12), SMOOTH, MATTE(RED), LATHE(6, 12,0, 7,14), MATTE(SAND), SPHERE(0,19,0, 8,6),
            MATTE(WHITE), MIRROR(ROD(0,17,7, 13,20,8, 3,0,3)), MATTE(INK), LATHE(6, 0,24, 13,24, 7,26, 8,39, 0,39)),
        WHEN(~PHASE(3),
            AT(0, 5, 24, REPEAT(2, PART(SPIN, X, 0, 90, MIRROR(SIDEWAYS(30, 0, 0, SPIKED_WHEEL))), MOVE(0, 0, -48))),
            MATTE(BARK), CYLINDER(0,20,-6, 3,2,82, 4), PENNANT(0, 98, -6, 16, RED)),
        WHEN(ONLY_PHASE(1), MATTE(MAIN), AT(0, 50, -6, SIZE(135), SQUARE_SAIL(WHITE))),
        /* The sail in rags. */
        WHEN(ONLY_PHASE(2), AT(0, 94, -2, ROTATE(Z, 14), ROTATE(X, -24), MATTE(BARK), ROD(-38,0,0, 38,0,0, 2,2,3), MOVE(-26, 0, 0),
            REPEAT(2, MATTE(MAIN), EXTRUSION(2, -9,0, 9,0, 8,-30, 2,-22, -6,-44), MOVE(17, 0, 0),
                MATTE(WHITE), EXTRUSION(2, -9,0, 9,0, 7,-34, 0,-18, -8,-24), MOVE(17, 0, 0)))),
        WHEN(ONLY_PHASE(1), MATTE(BARK), CYLINDER(0,20,26, 3,2,50, 4), MATTE(WHITE), AT(0, 38, 26, SIZE(85), SQUARE_SAIL(MAIN)),
            GLOSSY(IRON), MIRROR(ROD(18,25,4, 36,28,4, 5,4,5), ROD(18,25,-10, 36,28,-10, 5,4,5))),
        WHEN(ONLY_PHASE(2), MATTE(BARK), ROD(0,20,26, 2,36,26, 4,3,4), ROD(2,36,26, 34,20,34, 3,2,4), AT(-6, 20, 24, SIZE(130), FLAME)),
        WHEN(PHASE(2), MIRROR(FORWARD(31, 32, -28, SMOOTH, GLOSSY(RED), PATTERN(BANDS, WHITE), LATHE(6, 9,-20, 9,-4, 9,6, 0,22),
            MOVE(0, -18, 0), ROTATE(X, 180), SIZE(125), FLAME))),
        WHEN(PHASE(3),
            FORWARD(0, 80, -12, SMOOTH, GLOSSY(MAIN), PATTERN(STRIPES, GOLD), LATHE(10, 0,-48, 18,-34, 26,-8, 24,16, 14,34, 0,42),
                GLOSSY(WHITE), RING(3, ROD(0,0,20, 0,-20,38, 7,0,3)), AT(0, -50, 0, SIZE(130), PROPELLER)),
            MATTE(BARK), MIRROR(ROD(20,22,12, 16,64,6, 1,1,3), ROD(18,40,-30, 14,64,-30, 1,1,3)),
            MIRROR(AT(24, 20, 10, PART(SWING, Z, 22, 80, ROTATE(Z, 12), ROTATE(X, 90),
                MATTE(WHITE), EXTRUSION(2, 0,12, 30,22, 60,4, 44,-2, 38,-16, 22,-10, 0,-16),
                MATTE(MAIN), ROD(0,12,0, 30,22,0, 3,3,3), ROD(30,22,0, 62,4,0, 3,1,3), ROD(30,22,0, 38,-17,0, 3,1,3)))))));

/* A sky whale. It wraps itself in mist, and then bares its teeth. */
MODEL(MODEL_LEVIATHAN,
    SIZE(182), MOVE(0, 32, 8), SMOOTH, GLOSSY(MAIN),
    WHEN(LOW_DETAIL, FORWARD(0, 0, 0, LATHE(6, 0,-72, 30,-10, 33,40, 0,64), EXTRUSION(4, 0,-56, -32,-86, 32,-86))),
    WHEN(FULL_DETAIL,
        FORWARD(0, 2, 0, SCALE(105, 100, 95), LATHE(16, 17,-42, 27,-22, 33,4, 34,26, 29,46, 17,58, 0,62)),
        /* The jaw and belly. */
        FORWARD(0, -12, 0, WHEN(PHASE(3), ROTATE(X, 6), MOVE(0, 16, 0)),
            GROUP(SCALE(108, 100, 70), MATTE(WHITE), PATTERN(STRIPES, ICE), WHEN(PHASE(3), GLOSSY(MAIN), PATTERN(STRIPES, PALE)),
                LATHE(16, 0,-38, 28,0, 33,30, 26,54, 0,66)),
            WHEN(PHASE(3), AT(0, 38, -17, ROTATE(X, -90), MATTE(WINE), CYLINDER(0,-8,0, 26,24,13, 10), GLOWING(PINK), SPHERE(0,5,8, 11,6, 40,100),
                MATTE(WHITE), ROTATE(Y, -90), REPEAT(7, ROD(0,2,22, 0,20,24, 5,0,3), ROTATE(Y, 30))))),
        MIRROR(AT(24, 16, 40, ROTATE(Y, 42), ROTATE(X, -16), WHEN(~PHASE(3), EYE(0, 0, 0, 82)), WHEN(PHASE(3), GLOWING(YELLOW), SPHERE(0,0,1, 8,6)),
            WHEN(PHASE(2), GLOSSY(DARK), ROD(-9,4,4, 8,11,2, 3,3,3)))),
        MIRROR(AT(30, -8, 14, PART(SWING, Z, 28, 40, ROTATE(X, 90), WHEN(PHASE(3), SIZE(122)),
            GLOSSY(MAIN), EXTRUSION(6, 0,12, 22,6, 42,-20, 18,-14, 0,-10), GLOSSY(WHITE), WHEN(PHASE(3), GLOWING(MINT)), EXTRUSION(3, 20,9, 46,-24, 14,-18)))),
        AT(0, 2, -36, PART(SWING, X, 20, 40, ROTATE(X, 14), GLOSSY(MAIN), FORWARD(0, 0, 0, LATHE(8, 6,-34, 11,-18, 20,2)),
            AT(0, 0, -30, PART(SWING, X, 30, 40, ROTATE(X, 82), MIRROR(GLOSSY(MAIN), EXTRUSION(6, 0,4, 20,0, 36,-22, 14,-20, 0,-12),
                GLOSSY(WHITE), WHEN(PHASE(3), GLOWING(MINT)), EXTRUSION(3, 2,-10, 34,-18, 39,-28, 14,-25)))))),
        GLOSSY(WHITE), WHEN(PHASE(3), GLOWING(MINT)), MIRROR(SPHERE(17,27,22, 4,4), SPHERE(22,24,8, 5,4), SPHERE(19,21,-10, 4,4)),
        /* The island on its back, and its spout. */
        WHEN(~PHASE(3), AT(0, 26, -6, ROUGH(1, 8), MATTE(LEAF), WHEN(PHASE(2), MATTE(SLATE)), SIZE(125), LATHE(7, 19,-4, 17,8, 0,10),
                WHEN(ONLY_PHASE(1), MATTE(WHITE), LATHE(6, 8,9, 6,28), MATTE(RED), LATHE(6, 10,27, 0,42), MATTE(FOREST), CYLINDER(11,8,-6, 6,0,18, 5)),
                WHEN(PHASE(2), MATTE(WHITE), LATHE(6, 8,9, 7,18, 0,15))),
            AT(0, 32, 32, PART(BOB, Y, 4, 70, GLOSSY(ICE), LATHE(5, 2,-4, 6,20), MATTE(WHITE), MOVE(0, 22, 0), SIZE(55), CLOUD))),
        WHEN(ONLY_PHASE(2), MIRROR(MATTE(BARK), ROD(20,18,-16, 38,46,-28, 2,2,3), MATTE(RED), ROD(33,38,-25, 39,48,-29, 2,5,3)),
            AT(0, -16, -6, PART(SPIN, Y, 0, 8, MATTE(LILAC), PATTERN(FADE, WHITE), RING(6, SPHERE(0,0,56, 19,7, 60,85), SPHERE(21,-3,52, 12,5, 70,100))))),
        WHEN(PHASE(3), GLOSSY(WHITE), PATTERN(SWIRL, GOLD), AT(0, 20, 48, ROTATE(X, 58), LATHE(6, 8,0, 6,14, 3,30, 0,46)),
            FACETED, GLOWING(TEAL), PATTERN(FADE, MINT), AT(0, 28, 18, ROTATE(X, -14), SIZE(130), REPEAT(3, CRYSTAL, MIRROR(ROTATE(Z, 34), SIZE(60), LATHE(3, 8,6, 0,38)), MOVE(0, -5, -15), SIZE(86))))));

#define TURRET(height) GROUP(FACETED, MATTE(STONE), LATHE(6, 9,0, 8,height), MOVE(0, height, 0), MATTE(MAIN), LATHE(6, 0,0, 12,0, 0,20))

/* A fortress with a face, on a thundercloud. Its walls break up, and leave a cyclone. */
MODEL(MODEL_STORM_KING,
    SIZE(180), MOVE(0, 26, 0), SMOOTH,
    WHEN(LOW_DETAIL, MATTE(NAVY), PATTERN(FADE, STEEL), LATHE(6, 0,-24, 58,2, 20,22), MATTE(PALE), LATHE(5, 25,18, 25,60, 0,60),
        GLOSSY(GOLD), RING(5, AT(0, 58, 17, ROTATE(X, 14), LATHE(3, 13,0, 0,30)))),
    WHEN(FULL_DETAIL,
        PART(SPIN, Y, 0, 5, MATTE(NAVY), PATTERN(FADE, STEEL), WHEN(PHASE(2), MATTE(INK), PATTERN(FADE, SLATE)),
            WHEN(~PHASE(3), SPHERE(0,0,0, 40,7, 50,100), RING(7, SPHERE(0,0,40, 20,7, 80,100))),
            GLOWING(YELLOW), WHEN(~PHASE(3), RING(3, AT(8, 8, 62, BOLT))), WHEN(PHASE(3), RING(5, AT(0, 26, 54, ROTATE(X, -50), BOLT)))),
        WHEN(ONLY_PHASE(1), MIRROR(AT(40, 8, 10, TURRET(26)), AT(28, 10, -30, TURRET(44)), FACETED, MATTE(STONE), ROD(40,18,10, 28,22,-30, 9,9,4))),
        WHEN(ONLY_PHASE(2), AT(-26, 10, -26, ROTATE(Z, 14), TURRET(32)), AT(27, 8, -25, ROTATE(Z, -24), TURRET(22))),
        WHEN(PHASE(2), AT(0, 36, 0, PART(SPIN, Y, 0, -18, ROUGH(2, 10), MATTE(STONE), RING(3, AT(0, 0, 66, ROTATE(Z, 30), BOX(0,0,0, 13,10,11))))),
            /* Fists that hold bolts. */
            MIRROR(AT(48, 42, 12, WHEN(PHASE(3), MOVE(0, 24, 0)), PART(BOB, Y, 6, 55, MATTE(SLATE), PATTERN(FADE, WHITE), SPHERE(0,0,0, 12,6),
                GLOWING(SKY), WHEN(PHASE(3), GLOWING(ICE)), AT(0, -12, 6, ROTATE(Z, 170), SIZE(170), BOLT))))),
        WHEN(PHASE(3), AT(0, -24, 0, PART(SPIN, Y, 0, 90, SCALE(56, 66, 56),
            REPEAT(4, GLOSSY(WHITE), PATTERN(GORES, MAIN), ROTATED(Z, 6, TORUS(0,0,0, 24,20, 12)), MOVE(2, 22, 0), ROTATE(Y, 100), SCALE(148, 112, 148)))),
            MOVE(0, 26, 0)),
        /* The keep is the head. It leans back, so that its face shows from above. */
        MOVE(0, 12, 4), ROTATE(X, -16), SIZE(108), MOVE(0, -10, 0),
        FACETED, MATTE(STONE), PATTERN(FADE, WHITE), WHEN(PHASE(2), MATTE(SLATE), PATTERN(FADE, STEEL)), WHEN(PHASE(3), GLOWING(MAIN), PATTERN(FADE, LILAC)),
        LATHE(8, 23,8, 22,56, 26,62, 0,62), WHEN(~PHASE(3), MATTE(SLATE), STONES(30, 21)),
        MIRROR(AT(10, 47, 19, ROTATE(Y, 22), MATTE(INK), EXTRUSION(6, -9,-7, 8,-6, 9,8, -9,2), GLOWING(YELLOW), EXTRUSION(8, -6,-5, 6,-4, 6,4, -6,0))),
        MATTE(INK), BOX(0,25,22, 15,10,8), GLOWING(YELLOW), WHEN(PHASE(2), BOX(0,27,23, 11,5,8)),
        SMOOTH, MATTE(WHITE), MIRROR(SPHERE(10,35,24, 9,6, 50,60), SPHERE(17,24,20, 9,6), SPHERE(9,17,25, 9,6)), SPHERE(0,10,30, 10,6),
        AT(0, 60, 0, SCALE(225, 170, 225), WHEN(ONLY_PHASE(2), ROTATE(Z, -10)), CROWN),
        GLOWING(SKY), WHEN(PHASE(3), GLOWING(WHITE)), SPHERE(0,74,0, 10,6)));
// clang-format on

const ModelDefinition BOSS_MODELS[] = {
    {"hive-queen", MODEL_HIVE_QUEEN, .color = 0xFFD21F, .hover_percent = 22},
    {"hive-queen-2", MODEL_HIVE_QUEEN, .color = 0xFFB81F, .hover_percent = 22, .phase_index = 1},
    {"hive-queen-3", MODEL_HIVE_QUEEN, .color = 0xF0302A, .hover_percent = 22, .phase_index = 2},
    {"dust-baron", MODEL_DUST_BARON, .color = 0x7A35B8},
    {"dust-baron-2", MODEL_DUST_BARON, .color = 0x9A2A90, .phase_index = 1},
    {"dust-baron-3", MODEL_DUST_BARON, .color = 0xB02468, .hover_percent = 45, .phase_index = 2},
    {"leviathan", MODEL_LEVIATHAN, .color = 0x2468E0, .hover_percent = 26},
    {"leviathan-2", MODEL_LEVIATHAN, .color = 0x5F6FD8, .hover_percent = 26, .phase_index = 1},
    {"leviathan-3", MODEL_LEVIATHAN, .color = 0x5238C0, .hover_percent = 30, .phase_index = 2},
    {"storm-king", MODEL_STORM_KING, .color = 0x5A48D0, .hover_percent = 20},
    {"storm-king-2", MODEL_STORM_KING, .color = 0x6F3FD8, .hover_percent = 20, .phase_index = 1},
    {"storm-king-3", MODEL_STORM_KING, .color = 0x8A3FF0, .hover_percent = 14, .phase_index = 2},
    {},
};
