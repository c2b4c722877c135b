#include "features/editor/document/editable_map.h"

#include "art/world/theme.h"
#include "base/buffer.h"
#include "defense/load/pack_schema.h"
#include "features/editor/document/json_edit.h"

#include <string.h>

Cell cell_step_toward(Cell from, Cell to) {
    if (from.x != to.x) return (Cell){from.x + (to.x > from.x ? 1 : -1), from.y};
    return (Cell){from.x, from.y + (to.y > from.y) - (to.y < from.y)};
}

static Cell clamp_to_board(const Map *map, int64_t x, int64_t y) {
    return (Cell){clamp32(x, 0, map->width - 1), clamp32(y, 0, map->height - 1)};
}

/* ---- Roads ---- */

Cell road_get_turn_cell(Cell from, Cell to, bool uses_diagonal) {
    if (uses_diagonal) {
        Cell step = cell_get_step(from, to);
        int32_t length = min32(abs(to.x - from.x), abs(to.y - from.y));
        return (Cell){to.x - length * step.x, to.y - length * step.y};
    }
    return abs(to.x - from.x) >= abs(to.y - from.y) ? (Cell){to.x, from.y} : (Cell){from.x, to.y};
}

static bool are_collinear(Cell a, Cell b, Cell c) {
    return (b.x - a.x) * (c.y - b.y) == (b.y - a.y) * (c.x - b.x);
}

/* A corner in line with the last segment replaces that segment's end. */
static void append_corner(EditableMap *editable, int32_t road_index, Cell corner) {
    Cell *corners = editable->corners[road_index];
    int32_t count = editable->map.roads[road_index].corner_count;
    if (count > 1 && are_collinear(corners[count - 2], corners[count - 1], corner)) count--;
    bool is_duplicate = count > 0 && cell_equals(corners[count - 1], corner);
    if (count < ROAD_CORNERS_MAX && !is_duplicate) corners[count++] = corner;
    editable->map.roads[road_index].corner_count = count;
}

void editable_map_extend_road(EditableMap *editable, int32_t road_index, Cell to,
                              bool uses_diagonal) {
    int32_t count = editable->map.roads[road_index].corner_count;
    if (count > 0)
        append_corner(
            editable, road_index,
            road_get_turn_cell(editable->corners[road_index][count - 1], to, uses_diagonal));
    append_corner(editable, road_index, to);
}

static void mark_road_tiles(EditableMap *editable, const Road *road) {
    Cell cell = road->corners[0];
    editable_map_get_tile(editable, cell)->entry = true;
    for (int32_t i = 0; i < road->corner_count; i++) {
        for (Cell step = cell_get_step(cell, road->corners[i]);;
             cell = (Cell){cell.x + step.x, cell.y + step.y}) {
            Tile *tile = editable_map_get_tile(editable, cell);
            tile->road = true;
            tile->level = 0;
            if (tile->terrain != TERRAIN_WATER) tile->terrain = TERRAIN_GROUND;
            if (cell_equals(cell, road->corners[i])) break;
        }
    }
    if (road->corner_count > 1) editable_map_get_tile(editable, cell)->exit = true;
}

static void list_entries_and_exits(Map *map) {
    map->entry_count = map->exit_count = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        Cell cell = {i % map->width, i / map->width};
        if (map->tiles[i].entry && map->entry_count < MAP_ENTRIES_MAX)
            map->entries[map->entry_count++] = cell;
        if (map->tiles[i].exit && map->exit_count < MAP_ENTRIES_MAX)
            map->exits[map->exit_count++] = cell;
    }
    /* The loader orders entries by road. The same order here gives the same appearance hash, so
     * test play reuses the editor's island. */
    for (int32_t i = 0; i < map->road_count; i++) map->entries[i] = map->roads[i].corners[0];
    if (map->road_count > 0) map->entry_count = map->road_count;
}

/* ---- Obstacles ---- */

static void drop_invalid_obstacles(EditableMap *editable) {
    Map *map = &editable->map;
    int32_t count = map->obstacle_count;
    map->obstacle_count = 0;
    for (int32_t i = 0; i < count; i++) {
        Cell cell = editable->obstacles[i].cell;
        if (map_contains(map, cell.x, cell.y) && map_find_obstacle(map, cell) < 0 &&
            terrain_is_clearable(editable_map_get_tile(editable, cell)->terrain))
            editable->obstacles[map->obstacle_count++] = editable->obstacles[i];
    }
}

void editable_map_toggle_obstacle(EditableMap *editable, Cell cell, int32_t cost) {
    Map *map = &editable->map;
    Tile *tile = editable_map_get_tile(editable, cell);
    int32_t index = map_find_obstacle(map, cell);
    if (index >= 0 && editable->obstacles[index].cost != cost) {
        editable->obstacles[index].cost = cost;
    } else if (index >= 0) {
        editable->obstacles[index] = editable->obstacles[--map->obstacle_count];
    } else if (map->obstacle_count < OBSTACLES_MAX && !tile->road && !tile->entry && !tile->exit) {
        if (!terrain_is_clearable(tile->terrain)) tile->terrain = TERRAIN_ROCK;
        editable->obstacles[map->obstacle_count++] = (Obstacle){cell, cost};
    }
}

/* ---- Derived members ---- */

static void bind_map_pointers(EditableMap *editable) {
    editable->map.obstacles = editable->obstacles;
    editable->map.tiles = editable->tiles;
    for (int32_t i = 0; i < MAP_ENTRIES_MAX; i++)
        editable->map.roads[i].corners = editable->corners[i];
}

void editable_map_update_derived(EditableMap *editable) {
    Map *map = &editable->map;
    bind_map_pointers(editable);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        Tile *tile = &editable->tiles[i];
        if (tile->road || map->road_count > 0) tile->road = tile->entry = tile->exit = false;
    }
    for (int32_t i = 0; i < map->road_count; i++) mark_road_tiles(editable, &map->roads[i]);
    list_entries_and_exits(map);
    drop_invalid_obstacles(editable);
}

bool editable_map_has_route_ends(const EditableMap *editable) {
    const Map *map = &editable->map;
    for (int32_t i = 0; i < map->road_count; i++)
        if (map->roads[i].corner_count < 2) return false;
    return map->entry_count > 0 && map->exit_count > 0;
}

/* ---- Whole maps ---- */

void editable_map_copy(EditableMap *destination, const EditableMap *source) {
    *destination = *source;
    bind_map_pointers(destination);
}

void editable_map_resize(EditableMap *destination, const EditableMap *source, int32_t width,
                         int32_t height) {
    const Map *original = &source->map;
    destination->map = (Map){.theme = original->theme,
                             .width = width,
                             .height = height,
                             .road_count = original->road_count,
                             .obstacle_count = original->obstacle_count};
    memcpy(destination->obstacles, source->obstacles, sizeof source->obstacles);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            *editable_map_get_tile(destination, (Cell){x, y}) =
                map_contains(original, x, y) ? *map_get_tile(original, x, y) : (Tile){};
    for (int32_t road = 0; road < original->road_count; road++) {
        for (int32_t i = 0; i < original->roads[road].corner_count; i++) {
            Cell corner = source->corners[road][i];
            editable_map_extend_road(destination, road,
                                     clamp_to_board(&destination->map, corner.x, corner.y), true);
        }
    }
    editable_map_update_derived(destination);
}

void editable_map_set_open_field(EditableMap *editable, bool is_open_field) {
    Map *map = &editable->map;
    if (!is_open_field && map->road_count > 0) return;
    map->road_count = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        Tile *tile = &editable->tiles[i];
        tile->road = false;
        tile->entry &= is_open_field;
        tile->exit &= is_open_field && !tile->entry;
        if (tile->entry || tile->exit) tile->terrain = TERRAIN_GROUND;
    }
    editable_map_update_derived(editable);
}

/* ---- Reading JSON ---- */

static const char *get_row(const Json *json, const char *key, int32_t y) {
    const char *row = json_get_string(json_get_item(json_get_member(json, key), y));
    return row ? row : "";
}

static Tile parse_tile(char symbol, char level) {
    const char *terrain = memchr(TERRAIN_SYMBOLS, symbol, TERRAIN_COUNT);
    return (Tile){.terrain = terrain ? (uint8_t)(terrain - TERRAIN_SYMBOLS) : TERRAIN_GROUND,
                  .level = (uint8_t)clamp32(level - '0', 0, LEVEL_MAX),
                  .entry = symbol == 'S',
                  .exit = symbol == 'E'};
}

/* A short row is padded with level ground. */
static void read_tiles(EditableMap *editable, const Json *json) {
    for (int32_t y = 0; y < editable->map.height; y++) {
        const char *symbols = get_row(json, "rows", y), *levels = get_row(json, "levels", y);
        for (int32_t x = 0; x < editable->map.width; x++) {
            *editable_map_get_tile(editable, (Cell){x, y}) = parse_tile(*symbols, *levels);
            if (*symbols) symbols++;
            if (*levels) levels++;
        }
    }
}

static void read_road(EditableMap *editable, int32_t road_index, const Json *json_corners) {
    Cell *corners = editable->corners[road_index];
    int32_t count = min32(json_corners->count, ROAD_CORNERS_MAX);
    editable->map.roads[road_index].corner_count = count;
    for (int32_t i = 0; i < count; i++) {
        const Json *pair = &json_corners->items[i];
        corners[i] = clamp_to_board(&editable->map, json_get_integer(json_get_item(pair, 0)),
                                    json_get_integer(json_get_item(pair, 1)));
        /* Marking the tiles requires horizontal, vertical or diagonal segments. */
        if (i > 0 && !road_can_connect(corners[i - 1], corners[i]))
            corners[i] = road_get_turn_cell(corners[i - 1], corners[i], false);
    }
}

static void read_obstacles(EditableMap *editable, const Json *obstacles) {
    for (int32_t i = 0; i < OBSTACLES_MAX && json_get_item(obstacles, i); i++) {
        const Json *pair = json_get_member(&obstacles->items[i], "at");
        int64_t cost = json_get_integer(json_get_member(&obstacles->items[i], "cost"));
        Cell cell = {clamp32(json_get_integer(json_get_item(pair, 0)), -1, BOARD_SIDE_MAX),
                     clamp32(json_get_integer(json_get_item(pair, 1)), -1, BOARD_SIDE_MAX)};
        editable->obstacles[editable->map.obstacle_count++] =
            (Obstacle){cell, clamp32(cost, 0, PRICE_MAX)};
    }
}

void editable_map_read(EditableMap *editable, const Json *json) {
    Map *map = &editable->map;
    *map = (Map){.theme = theme_find(json_get_member_string(json, "theme"))->key,
                 .width = BLANK_MAP_WIDTH,
                 .height = BLANK_MAP_HEIGHT};
    int32_t first_row_length = (int32_t)strlen(get_row(json, "rows", 0));
    if (first_row_length > 0) {
        map->width = min32(first_row_length, BOARD_SIDE_MAX);
        map->height = min32(json_get_count(json_get_member(json, "rows")), BOARD_SIDE_MAX);
    }
    read_tiles(editable, json);
    read_obstacles(editable, json_get_member(json, "obstacles"));
    const Json *roads = json_get_member(json, "roads");
    for (; map->road_count < MAP_ENTRIES_MAX; map->road_count++) {
        const Json *corners = json_get_member(json_get_item(roads, map->road_count), "corners");
        if (!json_get_item(corners, 0)) break;
        read_road(editable, map->road_count, corners);
    }
    editable_map_update_derived(editable);
}

/* ---- Writing JSON ---- */

static char get_terrain_symbol(const Tile *tile) {
    if (tile->terrain != TERRAIN_GROUND) return TERRAIN_SYMBOLS[tile->terrain];
    if (tile->entry) return 'S';
    if (tile->exit) return 'E';
    return tile->road ? '#' : '.';
}

static char get_level_symbol(const Tile *tile) {
    return ".123"[tile->level];
}

static void write_grid(const Map *map, char (*get_symbol)(const Tile *), Arena *arena, Json *grid) {
    *grid = (Json){.type = JSON_ARRAY,
                   .key = grid->key,
                   .count = map->height,
                   .items = ARENA_NEW(arena, Json, map->height)};
    for (int32_t y = 0; y < map->height; y++) {
        char *row = ARENA_NEW(arena, char, map->width + 1);
        for (int32_t x = 0; x < map->width; x++) row[x] = get_symbol(map_get_tile(map, x, y));
        grid->items[y] = (Json){.type = JSON_STRING, .string = row};
    }
}

/* The parser accepts the trailing commas. */
static void write_roads(const Map *map, Arena *arena, Json *roads) {
    Buffer source = {};
    buffer_append_string(&source, "[");
    for (const Road *road = map->roads; road < map->roads + map->road_count; road++) {
        buffer_append_string(&source, "{\"corners\":[");
        for (int32_t i = 0; i < road->corner_count; i++)
            buffer_printf(&source, "[%d,%d],", road->corners[i].x, road->corners[i].y);
        buffer_append_string(&source, "]},");
    }
    buffer_append_string(&source, "]");
    json_edit_set_parsed(arena, roads, source.data);
    buffer_free(&source);
}

static void write_obstacles(const Map *map, Arena *arena, Json *obstacles) {
    Buffer source = {};
    buffer_append_string(&source, "[");
    for (int32_t i = 0; i < map->obstacle_count; i++) {
        Obstacle obstacle = map->obstacles[i];
        buffer_printf(&source, "{\"at\":[%d,%d],\"cost\":%d},", obstacle.cell.x, obstacle.cell.y,
                      obstacle.cost);
    }
    buffer_append_string(&source, "]");
    json_edit_set_parsed(arena, obstacles, source.data);
    buffer_free(&source);
}

static bool has_raised_tile(const Map *map) {
    for (int32_t i = 0; i < map->width * map->height; i++)
        if (map->tiles[i].level > 0) return true;
    return false;
}

void editable_map_write(const EditableMap *editable, Arena *arena, Json *json) {
    const Map *map = &editable->map;
    write_grid(map, get_terrain_symbol, arena, json_edit_ensure_member(arena, json, "rows"));
    if (has_raised_tile(map))
        write_grid(map, get_level_symbol, arena, json_edit_ensure_member(arena, json, "levels"));
    else
        json_edit_remove(json, json_get_member(json, "levels"));
    if (map->road_count > 0)
        write_roads(map, arena, json_edit_ensure_member(arena, json, "roads"));
    else
        json_edit_remove(json, json_get_member(json, "roads"));
    if (map->obstacle_count > 0)
        write_obstacles(map, arena, json_edit_ensure_member(arena, json, "obstacles"));
    else
        json_edit_remove(json, json_get_member(json, "obstacles"));
}
