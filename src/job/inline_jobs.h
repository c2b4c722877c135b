/* A job queue for programs without a Worker, such as unit tests: its jobs run on the calling
 * thread, and only when asked to. */
#pragma once

#include "job/job_queue.h"

typedef struct InlineJobs InlineJobs;

[[nodiscard]] InlineJobs *inline_jobs_new(void);

/* Drops pending jobs without calling their callbacks. Accepts null. */
void inline_jobs_free(InlineJobs *jobs);

/* Valid until inline_jobs_free(). */
[[nodiscard]] JobQueue *inline_jobs_get_queue(InlineJobs *jobs);

/* Runs one step of the next job and delivers its progress or result. Returns false if no job is
 * pending. */
bool inline_jobs_step(InlineJobs *jobs);

/* Steps until no job is pending, including those that callbacks submit. */
void inline_jobs_finish(InlineJobs *jobs);
