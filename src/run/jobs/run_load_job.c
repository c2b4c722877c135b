#include "run/jobs/run_load_job.h"

#include "run/jobs/run_transfer.h"

typedef struct {
    bool replay;
    bool has_game; /* Whether the submitter's game follows. */
} RunLoadInputHeader;

/* On success it is followed by the game if `has_game`, the history, and the state if `has_run`. */
typedef struct {
    SaveResult result;
    Error error;
    uint64_t fingerprint;
    bool has_game, has_run;
} RunLoadOutputHeader;

typedef struct {
    GameRegistry games;
    const Game *submitted_game; /* The game in the input, or nullptr. */
    bool replay;
    SaveResult result;
    Error error;
    LoadedRun loaded;
} RunLoadJobState;

static void write_save_bytes(Buffer *output, SaveBytes bytes) {
    run_transfer_write_bytes(output, bytes.data, bytes.length);
}

static SaveBytes read_save_bytes(Codec *reader) {
    SaveBytes bytes = {};
    bytes.data = run_transfer_read_bytes(reader, &bytes.length);
    return bytes;
}

void run_load_job_write_input(Buffer *input, const GameRegistry *registry,
                              const RunLoadRequest *request) {
    const Game *game = save_find_loaded_game(registry, request->save);
    SaveBytes source = game ? (SaveBytes){} : request->pack_source;
    /* A pack that is loaded but lacks the save's rules has them once the job has migrated it. */
    if (!game && !source.length) source = save_find_unmigrated_pack(registry, request->save);
    RunLoadInputHeader header = {request->replay, game != nullptr};
    run_transfer_write_value(input, &header, sizeof header);
    if (game) run_transfer_write_game(input, game, false);
    write_save_bytes(input, request->save);
    write_save_bytes(input, request->snapshot);
    write_save_bytes(input, source);
}

static void start_job(Job *job) {
    RunLoadJobState *state = job->state = NEW(RunLoadJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    RunLoadInputHeader header;
    run_transfer_read_value(&reader, &header, sizeof header);
    state->replay = header.replay;
    if (header.has_game) state->submitted_game = run_transfer_read_game(&reader, &state->games);
    SaveBytes save = read_save_bytes(&reader);
    SaveBytes snapshot = read_save_bytes(&reader);
    SaveBytes source = read_save_bytes(&reader);
    /* If the pack is invalid, save_open() reports it as missing. */
    if (source.length) save_add_pack(&state->games, save, source);
    state->result = save_open(&state->games, save, snapshot, &state->loaded, &state->error);
}

static void write_output(const RunLoadJobState *state, Buffer *output) {
    RunLoadOutputHeader header = {.result = state->result, .error = state->error};
    const Game *game = state->loaded.record.options.game;
    if (state->result == SAVE_OK) {
        header.fingerprint = game->fingerprint;
        header.has_game = game != state->submitted_game;
        header.has_run = state->replay;
    }
    run_transfer_write_value(output, &header, sizeof header);
    if (state->result != SAVE_OK) return;
    if (header.has_game) run_transfer_write_game(output, game, true);
    run_transfer_write_history(output, &state->loaded.record);
    if (header.has_run) run_transfer_write_position(output, state->loaded.run);
}

static bool step_job(Job *job) {
    RunLoadJobState *state = job->state;
    if (state->result == SAVE_OK && state->replay) {
        StepStatus status = loaded_run_replay(&state->loaded, WORK_SLICE, &state->error);
        job->progress = run_get_progress(state->loaded.run, state->loaded.record.tick);
        if (status == STEP_UNFINISHED) return false;
        if (status == STEP_FAILED)
            state->result = save_report_replay_failure(state->loaded.run, &state->error);
    }
    write_output(state, &job->output);
    return true;
}

static void destroy_job(Job *job) {
    RunLoadJobState *state = job->state;
    loaded_run_free(&state->loaded);
    game_registry_free(&state->games);
    free(state);
}

const JobType RUN_LOAD_JOB = {start_job, step_job, destroy_job};

SaveResult run_load_job_read_output(const void *output, size_t length, GameRegistry *registry,
                                    LoadedRun *loaded, Error *error) {
    Codec reader = codec_make_reader(output, length);
    RunLoadOutputHeader header;
    run_transfer_read_value(&reader, &header, sizeof header);
    *loaded = (LoadedRun){};
    if (header.result != SAVE_OK) {
        *error = header.error;
        return header.result;
    }
    const Game *game = header.has_game ? run_transfer_read_game(&reader, registry)
                                       : game_registry_find_loaded(registry, header.fingerprint);
    run_transfer_read_history(&reader, game, &loaded->record);
    if (header.has_run) {
        loaded->run = run_new(&loaded->record.options);
        run_transfer_read_position(&reader, &loaded->record, loaded->run);
    }
    return SAVE_OK;
}
