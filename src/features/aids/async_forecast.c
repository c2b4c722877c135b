#include "features/aids/async_forecast.h"

#include "run/jobs/forecast_job.h"

static uint64_t hash_input(AsyncForecastInput input) {
    size_t trial_size = (size_t)input.trial_count * sizeof *input.trial;
    const uint64_t components[] = {
        record_hash_commands(&input.run->record),
        input.is_wave_advancing ? UINT64_MAX : (uint64_t)input.run->record.tick,
        trial_size ? hash_bytes(input.trial, trial_size) : 0,
        input.includes_next_wave,
    };
    return hash_bytes(components, sizeof components);
}

static void on_forecast_progress(void *context, float progress, const Buffer *) {
    AsyncForecast *forecast = context;
    forecast->progress = progress;
}

static void on_forecast_done(void *context, Buffer *output) {
    AsyncForecast *forecast = context;
    forecast->result = forecast_job_read_output(output->data, output->length);
    forecast->state =
        forecast->result.rejection == REJECTION_NONE ? ASYNC_FORECAST_READY : ASYNC_FORECAST_NONE;
}

void async_forecast_request(AsyncForecast *forecast, JobQueue *jobs, AsyncForecastInput input) {
    uint64_t input_hash = hash_input(input);
    if (input_hash == forecast->input_hash) return;
    async_forecast_clear(forecast, jobs);
    forecast->input_hash = input_hash;

    /* An unaffordable trial is common, and needs no job. */
    if (input.trial_count &&
        run_validate_command(input.run, input.trial[0]).rejection != REJECTION_NONE)
        return;

    Buffer bytes = {};
    if (input.includes_next_wave)
        forecast_job_write_next_wave_input(&bytes, input.run);
    else
        forecast_job_write_input(&bytes, input.run, input.trial, input.trial_count);
    forecast->state = ASYNC_FORECAST_PENDING;
    forecast->job = job_queue_submit_buffer(jobs, &bytes,
                                            (JobRequest){.type = &FORECAST_JOB,
                                                         .on_done = on_forecast_done,
                                                         .on_progress = on_forecast_progress,
                                                         .context = forecast});
}

void async_forecast_clear(AsyncForecast *forecast, JobQueue *jobs) {
    job_queue_cancel(jobs, &forecast->job);
    *forecast = (AsyncForecast){};
}
