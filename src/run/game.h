/* A Game is an Engine, which is code, and for a tower defense a Pack, which is data. A new kind of
 * game implements an Engine, as defense_engine.c does, and adds a row to game_registry.c.
 *
 * Memory: a Game is immutable, and is either static or owned by a GameRegistry. */
#pragma once

#include "base/json_write.h"
#include "defense/pack/pack.h"
#include "game/event.h"

typedef struct Game Game;

/* The kinds of content that have keys, and that commands and setups refer to by index. */
typedef enum {
    CONTENT_MAP,
    CONTENT_TOWER,
    CONTENT_ENEMY,
    CONTENT_HERO,
    CONTENT_ABILITY
} ContentKind;

/* `state` is the result of `create`. Each function has the contract of its counterpart in
 * defense/defense.h. */
typedef struct {
    int32_t ticks_per_second;
    void *(*create)(const Game *game, GameSetup setup);
    void (*destroy)(void *state);
    void (*set_event_buffer)(void *state, EventBuffer *events);
    CommandResult (*validate_command)(const void *state, Command command);
    CommandResult (*apply_command)(void *state, Command command);
    int32_t (*advance)(void *state, int32_t ticks);
    void (*visit)(void *state, Codec *codec);
    void (*visit_unhashed)(void *state, Codec *codec); /* Optional; as defense_visit_sales(). */
    const GameStatus *(*get_status)(const void *state);

    /* The cost of the next tick or of a command, in the units of run.h. A tick costs 0 only while
     * the game is idle, when any number of ticks elapse at once and have no effect. */
    int32_t (*estimate_tick_work)(const void *state);
    int32_t (*estimate_command_work)(const void *state, Command command);

    /* Writes the engine's members of the JSON state object, including `towers` and `enemies`. */
    void (*write_state)(const void *state, JsonWriter *json);

    /* As game_get_key(). */
    const char *(*get_key)(const Game *game, ContentKind kind, int32_t index);
} Engine;

/* In order of preference among games that have the same rules. */
typedef enum {
    GAME_ORIGIN_BUILT_IN,
    GAME_ORIGIN_RETIRED, /* An earlier version of a built-in pack. */
    GAME_ORIGIN_CUSTOM
} GameOrigin;

struct Game {
    const char *key, *name;
    const Engine *engine;
    const Pack *pack;     /* nullptr unless it is a tower defense. */
    uint64_t fingerprint; /* Of the exact pack, including its text and all of its maps. */
    GameOrigin origin;
};

/* Returns the key at `index`, which is not negative, or nullptr if it is past the last. */
static inline const char *game_get_key(const Game *game, ContentKind kind, int32_t index) {
    return game->engine->get_key(game, kind, index);
}

/* Returns the run identity for `map`, an index: a hash of the rules and that one map, without any
 * text or art. Equal hashes mean that equal commands lead to equal states. */
static inline uint64_t game_get_rules_hash(const Game *game, int32_t map) {
    return game->pack ? game->pack->maps[map].rules_hash : game->fingerprint;
}

/* Whether `game` is the migrated form of the pack that had `fingerprint` in Parapet 0.1.0. */
static inline bool game_is_migrated_from(const Game *game, uint64_t fingerprint) {
    return game->pack && fingerprint != 0 && game->pack->released_fingerprint == fingerprint;
}

int32_t game_count_keys(const Game *game, ContentKind kind);

/* Returns the index of `key`, ignoring case, or -1. */
[[nodiscard]]
int32_t game_find_key(const Game *game, ContentKind kind, const char *key);
