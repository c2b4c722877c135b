#include "run/game.h"

#include <strings.h>

int32_t game_count_keys(const Game *game, ContentKind kind) {
    int32_t count = 0;
    while (game_get_key(game, kind, count)) count++;
    return count;
}

int32_t game_find_key(const Game *game, ContentKind kind, const char *key) {
    const char *candidate;
    for (int32_t i = 0; (candidate = game_get_key(game, kind, i)); i++)
        if (strcasecmp(candidate, key) == 0) return i;
    return -1;
}
