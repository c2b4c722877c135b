/* The color themes of Invaders. */
#pragma once

#include "invaders/invaders.h"
#include "scene/vector_list.h"

/* The values are stored in the player's settings. */
typedef enum {
    ARCADE_PALETTE_NEON,
    ARCADE_PALETTE_PHOSPHOR,
    ARCADE_PALETTE_EMBER,
    ARCADE_PALETTE_GLACIER,
    ARCADE_PALETTE_COUNT
} ArcadePalette;

/* An index into ArcadeColors.entities. Below these, each Hull but the capsule is its own index. */
enum : int32_t {
    ARCADE_COLOR_BARRIER = HULL_CAPSULE,
    ARCADE_COLOR_BOMB,
    ARCADE_COLOR_POWER_UP, /* Add a PowerUp. */
    ARCADE_COLOR_WHITE = ARCADE_COLOR_POWER_UP + POWER_UP_COUNT,
    ARCADE_COLOR_COUNT
};

typedef struct {
    Color entities[ARCADE_COLOR_COUNT];
    SpaceColors space;
} ArcadeColors;

/* The result is static. */
const ArcadeColors *arcade_palette_get_colors(ArcadePalette palette);

/* `hull` is not HULL_CAPSULE. */
Color arcade_palette_get_hull_color(ArcadePalette palette, Hull hull);
