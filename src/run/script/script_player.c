#include "run/script/script_player.h"

#include "run/rules_lookup.h"
#include "run/script/statement.h"

#include <assert.h>

static constexpr int64_t NEW_RUN_WORK = 20'000;
/* Hashing a state costs about this many times what a command does. */
static constexpr int64_t HASH_WORK_FACTOR = 10;

/* One pass over a script, which either only parses it or also plays it. */
typedef struct {
    ScriptPlayer *player;
    bool is_playing;
    const Run *initial_run; /* The caller's. */
    const Game *game;       /* Of the latest `game` line, or of `initial_run`. */
    ScriptLine line;
    ScriptCursor *cursor;
    int64_t work;
} ScriptPass;

static void play_command(ScriptPass *pass, Command command) {
    ScriptPlayer *player = pass->player;
    Rejection rejection = run_apply_command_metered(player->run, command, &pass->work).rejection;
    if (rejection == REJECTION_NONE) return;
    RESERVE(player->rejected, player->rejected_capacity, player->rejected_count + 1);
    player->rejected[player->rejected_count++] = (RejectedLine){pass->line.number, rejection};
}

/* Returns false if the work ran out first. */
static bool wait_ticks(ScriptPass *pass, int32_t ticks) {
    ScriptPlayer *player = pass->player;
    int32_t *ticks_waited = &pass->cursor->ticks_waited;
    for (int32_t elapsed = 1; *ticks_waited < ticks && elapsed; *ticks_waited += elapsed) {
        if (pass->work <= 0) return false;
        bool is_idle = run_is_idle(player->run);
        elapsed = run_advance_metered(player->run, ticks - *ticks_waited, &pass->work);
        player->waited_idle |= is_idle && elapsed;
    }
    return true;
}

static bool check_expected_hash(ScriptPass *pass, uint64_t expected) {
    const Run *run = pass->player->run;
    pass->work -= HASH_WORK_FACTOR *
                  run_get_game(run)->engine->estimate_command_work(run->state, (Command){});
    uint64_t actual = run_hash_state(run);
    return actual == expected ||
           script_line_fail(&pass->line, SCRIPT_ERROR_HASH_MISMATCH,
                            MSG("expected {expected}, but at tick {tick} the hash is {actual}",
                                ARG_TEXT("expected", word_format_hash(expected).text),
                                ARG_INT("tick", run->record.tick),
                                ARG_TEXT("actual", word_format_hash(actual).text)));
}

/* Returns false on an error, or without one if the work ran out before the statement ended. */
static bool process_statement(ScriptPass *pass) {
    Statement statement;
    if (!statement_parse(&pass->line, pass->game, &statement)) return false;
    if (!pass->is_playing) return true;
    assert(pass->player->run);
    switch (statement.kind) {
    case STATEMENT_COMMAND: play_command(pass, statement.command); break;
    case STATEMENT_WAIT: return wait_ticks(pass, statement.ticks);
    case STATEMENT_WAIT_FOR_WAVE: return run_finish_wave(pass->player->run, &pass->work);
    case STATEMENT_EXPECT: return check_expected_hash(pass, statement.hash);
    }
    return true;
}

static bool process_game_line(ScriptPass *pass) {
    ScriptPlayer *player = pass->player;
    GameResolver resolver = {player->registry, player->load_pack, player->context};
    RunOptions options;
    ScriptCursor *cursor = pass->cursor;
    ScriptRunStart *start = &cursor->run_start;
    if (!start->is_repeating) {
        *start = (ScriptRunStart){cursor->offset, cursor->line_count, player->rejected_count,
                                  game_line_has_rules(&pass->line) ? SCRIPT_ATTEMPT_FINAL
                                                                   : SCRIPT_ATTEMPT_CURRENT_RULES};
    }
    start->is_repeating = false;
    if (!game_line_parse(&resolver, &pass->line, &options)) return false;
    if (start->attempt == SCRIPT_ATTEMPT_RELEASED_RULES &&
        !rules_select_released_game(player->registry, &options))
        start->attempt = SCRIPT_ATTEMPT_FINAL;
    const char *reason = player->validate_options ? player->validate_options(&options) : nullptr;
    if (reason)
        return script_line_fail(&pass->line, SCRIPT_ERROR_OPTIONS_REJECTED, MSG_VERBATIM(reason));
    pass->game = options.game;
    if (!pass->is_playing) return true;
    if (player->run != pass->initial_run) run_free(player->run);
    player->run = run_new(&options);
    pass->work -= NEW_RUN_WORK;
    return true;
}

/* If the error of `pass` calls for another ScriptAttempt, clears it and returns to the `game` line.
 */
static void retry_run(ScriptPass *pass, const char *text) {
    ScriptRunStart start = pass->cursor->run_start;
    Error *error = pass->line.error;
    if (start.attempt == SCRIPT_ATTEMPT_RELEASED_RULES) {
        start.attempt = SCRIPT_ATTEMPT_FINAL;
    } else if (start.attempt == SCRIPT_ATTEMPT_CURRENT_RULES &&
               error->code == SCRIPT_ERROR_HASH_MISMATCH) {
        RunOptions options = pass->player->run->record.options;
        if (!rules_select_released_game(pass->player->registry, &options)) return;
        start.attempt = SCRIPT_ATTEMPT_RELEASED_RULES;
    } else {
        return;
    }
    start.is_repeating = true;
    *error = (Error){};
    *pass->cursor = (ScriptCursor){start.offset, start.line_count, .run_start = start};
    pass->player->rejected_count = start.rejected_count;
    pass->line.next = text + start.offset;
    pass->line.number = start.line_count;
}

static ScriptResult get_result(const Error *error) {
    switch (error->code) {
    case ERROR_NONE: return SCRIPT_OK;
    case SCRIPT_ERROR_TOO_LARGE:
    case SCRIPT_ERROR_PACK_UNAVAILABLE:
    case SCRIPT_ERROR_RULES_MISMATCH:
    case SCRIPT_ERROR_OPTIONS_REJECTED: return SCRIPT_BAD_FILE;
    case SCRIPT_ERROR_HASH_MISMATCH: return SCRIPT_EXPECT_FAILED;
    case SCRIPT_ERROR_WORK_EXHAUSTED: return SCRIPT_WORK_EXHAUSTED;
    default: return SCRIPT_MALFORMED;
    }
}

static ScriptResult run_pass(ScriptPlayer *player, const char *text, size_t length,
                             ScriptCursor *cursor, bool is_playing, Error *error) {
    *error = (Error){};
    ScriptPass pass = {
        .player = player,
        .is_playing = is_playing,
        .initial_run = player->run,
        .game = player->run ? run_get_game(player->run) : nullptr,
        .line = {.next = text + cursor->offset,
                 .end = text + length,
                 .error = error,
                 .number = cursor->line_count},
        .cursor = cursor,
        .work = player->work_limit ? player->work_limit : WORK_UNLIMITED,
    };
    ScriptLine *line = &pass.line;
    while (!error_is_set(error) && script_line_read_next(line)) {
        if (game_line_matches(line) ? process_game_line(&pass) : process_statement(&pass))
            *cursor = (ScriptCursor){.offset = (size_t)(line->next - text),
                                     .line_count = line->number,
                                     .run_start = cursor->run_start};
        if (error_is_set(error)) retry_run(&pass, text);
        if (pass.work <= 0)
            script_line_fail(line, SCRIPT_ERROR_WORK_EXHAUSTED,
                             MSG("this is more play than can be checked here"));
    }
    if (!pass.game)
        error_set_at(error, SCRIPT_ERROR_EMPTY, 1, 0,
                     /* TRANSLATORS: "game isles" is script syntax. */
                     MSG("the script is empty; start it with: game isles"));
    return get_result(error);
}

ScriptResult script_play(ScriptPlayer *player, const char *text, size_t length, Error *error) {
    *error = (Error){};
    player->rejected_count = 0;
    if (length > SCRIPT_BYTES_MAX) {
        error_set(
            error, SCRIPT_ERROR_TOO_LARGE,
            MSG("a script may hold at most {size} MB", ARG_INT("size", SCRIPT_BYTES_MAX >> 20)));
        return get_result(error);
    }
    if (!length) text = "";
    ScriptResult result = run_pass(player, text, length, &(ScriptCursor){}, false, error);
    if (result != SCRIPT_OK) return result;
    return script_resume(player, text, length, &(ScriptCursor){}, error);
}

ScriptResult script_resume(ScriptPlayer *player, const char *text, size_t length,
                           ScriptCursor *cursor, Error *error) {
    return run_pass(player, text, length, cursor, true, error);
}

void script_player_free(ScriptPlayer *player) {
    free(player->rejected);
    player->rejected = nullptr;
    player->rejected_count = player->rejected_capacity = 0;
}
