#include "cli/commands/list_command.h"

#include "base/decimal.h"
#include "cli/ascii/ascii_board.h"
#include "cli/common/input_file.h"

enum { FLAG_JSON };

static void write_map(const Map *map, JsonWriter *json) {
    json_begin_object(json, nullptr);
    json_write_string(json, "key", map->key);
    json_write_string(json, "name", map->name);
    json_write_int(json, "width", map->width);
    json_write_int(json, "height", map->height);
    json_write_int(json, "rounds", map->waves_to_win);
    json_begin_array(json, "rows");
    for (int32_t y = 0; y < map->height; y++) {
        char row[BOARD_SIDE_MAX + 1] = {};
        for (int32_t x = 0; x < map->width; x++)
            row[x] = ascii_board_get_symbol(map_get_tile(map, x, y));
        json_write_string(json, nullptr, row);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_tower(const TowerKind *tower, JsonWriter *json) {
    json_begin_object(json, nullptr);
    json_write_string(json, "key", tower->key);
    json_write_string(json, "name", tower->name);
    json_write_int(json, "cost", tower->cost);
    json_end_object(json);
}

static void write_enemy(const Game *game, int32_t kind, JsonWriter *json) {
    json_begin_object(json, nullptr);
    json_write_string(json, "key", game_get_key(game, CONTENT_ENEMY, kind));
    if (game->pack) {
        const EnemyKind *enemy = &game->pack->enemies[kind];
        json_write_string(json, "name", enemy->name);
        json_write_int(json, "hp", enemy->hp);
        json_write_scaled(json, "speed", enemy->speed, FIXED_ONE);
    }
    json_end_object(json);
}

static void write_hero(const Pack *pack, int32_t index, JsonWriter *json) {
    const HeroKind *hero = &pack->heroes[index];
    json_begin_object(json, nullptr);
    json_write_string(json, "key", pack_get_hero_tower(pack, index)->key);
    json_write_string(json, "name", pack_get_hero_tower(pack, index)->name);
    json_begin_array(json, "abilities");
    for (int32_t i = 0; i < hero->ability_count; i++)
        json_write_string(json, nullptr, pack->abilities[hero->abilities[i]].key);
    json_end_array(json);
    json_end_object(json);
}

static void write_ability(const Ability *ability, JsonWriter *json) {
    json_begin_object(json, nullptr);
    json_write_string(json, "key", ability->key);
    json_write_string(json, "name", ability->name);
    json_write_bool(json, "aimed", ability->is_aimed);
    json_write_int(json, "cooldown", ability->cooldown_ticks);
    json_end_object(json);
}

static void write_json(const Game *game, Buffer *text) {
    const Pack *pack = game->pack;
    JsonWriter json = {.output = text};
    json_begin_object(&json, nullptr);
    json_write_string(&json, "game", game->key);
    json_begin_array(&json, "maps");
    for (int32_t i = 0; pack && i < pack->map_count; i++) write_map(&pack->maps[i], &json);
    json_end_array(&json);
    json_begin_array(&json, "towers");
    for (int32_t i = 0; pack && i < pack->tower_count; i++) write_tower(&pack->towers[i], &json);
    json_end_array(&json);
    json_begin_array(&json, "enemies");
    for (int32_t i = 0; game_get_key(game, CONTENT_ENEMY, i); i++) write_enemy(game, i, &json);
    json_end_array(&json);
    json_begin_array(&json, "heroes");
    for (int32_t i = 0; pack && i < pack->hero_count; i++) write_hero(pack, i, &json);
    json_end_array(&json);
    json_begin_array(&json, "abilities");
    for (int32_t i = 0; pack && i < pack->ability_count; i++)
        write_ability(&pack->abilities[i], &json);
    json_end_array(&json);
    json_end_object(&json);
}

static void describe_pack(const Pack *pack, Buffer *text) {
    for (int32_t i = 0; i < pack->map_count; i++) {
        const Map *map = &pack->maps[i];
        buffer_printf(text, "\nMap %s, %d by %d: %s\n", map->key, map->width, map->height,
                      map->description);
        ascii_board_draw_map(map, text);
    }
    buffer_printf(text, "%s\nTowers\n", ASCII_BOARD_LEGEND);
    for (int32_t i = 0; i < pack->tower_count; i++) {
        const TowerKind *tower = &pack->towers[i];
        buffer_printf(text, "  %-14s %5d  %s\n", tower->key, tower->cost, tower->description);
    }
    if (pack->hero_count > 0) buffer_append_string(text, "\nHeroes\n");
    for (int32_t i = 0; i < pack->hero_count; i++) {
        const TowerKind *hero = pack_get_hero_tower(pack, i);
        buffer_printf(text, "  %-14s %s\n", hero->key, hero->description);
    }
    if (pack->ability_count > 0) buffer_append_string(text, "\nAbilities\n");
    for (int32_t i = 0; i < pack->ability_count; i++) {
        const Ability *ability = &pack->abilities[i];
        buffer_printf(text, "  %-14s %-7s  %s\n", ability->key,
                      ability->is_aimed ? "aimed" : "instant", ability->description);
    }
}

static void describe_game(const Game *game, Buffer *text) {
    buffer_printf(text, "%s\n", game->name);
    if (game->pack) describe_pack(game->pack, text);
    buffer_append_string(text, "\nEnemies\n");
    for (int32_t i = 0; game_get_key(game, CONTENT_ENEMY, i); i++) {
        buffer_printf(text, "  %-14s", game_get_key(game, CONTENT_ENEMY, i));
        const EnemyKind *enemy = game->pack ? &game->pack->enemies[i] : nullptr;
        if (enemy)
            buffer_printf(text, " %5d hp %5s cells/s  %s", enemy->hp,
                          decimal_format_scaled(enemy->speed, FIXED_ONE).text, enemy->description);
        buffer_append_string(text, "\n");
    }
}

static ExitStatus run_list(const Arguments *arguments) {
    GameRegistry registry = {};
    const Game *game;
    ExitStatus status = input_resolve_game(&registry, arguments->operands[0], &game);
    if (status == EXIT_STATUS_OK) {
        Buffer text = {};
        (arguments->flags[FLAG_JSON] ? write_json : describe_game)(game, &text);
        cli_print_and_free(&text);
    }
    game_registry_free(&registry);
    return status;
}

const Subcommand LIST_SUBCOMMAND = {
    .name = "list",
    .operands = "GAME",
    .summary = "List a game's maps, towers, enemies, heroes and abilities",
    .details = "GAME is a built-in game, such as isles, or a pack's file.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = {[FLAG_JSON] = {"json", nullptr, "Print the list as JSON"}},
    .run = run_list,
};
