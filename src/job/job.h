/* Long computations, off the main thread: bytes in, bytes out, with progress and cancellation.
 *
 * Memory model. In a browser a job runs on a Worker, in a second instance of the same module. The
 * instances share no memory, but they have the same struct layouts, and their constant data and
 * functions have the same addresses. A payload may therefore be a raw struct, and may point to
 * constant static data; it must not point to the heap or the stack. Payloads are never stored.
 *
 * This header defines a kind of job. job_queue.h submits one. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Identifies a submitted job within its queue. */
typedef uint32_t JobId;

/* Never the id of a job, so a zeroed JobId means that none is pending. */
constexpr JobId JOB_ID_NONE = 0;

/* One execution of a JobType. The executor owns and frees the buffers. */
typedef struct {
    Buffer input;   /* Aligned for any type, and valid until `destroy` returns. */
    void *state;    /* The JobType's own; null at first. */
    float progress; /* From 0 to 1. */
    Buffer partial; /* An optional intermediate result, sent whole with each progress report. */
    Buffer output;  /* The result. A job that can fail encodes its error here. */
} Job;

/* Must have static storage duration and be const: its address names it on the Worker. */
typedef struct {
    /* Called once, before the first step. May be null. */
    void (*start)(Job *job);

    /* Does part of the work, and returns true once `job->output` is complete. Jobs take turns and
     * are cancelled between steps, so a step should last a few milliseconds where it can. */
    bool (*step)(Job *job);

    /* Frees `job->state` after the last step, or on cancellation after `start`. May be null. */
    void (*destroy)(Job *job);
} JobType;

/* Runs a job to completion on the calling thread, for callers that must answer synchronously.
 * `input` is copied. Returns the output, which the caller frees with buffer_free(). */
[[nodiscard]] Buffer job_run(const JobType *type, const void *input, size_t length);
