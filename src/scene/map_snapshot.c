#include "scene/map_snapshot.h"

#include "base/codec.h"
#include "base/integer_math.h"

#include <string.h>

static uint64_t hash_cells(const Cell *cells, int32_t count) {
    return hash_bytes(cells, (size_t)count * sizeof *cells);
}

uint64_t map_hash_appearance(const Map *map) {
    struct {
        uint64_t theme, width, tiles, entries, road_count, roads[MAP_ENTRIES_MAX];
        uint64_t obstacles, has_buildable_water;
    } hashes = {
        .theme = hash_bytes(map->theme, strlen(map->theme)),
        .width = (uint64_t)map->width,
        .tiles = hash_bytes(map->tiles, (size_t)(map->width * map->height) * sizeof(Tile)),
        .entries = hash_cells(map->entries, map->entry_count),
        .road_count = (uint64_t)map->road_count,
        .has_buildable_water = map->has_buildable_water,
    };
    for (int32_t i = 0; i < map->obstacle_count; i++)
        hashes.obstacles = hash_pair(hashes.obstacles, hash_cells(&map->obstacles[i].cell, 1));
    for (int32_t i = 0; i < map->road_count; i++)
        hashes.roads[i] = hash_cells(map->roads[i].corners, map->roads[i].corner_count);
    return hash_bytes(&hashes, sizeof hashes);
}

static void downsample_cells(Cell *output, const Cell *cells, int32_t count, int32_t factor) {
    for (int32_t i = 0; i < count; i++)
        output[i] = (Cell){cells[i].x / factor, cells[i].y / factor};
}

/* Each block of cells takes its last road, entry or exit tile, or else its first tile. */
static void downsample_tiles(Tile *output, int32_t output_width, const Map *map, int32_t factor) {
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++) {
            const Tile *tile = map_get_tile(map, x, y);
            if ((x % factor == 0 && y % factor == 0) || tile->road || tile->entry || tile->exit)
                output[y / factor * output_width + x / factor] = *tile;
        }
}

MapSnapshot map_snapshot_make(const Map *map, int32_t max_size) {
    int32_t factor = (max32(map->width, map->height) - 1) / max_size + 1;
    MapSnapshot snapshot = {.map = {.width = (map->width - 1) / factor + 1,
                                    .height = (map->height - 1) / factor + 1,
                                    .road_count = map->road_count,
                                    .entry_count = map->entry_count,
                                    .exit_count = map->exit_count,
                                    .has_buildable_water = map->has_buildable_water}};
    Map *copy = &snapshot.map;
    copy->theme = arena_copy_string(&snapshot.arena, map->theme, strlen(map->theme));
    Tile *tiles = ARENA_NEW(&snapshot.arena, Tile, copy->width * copy->height);
    downsample_tiles(tiles, copy->width, map, factor);
    copy->tiles = tiles;
    downsample_cells(copy->entries, map->entries, map->entry_count, factor);
    downsample_cells(copy->exits, map->exits, map->exit_count, factor);
    for (int32_t i = 0; i < map->road_count; i++) {
        const Road *road = &map->roads[i];
        Cell *corners = ARENA_NEW(&snapshot.arena, Cell, road->corner_count);
        downsample_cells(corners, road->corners, road->corner_count, factor);
        copy->roads[i] = (Road){corners, road->corner_count};
    }
    if (factor == 1) {
        Obstacle *obstacles = ARENA_NEW(&snapshot.arena, Obstacle, map->obstacle_count);
        for (int32_t i = 0; i < map->obstacle_count; i++) obstacles[i] = map->obstacles[i];
        copy->obstacles = obstacles;
        copy->obstacle_count = map->obstacle_count;
    }
    snapshot.appearance_hash = map_hash_appearance(copy);
    return snapshot;
}

void map_snapshot_free(MapSnapshot *snapshot) {
    arena_free(&snapshot->arena);
    *snapshot = (MapSnapshot){};
}
