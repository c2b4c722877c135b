/* A map and its waves as a pack describes them. */
#pragma once

#include "base/integer_math.h"
#include "defense/pack/rules.h"

constexpr int32_t PACK_WAVES_MAX = 1000;
constexpr int32_t BOARD_SIDE_MAX = 128;
constexpr int32_t MAP_ENTRIES_MAX = 8;    /* Also of roads, and of exits. */
constexpr int32_t ROAD_CORNERS_MAX = 256; /* Of one road. */
constexpr int32_t ROAD_CELLS_MAX = 3000;  /* Of one road. */
constexpr int32_t WAVE_GROUPS_MAX = 64;
constexpr int32_t OBSTACLES_MAX = 256;
constexpr int32_t LEVEL_MAX = 3;

typedef struct {
    int32_t x, y;
} Cell;

/* Enemies in a maze walk on ground and mud. */
typedef enum {
    TERRAIN_GROUND,
    TERRAIN_SKY, /* No land. */
    TERRAIN_WATER,
    TERRAIN_MUD,
    TERRAIN_ROCK,
    TERRAIN_TREES,
    TERRAIN_CROPS,
    TERRAIN_HOUSE,
    TERRAIN_LANDMARK, /* Its model depends on the theme. */
    TERRAIN_COUNT
} Terrain;

typedef struct {
    uint8_t terrain;        /* A Terrain. */
    uint8_t level;          /* Its height, 0 to LEVEL_MAX. */
    bool road, entry, exit; /* A road over water is a bridge. */
} Tile;

/* Two or more corners. Each is in a horizontal, vertical or 45-degree line from the previous one.
 * Roads may share cells, which is how they fork, merge and cross. */
typedef struct {
    const Cell *corners;
    int32_t corner_count;
} Road;

typedef struct {
    int32_t enemy, count; /* `enemy` is an index into Pack.enemies. */
    int32_t start_tick;
    int32_t gap_milliticks; /* Between consecutive spawns. */
    int32_t entry;          /* Modulo the map's entry count; -1 cycles through them. */
    int32_t trait_set;      /* An index into Pack.trait_sets. */
} WaveGroup;

typedef struct {
    const char *note; /* A line for the preview, or "". */
    const WaveGroup *groups;
    int32_t group_count; /* At least 1. */
} WaveDefinition;

/* Rock, trees or crops that the player can pay to turn into ground. */
typedef struct {
    Cell cell;
    int32_t cost;
} Obstacle;

typedef struct {
    const char *key, *name, *description, *theme;
    int32_t width, height;
    const Tile *tiles; /* In row-major order. */
    /* Road i runs from entry i to exit i. A map without roads is a maze: towers are walls, every
     * entry can reach an exit, and no cell is both. */
    Road roads[MAP_ENTRIES_MAX];
    Cell entries[MAP_ENTRIES_MAX], exits[MAP_ENTRIES_MAX];
    int32_t road_count, entry_count, exit_count;
    int32_t obstacle_count;
    const Obstacle *obstacles; /* On distinct cells. */
    Rules rules;               /* The pack's, with the overrides of this map. */
    bool has_buildable_water;  /* It has water, and allows a tower that builds on it. */
    int32_t wave_count;
    const WaveDefinition *waves; /* The map's own, or else the pack's. */
    int32_t waves_to_win;        /* 0 if the game is endless from the start. */
    int32_t extra_cash;          /* Added to the starting cash. */
    uint64_t rules_hash; /* Identifies the rules of a run on this map; see load/rules_hash.h. */
} Map;

static inline bool map_contains(const Map *map, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

/* The cell must be inside the map. */
static inline const Tile *map_get_tile(const Map *map, int32_t x, int32_t y) {
    return &map->tiles[y * map->width + x];
}

static inline bool map_is_maze(const Map *map) {
    return map->road_count == 0;
}

static inline bool tile_is_buildable(const Tile *tile) {
    return tile->terrain == TERRAIN_GROUND && !tile->road && !tile->entry && !tile->exit;
}

/* Sky and water have no level. */
static inline int32_t tile_get_level(const Tile *tile) {
    return tile->terrain == TERRAIN_SKY || tile->terrain == TERRAIN_WATER ? 0 : tile->level;
}

/* Returns the level up to which `tile` obstructs a line of sight. Rock is one level tall; trees,
 * crops, houses and landmarks add nothing to their ground. */
static inline int32_t tile_get_sight_height(const Tile *tile) {
    return tile_get_level(tile) + (tile->terrain == TERRAIN_ROCK);
}

/* Whether a cell of `terrain` can be an Obstacle. */
static inline bool terrain_is_clearable(Terrain terrain) {
    return terrain == TERRAIN_ROCK || terrain == TERRAIN_TREES || terrain == TERRAIN_CROPS;
}

/* Returns the index in Map.obstacles of the one on `cell`, cleared or not, or -1. */
static inline int32_t map_find_obstacle(const Map *map, Cell cell) {
    for (int32_t i = 0; i < map->obstacle_count; i++)
        if (map->obstacles[i].cell.x == cell.x && map->obstacles[i].cell.y == cell.y) return i;
    return -1;
}

/* Whether any water has no bridge over it. */
static inline bool map_has_open_water(const Map *map) {
    for (int32_t i = 0; i < map->width * map->height; i++)
        if (map->tiles[i].terrain == TERRAIN_WATER && !map->tiles[i].road) return true;
    return false;
}

static inline bool map_allows_tower(const Map *map, int32_t kind) {
    return map->rules.allowed_towers >> kind & 1;
}

/* Returns what a tower of `kind` would stand on at `cell`, which must be inside the map, or
 * FOUNDATION_COUNT if it cannot be built there. A bridge is road. In a maze, every walkable cell is
 * road to a tower that cannot use it as ground. */
static inline Foundation map_get_foundation(const Map *map, const TowerKind *kind, Cell cell) {
    const Tile *tile = map_get_tile(map, cell.x, cell.y);
    if (tile->entry || tile->exit) return FOUNDATION_COUNT;
    bool is_walkable = tile->terrain == TERRAIN_GROUND || tile->terrain == TERRAIN_MUD;
    const bool offers[FOUNDATION_COUNT] = {
        [FOUNDATION_GROUND] = tile_is_buildable(tile),
        [FOUNDATION_WATER] = tile->terrain == TERRAIN_WATER && !tile->road,
        [FOUNDATION_ROAD] = map_is_maze(map) ? is_walkable : tile->road,
    };
    for (int32_t i = 0; i < FOUNDATION_COUNT; i++)
        if (offers[i] && kind->foundation_mask >> i & 1) return (Foundation)i;
    return FOUNDATION_COUNT;
}

/* Returns `range` with the bonus for the level of `cell`, which must be inside the map. */
static inline Fixed map_apply_height(const Map *map, Cell cell, Fixed range) {
    int32_t level = tile_get_level(map_get_tile(map, cell.x, cell.y));
    int64_t percent = 100 + (int64_t)level * map->rules.height_range_percent;
    return clamp32(range * percent / 100, 0, RANGE_WHOLE_MAP);
}

/* Returns the step from `from` toward `to`: -1, 0 or 1 on each axis. */
static inline Cell cell_get_step(Cell from, Cell to) {
    return (Cell){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* Whether `a` and `b` can be consecutive corners of a Road. */
static inline bool road_can_connect(Cell a, Cell b) {
    int32_t dx = b.x - a.x, dy = b.y - a.y;
    return (dx || dy) && (dx == 0 || dy == 0 || dx == dy || dx == -dy);
}

/* The center of a cell has integer coordinates. */
static inline Point cell_get_center(Cell cell) {
    return (Point){fixed_from_int(cell.x), fixed_from_int(cell.y)};
}

static inline Cell cell_from_point(Point point) {
    return (Cell){fixed_round(point.x), fixed_round(point.y)};
}

static inline int32_t cell_distance_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* By Euclidean distance, ignoring walls. */
static inline Cell map_find_nearest_exit(const Map *map, Cell from) {
    Cell nearest = map->exits[0];
    for (int32_t i = 1; i < map->exit_count; i++)
        if (cell_distance_squared(from, map->exits[i]) < cell_distance_squared(from, nearest))
            nearest = map->exits[i];
    return nearest;
}

typedef struct {
    Cell low, high; /* Inclusive. */
} CellBounds;

/* Returns the cells of the circle's bounding box, clipped to the map. */
static inline CellBounds map_get_circle_bounds(const Map *map, Point center, Fixed radius) {
    Cell low = cell_from_point((Point){center.x - radius, center.y - radius});
    Cell high = cell_from_point((Point){center.x + radius, center.y + radius});
    return (CellBounds){{max32(low.x, 0), max32(low.y, 0)},
                        {min32(high.x, map->width - 1), min32(high.y, map->height - 1)}};
}
