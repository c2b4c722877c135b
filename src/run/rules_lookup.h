/* Finds the game that reproduces a recorded run, from the rules hash in its save or script.
 *
 * A rules hash is a game_get_rules_hash(), which selects one map, or the fingerprint of a whole
 * pack as Parapet 0.1.0 recorded it, which selects the migrated form of that pack. */
#pragma once

#include "run/game_registry.h"
#include "run/run_options.h"

typedef struct {
    const char *key; /* Selects the built-in packs to parse for the search; may be "". */
    uint64_t hash;
    int32_t daily; /* If not 0, the game must pick the map of `hash` for this date. */
} RulesQuery;

/* Returns the index of the map that `query` selects in `game`, which is 0 if it selects the whole
 * pack, or -1 if the game has other rules. */
[[nodiscard]] int32_t rules_find_map(const Game *game, RulesQuery query);

/* Returns a loaded game that has the rules, or nullptr: the current built-in one, else a retired
 * one, else a custom one. Parses nothing, so it finds only games that have a pack. */
[[nodiscard]] const Game *rules_find_loaded_game(const GameRegistry *registry, RulesQuery query);

/* Returns the custom game whose migrated form may have the rules, or nullptr: the one whose
 * fingerprint is `query.hash`, else the latest that inherits and has `query.key`. Parses nothing.
 */
[[nodiscard]] const Game *rules_find_unmigrated_game(const GameRegistry *registry,
                                                     RulesQuery query);

/* As rules_find_loaded_game(), but it parses built-in and retired packs as needed, and migrates the
 * result of rules_find_unmigrated_game(). Threads may share a registry that has no custom
 * pack, after game_registry_load_built_ins(). */
[[nodiscard]] const Game *rules_find_game(GameRegistry *registry, RulesQuery query);

/* Returns `game` if it has the rules, else its migrated form if that has them, else nullptr. */
[[nodiscard]] const Game *rules_match_game(GameRegistry *registry, const Game *game,
                                           RulesQuery query);

/* Adds the pack in `text`, as written or migrated, whichever has the rules. Returns nullptr if
 * neither has, and then sets `error` only if the pack is invalid. */
[[nodiscard]] const Game *rules_load_game(GameRegistry *registry, const char *text, size_t length,
                                          RulesQuery query, Error *error);

/* Moves `options` to the migrated form that their game had in Parapet 0.1.0. Returns false, without
 * a change, if it has none, or if that has the same rules or lacks the map. */
[[nodiscard]] bool rules_select_released_game(GameRegistry *registry, RunOptions *options);

/* Moves `options` from a retired game to the current one, if that has the same rules on its map. */
void rules_prefer_current_game(GameRegistry *registry, RunOptions *options);

/* Returns whether `game` is the custom pack `current` with the rules of Parapet 0.1.0. It may parse
 * that pack, because a migrated pack that was stored and loaded again does not name its origin. */
bool rules_is_released_form(const Game *game, const Game *current);
