#include "web/job_worker.h"

#include "job/job_runner.h"

static JobRunner runner;

void job_worker_start_job(JobId id, uintptr_t type_address, void *input, size_t length) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): constants have one address in every instance. */
    job_runner_add(&runner, id, (const JobType *)type_address, buffer_adopt(input, length));
}

void job_worker_cancel_job(JobId id) {
    job_runner_cancel(&runner, id);
}

bool job_worker_step(double now_ms) {
    JobUpdate update;
    if (runner.count > 0 && job_runner_step(&runner, now_ms, &update)) {
        worker_host_post_update(update.id, update.is_done, update.progress, update.bytes.data,
                                update.bytes.length);
        buffer_free(&update.bytes);
    }
    return runner.count > 0;
}
