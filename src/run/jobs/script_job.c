#include "run/jobs/script_job.h"

#include "run/jobs/run_transfer.h"
#include "run/script/game_line.h"

#include <string.h>

/* A game that the submitter resolved for one `game` line. */
typedef struct {
    const Game *game;
    Buffer path; /* The `pack=` value that load_pack resolved to `game`; empty if there was none. */
} ResolvedGame;

typedef struct {
    ResolvedGame *items;
    int32_t count, capacity;
} ResolvedGameList;

struct ScriptRequest {
    GameResolver resolver;
    Buffer text;
    ResolvedGameList games;
    int32_t last_resolved_line;
    Buffer requested_path; /* The latest argument of `resolver.load_pack`. */
};

/* On success it is followed by the game if `has_game`, and the history. */
typedef struct {
    Error error;
    ScriptCursor cursor; /* Before the line that failed. */
    int32_t rejected_count;
    RejectedLine first_rejected;
    uint64_t fingerprint;
    bool has_game;
} ScriptOutputHeader;

typedef struct {
    GameRegistry registry;
    ResolvedGameList games;
    const char *text; /* In the job's input. */
    size_t length;
    ScriptPlayer player;
    ScriptCursor cursor;
} ScriptJobState;

static void append_game(ResolvedGameList *games, const Game *game, const char *path,
                        size_t path_length) {
    RESERVE(games->items, games->capacity, games->count + 1);
    ResolvedGame *item = &games->items[games->count++];
    *item = (ResolvedGame){.game = game};
    buffer_append(&item->path, path, path_length);
}

static void free_games(ResolvedGameList *games) {
    for (int32_t i = 0; i < games->count; i++) buffer_free(&games->items[i].path);
    free(games->items);
}

ScriptRequest *script_request_new(const ScriptPlayer *player, const char *text, size_t length) {
    ScriptRequest *request = NEW(ScriptRequest, 1);
    request->resolver = (GameResolver){player->registry, player->load_pack, player->context};
    buffer_append(&request->text, text, length);
    return request;
}

void script_request_free(ScriptRequest *request) {
    if (!request) return;
    buffer_free(&request->text);
    free_games(&request->games);
    buffer_free(&request->requested_path);
    free(request);
}

void script_job_write_input(Buffer *input, const ScriptRequest *request) {
    const ResolvedGameList *games = &request->games;
    run_transfer_write_bytes(input, request->text.data, request->text.length);
    bool loads_packs = request->resolver.load_pack != nullptr;
    run_transfer_write_value(input, &loads_packs, sizeof loads_packs);
    run_transfer_write_value(input, &games->count, sizeof games->count);
    for (int32_t i = 0; i < games->count; i++) {
        const ResolvedGame *item = &games->items[i];
        run_transfer_write_game(input, item->game, true); /* A ScriptAttempt may need the source. */
        run_transfer_write_bytes(input, item->path.data, item->path.length);
    }
}

/* ---- The job ---- */

/* Sets no error: the submitter parses a failed `game` line again, and reports the cause. */
static const Game *find_resolved_pack(void *context, const char *path, Error *) {
    const ResolvedGameList *games = context;
    for (int32_t i = 0; i < games->count; i++)
        if (strcmp(buffer_get_string(&games->items[i].path), path) == 0)
            return games->items[i].game;
    return nullptr;
}

static void start_job(Job *job) {
    ScriptJobState *state = job->state = NEW(ScriptJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    state->text = run_transfer_read_bytes(&reader, &state->length);
    bool loads_packs;
    run_transfer_read_value(&reader, &loads_packs, sizeof loads_packs);
    int32_t game_count;
    run_transfer_read_value(&reader, &game_count, sizeof game_count);
    for (int32_t i = 0; i < game_count; i++) {
        const Game *game = run_transfer_read_game(&reader, &state->registry);
        size_t path_length = 0;
        const char *path = run_transfer_read_bytes(&reader, &path_length);
        append_game(&state->games, game, path, path_length);
    }
    state->player = (ScriptPlayer){.registry = &state->registry,
                                   .load_pack = loads_packs ? find_resolved_pack : nullptr,
                                   .context = &state->games,
                                   .work_limit = WORK_SLICE};
}

static bool is_resolved_by_submitter(const ScriptJobState *state, const Game *game) {
    for (int32_t i = 0; i < state->games.count; i++)
        if (state->games.items[i].game == game) return game->pack != nullptr;
    return false;
}

static void write_output(const ScriptJobState *state, const Error *error, Buffer *output) {
    const ScriptPlayer *player = &state->player;
    ScriptOutputHeader header = {.error = *error, .cursor = state->cursor};
    const Game *game = error_is_set(error) ? nullptr : run_get_game(player->run);
    if (game) {
        header.rejected_count = player->rejected_count;
        if (player->rejected_count) header.first_rejected = player->rejected[0];
        header.fingerprint = game->fingerprint;
        header.has_game = !is_resolved_by_submitter(state, game);
    }
    run_transfer_write_value(output, &header, sizeof header);
    if (header.has_game) run_transfer_write_game(output, game, true);
    if (game) run_transfer_write_history(output, &player->run->record);
}

static bool step_job(Job *job) {
    ScriptJobState *state = job->state;
    Run *previous_run = state->player.run;
    Error error;
    ScriptResult result =
        script_resume(&state->player, state->text, state->length, &state->cursor, &error);
    if (state->player.run != previous_run) run_free(previous_run);
    if (result == SCRIPT_WORK_EXHAUSTED) {
        job->progress = (float)state->cursor.offset / (float)state->length;
        return false;
    }
    write_output(state, &error, &job->output);
    return true;
}

static void destroy_job(Job *job) {
    ScriptJobState *state = job->state;
    run_free(state->player.run);
    script_player_free(&state->player);
    free_games(&state->games);
    game_registry_free(&state->registry);
    free(state);
}

const JobType SCRIPT_JOB = {start_job, step_job, destroy_job};

/* ---- The output ---- */

static const Game *load_and_note_pack(void *context, const char *path, Error *error) {
    ScriptRequest *request = context;
    buffer_append_string(&request->requested_path, path);
    return request->resolver.load_pack(request->resolver.context, path, error);
}

/* Parses the line after `cursor` with the submitter's packs, if it is a `game` line. Returns true
 * if that adds a game to the request. Otherwise sets `error` if the line is invalid here too. */
static bool resolve_failed_line(ScriptRequest *request, ScriptCursor cursor, Error *error) {
    const char *text = buffer_get_string(&request->text);
    ScriptLine line = {.next = text + cursor.offset,
                       .end = text + request->text.length,
                       .error = error,
                       .number = cursor.line_count};
    if (!script_line_read_next(&line) || !game_line_matches(&line)) return false;
    GameResolver resolver = {request->resolver.registry,
                             request->resolver.load_pack ? load_and_note_pack : nullptr, request};
    Buffer *path = &request->requested_path;
    buffer_truncate(path, 0);
    RunOptions options;
    /* Each resubmission must get further, so that a request always ends. */
    if (!game_line_parse(&resolver, &line, &options) || line.number <= request->last_resolved_line)
        return false;
    request->last_resolved_line = line.number;
    append_game(&request->games, options.game, path->data, path->length);
    return true;
}

StepStatus script_job_read_output(const void *output, size_t length, ScriptRequest *request,
                                  ScriptJobResult *result, Error *error) {
    Codec reader = codec_make_reader(output, length);
    ScriptOutputHeader header;
    run_transfer_read_value(&reader, &header, sizeof header);
    *result = (ScriptJobResult){};
    *error = (Error){};
    if (error_is_set(&header.error)) {
        if (resolve_failed_line(request, header.cursor, error)) return STEP_UNFINISHED;
        if (!error_is_set(error)) *error = header.error;
        return STEP_FAILED;
    }
    GameRegistry *registry = request->resolver.registry;
    const Game *game = header.has_game ? run_transfer_read_game(&reader, registry)
                                       : game_registry_find_loaded(registry, header.fingerprint);
    run_transfer_read_history(&reader, game, &result->record);
    result->rejected_count = header.rejected_count;
    result->first_rejected = header.first_rejected;
    return STEP_DONE;
}
