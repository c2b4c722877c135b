/* Shows exactly where a tower or the hero can attack: the resolved range of each attack, without
 * its minimum range and the cells to which it has no line of sight.
 *
 * Memory: a RangePreview owns the pixels of `sight`, which the draw list borrows. */
#pragma once

#include "scene/scene_context.h"

/* A zeroed RangePreview is ready. */
typedef struct {
    TextureImage sight; /* See DrawList.sight. */
    uint64_t sight_key; /* A hash of what it was computed from. */
} RangePreview;

/* Sets the range circles of the draw list for the frame's overlays: those of the last ghost, or
 * else of the selected tower or hero, or else of the hovered one. The context needs a game. */
void range_preview_draw(RangePreview *preview, const SceneContext *context);

void range_preview_free(RangePreview *preview);
