/* A map as it is being drawn. Unlike a loaded Map it may be incomplete or invalid: a road may have
 * a single corner, and there may be no entry or exit. It has no key, name or waves.
 *
 * Memory: an EditableMap owns no heap memory, but `map` points into it, so copy it only with
 * editable_map_copy(). At about 100 KB it is too large for the stack. */
#pragma once

#include "base/json.h"
#include "defense/pack/pack.h"

/* In cells. */
constexpr int32_t BLANK_MAP_WIDTH = 20;
constexpr int32_t BLANK_MAP_HEIGHT = 13;
constexpr int32_t EDITABLE_MAP_SIDE_MIN = 3;

typedef struct {
    Map map;
    Cell corners[MAP_ENTRIES_MAX][ROAD_CORNERS_MAX];
    Obstacle obstacles[OBSTACLES_MAX];
    Tile tiles[BOARD_SIDE_MAX * BOARD_SIDE_MAX];
} EditableMap;

/* Reads any `json`, clamping or ignoring what is invalid. nullptr gives a blank map. */
void editable_map_read(EditableMap *editable, const Json *json);

/* Sets the "rows", "levels", "roads" and "obstacles" members of `json`, with nodes from `arena`. */
void editable_map_write(const EditableMap *editable, Arena *arena, Json *json);

void editable_map_copy(EditableMap *destination, const EditableMap *source);

/* Copies `source`, which is not `destination`, at a size from 1 to BOARD_SIDE_MAX cells. New cells
 * are ground, and road corners are clamped to the board. */
void editable_map_resize(EditableMap *destination, const EditableMap *source, int32_t width,
                         int32_t height);

/* Marks the tiles of the roads, lists the entries and exits, and drops the obstacles whose terrain
 * cannot be cleared. Call it after changing tiles, corners or obstacles. */
void editable_map_update_derived(EditableMap *editable);

/* Converts between a road map and an open field. A field keeps the ends of the roads as its entries
 * and exits; a road map made from a field starts with none. */
void editable_map_set_open_field(EditableMap *editable, bool is_open_field);

/* Returns whether there is an entry and an exit, and every road has at least two corners. */
bool editable_map_has_route_ends(const EditableMap *editable);

/* `cell` must be on the board. */
static inline Tile *editable_map_get_tile(EditableMap *editable, Cell cell) {
    return &editable->tiles[cell.y * editable->map.width + cell.x];
}

/* Extends road `road_index` to `to`, with one turn if necessary. A cell on its last segment
 * shortens it. Corners beyond ROAD_CORNERS_MAX are dropped. */
void editable_map_extend_road(EditableMap *editable, int32_t road_index, Cell to,
                              bool uses_diagonal);

/* Returns the cell at which a road from `from` to `to` turns. It follows the longer axis first,
 * and then the other axis, or with `uses_diagonal` a diagonal. */
Cell road_get_turn_cell(Cell from, Cell to, bool uses_diagonal);

/* Makes `cell` an obstacle with `cost`, or removes the obstacle if that is already its cost.
 * Terrain that cannot be cleared becomes rock. It ignores roads, entries and exits, and any
 * obstacle beyond OBSTACLES_MAX. */
void editable_map_toggle_obstacle(EditableMap *editable, Cell cell, int32_t cost);

static inline bool cell_equals(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

/* Returns the neighbor of `from` that is nearer to `to`, along x first. */
Cell cell_step_toward(Cell from, Cell to);
