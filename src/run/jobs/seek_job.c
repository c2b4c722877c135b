#include "run/jobs/seek_job.h"

#include "base/integer_math.h"
#include "run/jobs/run_transfer.h"

typedef struct {
    GameRegistry games;
    Record record;
    Run *run;
    ReplayPosition target;
} SeekJobState;

void seek_job_write_input(Buffer *input, const Run *run, const Record *record,
                          ReplayPosition target) {
    run_transfer_write_record(input, record);
    run_transfer_write_position(input, run);
    run_transfer_write_value(input, &target, sizeof target);
}

static void start_job(Job *job) {
    SeekJobState *state = job->state = NEW(SeekJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    run_transfer_read_record(&reader, &state->games, &state->record);
    state->run = run_new(&state->record.options);
    run_transfer_read_position(&reader, &state->record, state->run);
    run_transfer_read_value(&reader, &state->target, sizeof state->target);
}

static bool step_job(Job *job) {
    SeekJobState *state = job->state;
    StepStatus status =
        run_replay_to(state->run, &state->record, state->target, &(int64_t){WORK_SLICE});
    job->progress = run_get_progress(state->run, min32(state->target.tick, state->record.tick));
    if (status == STEP_UNFINISHED) return false;
    run_transfer_write_value(&job->output, &status, sizeof status);
    run_transfer_write_history(&job->output, &state->run->record);
    run_transfer_write_position(&job->output, state->run);
    return true;
}

static void destroy_job(Job *job) {
    SeekJobState *state = job->state;
    run_free(state->run);
    record_free(&state->record);
    game_registry_free(&state->games);
    free(state);
}

const JobType SEEK_JOB = {start_job, step_job, destroy_job};

StepStatus seek_job_apply_output(Run *run, const Record *record, const void *output,
                                 size_t length) {
    Codec reader = codec_make_reader(output, length);
    StepStatus status;
    run_transfer_read_value(&reader, &status, sizeof status);
    Record replayed = {};
    run_transfer_read_history(&reader, run_get_game(run), &replayed);
    bool is_current = record_extends(record, &replayed);
    record_free(&replayed);
    if (!is_current) return STEP_UNFINISHED;
    run_transfer_read_position(&reader, record, run);
    return status;
}
