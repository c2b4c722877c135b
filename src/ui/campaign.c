#include "ui/campaign.h"

int32_t campaign_get_required_map(const GameEntry *game, int32_t map) {
    int32_t required = map - 1;
    while (required >= 0 && game->pack->maps[required].waves_to_win == 0) required--;
    return required;
}

bool campaign_exists(const GameEntry *game) {
    return game->pack && campaign_get_required_map(game, game->pack->map_count) >= 0;
}

bool campaign_is_map_won(const GameEntry *game, int32_t map) {
    const MapRecord *assisted = &game->records[map_record_get_index(game->pack, map, true)];
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (game->records[map].medals[difficulty] || assisted->medals[difficulty]) return true;
    return false;
}

bool campaign_is_map_unlocked(const GameEntry *game, int32_t map) {
    int32_t required = campaign_get_required_map(game, map);
    return required < 0 || campaign_is_map_won(game, required);
}

int32_t campaign_get_next_map(const GameEntry *game) {
    int32_t map = 0;
    while (map + 1 < game->pack->map_count &&
           (game->pack->maps[map].waves_to_win == 0 || campaign_is_map_won(game, map)))
        map++;
    return map;
}
