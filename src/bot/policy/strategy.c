#include "bot/policy/strategy.h"

#include "base/integer_math.h"
#include "bot/policy/tower_roles.h"

#include <stdio.h>
#include <string.h>

static const char *const STYLE_NAMES[] = {[BOT_STYLE_SKILLED] = "skilled",
                                          [BOT_STYLE_CARELESS] = "careless",
                                          [BOT_STYLE_NO_MAZE] = "no-maze",
                                          [BOT_STYLE_VARIED] = "varied"};
static const char NO_CASTS_NAME[] = "no-casts";
static const char EARLY_CALLS_NAME[] = "early-calls";

/* `keys` points to the separator before the first key. */
static bool parse_towers(const Game *game, const char *keys, uint64_t *towers, Error *error) {
    do {
        keys++;
        int length = (int)strcspn(keys, "+");
        char key[64];
        snprintf(key, sizeof key, "%.*s", length, keys);
        int32_t kind = game_find_key(game, CONTENT_TOWER, key);
        if (kind < 0)
            return error_set_format(error, BOT_ERROR_UNKNOWN_TOWER, "%s has no tower \"%s\"",
                                    game->key, key);
        *towers |= UINT64_C(1) << kind;
        keys += length;
    } while (*keys);
    return true;
}

bool strategy_parse(const Game *game, const char *name, Strategy *strategy, Error *error) {
    *strategy = (Strategy){};
    for (int style = 0; style < COUNT_OF(STYLE_NAMES); style++) {
        if (strcmp(name, STYLE_NAMES[style]) != 0) continue;
        strategy->style = (BotStyle)style;
        return true;
    }
    strategy->avoids_casts = strcmp(name, NO_CASTS_NAME) == 0;
    strategy->calls_early = strcmp(name, EARLY_CALLS_NAME) == 0;
    if (strategy->avoids_casts || strategy->calls_early) return true;
    bool is_allow_list = strncmp(name, "only:", 5) == 0;
    if (!is_allow_list && strncmp(name, "without:", 8) != 0) {
        return error_set_format(
            error, BOT_ERROR_UNKNOWN_STRATEGY,
            "a strategy is skilled, careless, no-maze, varied, no-casts, early-calls, "
            "only:TOWER+TOWER or without:TOWER+TOWER");
    }
    if (!parse_towers(game, strchr(name, ':'), &strategy->excluded_towers, error)) return false;
    for (int32_t kind = 0; is_allow_list && kind < game->pack->tower_count; kind++) {
        if (tower_is_passive(&game->pack->towers[kind]))
            strategy->excluded_towers |= UINT64_C(1) << kind;
    }
    if (is_allow_list) strategy->excluded_towers = ~strategy->excluded_towers;
    return true;
}

bool strategy_get_name(const Game *game, int32_t map, int32_t index, Buffer *name) {
    const Pack *pack = game->pack;
    int32_t style_count = !pack ? 1 : map_is_maze(&pack->maps[map]) ? 3 : 2;
    if (index < style_count) {
        buffer_append_string(name, STYLE_NAMES[index]);
        return true;
    }
    index -= style_count;
    const char *option_names[] = {pack && pack->ability_count ? NO_CASTS_NAME : nullptr,
                                  pack && pack->maps[map].rules.early_call_cash ? EARLY_CALLS_NAME
                                                                                : nullptr};
    for (int32_t i = 0; i < COUNT_OF(option_names); i++) {
        if (!option_names[i] || index--) continue;
        buffer_append_string(name, option_names[i]);
        return true;
    }
    for (int32_t i = 0; pack && i < 2 * pack->tower_count; i++) {
        const TowerKind *kind = &pack->towers[i % pack->tower_count];
        bool is_allow_list = i < pack->tower_count;
        if (tower_is_passive(kind) || !map_allows_tower(&pack->maps[map], i % pack->tower_count) ||
            (is_allow_list && !tower_has_attack(kind, (int32_t[BRANCH_COUNT]){})) || index--)
            continue;
        buffer_printf(name, "%s:%s", is_allow_list ? "only" : "without", kind->key);
        return true;
    }
    return false;
}
