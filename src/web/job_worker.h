/* The boundary of the Worker's instance, which only runs jobs; see web/jobs/worker.ts. */
#pragma once

#include "base/wasm_export.h"
#include "job/job.h"

/* `type_address` is that of a JobType. Takes ownership of `input`. */
WASM_EXPORT void job_worker_start_job(JobId id, uintptr_t type_address, void *input, size_t length);
WASM_EXPORT void job_worker_cancel_job(JobId id);

/* Runs one step of the next job, if there is one. Returns whether any job remains. */
WASM_EXPORT bool job_worker_step(double now_ms);

/* Import: sends a JobUpdate to the main thread. */
void worker_host_post_update(JobId id, bool is_done, float progress, const void *bytes,
                             size_t length);
