#include "defense/obstacles.h"

#include <string.h>

void obstacles_init(Obstacles *obstacles, const Map *original, Arena *arena) {
    *obstacles = (Obstacles){original, original};
    if (original->obstacle_count == 0) return;
    int32_t cell_count = original->width * original->height;
    Map *copy = ARENA_NEW(arena, Map, 1);
    *copy = *original;
    copy->tiles = obstacles->tiles = ARENA_NEW(arena, Tile, cell_count);
    memcpy(obstacles->tiles, original->tiles, (size_t)cell_count * sizeof(Tile));
    obstacles->map = copy;
}

static int32_t get_tile_index(const Obstacles *obstacles, int32_t index) {
    Cell cell = obstacles->map->obstacles[index].cell;
    return cell.y * obstacles->map->width + cell.x;
}

bool obstacles_is_cleared(const Obstacles *obstacles, int32_t index) {
    return obstacles->tiles[get_tile_index(obstacles, index)].terrain == TERRAIN_GROUND;
}

void obstacles_set_cleared(Obstacles *obstacles, int32_t index, bool is_cleared) {
    int32_t tile_index = get_tile_index(obstacles, index);
    obstacles->tiles[tile_index].terrain =
        is_cleared ? TERRAIN_GROUND : obstacles->original->tiles[tile_index].terrain;
}

int32_t obstacles_find_at(const Obstacles *obstacles, Cell cell) {
    int32_t index = map_find_obstacle(obstacles->map, cell);
    return index < 0 || obstacles_is_cleared(obstacles, index) ? NO_OBSTACLE : index;
}

bool obstacles_visit(Obstacles *obstacles, Codec *codec) {
    bool has_changed = false;
    for (int32_t i = 0; i < obstacles->map->obstacle_count; i++) {
        bool was_cleared = obstacles_is_cleared(obstacles, i), is_cleared = was_cleared;
        codec_visit_bool(codec, &is_cleared);
        if (is_cleared == was_cleared) continue;
        obstacles_set_cleared(obstacles, i, is_cleared);
        has_changed = true;
    }
    return has_changed;
}
