/* Every line of a script except the `game` line. */
#pragma once

#include "run/game.h"
#include "run/script/script_line.h"

typedef enum {
    STATEMENT_COMMAND,
    STATEMENT_WAIT,
    STATEMENT_WAIT_FOR_WAVE,
    STATEMENT_EXPECT
} StatementKind;

typedef struct {
    StatementKind kind;
    Command command; /* Of STATEMENT_COMMAND. */
    int32_t ticks;   /* Of STATEMENT_WAIT. */
    uint64_t hash;   /* Of STATEMENT_EXPECT. */
} Statement;

/* Returns false with `line->error` set if the line is malformed. A well-formed line that names a
 * tower that `game` lacks, or a cell far off the board, gives a command that the game rejects.
 * `game` is nullptr before the first `game` line, where every statement is an error. */
[[nodiscard]] bool statement_parse(const ScriptLine *line, const Game *game, Statement *statement);

/* Appends the line for `command`, which `game` has accepted. */
void statement_write_command(Command command, const Game *game, Buffer *text);
