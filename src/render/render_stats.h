/* The work of one frame. */
#pragma once

#include <stdint.h>

typedef struct {
    int32_t draw_calls;
    int64_t triangles; /* Submitted to the GPU, over all passes. */
} RenderStats;

static inline void render_stats_add_draw_call(RenderStats *stats, int32_t triangle_count,
                                              int32_t instance_count) {
    stats->draw_calls++;
    stats->triangles += (int64_t)triangle_count * instance_count;
}
