/* The inputs that every part of the Invaders scene reads while it draws a frame. It is valid for
 * that frame only. */
#pragma once

#include "scene/arcade/arcade_clock.h"
#include "scene/arcade/arcade_palette.h"
#include "scene/arcade/vector_pen.h"

typedef struct {
    const Invaders *game;
    const ArcadeClock *clock;
    const ArcadeColors *colors;
    VectorList *list;
    float line_scale; /* Above 1 on a small screen and in high contrast. */
    bool reduced_motion;
} ArcadeContext;

/* Returns the default pen at `origin`. `color_index` is a Hull or an ARCADE_COLOR_* value. */
static inline VectorPen arcade_context_make_pen(const ArcadeContext *context, int32_t color_index,
                                                Vec2 origin) {
    return (VectorPen){.list = context->list,
                       .origin = origin,
                       .scale = {1, 1},
                       .color = context->colors->entities[color_index],
                       .alpha = 1,
                       .core_radius = 0.95f * context->line_scale,
                       .halo_radius = 9};
}
