#include "bot/defense/random_purchase.h"

#include "bot/policy/tower_roles.h"

static constexpr int32_t ATTEMPTS_MAX = 200;

bool random_purchase_choose(const Defense *game, uint64_t excluded_towers, Random *random,
                            CommandList *list) {
    const Map *map = defense_get_map(game);
    const Hero *hero = defense_get_hero(game);
    for (int i = 0; i < ATTEMPTS_MAX; i++) {
        int32_t kind = random_next_below(random, defense_get_pack(game)->tower_count);
        Cell cell = {.x = random_next_below(random, map->width)};
        cell.y = random_next_below(random, map->height);
        command_list_clear(list);
        if (hero && !hero->is_placed) {
            Command move = command_for_cell(COMMAND_MOVE, cell, 0);
            if (defense_validate_command(game, move).rejection) continue;
            command_list_append(list, move, 0);
            return true;
        }
        if (tower_is_excluded(excluded_towers, kind) || defense_get_tower_at(game, cell.x, cell.y))
            continue;
        if (purchase_append_tower(list, game, kind, cell, false) &&
            list->cost <= defense_get_status(game)->cash) {
            return true;
        }
    }
    command_list_clear(list);
    return false;
}
