/* Executes jobs a step at a time, in round-robin order, so that a long job never delays a short
 * one by more than a step. It runs on the Worker, or on the calling thread in inline_jobs.h. */
#pragma once

#include "job/job_queue.h"

/* A zeroed JobRunner is empty and ready. */
typedef struct {
    struct RunningJob *jobs; /* The next to take a step comes first. */
    int32_t count, capacity;
} JobRunner;

/* Adds a job, ahead of all that have started. The runner takes ownership of `input`. */
void job_runner_add(JobRunner *runner, JobId id, const JobType *type, Buffer input);

/* Destroys job `id`. Does nothing if it has finished. */
void job_runner_cancel(JobRunner *runner, JobId id);

/* Runs one step of the next job; `runner->count` must be positive. Returns true, with `update` set,
 * if the job finished or its progress report is due; the caller then owns `update->bytes`.
 * Each job reports at most once in JOB_REPORT_INTERVAL_MS, on the clock of `now_ms`. */
[[nodiscard]] bool job_runner_step(JobRunner *runner, double now_ms, JobUpdate *update);

constexpr int32_t JOB_REPORT_INTERVAL_MS = 50;

/* Cancels every job. */
void job_runner_free(JobRunner *runner);
