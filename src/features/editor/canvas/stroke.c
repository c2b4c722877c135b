#include "features/editor/canvas/stroke.h"

#include <string.h>

/* ---- Brushes ---- */

static bool can_be_raised(int32_t terrain) {
    return terrain != TERRAIN_WATER && terrain != TERRAIN_SKY;
}

static void paint_cell(const Stroke *stroke, EditableMap *editable, Cell cell) {
    if (!map_contains(&editable->map, cell.x, cell.y)) return;
    Tile *tile = editable_map_get_tile(editable, cell);
    int32_t tool = (int32_t)stroke->tool;
    if (tile->road) {
        /* A road crosses only ground and water, at level 0. */
        if (tool == TERRAIN_GROUND || tool == TERRAIN_WATER) tile->terrain = (uint8_t)tool;
    } else if (tool < TERRAIN_COUNT) {
        *tile = (Tile){.terrain = (uint8_t)tool, .level = can_be_raised(tool) ? tile->level : 0};
    } else if (can_be_raised(tile->terrain)) {
        /* Relative to the original, so that one stroke changes a cell by at most one level. */
        int32_t level = map_get_tile(&stroke->original.map, cell.x, cell.y)->level;
        tile->level = (uint8_t)clamp32(level + (tool == TOOL_RAISE ? 1 : -1), 0, LEVEL_MAX);
    }
}

static void paint_box(const Stroke *stroke, EditableMap *editable, Cell a, Cell b, int32_t margin) {
    for (int32_t y = min32(a.y, b.y) - margin; y <= max32(a.y, b.y) + margin; y++)
        for (int32_t x = min32(a.x, b.x) - margin; x <= max32(a.x, b.x) + margin; x++)
            paint_cell(stroke, editable, (Cell){x, y});
}

/* Paints a 4-connected line, because a fast pointer skips cells between events. */
static void paint_line(const Stroke *stroke, EditableMap *editable, Cell from, Cell to) {
    int32_t width = abs(to.x - from.x), height = abs(to.y - from.y);
    for (Cell cell = from;;) {
        paint_box(stroke, editable, cell, cell, stroke->brush == BRUSH_WIDE ? 1 : 0);
        if (cell_equals(cell, to)) return;
        bool is_x_behind =
            (2 * abs(cell.x - from.x) + 1) * height <= (2 * abs(cell.y - from.y) + 1) * width;
        bool steps_in_x = is_x_behind || cell.y == to.y;
        cell = cell_step_toward(cell, (Cell){steps_in_x ? to.x : cell.x, to.y});
    }
}

/* ---- Roads ---- */

/* The segment excludes `start` and includes `end`. */
static bool is_on_segment(Cell cell, Cell start, Cell end) {
    return (cell.x - start.x) * (end.y - start.y) == (cell.y - start.y) * (end.x - start.x) &&
           (cell.x - start.x) * (cell.x - end.x) <= 0 &&
           (cell.y - start.y) * (cell.y - end.y) <= 0 && !cell_equals(cell, start);
}

/* An adjacent corner follows along one axis if its segment is horizontal or vertical, so that the
 * segment stays so. A diagonal segment gains a turn if it needs one. */
static void drag_corner(const Stroke *stroke, EditableMap *editable) {
    Road *road = &editable->map.roads[stroke->road_index];
    int32_t corner_count = road->corner_count;
    road->corner_count = 0;
    for (int32_t i = 0; i < corner_count; i++) {
        Cell corner = stroke->original.corners[stroke->road_index][i];
        if (abs(i - stroke->dragged_corner) <= 1) {
            if (corner.x == stroke->from.x) corner.x = stroke->to.x;
            if (corner.y == stroke->from.y) corner.y = stroke->to.y;
        }
        editable_map_extend_road(editable, stroke->road_index, corner, true);
    }
}

/* Returns the first road but the selected one that passes through `cell`, or nullptr. Sets
 * `*next_corner` to the index of its first corner at or after `cell`. */
static const Road *find_junction(const Stroke *stroke, Cell cell, int32_t *next_corner) {
    const Map *map = &stroke->original.map;
    for (int32_t i = 0; stroke->junction_mode != JUNCTION_CROSS && i < map->road_count; i++) {
        const Road *road = &map->roads[i];
        if (i == stroke->road_index) continue;
        for (*next_corner = 1; *next_corner < road->corner_count; ++*next_corner)
            if (is_on_segment(cell, road->corners[*next_corner - 1], road->corners[*next_corner]))
                return road;
    }
    return nullptr;
}

static void apply_road_tool(const Stroke *stroke, EditableMap *editable) {
    Map *map = &editable->map;
    int32_t road_index = stroke->road_index, next_corner = 0;
    if (stroke->dragged_corner >= 0) {
        if (!cell_equals(stroke->from, stroke->to)) drag_corner(stroke, editable);
        return;
    }
    if (road_index == map->road_count) {
        map->roads[map->road_count++].corner_count = 0;
        const Road *trunk = find_junction(stroke, stroke->from, &next_corner);
        for (int32_t i = 0; trunk && i < next_corner; i++)
            editable_map_extend_road(editable, road_index, trunk->corners[i], true);
        editable_map_extend_road(editable, road_index, stroke->from, true);
        if (cell_equals(stroke->from, stroke->to)) return;
    }
    editable_map_extend_road(editable, road_index, stroke->to, stroke->uses_diagonals);
    const Road *trunk = find_junction(stroke, stroke->to, &next_corner);
    for (int32_t i = next_corner; trunk && i < trunk->corner_count; i++)
        editable_map_extend_road(editable, road_index, trunk->corners[i], true);
}

static void remove_road(EditableMap *editable, int32_t road_index) {
    Map *map = &editable->map;
    map->road_count--;
    for (int32_t i = road_index; i < map->road_count; i++) {
        map->roads[i].corner_count = map->roads[i + 1].corner_count;
        memcpy(editable->corners[i], editable->corners[i + 1], sizeof editable->corners[i]);
    }
}

/* Ends the road at `cell`, or one corner earlier if it already ends there, or removes it if it
 * starts there. Returns false if the road does not pass through `cell`. */
static bool cut_road(EditableMap *editable, int32_t road_index, Cell cell) {
    Road *road = &editable->map.roads[road_index];
    Cell *corners = editable->corners[road_index];
    if (cell_equals(corners[0], cell)) {
        remove_road(editable, road_index);
        return true;
    }
    int32_t last = road->corner_count - 1;
    for (int32_t i = last; i > 0; i--) {
        if (!is_on_segment(cell, corners[i - 1], corners[i])) continue;
        bool is_at_end = i == last && cell_equals(cell, corners[i]);
        road->corner_count = is_at_end ? i : i + 1;
        corners[i] = cell;
        return true;
    }
    return false;
}

/* Where roads overlap, the selected one has priority. */
static void apply_cut_tool(const Stroke *stroke, EditableMap *editable) {
    int32_t road_count = editable->map.road_count;
    for (int32_t i = 0; i < road_count; i++)
        if (cut_road(editable, (stroke->road_index + i) % road_count, stroke->to)) return;
}

static void toggle_entry_or_exit(const Stroke *stroke, EditableMap *editable) {
    Tile *tile = editable_map_get_tile(editable, stroke->to);
    *tile = (Tile){.terrain = TERRAIN_GROUND,
                   .level = tile->level,
                   .entry = stroke->tool == TOOL_ENTRY && !tile->entry,
                   .exit = stroke->tool == TOOL_EXIT && !tile->exit};
}

/* ---- Strokes ---- */

void stroke_move(Stroke *stroke, EditableMap *editable, Cell cell) {
    Cell previous = stroke->to;
    stroke->to = cell;
    if (canvas_tool_uses_brush(stroke->tool) && stroke->brush != BRUSH_BOX) {
        paint_line(stroke, editable, previous, cell);
    } else {
        /* These depend only on the two ends, so each move starts from the original. */
        editable_map_copy(editable, &stroke->original);
        switch (stroke->tool) {
        case TOOL_ROAD: apply_road_tool(stroke, editable); break;
        case TOOL_CUT: apply_cut_tool(stroke, editable); break;
        case TOOL_ENTRY:
        case TOOL_EXIT: toggle_entry_or_exit(stroke, editable); break;
        case TOOL_OBSTACLE:
            editable_map_toggle_obstacle(editable, cell, stroke->obstacle_cost);
            break;
        case TOOL_PAN: break;
        default: paint_box(stroke, editable, stroke->from, cell, 0);
        }
    }
    editable_map_update_derived(editable);
}

/* The last corner cannot be dragged: a stroke from it extends the road. */
static int32_t find_draggable_corner(const Stroke *stroke, const Map *map, Cell cell) {
    if (stroke->tool != TOOL_ROAD || stroke->road_index == map->road_count) return -1;
    const Road *road = &map->roads[stroke->road_index];
    for (int32_t i = road->corner_count - 2; i >= 0; i--)
        if (cell_equals(road->corners[i], cell)) return i;
    return -1;
}

void stroke_begin(Stroke *stroke, EditableMap *editable, Cell cell) {
    const Map *map = &editable->map;
    editable_map_copy(&stroke->original, editable);
    stroke->from = stroke->to = cell;
    stroke->road_index = min32(stroke->road_index, min32(map->road_count, MAP_ENTRIES_MAX - 1));
    stroke->dragged_corner = find_draggable_corner(stroke, map, cell);
    stroke_move(stroke, editable, cell);
}

bool stroke_has_two_ends(const Stroke *stroke) {
    return canvas_tool_uses_brush(stroke->tool) ? stroke->brush == BRUSH_BOX
                                                : stroke->dragged_corner >= 0;
}
