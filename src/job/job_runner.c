#include "job/job_runner.h"

#include "base/memory.h"

#include <string.h>

typedef struct RunningJob {
    JobId id;
    const JobType *type;
    Job *job; /* Allocated separately, so that a JobType may keep its address. */
    bool is_started;
    double last_report_ms;
} RunningJob;

static void insert_job(JobRunner *runner, int32_t index, RunningJob running) {
    RESERVE(runner->jobs, runner->capacity, runner->count + 1);
    RunningJob *slot = &runner->jobs[index];
    memmove(slot + 1, slot, (size_t)(runner->count++ - index) * sizeof *slot);
    *slot = running;
}

static RunningJob take_job(JobRunner *runner, int32_t index) {
    RunningJob *slot = &runner->jobs[index], running = *slot;
    memmove(slot, slot + 1, (size_t)(--runner->count - index) * sizeof *slot);
    return running;
}

static void destroy_job(RunningJob running) {
    if (running.is_started && running.type->destroy) running.type->destroy(running.job);
    buffer_free(&running.job->input);
    buffer_free(&running.job->partial);
    buffer_free(&running.job->output);
    free(running.job);
}

void job_runner_add(JobRunner *runner, JobId id, const JobType *type, Buffer input) {
    Job *job = NEW(Job, 1);
    job->input = input;
    /* After any other job that has not started, so that one-step jobs run in submission order. */
    int32_t index = 0;
    while (index < runner->count && !runner->jobs[index].is_started) index++;
    insert_job(runner, index, (RunningJob){.id = id, .type = type, .job = job});
}

void job_runner_cancel(JobRunner *runner, JobId id) {
    for (int32_t i = 0; i < runner->count; i++)
        if (runner->jobs[i].id == id) destroy_job(take_job(runner, i));
}

bool job_runner_step(JobRunner *runner, double now_ms, JobUpdate *update) {
    RunningJob running = take_job(runner, 0);
    Job *job = running.job;
    if (!running.is_started) {
        running.is_started = true;
        running.last_report_ms = now_ms;
        if (running.type->start) running.type->start(job);
    }
    if (running.type->step(job)) {
        *update =
            (JobUpdate){.id = running.id, .is_done = true, .progress = 1, .bytes = job->output};
        job->output = (Buffer){};
        destroy_job(running);
        return true;
    }
    bool is_report_due = now_ms - running.last_report_ms >= JOB_REPORT_INTERVAL_MS;
    if (is_report_due) {
        running.last_report_ms = now_ms;
        *update = (JobUpdate){.id = running.id, .progress = job->progress};
        buffer_append(&update->bytes, job->partial.data, job->partial.length);
    }
    insert_job(runner, runner->count, running);
    return is_report_due;
}

void job_runner_free(JobRunner *runner) {
    while (runner->count > 0) destroy_job(take_job(runner, runner->count - 1));
    free(runner->jobs);
    *runner = (JobRunner){};
}
