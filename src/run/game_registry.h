/* The games that can be played: the built-in ones, their earlier versions from content/archive, and
 * custom packs.
 *
 * Memory: a registry owns its games and their packs, and frees them all at once. It holds at most
 * one game for each fingerprint, so games from one registry can be compared by address. Built-in
 * and retired packs are parsed when they are first looked up, so lookups are not thread-safe until
 * game_registry_load_built_ins(). */
#pragma once

#include "base/error.h"
#include "run/game.h"

constexpr int32_t BUILT_IN_GAME_COUNT = 4;

/* A zeroed GameRegistry is empty and ready. */
typedef struct {
    Game **games;
    int32_t count, capacity;
    bool is_archive_loaded[BUILT_IN_GAME_COUNT];
} GameRegistry;

/* Frees every game, and leaves the registry zeroed. */
void game_registry_free(GameRegistry *registry);

/* Returns the key of a built-in game, in menu order, or nullptr if `index` is past the last. */
const char *game_get_built_in_key(int32_t index);

/* Returns the current version of the built-in game `key`, ignoring case, or nullptr. */
[[nodiscard]] const Game *game_registry_find_built_in(GameRegistry *registry, const char *key);

/* Returns the built-in, retired or custom game that has `fingerprint`, or nullptr. `key` selects
 * the built-in and retired packs to parse for the search. */
[[nodiscard]] const Game *game_registry_find_exact(GameRegistry *registry, const char *key,
                                                   uint64_t fingerprint);

/* Returns the game whose pack has `fingerprint` if it is loaded, or nullptr. Parses nothing. */
[[nodiscard]] const Game *game_registry_find_loaded(const GameRegistry *registry,
                                                    uint64_t fingerprint);

/* Takes ownership of `pack` and returns its game. If it equals a built-in, retired or already added
 * pack, it is freed and that game is returned, with the `released_fingerprint` of `pack` if it has
 * one; otherwise the game is custom. */
const Game *game_registry_add_pack(GameRegistry *registry, Pack *pack);

/* As game_registry_add_pack(), for a pack whose origin another registry has determined. */
const Game *game_registry_insert_pack(GameRegistry *registry, Pack *pack, GameOrigin origin);

/* Parses the JSON in `text` and adds the pack. Returns nullptr, with `error` set, if it is invalid.
 */
[[nodiscard]] const Game *game_registry_load_pack(GameRegistry *registry, const char *text,
                                                  size_t length, Error *error);

/* Parses every version of the built-in game `key`, if there is one and they are not yet loaded. */
void game_registry_load_archive(GameRegistry *registry, const char *key);

/* Parses every built-in and retired pack. Later lookups do not modify the registry, so threads can
 * share it. */
void game_registry_load_built_ins(GameRegistry *registry);
