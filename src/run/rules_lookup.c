#include "run/rules_lookup.h"

#include "defense/load/pack_loader.h"
#include "run/defense_engine.h"

#include <string.h>

int32_t rules_find_map(const Game *game, RulesQuery query) {
    if (game_is_migrated_from(game, query.hash)) return 0;
    if (query.daily) {
        RunOptions options = run_options_get_default(game);
        run_options_set_daily(&options, query.daily);
        return run_options_get_rules_hash(&options) == query.hash ? options.setup.map : -1;
    }
    for (int32_t map = 0; game_get_key(game, CONTENT_MAP, map); map++)
        if (game_get_rules_hash(game, map) == query.hash) return map;
    return -1;
}

const Game *rules_find_loaded_game(const GameRegistry *registry, RulesQuery query) {
    const Game *found = nullptr;
    for (int32_t i = 0; i < registry->count; i++) {
        const Game *game = registry->games[i];
        GameOrigin origin = game->origin;
        if ((!found || origin < found->origin) && rules_find_map(game, query) >= 0) found = game;
    }
    return found;
}

/* Takes ownership of `pack`, which may be nullptr, and adds it only if it has the rules. */
static const Game *add_matching_pack(GameRegistry *registry, Pack *pack, RulesQuery query) {
    if (pack && rules_find_map(&(Game){.engine = &DEFENSE_ENGINE, .pack = pack}, query) >= 0)
        return game_registry_add_pack(registry, pack);
    pack_destroy(pack);
    return nullptr;
}

static const Game *add_migrated_pack(GameRegistry *registry, const char *text, size_t length,
                                     RulesQuery query) {
    return add_matching_pack(registry, pack_load_released(text, length, &(Error){}), query);
}

const Game *rules_match_game(GameRegistry *registry, const Game *game, RulesQuery query) {
    if (rules_find_map(game, query) >= 0) return game;
    const Pack *pack = game->pack;
    if (!pack) return nullptr;
    const Game *migrated = add_migrated_pack(registry, pack->source, pack->source_length, query);
    if (migrated || !pack->unmerged_source) return migrated;
    /* The pack that it inherits from may have changed since the release. */
    return add_migrated_pack(registry, pack->unmerged_source, strlen(pack->unmerged_source), query);
}

const Game *rules_find_unmigrated_game(const GameRegistry *registry, RulesQuery query) {
    const Game *exact = game_registry_find_loaded(registry, query.hash);
    if (exact) return exact->origin == GAME_ORIGIN_CUSTOM ? exact : nullptr;
    /* A pack that inherits has had another fingerprint since its base changed. */
    for (int32_t i = registry->count - 1; i >= 0; i--) {
        const Game *game = registry->games[i];
        if (game->origin == GAME_ORIGIN_CUSTOM && game->pack->unmerged_source &&
            strcmp(game->key, query.key) == 0)
            return game;
    }
    return nullptr;
}

const Game *rules_find_game(GameRegistry *registry, RulesQuery query) {
    const Game *game = game_registry_find_built_in(registry, query.key);
    if (game && rules_find_map(game, query) >= 0) return game;
    game_registry_load_archive(registry, query.key);
    game = rules_find_loaded_game(registry, query);
    if (game) return game;
    game = rules_find_unmigrated_game(registry, query);
    return game ? rules_match_game(registry, game, query) : nullptr;
}

const Game *rules_load_game(GameRegistry *registry, const char *text, size_t length,
                            RulesQuery query, Error *error) {
    Error cause = {};
    const Game *game = add_matching_pack(registry, pack_load(text, length, &cause), query);
    if (!game) game = add_migrated_pack(registry, text, length, query);
    if (!game && error_is_set(&cause)) *error = cause;
    return game;
}

/* Returns `pack` as Parapet 0.1.0 loaded it, migrated, or nullptr. The caller owns the result. */
static Pack *load_released_pack(const Pack *pack) {
    const char *text = pack->unmerged_source ? pack->unmerged_source : pack->source;
    return pack_load_released(text, strlen(text), &(Error){});
}

bool rules_is_released_form(const Game *game, const Game *current) {
    if (game_is_migrated_from(game, current->fingerprint)) return true;
    Pack *released = current->pack ? load_released_pack(current->pack) : nullptr;
    bool is_equal = released && released->fingerprint == game->fingerprint;
    pack_destroy(released);
    return is_equal;
}

static const Game *find_released_game(GameRegistry *registry, const Game *game) {
    if (game->origin == GAME_ORIGIN_CUSTOM) {
        Pack *pack = load_released_pack(game->pack);
        return pack ? game_registry_add_pack(registry, pack) : nullptr;
    }
    game_registry_load_archive(registry, game->key);
    for (int32_t i = 0; i < registry->count; i++) {
        const Game *other = registry->games[i];
        if (other->origin != GAME_ORIGIN_CUSTOM && strcmp(other->key, game->key) == 0 &&
            other->pack->released_fingerprint)
            return other;
    }
    return nullptr;
}

bool rules_select_released_game(GameRegistry *registry, RunOptions *options) {
    const Pack *pack = options->game->pack;
    const Game *released = pack && options->setup.hero_number == 0
                               ? find_released_game(registry, options->game)
                               : nullptr;
    int32_t map = released ? pack_find_map(released->pack, pack->maps[options->setup.map].key) : -1;
    if (map < 0 || game_get_rules_hash(released, map) == run_options_get_rules_hash(options))
        return false;
    options->game = released;
    options->setup.map = map;
    return true;
}

void rules_prefer_current_game(GameRegistry *registry, RunOptions *options) {
    if (options->game->origin != GAME_ORIGIN_RETIRED) return;
    RulesQuery query = {options->game->key, run_options_get_rules_hash(options), options->daily};
    const Game *current = game_registry_find_built_in(registry, query.key);
    int32_t map = current ? rules_find_map(current, query) : -1;
    if (map < 0) return;
    options->game = current;
    options->setup.map = map;
}
