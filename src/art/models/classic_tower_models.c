#include "art/models/classic_tower_models.h"

#include "art/models/shared_parts.h"

// clang-format off

#define MASONRY MATTE(SAND), WHEN(FIRST(2), MATTE(STONE)), WHEN(FIRST(3), MATTE(WHITE))

/* Leaves the origin on the turret's floor. */
#define TURRET \
    ROUGH(0, 7), MATTE(SLATE), BOX(0,0,0, 88,10,88, 4), \
    MASONRY, BOX(0,10,0, 72,20,72, 5, 8), DOOR(8, 33), \
    FACETED, RING(4, MATTE(CREAM), MIRROR(BOX(23,13,34, 12,6,4), BOX(18,20,33, 9,5,4))), \
    MASONRY, ROUGH(0, 7), \
    WHEN(FIRST(1), MOVE(0, 8, 0)), WHEN(FIRST(2), MOVE(0, 8, 0)), WHEN(FIRST(3), MOVE(0, 8, 0)), \
    BOX(0,4,0, 62,34,62, 4), BOX(0,34,0, 70,11,70, 3, -10), \
    FACETED, RING(4, MATTE(MAIN), BOX(0,42,35, 34,8,8, 2), WHEN(FIRST(1), BANNER(42, 38, MAIN))), \
    RING(4, MATTE(WHITE), WHEN(~FIRST(3), BOX(30,42,30, 19,14,19, 3)), \
        WHEN(FIRST(3), CYLINDER(34,22,34, 8,11,28, 6), MATTE(MAIN), CYLINDER(34,50,34, 14,0,20, 6)), \
        WHEN(FIRST(2), MATTE(SLATE), AT(32, -8, 32, BOX(0,0,0, 16,32,16, 2, 20)))), \
    MOVE(0, 45, 0), MATTE(PINE), CYLINDER(0,0,0, 29,27,13, 10,2), MOVE(0, 13, 0), SIZE(106)

#define GUN_BARREL GROUP(SMOOTH, GLOSSY(IRON), LATHE(8, 8,0, 8,12, 5,14, 5,38), \
    GLOSSY(STEEL), WHEN(FIRST(2), GLOSSY(GOLD)), MOVE(0, 36, 0), SCALE(68, 120, 68), BARREL_END(0))

MODEL(MODEL_CLASSIC_GUN,
    TURRET,
    AIMING(GROW(8, 0),
        GLOSSY(MAIN), BOX(0,0,-3, 38,27,40, 6, 14), GLOSSY(WHITE), BOX(0,25,-3, 10,3,28),
        GLOSSY(STEEL), CYLINDER(0,26,-8, 9,8,6, 8,2),
        MIRROR(SIDEWAYS(16, 13, -5, GLOSSY(BRASS), CYLINDER(0,0,0, 10,10,7, 8,2))),
        WHEN(FIRST(2), SHIELDS(0, 15)),
        FORWARD(0, 15, 12, MUZZLE(0, 44, 0), RECOILING(7,
            WHEN(~FIRST(1), GUN_BARREL),
            WHEN(FIRST(1) & ~FIRST(3), MIRROR(MOVE(8, 0, 0), GUN_BARREL)),
            WHEN(FIRST(3), GLOSSY(GOLD), CYLINDER(0,0,0, 19,18,6, 10),
                PART(SPIN, Y, 300, 0, RING(4, MOVE(0, 0, 10), SCALE(85, 100, 85), GUN_BARREL)))))));

MODEL(MODEL_CLASSIC_CANNON,
    TURRET,
    AIMING(GROW(9, 0),
        MATTE(MAIN), BOX(0,0,-5, 32,16,42, 3),
        MIRROR(SIDEWAYS(16, 14, 0,
            MATTE(MAIN), TORUS(0,4,0, 14,8, 10), MATTE(PINE), CYLINDER(0,2,0, 13,13,3, 10),
            GLOSSY(GOLD), CYLINDER(0,2,0, 5,4,8, 6))),
        FORWARD(0, 25, 0, ROTATE(X, -14), MUZZLE(0, 42, 0), RECOILING(13, SMOOTH,
            GLOSSY(IRON), WHEN(FIRST(3), GLOSSY(GOLD)),
            LATHE(10, 0,-33, 5,-31, 3,-26, 11,-23, 16,-14, 16,-4, 12,34),
            GLOSSY(MAIN), CYLINDER(0,-6,0, 17,17,7, 10),
            WHEN(FIRST(1), GLOSSY(BRASS), CYLINDER(0,14,0, 16,15,5, 10)),
            WHEN(FIRST(3), GLOSSY(MAIN), RING(5, AT(0, 34, 0, ROTATE(Y, 90), EXTRUSION(4, 12,0, 14,-16, 25,-22, 20,-4)))),
            GLOSSY(SLATE), WHEN(FIRST(2), GLOSSY(GOLD)), MOVE(0, 34, 0), SIZE(138), BARREL_END(0)))));

MODEL(MODEL_CLASSIC_FROST,
    TURRET,
    AIMING(GROW(8, 0),
        GLOSSY(NAVY), LATHE(8, 19,0, 12,8, 19,16, 0,16),
        GLOSSY(WHITE), CORNERS(ROD(0,12,14, 0,27,23, 5,4,4), ROD(0,26,23, 0,42,16, 4,0,4)),
        FORWARD(0, 20, 12, MUZZLE(0, 30, 0), RECOILING(6,
            GLOSSY(NAVY), CYLINDER(0,0,0, 7,10,12, 6), ICY, CRYSTAL)),
        AT(0, 36, 0, PART(SPIN, Y, 120, 20,
            GLOWING(MAIN), PATTERN(FADE, ICE),
            LATHE(6, 0,-20, 16,0, 14,14, 0,34),
            WHEN(FIRST(1), RING(3, AT(0, -2, 28, SIZE(55), CRYSTAL))),
            WHEN(FIRST(2) & ~FIRST(3), GLOWING(ICE), TORUS(0,6,0, 28,3, 12)),
            WHEN(FIRST(3), FORWARD(0, 6, 0, SIZE(135), SNOWFLAKE))))));
// clang-format on

const ModelDefinition CLASSIC_TOWER_MODELS[] = {
    {"classic-gun", MODEL_CLASSIC_GUN, .color = 0x1F9E62, .branch_count = 1},
    {"classic-cannon", MODEL_CLASSIC_CANNON, .color = COLOR_RED, .branch_count = 1},
    {"classic-frost", MODEL_CLASSIC_FROST, .color = COLOR_SKY, .branch_count = 1},
    {},
};
