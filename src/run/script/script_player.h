/* Plays run scripts: the one text format of replays, test scenarios, the bot's output and score
 * submissions. docs/scripts.md describes it, and script_writer.h writes it.
 *
 * Memory: a ScriptPlayer owns only its list of rejected lines. The caller owns its run. */
#pragma once

#include "run/run.h"
#include "run/script/game_line.h"

constexpr size_t SCRIPT_BYTES_MAX = 16 * 1024 * 1024;

/* A well-formed command that the game rejected. The script continues after it. */
typedef struct {
    int32_t line;
    Rejection rejection;
} RejectedLine;

/* Set the first group of fields, and zero the rest. */
typedef struct {
    GameRegistry *registry;
    /* The run that statements apply to, or nullptr. A `game` line replaces it with a new run that
     * has no listener. After a call the caller owns both the run that it passed in and the one that
     * is here; any in between are freed. */
    Run *run;
    ScriptPackLoader *load_pack; /* As in GameResolver, with `context`. */
    void *context;
    int64_t work_limit; /* For one call, or 0 for none. */
    /* If set, receives the options of each `game` line, and returns nullptr to accept them or else
     * the reason, which becomes the error message. */
    const char *(*validate_options)(const RunOptions *options);

    RejectedLine *rejected; /* Since the latest script_play() began. */
    int32_t rejected_count, rejected_capacity;
    bool waited_idle; /* Whether any ticks passed between waves. */
} ScriptPlayer;

/* The category of an outcome. The Error has the line and the exact cause. */
typedef enum {
    SCRIPT_OK,
    SCRIPT_MALFORMED,
    SCRIPT_BAD_FILE, /* It is too large, its options are rejected or its pack is unavailable. */
    SCRIPT_EXPECT_FAILED, /* The run has stopped at that line. */
    SCRIPT_WORK_EXHAUSTED
} ScriptResult;

/* Parses every line and then plays them, so nothing is played for SCRIPT_MALFORMED or
 * SCRIPT_BAD_FILE. `text` needs no terminator. `error` is overwritten, and is set unless the result
 * is SCRIPT_OK. */
[[nodiscard]] ScriptResult script_play(ScriptPlayer *player, const char *text, size_t length,
                                       Error *error);

/* A run without `rules=` uses the current rules. If one of its `expect` lines fails, the script may
 * have been written for Parapet 0.1.0, so the run is played again with that release's rules. If it
 * fails then too, it is played a last time with the current rules, to stop where it first did. */
typedef enum {
    SCRIPT_ATTEMPT_FINAL,
    SCRIPT_ATTEMPT_CURRENT_RULES,
    SCRIPT_ATTEMPT_RELEASED_RULES
} ScriptAttempt;

/* The state before the latest `game` line, from which its run can be played again. */
typedef struct {
    size_t offset;
    int32_t line_count, rejected_count;
    ScriptAttempt attempt;
    bool is_repeating; /* The next line is that `game` line, and `attempt` is already set. */
} ScriptRunStart;

/* How much of a script has been played. A zeroed cursor is at the start. */
typedef struct {
    size_t offset; /* After the last completed line. */
    int32_t line_count;
    int32_t ticks_waited; /* By a `wait` that the work limit interrupted. */
    ScriptRunStart run_start;
} ScriptCursor;

/* Plays from `cursor` and advances it, parsing each line only when it is reached. After
 * SCRIPT_WORK_EXHAUSTED, call it again to continue. */
[[nodiscard]] ScriptResult script_resume(ScriptPlayer *player, const char *text, size_t length,
                                         ScriptCursor *cursor, Error *error);

/* Frees the list of rejected lines, but not the run. */
void script_player_free(ScriptPlayer *player);
