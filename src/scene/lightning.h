/* Draws a bolt of lightning as jagged segments. */
#pragma once

#include "scene/draw_list.h"

constexpr int32_t LIGHTNING_SEGMENTS_MAX = 14;

typedef struct {
    Vec3 start, end;
    float radius; /* Of its glow, in cells. */
    Color color;
    float alpha;
    uint32_t seed; /* Selects its shape. */
} LightningBolt;

/* Adds up to LIGHTNING_SEGMENTS_MAX lines to SPRITE_LAYER_AIR, and returns their number. */
int32_t lightning_draw(DrawList *list, LightningBolt bolt);
