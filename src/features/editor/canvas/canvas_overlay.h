/* The sprites that the editor draws over the island. None is occluded by the scenery. */
#pragma once

#include "features/editor/canvas/map_canvas.h"
#include "scene/scene.h"

typedef struct {
    const MapCanvas *canvas;
    bool shows_tool;           /* Draws the border, the selected road and the brush outline. */
    OptionalCell pointed_cell; /* Under the pointer or the cursor. */
    OptionalCell error_cell;   /* Marked with a red cross. */
} CanvasOverlay;

/* Appends `overlay` to `list`, which `scene` has drawn. It also marks each cell that has changed
 * since the visible island was built. Draws nothing while no island is visible. */
void canvas_overlay_draw(const CanvasOverlay *overlay, const Scene *scene, DrawList *list);
