/* The ways in which the bot can play a tower defense, and their names on the command line. */
#pragma once

#include "base/error.h"
#include "run/game.h"

enum : ErrorCode { BOT_ERROR_UNKNOWN_STRATEGY = ERROR_DOMAIN_BOT, BOT_ERROR_UNKNOWN_TOWER };

typedef enum {
    BOT_STYLE_SKILLED,
    BOT_STYLE_CARELESS, /* Builds at random and never upgrades. */
    BOT_STYLE_NO_MAZE,  /* As skilled, but never lengthens the enemies' path. */
    BOT_STYLE_VARIED,   /* For demonstrations: many towers, of every kind, along the whole path. */
} BotStyle;

/* A zeroed Strategy is the strongest. */
typedef struct {
    BotStyle style;
    uint64_t excluded_towers; /* A bit for each tower kind that is never built. */
    bool avoids_casts;
    bool calls_early; /* It calls the next wave during one whenever that is safe. */
} Strategy;

/* Parses `skilled`, `careless`, `no-maze`, `varied`, `no-casts`, `early-calls`, `only:KEY+KEY` or
 * `without:KEY+KEY`, where each KEY is a tower of `game`. `only` still allows passive walls and
 * gates. Returns false with an English message in `error` for any other `name`. */
[[nodiscard]] bool strategy_parse(const Game *game, const char *name, Strategy *strategy,
                                  Error *error);

/* Appends to `name` the strategy at `index` among those worth comparing on map `map`. Index 0 is
 * `skilled`. Returns false, and appends nothing, if `index` is past the last. */
[[nodiscard]] bool strategy_get_name(const Game *game, int32_t map, int32_t index, Buffer *name);
