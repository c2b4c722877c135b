/* Draws the SceneOverlays of a frame: the build grid, the heat map, cell outlines and the previews
 * of towers. range_preview.h draws their ranges.
 *
 * Memory: CellOverlays owns the pixels of `cell_map`, which the draw list borrows. */
#pragma once

#include "scene/scene_context.h"

/* A zeroed CellOverlays is ready. */
typedef struct {
    TextureImage cell_map; /* See DrawList.cells. */
    uint64_t cell_map_key; /* A hash of what it was computed from. */
    int32_t grid_kind;     /* SceneOverlays.grid_kind, which is kept while the grid fades out. */
    float grid_opacity;    /* Fades between 0 and 1. */
} CellOverlays;

/* The context needs a visible map, and may lack a game. */
void cell_overlays_draw(CellOverlays *overlays, const SceneContext *context);

static inline bool cell_overlays_is_animating(const CellOverlays *overlays) {
    return overlays->grid_opacity > 0 && overlays->grid_opacity < 1;
}

void cell_overlays_free(CellOverlays *overlays);
