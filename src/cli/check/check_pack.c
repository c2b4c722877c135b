#include "cli/check/check_pack.h"

#include "defense/defense.h"
#include "run/game_registry.h"

/* Warns about packs that load and play, but are unlikely to be what the author meant. */
static void add_pack_warnings(const Pack *pack, CheckReport *report) {
    bool hits_air = false, hits_ground = false;
    int32_t cheapest = PRICE_MAX;
    for (int32_t i = 0; i < pack->tower_count; i++) {
        const TowerKind *tower = &pack->towers[i];
        if (tower->cost < cheapest) cheapest = tower->cost;
        for (int first = 0; first <= tower->branches[0].rank_count; first++)
            for (int second = 0; second <= tower->branches[1].rank_count; second++) {
                const int32_t *stat = tower->stats[first][second].values;
                hits_air |= stat[STAT_RATE] && stat[STAT_HITS_AIR];
                hits_ground |= stat[STAT_RATE] && stat[STAT_HITS_GROUND];
            }
    }
    for (int32_t i = 0; i < pack->enemy_count; i++)
        if (!(pack->enemies[i].movement == MOVE_AIR ? hits_air : hits_ground))
            check_report_add_warning(report, "no tower can hit %s", pack->enemies[i].key);
    for (int32_t i = 0; i < pack->map_count; i++) {
        Defense *game =
            defense_create(pack, (GameSetup){.map = i, .difficulty = DIFFICULTY_NORMAL});
        if (defense_get_price(game, cheapest) > defense_get_status(game)->cash)
            check_report_add_warning(report, "the starting cash on %s buys no tower",
                                     pack->maps[i].key);
        defense_destroy(game);
        int32_t last = pack->maps[i].waves_to_win;
        if (last && pack->maps[i].wave_count > last)
            check_report_add_warning(report, "%s lists %d waves, but the game is won after %d",
                                     pack->maps[i].key, pack->maps[i].wave_count, last);
    }
}

void check_pack(const Buffer *file, CheckReport *report) {
    GameRegistry registry = {};
    const Game *game =
        game_registry_load_pack(&registry, buffer_get_string(file), file->length, &report->error);
    if (game) {
        const Pack *pack = game->pack;
        buffer_printf(&report->summary, "the pack %s (maps %d, towers %d, enemies %d)", pack->key,
                      pack->map_count, pack->tower_count, pack->enemy_count);
        if (pack->released_fingerprint && pack->unmerged_source)
            check_report_add_warning(report, "the pack is invalid on top of the current built-in "
                                             "games, so it inherits from those of 0.1.0");
        add_pack_warnings(pack, report);
    }
    game_registry_free(&registry);
}
