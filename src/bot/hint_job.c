#include "bot/hint_job.h"

#include "run/jobs/run_transfer.h"

typedef struct {
    GameRegistry games;
    HintSearch *search;
} HintJobState;

void hint_job_write_input(Buffer *input, const Run *run) {
    run_transfer_write_state(input, run);
}

static void start_job(Job *job) {
    HintJobState *state = job->state = NEW(HintJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    Run *run = run_transfer_read_state(&reader, &state->games);
    state->search = hint_search_new(run_get_defense(run));
    run_free(run);
}

static bool step_job(Job *job) {
    HintJobState *state = job->state;
    Hint hint;
    if (!hint_search_step(state->search, &(int64_t){WORK_SLICE}, &hint)) return false;
    run_transfer_write_value(&job->output, &hint.cost, sizeof hint.cost);
    run_transfer_write_value(&job->output, &hint.command_count, sizeof hint.command_count);
    run_transfer_write_value(&job->output, hint.commands,
                             (size_t)hint.command_count * sizeof(Command));
    return true;
}

static void destroy_job(Job *job) {
    HintJobState *state = job->state;
    hint_search_free(state->search);
    game_registry_free(&state->games);
    free(state);
}

const JobType HINT_JOB = {start_job, step_job, destroy_job};

Hint hint_job_read_output(const void *output, size_t length) {
    Codec reader = codec_make_reader(output, length);
    Hint hint = {};
    run_transfer_read_value(&reader, &hint.cost, sizeof hint.cost);
    run_transfer_read_value(&reader, &hint.command_count, sizeof hint.command_count);
    hint.commands = NEW(Command, hint.command_count);
    run_transfer_read_value(&reader, hint.commands, (size_t)hint.command_count * sizeof(Command));
    return hint;
}

void hint_free(Hint *hint) {
    free(hint->commands);
    *hint = (Hint){};
}
