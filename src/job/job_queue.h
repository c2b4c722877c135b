/* Submits jobs and routes their results to callbacks, on the main thread.
 *
 *     job_queue_cancel(jobs, &self->job);
 *     self->job = job_queue_submit(jobs, &(JobRequest){.type = &FORECAST_JOB, .input = bytes.data,
 *         .input_length = bytes.length, .on_done = store_forecast, .context = self});
 *
 * Callbacks never run inside a call that submits or cancels, and may themselves submit and cancel.
 * Jobs are interleaved and may finish in any order. Cancel them before freeing their `context`. */
#pragma once

#include "job/job.h"

typedef struct JobQueue JobQueue;

typedef struct {
    const JobType *type;
    const void *input; /* Copied before job_queue_submit() returns. */
    size_t input_length;

    /* Receives the job's output once, unless the job is cancelled. `output` is aligned for any
     * type and freed afterward; to keep it, move it out and leave a zeroed Buffer. */
    void (*on_done)(void *context, Buffer *output);

    /* Receives the latest Job.progress and Job.partial, any number of times. May be null. */
    void (*on_progress)(void *context, float progress, const Buffer *partial);
    void *context;
} JobRequest;

/* Returns the id of the new job, which is never JOB_ID_NONE. */
JobId job_queue_submit(JobQueue *queue, const JobRequest *request);

/* The same with the content of `input` as the request's input. Frees `input`. */
JobId job_queue_submit_buffer(JobQueue *queue, Buffer *input, JobRequest request);

/* Cancels job `*id`, so that none of its callbacks runs, and sets `*id` to JOB_ID_NONE. Accepts
 * JOB_ID_NONE and the id of a finished job. */
void job_queue_cancel(JobQueue *queue, JobId *id);

/* False for JOB_ID_NONE, after cancellation, and from the start of the job's `on_done`. */
[[nodiscard]] bool job_queue_is_pending(const JobQueue *queue, JobId id);

[[nodiscard]] int32_t job_queue_count_pending(const JobQueue *queue);

/* ---- For the platform, which supplies the thread ---- */

/* Forwards jobs to a JobRunner. `input` is valid only during the call. */
typedef struct {
    void (*start)(void *context, JobId id, const JobType *type, const void *input, size_t length);
    void (*cancel)(void *context, JobId id);
    void *context;
} JobExecutor;

/* A progress report or the result of one job. */
typedef struct {
    JobId id;
    bool is_done;
    float progress;
    Buffer bytes; /* Job.output if `is_done`, otherwise Job.partial. */
} JobUpdate;

[[nodiscard]] JobQueue *job_queue_new(JobExecutor executor);

/* Drops pending jobs without calling their callbacks or the executor. Accepts null. */
void job_queue_free(JobQueue *queue);

/* Calls the job's callback, and frees `update.bytes`. Returns whether a callback ran: an update
 * that was in transit when its job was cancelled is discarded. */
bool job_queue_deliver(JobQueue *queue, JobUpdate update);
