#include "scene/ability_styles.h"

#include "art/palette.h"
#include "base/integer_math.h"

#include <string.h>

/* Each has the layers of its delay, of its active time and of a strike. */
// clang-format off
static const AbilityStyle STYLES[] = {
    /*    motion                shape              color       count  size  height seconds alpha */
    {"arrows", COLOR_CREAM, false, {
        {{LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_BARK,    10, 0.1f,  7,    0.6f,  1}},
        {{LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_BARK,    26, 0.11f, 5,    0.4f,  1},
         {LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_WHITE,   16, 0.09f, 5,    0.34f, 1},
         {LAYER_MOTION_BLAST,   SPRITE_STARBURST,  COLOR_WHITE,    8, 0.2f,  0,    0.25f, 1}},
        {{LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_WHITE,   22, 0.11f, 3.5f, 0.2f,  1},
         {LAYER_MOTION_BLAST,   SPRITE_STARBURST,  COLOR_YELLOW,  14, 0.3f,  0.1f, 0.3f,  1},
         {LAYER_MOTION_BLAST,   SPRITE_PUFF,       COLOR_CREAM,   10, 0.26f, 0.3f, 0.6f,  0.7f},
         {LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_WHITE,    1, 1,     0,    0.4f,  0.7f}},
    }},
    {"gust", COLOR_MINT, false, {
        {{LAYER_MOTION_INWARD,  SPRITE_LINE,       COLOR_WHITE,   12, 0.1f,  0.6f, 0.5f,  1}},
        {{LAYER_MOTION_SWIRL,   SPRITE_LINE,       COLOR_WHITE,   18, 0.1f,  1.4f, 0.9f,  0.8f},
         {LAYER_MOTION_SWIRL,   SPRITE_SHRED,      COLOR_LIME,    12, 0.13f, 1.6f, 1.2f,  1}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_WHITE,    3, 1,     0,    1,     0.55f},
         {LAYER_MOTION_SWIRL,   SPRITE_LINE,       COLOR_WHITE,   20, 0.13f, 1.8f, 1,     0.8f},
         {LAYER_MOTION_SWIRL,   SPRITE_SHRED,      COLOR_LIME,    20, 0.18f, 2,    1.1f,  1},
         {LAYER_MOTION_SWIRL,   SPRITE_PUFF,       COLOR_WHITE,    8, 0.45f, 0.5f, 1,     0.5f}},
    }},
    {"flare", COLOR_YELLOW, false, {
        {{LAYER_MOTION_LAUNCH,  SPRITE_LINE,       COLOR_ORANGE,   1, 0.25f, 3,    0.5f,  1},
         {LAYER_MOTION_LAUNCH,  SPRITE_STAR,       COLOR_YELLOW,   1, 0.5f,  3,    0.5f,  1}},
        {{LAYER_MOTION_RAY,     SPRITE_LINE,       0xFFE98A,       7, 0.3f,  3,    1.6f,  0.4f},
         {LAYER_MOTION_HOVER,   SPRITE_GLOW,       COLOR_ORANGE,   1, 2.2f,  3,    0.9f,  0.9f},
         {LAYER_MOTION_HOVER,   SPRITE_STAR,       COLOR_YELLOW,   2, 0.9f,  3,    1.7f,  1},
         {LAYER_MOTION_FALL,    SPRITE_STAR,       COLOR_YELLOW,   7, 0.16f, 3,    1.5f,  1},
         {LAYER_MOTION_FLOOR,   SPRITE_GLOW,       0xFFE98A,       1, 1.3f,  0,    9,     0.6f}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_YELLOW,   1, 1,     0,    0.9f,  0.4f},
         {LAYER_MOTION_HOVER,   SPRITE_GLOW,       COLOR_WHITE,    1, 1.5f,  3,    0.4f,  0.7f}},
    }},
    {"snipe", COLOR_RED, false, {
        {{LAYER_MOTION_INWARD,  SPRITE_LINE,       COLOR_YELLOW,  14, 0.12f, 0.7f, 0.3f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_GLOW,       COLOR_YELLOW,   1, 1.2f,  0.7f, 0.25f, 1},
         {LAYER_MOTION_HOVER,   SPRITE_CROSSHAIR,  COLOR_RED,      1, 0.7f,  0.7f, 1,     1}},
        {{LAYER_MOTION_HOVER,   SPRITE_CROSSHAIR,  COLOR_RED,      1, 0.5f,  0.7f, 1,     1}},
        {{LAYER_MOTION_TRACER,  SPRITE_LINE,       COLOR_YELLOW,   1, 0.45f, 0.7f, 0.7f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_STARBURST,  COLOR_YELLOW,   1, 0.8f,  0.7f, 0.25f, 1},
         {LAYER_MOTION_TARGET,  SPRITE_GLOW,       COLOR_ORANGE,   1, 2.4f,  0,    0.6f,  1},
         {LAYER_MOTION_TARGET,  SPRITE_STARBURST,  COLOR_WHITE,    2, 1.6f,  0,    0.45f, 1},
         {LAYER_MOTION_TARGET,  SPRITE_CROSSHAIR,  COLOR_RED,      1, 1.1f,  0,    1,     1}},
    }},
    {"overclock", COLOR_GOLD, false, {
        {{LAYER_MOTION_INWARD,  SPRITE_GEAR,       COLOR_BRASS,    7, 0.2f,  0.5f, 0.5f,  1}},
        {{LAYER_MOTION_FLOOR,   SPRITE_GEAR,       COLOR_GOLD,     1, 1.1f,  0,    9,     0.35f},
         {LAYER_MOTION_RISE,    SPRITE_CHEVRON,    COLOR_YELLOW,  11, 0.36f, 1.6f, 0.9f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_GEAR,       COLOR_GOLD,     1, 0.5f,  1.9f, 1.2f,  1},
         {LAYER_MOTION_RISE,    SPRITE_PUFF,       COLOR_WHITE,    5, 0.25f, 1.2f, 1.3f,  0.6f}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_GOLD,     2, 1,     0,    0.6f,  1},
         {LAYER_MOTION_OUTWARD, SPRITE_GEAR,       COLOR_GOLD,     9, 0.3f,  0.5f, 0.7f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_GLOW,       COLOR_YELLOW,   1, 2,     0.6f, 0.4f,  1}},
    }},
    {"shock", 0x6FE0FF, true, {
        {{LAYER_MOTION_RISE,    SPRITE_STAR,       0x6FE0FF,      14, 0.2f,  1,    0.3f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_GLOW,       0x6FE0FF,       1, 1.6f,  4,    0.3f,  1}},
        {{LAYER_MOTION_BOLT,    SPRITE_LINE,       0x6FE0FF,       2, 0.16f, 3.5f, 0.4f,  1},
         {LAYER_MOTION_RISE,    SPRITE_BOLT,       COLOR_YELLOW,   7, 0.22f, 0.6f, 0.6f,  1}},
        {{LAYER_MOTION_BOLT,    SPRITE_LINE,       0x5FB4FF,       6, 0.26f, 5,    0.55f, 1},
         {LAYER_MOTION_FLOOR,   SPRITE_GLOW,       COLOR_WHITE,    1, 1.5f,  0,    0.4f,  1},
         {LAYER_MOTION_WAVE,    SPRITE_RING,       0x6FE0FF,       2, 1,     0,    0.45f, 1},
         {LAYER_MOTION_OUTWARD, SPRITE_BOLT,       COLOR_YELLOW,   9, 0.3f,  0.4f, 0.7f,  1},
         {LAYER_MOTION_BLAST,   SPRITE_STAR,       COLOR_ICE,     14, 0.4f,  0.3f, 0.5f,  1}},
    }},
    {"fire", COLOR_ORANGE, false, {
        {{LAYER_MOTION_FALL,    SPRITE_FLAME,      BURN_TINT_COLOR,  10, 0.42f, 4,    0.45f, 1},
         {LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_ORANGE,   8, 0.2f,  4,    0.45f, 1}},
        {{LAYER_MOTION_FLOOR,   SPRITE_BLOB,       0x3A2530,       1, 1.2f,  0,    9,     0.55f},
         {LAYER_MOTION_FLOOR,   SPRITE_GLOW,       COLOR_ORANGE,   1, 1.4f,  0,    9,     0.8f},
         {LAYER_MOTION_RISE,    SPRITE_PUFF,       COLOR_IRON,     7, 0.4f,  2.4f, 1.5f,  0.4f},
         {LAYER_MOTION_RISE,    SPRITE_FLAME,      BURN_TINT_COLOR,  42, 0.42f, 0.7f, 0.7f,  1},
         {LAYER_MOTION_RISE,    SPRITE_STAR,       COLOR_YELLOW,   8, 0.1f,  2,    1,     1}},
        {{LAYER_MOTION_OUTWARD, SPRITE_FLAME,      BURN_TINT_COLOR,  16, 0.32f, 0.2f, 0.5f,  1},
         {LAYER_MOTION_BLAST,   SPRITE_PUFF,       0,              7, 0.32f, 0.9f, 0.55f, 1}},
    }},
    {"roar", COLOR_ORANGE, true, {
        {{LAYER_MOTION_INWARD,  SPRITE_LINE,       COLOR_ORANGE,  12, 0.12f, 0.6f, 0.4f,  1}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_ORANGE,   2, 1,     0,    1,     0.5f}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_ORANGE,   4, 1,     0,    0.7f,  1},
         {LAYER_MOTION_OUTWARD, SPRITE_PUFF,       COLOR_CREAM,   18, 0.4f,  0.15f, 0.9f,  0.8f},
         {LAYER_MOTION_OUTWARD, SPRITE_LINE,       COLOR_WHITE,   12, 0.2f,  0.7f, 0.5f,  1},
         {LAYER_MOTION_HOVER,   SPRITE_STARBURST,  COLOR_YELLOW,   2, 1.5f,  0.7f, 0.45f, 1},
         {LAYER_MOTION_RISE,    SPRITE_STAR,       COLOR_YELLOW,   7, 0.26f, 1,    0.9f,  1}},
    }},
    {"frost", COLOR_ICE, false, {
        {{LAYER_MOTION_FALL,    SPRITE_SNOWFLAKE,  COLOR_WHITE,    8, 0.18f, 4,    1,     1}},
        {{LAYER_MOTION_FLOOR,   SPRITE_SNOWFLAKE,  COLOR_WHITE,    1, 0.9f,  0,    30,    0.2f},
         {LAYER_MOTION_FALL,    SPRITE_SNOWFLAKE,  COLOR_WHITE,   26, 0.22f, 4,    1.3f,  1},
         {LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_ICE,     16, 0.08f, 4,    0.5f,  0.8f},
         {LAYER_MOTION_SWIRL,   SPRITE_PUFF,       COLOR_ICE,      9, 0.8f,  0.4f, 2,     0.3f}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_ICE,      1, 1,     0,    1,     0.5f},
         {LAYER_MOTION_RISE,    SPRITE_STAR,       COLOR_ICE,      9, 0.4f,  0.15f, 0.8f,  1}},
    }},
    {"barrage", COLOR_RED, true, {
        {{LAYER_MOTION_FLOOR,   SPRITE_CROSSHAIR,  COLOR_RED,      1, 0.8f,  0,    9,     0.7f},
         {LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_ORANGE,   3, 0.2f,  7,    0.6f,  1}},
        {{LAYER_MOTION_FALL,    SPRITE_LINE,       COLOR_ORANGE,   6, 0.24f, 6,    0.35f, 1},
         {LAYER_MOTION_RISE,    SPRITE_PUFF,       COLOR_SLATE,    7, 0.45f, 1.8f, 1.4f,  0.45f}},
        {{LAYER_MOTION_STAIN,   SPRITE_BLOB,       0x3A2530,       6, 0.7f,  0,    1.1f,  0.5f},
         {LAYER_MOTION_BLAST,   SPRITE_PUFF,       0,             30, 0.42f, 0.8f, 0.6f,  1},
         {LAYER_MOTION_BLAST,   SPRITE_STARBURST,  COLOR_YELLOW,   6, 0.9f,  0.2f, 0.32f, 1},
         {LAYER_MOTION_WAVE,    SPRITE_RING,       COLOR_ORANGE,   1, 1,     0,    0.4f,  1},
         {LAYER_MOTION_RISE,    SPRITE_SHRED,      COLOR_BARK,    10, 0.12f, 1.8f, 0.6f,  1}},
    }},
    {"poison", 0x9BE52A, false, {
        {{LAYER_MOTION_FALL,    SPRITE_PUFF,       0x9BE52A,      12, 0.16f, 3,    0.5f,  1}},
        {{LAYER_MOTION_FLOOR,   SPRITE_BLOB,       0x5B3A8C,       1, 1.2f,  0,    9,     0.5f},
         {LAYER_MOTION_SWIRL,   SPRITE_PUFF,       COLOR_VIOLET,  10, 0.6f,  0.5f, 3,     0.35f},
         {LAYER_MOTION_SWIRL,   SPRITE_PUFF,       0x9BE52A,      15, 0.55f, 0.7f, 2.4f,  0.42f},
         {LAYER_MOTION_RISE,    SPRITE_SKULL,      0xD8FF9A,       4, 0.3f,  1.5f, 1.8f,  1},
         {LAYER_MOTION_RISE,    SPRITE_BUBBLE,     0x9BE52A,       9, 0.17f, 1,    1.1f,  1}},
        {{LAYER_MOTION_WAVE,    SPRITE_RING,       0x9BE52A,       1, 1,     0,    0.8f,  0.45f},
         {LAYER_MOTION_BLAST,   SPRITE_PUFF,       0x9BE52A,       4, 0.35f, 0.4f, 0.7f,  0.6f}},
    }},
};
// clang-format on

const AbilityStyle *ability_style_find(const char *effect) {
    for (int i = 1; i < COUNT_OF(STYLES); i++)
        if (strcmp(STYLES[i].name, effect) == 0) return &STYLES[i];
    return &STYLES[0];
}
