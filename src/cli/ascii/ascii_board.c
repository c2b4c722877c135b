#include "cli/ascii/ascii_board.h"

static const char ASCII_TERRAIN_SYMBOLS[TERRAIN_COUNT] = {
    [TERRAIN_GROUND] = '.', [TERRAIN_SKY] = ' ',   [TERRAIN_WATER] = '~',
    [TERRAIN_MUD] = ',',    [TERRAIN_ROCK] = '^',  [TERRAIN_TREES] = '&',
    [TERRAIN_CROPS] = '"',  [TERRAIN_HOUSE] = '+', [TERRAIN_LANDMARK] = '!',
};

const char ASCII_BOARD_LEGEND[] =
    ". buildable  # road  S entry  E exit  ~ water  , mud  ^ rock  & trees  \" crops  + house"
    "  ! landmark\n";

char ascii_board_get_symbol(const Tile *tile) {
    if (tile->entry) return 'S';
    if (tile->exit) return 'E';
    if (tile->road) return '#';
    return ASCII_TERRAIN_SYMBOLS[tile->terrain];
}

/* `enemy_counts` has an entry for each cell. It and `game` are nullptr for a map alone. */
static void draw_cells(const Map *map, const Defense *game, const int32_t *enemy_counts,
                       Buffer *text) {
    buffer_append_string(text, "   ");
    for (int32_t x = 0; x < map->width; x++) buffer_printf(text, "%3d", x);
    for (int32_t y = 0; y < map->height; y++) {
        buffer_printf(text, "\n%3d", y);
        for (int32_t x = 0; x < map->width; x++) {
            const Tower *tower = game ? defense_get_tower_at(game, x, y) : nullptr;
            int32_t enemies = enemy_counts ? enemy_counts[y * map->width + x] : 0;
            if (tower)
                buffer_printf(text, " %2.2s", defense_get_pack(game)->towers[tower->kind].key);
            else if (enemies > 99)
                buffer_append_string(text, " **");
            else if (enemies)
                buffer_printf(text, "%3d", enemies);
            else
                buffer_printf(text, "%3c", ascii_board_get_symbol(map_get_tile(map, x, y)));
        }
    }
    buffer_append_string(text, "\n");
}

void ascii_board_draw_map(const Map *map, Buffer *text) {
    draw_cells(map, nullptr, nullptr, text);
}

void ascii_board_draw_game(const Defense *game, Buffer *text) {
    const Map *map = defense_get_map(game);
    int32_t *enemy_counts = NEW(int32_t, map->width * map->height);
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);) {
        Cell cell = cell_from_point(enemy.position);
        if (map_contains(map, cell.x, cell.y)) enemy_counts[cell.y * map->width + cell.x]++;
    }
    draw_cells(map, game, enemy_counts, text);
    free(enemy_counts);
    buffer_append_string(text, ASCII_BOARD_LEGEND);
    buffer_append_string(text, "Letters are towers; numbers count enemies.\n");
}
