#include "cli/ascii/ascii_invaders.h"

#include <string.h>

static constexpr int32_t CHARACTER_WIDTH = 10;
static constexpr int32_t CHARACTER_HEIGHT = 20;
static constexpr int32_t COLUMNS = FIELD_WIDTH / CHARACTER_WIDTH;
static constexpr int32_t ROWS = FIELD_HEIGHT / CHARACTER_HEIGHT;

typedef char CharacterGrid[ROWS][COLUMNS];

static void put_symbol(CharacterGrid grid, Point position, char symbol) {
    int32_t x = fixed_floor(position.x), y = fixed_floor(position.y);
    if (x >= 0 && x < FIELD_WIDTH && y >= 0 && y < FIELD_HEIGHT)
        grid[y / CHARACTER_HEIGHT][x / CHARACTER_WIDTH] = symbol;
}

static void put_projectiles(CharacterGrid grid, const ProjectileList *movers, char symbol) {
    for (int32_t i = 0; i < movers->count; i++) put_symbol(grid, movers->items[i].position, symbol);
}

void ascii_invaders_draw(const Invaders *game, Buffer *text) {
    CharacterGrid grid;
    memset(grid, ' ', sizeof grid);
    for (Facet facet = {}; barriers_next_facet(&game->barriers, &facet); facet.column++)
        put_symbol(grid, facet_get_center(facet), '#');
    put_projectiles(grid, &game->bolts, '|');
    put_projectiles(grid, &game->bombs, '!');
    put_projectiles(grid, &game->capsules, '+');
    Alien alien;
    for (int32_t cursor = 0; invaders_next_alien(game, &cursor, &alien);)
        put_symbol(grid, alien.position, "SCH"[alien.hull]);
    if (game->saucer.velocity.x) put_symbol(grid, game->saucer.position, 'O');
    put_symbol(grid, invaders_get_ship_position(game), 'A');
    for (int row = 0; row < ROWS; row++) buffer_printf(text, ":%.*s:\n", COLUMNS, grid[row]);
    buffer_append_string(text, "A ship  S squid  C crab  H humanoid  O saucer  | bolt  ! bomb  "
                               "+ capsule  # barrier\n");
}
