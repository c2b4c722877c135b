#include "run/jobs/forecast_job.h"

#include "run/jobs/run_transfer.h"

typedef struct {
    GameRegistry games;
    Run *run;
    Forecast *forecast;
} ForecastJobState;

static void write_input(Buffer *input, const Run *run, const Command *trial, int32_t trial_count,
                        bool includes_next_wave) {
    run_transfer_write_state(input, run);
    run_transfer_write_value(input, &trial_count, sizeof trial_count);
    run_transfer_write_value(input, trial, (size_t)trial_count * sizeof *trial);
    run_transfer_write_value(input, &includes_next_wave, sizeof includes_next_wave);
}

void forecast_job_write_input(Buffer *input, const Run *run, const Command *trial,
                              int32_t trial_count) {
    write_input(input, run, trial, trial_count, false);
}

void forecast_job_write_next_wave_input(Buffer *input, const Run *run) {
    write_input(input, run, nullptr, 0, true);
}

static void start_job(Job *job) {
    ForecastJobState *state = job->state = NEW(ForecastJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    state->run = run_transfer_read_state(&reader, &state->games);
    int32_t trial_count;
    run_transfer_read_value(&reader, &trial_count, sizeof trial_count);
    Command *trial = NEW(Command, trial_count);
    run_transfer_read_value(&reader, trial, (size_t)trial_count * sizeof *trial);
    state->forecast = forecast_new(state->run, trial, trial_count);
    free(trial);
    bool includes_next_wave;
    run_transfer_read_value(&reader, &includes_next_wave, sizeof includes_next_wave);
    if (includes_next_wave) forecast_include_next_wave(state->forecast);
}

static bool step_job(Job *job) {
    ForecastJobState *state = job->state;
    ForecastResult result;
    bool is_done = forecast_step(state->forecast, WORK_SLICE, &result);
    job->progress = forecast_get_progress(state->forecast);
    if (is_done) run_transfer_write_value(&job->output, &result, sizeof result);
    return is_done;
}

static void destroy_job(Job *job) {
    ForecastJobState *state = job->state;
    forecast_free(state->forecast);
    run_free(state->run);
    game_registry_free(&state->games);
    free(state);
}

const JobType FORECAST_JOB = {start_job, step_job, destroy_job};

ForecastResult forecast_job_read_output(const void *output, size_t length) {
    Codec reader = codec_make_reader(output, length);
    ForecastResult result;
    run_transfer_read_value(&reader, &result, sizeof result);
    return result;
}
