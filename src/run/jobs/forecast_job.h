/* Computes a forecast as a job. */
#pragma once

#include "job/job.h"
#include "run/forecast.h"

extern const JobType FORECAST_JOB;

/* Appends the input for a forecast of the running wave of `run`, or else of its next wave, after
 * the `trial_count` commands of `trial`. Nothing is borrowed. */
void forecast_job_write_input(Buffer *input, const Run *run, const Command *trial,
                              int32_t trial_count);

/* Likewise without a trial, for a forecast as after forecast_include_next_wave(). */
void forecast_job_write_next_wave_input(Buffer *input, const Run *run);

/* The result's `rejection` says why there is no forecast, if there is none. */
[[nodiscard]] ForecastResult forecast_job_read_output(const void *output, size_t length);
