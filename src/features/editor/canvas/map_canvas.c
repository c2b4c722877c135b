#include "features/editor/canvas/map_canvas.h"

#include "scene/map_snapshot.h"

#include <string.h>

constexpr int32_t DEFAULT_OBSTACLE_COST = 100;

void map_canvas_reset_tool(MapCanvas *canvas) {
    canvas->stroke.obstacle_cost = DEFAULT_OBSTACLE_COST;
    canvas->stroke.tool = TOOL_ROAD;
    canvas->stroke.road_index = 0;
    canvas->is_open_field = false;
}

CanvasTool map_canvas_get_palette_tool(const MapCanvas *canvas, int32_t palette_index) {
    static const CanvasTool TOOLS[PALETTE_SIZE] = {
        TOOL_ROAD,     TOOL_CUT,      TOOL_PAN,   TOOL_GROUND, TOOL_WATER,
        TOOL_MUD,      TOOL_ROCK,     TOOL_TREES, TOOL_CROPS,  TOOL_HOUSE,
        TOOL_LANDMARK, TOOL_OBSTACLE, TOOL_SKY,   TOOL_RAISE,  TOOL_LOWER};
    CanvasTool tool = TOOLS[clamp32(palette_index, 0, PALETTE_SIZE - 1)];
    if (canvas->is_open_field && tool == TOOL_ROAD) return TOOL_ENTRY;
    if (canvas->is_open_field && tool == TOOL_CUT) return TOOL_EXIT;
    return tool;
}

/* Returns the first index if the palette does not have the selected tool. */
int32_t map_canvas_get_palette_index(const MapCanvas *canvas) {
    int32_t index = PALETTE_SIZE - 1;
    while (index > 0 && map_canvas_get_palette_tool(canvas, index) != canvas->stroke.tool) index--;
    return index;
}

void map_canvas_select_tool(MapCanvas *canvas, int32_t palette_index) {
    canvas->stroke.tool = map_canvas_get_palette_tool(canvas, palette_index);
}

void map_canvas_select_brush(MapCanvas *canvas, int32_t brush) {
    canvas->stroke.brush = (Brush)clamp32(brush, 0, BRUSH_COUNT - 1);
}

void map_canvas_set_diagonals(MapCanvas *canvas, bool uses_diagonals) {
    canvas->stroke.uses_diagonals = uses_diagonals;
}

void map_canvas_select_junction_mode(MapCanvas *canvas, int32_t mode) {
    canvas->stroke.junction_mode = (JunctionMode)clamp32(mode, 0, JUNCTION_COUNT - 1);
}

void map_canvas_set_obstacle_cost(MapCanvas *canvas, int64_t cost) {
    canvas->stroke.obstacle_cost = clamp32(cost, 0, PRICE_MAX);
}

void map_canvas_select_road(MapCanvas *canvas, int32_t road_index) {
    int32_t road_count = canvas->editable.map.road_count;
    canvas->stroke.road_index = clamp32(road_index, 0, road_count);
    if (road_index == road_count) canvas->stroke.tool = TOOL_ROAD;
}

static bool contains_string(const Json *list, const char *text) {
    for (int32_t i = 0; json_get_item(list, i); i++) {
        const char *item = json_get_string(&list->items[i]);
        if (item && strcmp(item, text) == 0) return true;
    }
    return false;
}

/* Reads the JSON, because the island is shown before the pack has loaded, and while it is invalid.
 */
static bool allows_water_tower(const Json *root, const Json *map) {
    const Json *towers = json_get_member(root, "towers");
    const Json *allowed = json_get_member(json_get_member(map, "rules"), "towers");
    if (!allowed) allowed = json_get_member(json_get_member(root, "rules"), "towers");
    for (int32_t i = 0; json_get_item(towers, i); i++) {
        const Json *tower = &towers->items[i];
        if (contains_string(json_get_member(tower, "builds-on"), "water") &&
            (!json_get_count(allowed) ||
             contains_string(allowed, json_get_member_string(tower, "key"))))
            return true;
    }
    return false;
}

void map_canvas_load(MapCanvas *canvas, const Json *root, const Json *json) {
    const Map *map = &canvas->editable.map;
    editable_map_read(&canvas->editable, json);
    canvas->editable.map.has_buildable_water =
        allows_water_tower(root, json) && map_has_open_water(map);
    canvas->is_drawing = false;
    if (map->entry_count > 0 || map->exit_count > 0) canvas->is_open_field = map_is_maze(map);
    canvas->stroke.road_index = min32(canvas->stroke.road_index, map->road_count);
    map_canvas_select_tool(canvas, map_canvas_get_palette_index(canvas));
}

void map_canvas_draw(MapCanvas *canvas, Cell cell) {
    if (!map_contains(&canvas->editable.map, cell.x, cell.y)) return;
    if (!canvas->is_drawing)
        stroke_begin(&canvas->stroke, &canvas->editable, cell);
    else if (!cell_equals(cell, canvas->stroke.to))
        stroke_move(&canvas->stroke, &canvas->editable, cell);
    canvas->is_drawing = true;
}

bool map_canvas_finish_stroke(MapCanvas *canvas) {
    if (!canvas->is_drawing) return false;
    canvas->is_drawing = false;
    const EditableMap *editable = &canvas->editable, *original = &canvas->stroke.original;
    return map_hash_appearance(&editable->map) != map_hash_appearance(&original->map) ||
           memcmp(editable->obstacles, original->obstacles,
                  (size_t)editable->map.obstacle_count * sizeof(Obstacle)) != 0;
}

void map_canvas_cancel_stroke(MapCanvas *canvas) {
    if (canvas->is_drawing) editable_map_copy(&canvas->editable, &canvas->stroke.original);
    canvas->is_drawing = false;
}

void map_canvas_set_open_field(MapCanvas *canvas, bool is_open_field) {
    canvas->is_open_field = is_open_field;
    editable_map_set_open_field(&canvas->editable, is_open_field);
}

void map_canvas_resize(MapCanvas *canvas, int64_t width, int64_t height, bool is_continuation) {
    if (!is_continuation) editable_map_copy(&canvas->resize_source, &canvas->editable);
    editable_map_resize(&canvas->editable, &canvas->resize_source,
                        clamp32(width, EDITABLE_MAP_SIDE_MIN, BOARD_SIDE_MAX),
                        clamp32(height, EDITABLE_MAP_SIDE_MIN, BOARD_SIDE_MAX));
}
