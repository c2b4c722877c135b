/* The map on the editor's board, with the selected tool and the stroke in progress. It changes
 * ahead of the document: its owner writes `editable` to the document after each finished change.
 *
 * Memory: a MapCanvas owns no heap memory and points into itself, so it must not be copied. Read
 * its fields freely, and change them only through these functions. */
#pragma once

#include "features/editor/canvas/stroke.h"

/* The palette of an open field has Entry and Exit in place of Road and Cut. */
constexpr int32_t PALETTE_SIZE = TOOL_COUNT - 2;

typedef struct {
    EditableMap editable;
    EditableMap resize_source; /* The map before the latest series of resizes. */
    Stroke stroke;
    bool is_drawing;    /* A stroke is in progress. */
    bool is_open_field; /* Also remembers the choice while the map has no entry or exit. */
} MapCanvas;

/* Selects the tool for a newly opened document. The brush is kept. */
void map_canvas_reset_tool(MapCanvas *canvas);

/* Reads the map `json` of the pack `root`, dropping any stroke in progress, and selects a tool that
 * applies to it. */
void map_canvas_load(MapCanvas *canvas, const Json *root, const Json *json);

/* ---- Tools. Arguments out of range are clamped. ---- */

CanvasTool map_canvas_get_palette_tool(const MapCanvas *canvas, int32_t palette_index);

/* Returns the palette index of the selected tool. */
int32_t map_canvas_get_palette_index(const MapCanvas *canvas);

void map_canvas_select_tool(MapCanvas *canvas, int32_t palette_index);
void map_canvas_select_brush(MapCanvas *canvas, int32_t brush);

void map_canvas_set_diagonals(MapCanvas *canvas, bool uses_diagonals);
void map_canvas_select_junction_mode(MapCanvas *canvas, int32_t mode);
void map_canvas_set_obstacle_cost(MapCanvas *canvas, int64_t cost);

/* The index after the last road selects a new road, and the Road tool. */
void map_canvas_select_road(MapCanvas *canvas, int32_t road_index);

/* ---- Changes ---- */

/* Begins a stroke at `cell`, or continues the one in progress. Ignores a cell off the board. */
void map_canvas_draw(MapCanvas *canvas, Cell cell);

/* Ends the stroke in progress, if any. Returns whether it changed the map. */
[[nodiscard]] bool map_canvas_finish_stroke(MapCanvas *canvas);

/* Reverts the stroke in progress, if any. */
void map_canvas_cancel_stroke(MapCanvas *canvas);

void map_canvas_set_open_field(MapCanvas *canvas, bool is_open_field);

/* Resizes the map to the given cells, clamped to the limits. With `is_continuation` it starts from
 * the same map as the previous call did, so dragging a slider back restores what it cropped. */
void map_canvas_resize(MapCanvas *canvas, int64_t width, int64_t height, bool is_continuation);
