/* The `game` line of a script, which selects a game and the options of a run. */
#pragma once

#include "run/game_registry.h"
#include "run/run_options.h"
#include "run/script/script_line.h"

/* Returns the game for `pack=PATH`, or nullptr with `error` set. The game must outlive its runs. */
typedef const Game *ScriptPackLoader(void *context, const char *path, Error *error);

typedef struct {
    GameRegistry *registry;
    ScriptPackLoader *load_pack; /* If nullptr, only `rules=` can select a custom pack. */
    void *context;
} GameResolver;

bool game_line_matches(const ScriptLine *line);

/* Whether a line that game_line_matches() has `rules=`. Call it before game_line_parse(). */
bool game_line_has_rules(const ScriptLine *line);

/* Parses a line that game_line_matches(), modifying its words. Returns false with `line->error`
 * set if it is malformed or its game is unavailable. */
[[nodiscard]] bool game_line_parse(const GameResolver *resolver, ScriptLine *line,
                                   RunOptions *options);

/* Appends the line for `options`. A custom pack is named as `pack_path`, or as KEY.json if that is
 * nullptr. */
void game_line_write(const RunOptions *options, const char *pack_path, Buffer *text);
