/* One forecast, computed by a job and kept current. The owner states the desired input after every
 * change; a new job starts, and the previous one is cancelled, only if that input differs.
 *
 * Memory: a pending AsyncForecast is the context of its job, so it must not move. Clear it before
 * freeing it. */
#pragma once

#include "job/job_queue.h"
#include "run/forecast.h"

typedef enum : uint8_t {
    ASYNC_FORECAST_NONE, /* Nothing was requested, or the trial or the wave was rejected. */
    ASYNC_FORECAST_PENDING,
    ASYNC_FORECAST_READY,
} AsyncForecastState;

/* A zeroed AsyncForecast has no request. */
typedef struct {
    AsyncForecastState state;
    float progress;        /* While pending, from 0 to 1. */
    ForecastResult result; /* Valid when ready. It always belongs to the latest request. */
    uint64_t input_hash;
    JobId job;
} AsyncForecast;

/* Nothing in it is retained. */
typedef struct {
    const Run *run;       /* A tower defense. Its running wave, or else its next, is forecast. */
    const Command *trial; /* Applied first. */
    int32_t trial_count;
    bool includes_next_wave; /* As forecast_include_next_wave(). It excludes a trial. */
    /* Ticks are passing. They do not change how the wave ends, so they do not restart the job. */
    bool is_wave_advancing;
} AsyncForecastInput;

void async_forecast_request(AsyncForecast *forecast, JobQueue *jobs, AsyncForecastInput input);

/* Cancels any job and discards any result. */
void async_forecast_clear(AsyncForecast *forecast, JobQueue *jobs);

/* Returns the result, or nullptr unless it is ready. */
static inline const ForecastResult *async_forecast_get_result(const AsyncForecast *forecast) {
    return forecast->state == ASYNC_FORECAST_READY ? &forecast->result : nullptr;
}
