#include "job/inline_jobs.h"

#include "base/memory.h"
#include "job/job_runner.h"

struct InlineJobs {
    JobQueue *queue;
    JobRunner runner;
    double now_ms; /* Simulated: each step lasts one report interval. */
};

static void start_job(void *runner, JobId id, const JobType *type, const void *input,
                      size_t length) {
    Buffer copy = {};
    buffer_append(&copy, input, length);
    job_runner_add(runner, id, type, copy);
}

static void cancel_job(void *runner, JobId id) {
    job_runner_cancel(runner, id);
}

InlineJobs *inline_jobs_new(void) {
    InlineJobs *jobs = NEW(InlineJobs, 1);
    jobs->queue = job_queue_new((JobExecutor){start_job, cancel_job, &jobs->runner});
    return jobs;
}

void inline_jobs_free(InlineJobs *jobs) {
    if (!jobs) return;
    job_runner_free(&jobs->runner);
    job_queue_free(jobs->queue);
    free(jobs);
}

JobQueue *inline_jobs_get_queue(InlineJobs *jobs) {
    return jobs->queue;
}

bool inline_jobs_step(InlineJobs *jobs) {
    if (jobs->runner.count == 0) return false;
    jobs->now_ms += JOB_REPORT_INTERVAL_MS;
    JobUpdate update;
    if (job_runner_step(&jobs->runner, jobs->now_ms, &update))
        job_queue_deliver(jobs->queue, update);
    return true;
}

void inline_jobs_finish(InlineJobs *jobs) {
    while (inline_jobs_step(jobs)) continue;
}
