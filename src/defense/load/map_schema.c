#include "defense/load/map_schema.h"

#include "defense/load/rules_schema.h"
#include "defense/load/schema_table.h"
#include "defense/load/wave_schema.h"

#include <string.h>

const char TERRAIN_SYMBOLS[TERRAIN_COUNT + 1] = {
    [TERRAIN_GROUND] = '.', [TERRAIN_SKY] = ' ',   [TERRAIN_WATER] = '~',
    [TERRAIN_MUD] = 'm',    [TERRAIN_ROCK] = 'r',  [TERRAIN_TREES] = 't',
    [TERRAIN_CROPS] = 'c',  [TERRAIN_HOUSE] = 'h', [TERRAIN_LANDMARK] = 'L',
};

static const char *const THEMES[] = {"meadow", "mesa",  "moonlit", "autumn", "snow",
                                     "coast",  "ruins", "marsh",   "ember"};

#define OWNER Road
static const SchemaField ROAD_FIELDS[] = {
    {"corners", N_("Corners"),
     N_("From its entry to its exit, each in a horizontal, vertical or 45-degree line from the "
        "last."),
     AT(corners), COUNTED_BY(corner_count), .required = true,
     ARRAY(2, ROAD_CORNERS_MAX, .kind = FIELD_CELL)},
};
#undef OWNER

static const ObjectSchema ROAD_SCHEMA = {"road", sizeof(Road), FIELDS(ROAD_FIELDS)};

#define OWNER Obstacle
static const SchemaField OBSTACLE_FIELDS[] = {
    {"at", N_("At"), N_("A cell of rock, trees or crops, which becomes ground."), AT(cell),
     .kind = FIELD_CELL, .required = true},
    {"cost", N_("Cost"), N_("The cash that clearing it takes."), AT(cost), INTEGER(0, PRICE_MAX, 0),
     .required = true},
};
#undef OWNER

static const ObjectSchema OBSTACLE_SCHEMA = {"obstacle", sizeof(Obstacle), FIELDS(OBSTACLE_FIELDS)};

#define ROWS UNSTORED, ARRAY(1, BOARD_SIDE_MAX, STRING(BOARD_SIDE_MAX, nullptr))
#define OWNER Map
static const SchemaField MAP_FIELDS[] = {
    KEYED_ITEM_FIELDS,
    {"theme", N_("Theme"), N_("Its colours, scenery and music."), AT(theme), ENUM_STRING(THEMES)},
    {"rows", N_("Rows"),
     N_("A character a cell: . ground, space sky, ~ water, m mud, r rock, t trees, c crops, "
        "h house, L landmark; in a maze, S entry and E exit."),
     .required = true, ROWS},
    {"levels", N_("Levels"),
     N_("The height of each cell, 0 to 3, in rows of the same size. It matters only to the rules "
        "height-range and line-of-sight."),
     ROWS},
    {"roads", N_("Roads"),
     N_("Roads that share cells fork, merge or cross. With none, the map is a maze."), AT(roads),
     COUNTED_BY(road_count), .is_inline = true, ARRAY(0, MAP_ENTRIES_MAX, OBJECT(ROAD_SCHEMA))},
    {"obstacles", N_("Obstacles"), N_("What the player can pay to clear."), AT(obstacles),
     COUNTED_BY(obstacle_count), ARRAY(0, OBSTACLES_MAX, OBJECT(OBSTACLE_SCHEMA))},
    {"extra-cash", N_("Extra cash"), N_("Added to the starting cash."), AT(extra_cash),
     INTEGER(0, PRICE_MAX, 0)},
    {"waves", N_("Waves"), N_("Its own, in place of the pack's."), AT(waves),
     COUNTED_BY(wave_count), ARRAY(1, PACK_WAVES_MAX, OBJECT(WAVE_SCHEMA))},
    {"rules", N_("Rules"), N_("Each one given here replaces the pack's on this map."), UNSTORED,
     .is_override = true, OBJECT(RULES_SCHEMA)},
};
#undef OWNER

typedef struct {
    PackReader *reader;
    const Json *rows;
    Map *map;
    Tile *tiles;
} MapBuilder;

static Tile *get_tile(const MapBuilder *builder, Cell cell) {
    return &builder->tiles[cell.y * builder->map->width + cell.x];
}

static char get_symbol(const Json *rows, Cell cell) {
    return rows->items[cell.y].string[cell.x];
}

/* Reports an error at the cell's character, or at its row if that is inherited or has escapes.
 * `msgid` has the arguments {x} and {y}. */
static bool report_cell(const MapBuilder *builder, const Json *rows, Cell cell, ErrorCode code,
                        const char *msgid) {
    const Json *row = &rows->items[cell.y];
    const char *source = builder->reader->text + row->offset + 1;
    bool is_verbatim = strncmp(source, row->string, (size_t)cell.x + 1) == 0;
    return reader_report(builder->reader, row->offset + (is_verbatim ? 1 + cell.x : 0), code,
                         MSG_FROM(msgid, ARG_INT("x", cell.x), ARG_INT("y", cell.y)));
}

static bool check_rows(const MapBuilder *builder, const Json *rows, const char *allowed,
                       const char *invalid_cell_msgid) {
    const Map *map = builder->map;
    if (rows->count != map->height) {
        return reader_report(builder->reader, rows->offset, PACK_ERROR_ROW_COUNT,
                             MSGN("\"{key}\" has {count} rows, and the map has {height}",
                                  "\"{key}\" has {count} rows, and the map has {height}",
                                  rows->count, ARG_TEXT("key", rows->key),
                                  ARG_INT("height", map->height)));
    }
    for (int32_t y = 0; y < map->height; y++) {
        const Json *row = &rows->items[y];
        int32_t length = (int32_t)strspn(row->string, allowed);
        if (row->string[length])
            return report_cell(builder, rows, (Cell){length, y}, PACK_ERROR_INVALID_CELL,
                               invalid_cell_msgid);
        if (length != map->width || length == 0) {
            return reader_report(builder->reader, row->offset, PACK_ERROR_ROW_LENGTH,
                                 MSGN("this row has {count} cells, and the map is {width} wide",
                                      "this row has {count} cells, and the map is {width} wide",
                                      length, ARG_INT("width", max32(map->width, 1))));
        }
    }
    return true;
}

static bool read_terrain(const MapBuilder *builder, const Json *levels) {
    if (!check_rows(builder, builder->rows, ". ~mrtchLSE#",
                    N_("cell [{x}, {y}] must be one of . ~ m r t c h L S E or a space")) ||
        (levels && !check_rows(builder, levels, ". 0123",
                               N_("cell [{x}, {y}] must have a level from 0 to 3")))) {
        return false;
    }
    for (Cell cell = {}; cell.y < builder->map->height; cell.y++) {
        for (cell.x = 0; cell.x < builder->map->width; cell.x++) {
            const char *terrain = strchr(TERRAIN_SYMBOLS, get_symbol(builder->rows, cell));
            Tile *tile = get_tile(builder, cell);
            if (terrain) tile->terrain = (uint8_t)(terrain - TERRAIN_SYMBOLS);
            if (levels) tile->level = (uint8_t)max32(get_symbol(levels, cell) - '0', 0);
        }
    }
    return true;
}

static bool mark_road_cell(const MapBuilder *builder, Cell cell) {
    Tile *tile = get_tile(builder, cell);
    tile->road = true;
    if (tile->terrain != TERRAIN_GROUND && tile->terrain != TERRAIN_WATER) {
        return report_cell(builder, builder->rows, cell, PACK_ERROR_ROAD_OBSTRUCTED,
                           N_("cell [{x}, {y}] is under a road, so it must be ground or water"));
    }
    return !tile->level ||
           report_cell(builder, builder->rows, cell, PACK_ERROR_ROAD_OBSTRUCTED,
                       N_("cell [{x}, {y}] is under a road, so its level must be 0"));
}

static bool trace_road(const MapBuilder *builder, int32_t index, const Json *corners) {
    Map *map = builder->map;
    const Road *road = &map->roads[index];
    Cell cell = road->corners[0];
    int32_t length = 1;
    for (int32_t i = 0; i < road->corner_count; i++) {
        Cell to = road->corners[i];
        int32_t offset = corners->items[i].offset;
        if (!map_contains(map, to.x, to.y)) {
            return reader_report(builder->reader, offset, PACK_ERROR_ROAD_OFF_MAP,
                                 MSG("[{x}, {y}] is off the {width} by {height} map",
                                     ARG_INT("x", to.x), ARG_INT("y", to.y),
                                     ARG_INT("width", map->width), ARG_INT("height", map->height)));
        }
        Cell step = cell_get_step(cell, to);
        if (i > 0 && !road_can_connect(cell, to)) {
            return reader_report(
                builder->reader, offset, PACK_ERROR_ROAD_DISCONNECTED,
                MSG("the road is not connected from [{x1}, {y1}] to [{x2}, {y2}]: a corner must "
                    "be in a horizontal, vertical or 45-degree line from the last",
                    ARG_INT("x1", cell.x), ARG_INT("y1", cell.y), ARG_INT("x2", to.x),
                    ARG_INT("y2", to.y)));
        }
        for (; cell.x != to.x || cell.y != to.y; cell.x += step.x, cell.y += step.y, length++) {
            if (!mark_road_cell(builder, cell)) return false;
        }
    }
    if (length > ROAD_CELLS_MAX) {
        return reader_report(builder->reader, corners->offset, PACK_ERROR_ROAD_TOO_LONG,
                             MSGN("this road has {count} cell, and the limit is {limit}",
                                  "this road has {count} cells, and the limit is {limit}", length,
                                  ARG_INT("count", length), ARG_INT("limit", ROAD_CELLS_MAX)));
    }
    map->entries[map->entry_count++] = road->corners[0];
    map->exits[map->exit_count++] = cell;
    get_tile(builder, road->corners[0])->entry = true;
    get_tile(builder, cell)->exit = true;
    return mark_road_cell(builder, cell);
}

/* In a maze, S and E define the entries and exits. On a road map, S, E and # are optional
 * annotations, which must agree with the roads. */
static bool read_endpoint_markers(const MapBuilder *builder) {
    Map *map = builder->map;
    for (Cell cell = {}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            char symbol = get_symbol(builder->rows, cell);
            Tile *tile = get_tile(builder, cell);
            if (symbol == '#' && !tile->road) {
                return report_cell(builder, builder->rows, cell, PACK_ERROR_MARKER_MISMATCH,
                                   N_("cell [{x}, {y}] is drawn as road, but no road in \"roads\" "
                                      "passes through it"));
            }
            bool *flag = symbol == 'S' ? &tile->entry : &tile->exit;
            if ((symbol != 'S' && symbol != 'E') || *flag) continue;
            if (!map_is_maze(map)) {
                return report_cell(
                    builder, builder->rows, cell, PACK_ERROR_MARKER_MISMATCH,
                    N_("cell [{x}, {y}] is drawn as a road's end, but no road starts or ends so"));
            }
            int32_t *count = symbol == 'S' ? &map->entry_count : &map->exit_count;
            if (*count == MAP_ENTRIES_MAX) {
                return report_cell(
                    builder, builder->rows, cell, PACK_ERROR_TOO_MANY_ENDPOINTS,
                    N_("cell [{x}, {y}] is one too many: a map has at most 8 entries and 8 exits"));
            }
            (symbol == 'S' ? map->entries : map->exits)[(*count)++] = cell;
            *flag = true;
        }
    }
    return (map->entry_count && map->exit_count) ||
           reader_report(
               builder->reader, builder->rows->offset, PACK_ERROR_NO_ENDPOINTS,
               MSG("a map needs \"roads\", or else an entry S and an exit E in its rows"));
}

static bool check_exits_reachable(const MapBuilder *builder) {
    static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Map *map = builder->map;
    int32_t cell_count = map->width * map->height, count = map->exit_count;
    bool *reached = NEW(bool, cell_count);
    Cell *queue = NEW(Cell, cell_count + count);
    memcpy(queue, map->exits, (size_t)count * sizeof *queue);
    for (int32_t head = 0; head < count; head++) {
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            Cell next = {queue[head].x + STEPS[i].x, queue[head].y + STEPS[i].y};
            if (!map_contains(map, next.x, next.y) || reached[next.y * map->width + next.x])
                continue;
            Terrain terrain = get_tile(builder, next)->terrain;
            if (terrain != TERRAIN_GROUND && terrain != TERRAIN_MUD) continue;
            reached[next.y * map->width + next.x] = true;
            queue[count++] = next;
        }
    }
    bool is_reachable = true;
    for (int32_t i = 0; is_reachable && i < map->entry_count; i++) {
        Cell entry = map->entries[i];
        is_reachable = reached[entry.y * map->width + entry.x] ||
                       report_cell(builder, builder->rows, entry, PACK_ERROR_UNREACHABLE_EXIT,
                                   N_("cell [{x}, {y}] is an entry with no way to an exit"));
    }
    free(reached);
    free(queue);
    return is_reachable;
}

static bool check_obstacles(const MapBuilder *builder, const Json *obstacles) {
    const Map *map = builder->map;
    for (int32_t i = 0; i < map->obstacle_count; i++) {
        Cell cell = map->obstacles[i].cell;
        const char *msgid = nullptr;
        if (!map_contains(map, cell.x, cell.y) ||
            !terrain_is_clearable(get_tile(builder, cell)->terrain))
            msgid = N_("cell [{x}, {y}] is an obstacle, so it must be rock, trees or crops");
        else if (map_find_obstacle(map, cell) != i)
            msgid = N_("cell [{x}, {y}] is listed as an obstacle twice");
        if (msgid) {
            return reader_report(builder->reader,
                                 json_get_member(json_get_item(obstacles, i), "at")->offset,
                                 PACK_ERROR_INVALID_OBSTACLE,
                                 MSG_FROM(msgid, ARG_INT("x", cell.x), ARG_INT("y", cell.y)));
        }
    }
    return true;
}

static bool finalize_map(PackReader *reader, const Json *json, void *object) {
    Map *map = object;
    if (!map->name) map->name = map->key;
    MapBuilder builder = {reader, json_get_member(json, "rows"), map, nullptr};
    map->height = builder.rows->count;
    map->width = (int32_t)strlen(builder.rows->items[0].string);
    map->tiles = builder.tiles = ARENA_NEW(reader->arena, Tile, map->width * map->height);
    if (!read_terrain(&builder, json_get_member(json, "levels"))) return false;
    for (int32_t i = 0; i < map->road_count; i++) {
        const Json *road = json_get_item(json_get_member(json, "roads"), i);
        if (!trace_road(&builder, i, json_get_member(road, "corners"))) return false;
    }
    return read_endpoint_markers(&builder) &&
           check_obstacles(&builder, json_get_member(json, "obstacles")) &&
           (!map_is_maze(map) || check_exits_reachable(&builder));
}

const ObjectSchema MAP_SCHEMA = {"map", sizeof(Map), FIELDS(MAP_FIELDS), .finalize = finalize_map};
