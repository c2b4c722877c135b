/* Everything that is chosen before a run's first tick. */
#pragma once

#include "run/date.h"
#include "run/game.h"

typedef struct {
    const Game *game; /* Borrowed. */
    GameSetup setup;
    int32_t daily; /* The date of a daily challenge, as in date.h, or 0. */
    bool assisted; /* Rewind, forecast or a hint was used. */
    bool campaign; /* A win earns a medal. */
} RunOptions;

/* Returns the first map, seed 1 and normal difficulty. */
RunOptions run_options_get_default(const Game *game);

/* Whether the game and setup are equal, so that equal commands lead to equal states. */
bool run_options_are_equivalent(const RunOptions *a, const RunOptions *b);

/* Writes or reads every field but `game`, which must already be set. So must `setup.map`, unless
 * the format `has_map_index`. */
void run_options_visit(RunOptions *options, bool has_map_index, Codec *codec);

static inline uint64_t run_options_get_rules_hash(const RunOptions *options) {
    return game_get_rules_hash(options->game, options->setup.map);
}

/* Returns nullptr for a run without a hero. */
static inline const char *run_options_get_hero_key(const RunOptions *options) {
    int32_t number = options->setup.hero_number;
    return number > 0 ? game_get_key(options->game, CONTENT_HERO, number - 1) : nullptr;
}

/* Sets `daily`, and the seed, map and modifier that follow from `date`. */
void run_options_set_daily(RunOptions *options, int32_t date);

/* The values of `twist=` in scripts. */
extern const char *const MODIFIER_KEYS[MODIFIER_COUNT];
