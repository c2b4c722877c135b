#include "job/job.h"

Buffer job_run(const JobType *type, const void *input, size_t length) {
    Job job = {};
    buffer_append(&job.input, input, length);
    if (type->start) type->start(&job);
    while (!type->step(&job)) continue;
    if (type->destroy) type->destroy(&job);
    buffer_free(&job.input);
    buffer_free(&job.partial);
    return job.output;
}
