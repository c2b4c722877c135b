/* Applies a drawing tool to a map, from a press to its release. */
#pragma once

#include "features/editor/document/editable_map.h"

/* The values below TERRAIN_COUNT paint the Terrain of the same value. They appear in CSS class
 * names. */
typedef enum {
    TOOL_GROUND = TERRAIN_GROUND,
    TOOL_SKY = TERRAIN_SKY,
    TOOL_WATER = TERRAIN_WATER,
    TOOL_MUD = TERRAIN_MUD,
    TOOL_ROCK = TERRAIN_ROCK,
    TOOL_TREES = TERRAIN_TREES,
    TOOL_CROPS = TERRAIN_CROPS,
    TOOL_HOUSE = TERRAIN_HOUSE,
    TOOL_LANDMARK = TERRAIN_LANDMARK,
    TOOL_RAISE = TERRAIN_COUNT,
    TOOL_LOWER,
    TOOL_ROAD,
    TOOL_CUT,
    TOOL_ENTRY,
    TOOL_EXIT,
    TOOL_PAN,
    TOOL_OBSTACLE,
    TOOL_COUNT
} CanvasTool;

static_assert(TOOL_RAISE == TOOL_LANDMARK + 1, "every terrain must have a tool");

/* One cell, three by three cells, or a dragged rectangle. */
typedef enum { BRUSH_SMALL, BRUSH_WIDE, BRUSH_BOX, BRUSH_COUNT } Brush;

/* What the Road tool does with a press on another road. A fork starts the selected road as a copy
 * of that one up to the cell, and a merge continues it along that one to its exit. */
typedef enum { JUNCTION_CROSS, JUNCTION_FORK_OR_MERGE, JUNCTION_COUNT } JunctionMode;

static inline bool canvas_tool_uses_brush(CanvasTool tool) {
    return tool < TOOL_ROAD;
}

static inline bool canvas_tool_edits_roads(CanvasTool tool) {
    return tool == TOOL_ROAD || tool == TOOL_CUT;
}

typedef struct {
    /* Settings, which the caller changes between strokes. */
    CanvasTool tool;
    Brush brush;
    bool uses_diagonals; /* The Road tool turns by 45 degrees. */
    JunctionMode junction_mode;
    int32_t obstacle_cost;
    int32_t
        road_index; /* The selected road. At the road count, the next stroke starts a new one. */

    /* Set by stroke_begin(). */
    int32_t dragged_corner; /* An index into the selected road, or -1. */
    Cell from, to;
    EditableMap original; /* The map before the stroke. */
} Stroke;

/* Starts a stroke at `cell`, which must be on the board, and applies it to `editable`. */
void stroke_begin(Stroke *stroke, EditableMap *editable, Cell cell);

/* Continues the stroke on the same `editable` to `cell`, which must be on the board. */
void stroke_move(Stroke *stroke, EditableMap *editable, Cell cell);

/* Returns whether the stroke is a drag between two cells, so that a keyboard or a gamepad needs a
 * second press to finish it. */
bool stroke_has_two_ends(const Stroke *stroke);
