#include "job/job_queue.h"

#include "base/memory.h"

typedef struct {
    JobId id;
    JobRequest request;
} PendingJob;

struct JobQueue {
    JobExecutor executor;
    JobId last_id;
    PendingJob *jobs;
    int32_t count, capacity;
};

JobQueue *job_queue_new(JobExecutor executor) {
    JobQueue *queue = NEW(JobQueue, 1);
    queue->executor = executor;
    return queue;
}

void job_queue_free(JobQueue *queue) {
    if (queue) free(queue->jobs);
    free(queue);
}

static PendingJob *find_job(const JobQueue *queue, JobId id) {
    for (int32_t i = 0; i < queue->count; i++)
        if (queue->jobs[i].id == id) return &queue->jobs[i];
    return nullptr;
}

static void remove_job(JobQueue *queue, PendingJob *job) {
    *job = queue->jobs[--queue->count];
}

JobId job_queue_submit(JobQueue *queue, const JobRequest *request) {
    JobId id = queue->last_id = queue->last_id % INT32_MAX + 1;
    RESERVE(queue->jobs, queue->capacity, queue->count + 1);
    queue->jobs[queue->count++] = (PendingJob){id, *request};
    queue->executor.start(queue->executor.context, id, request->type, request->input,
                          request->input_length);
    return id;
}

JobId job_queue_submit_buffer(JobQueue *queue, Buffer *input, JobRequest request) {
    request.input = input->data;
    request.input_length = input->length;
    JobId id = job_queue_submit(queue, &request);
    buffer_free(input);
    return id;
}

void job_queue_cancel(JobQueue *queue, JobId *id) {
    PendingJob *job = find_job(queue, *id);
    if (job) {
        remove_job(queue, job);
        queue->executor.cancel(queue->executor.context, *id);
    }
    *id = JOB_ID_NONE;
}

bool job_queue_is_pending(const JobQueue *queue, JobId id) {
    return find_job(queue, id) != nullptr;
}

int32_t job_queue_count_pending(const JobQueue *queue) {
    return queue->count;
}

bool job_queue_deliver(JobQueue *queue, JobUpdate update) {
    PendingJob *job = find_job(queue, update.id);
    /* A copy, because the callback may grow or reorder `queue->jobs`. */
    JobRequest request = job ? job->request : (JobRequest){};
    bool has_callback = update.is_done ? job != nullptr : request.on_progress != nullptr;
    if (has_callback && update.is_done) {
        remove_job(queue, job);
        request.on_done(request.context, &update.bytes);
    } else if (has_callback) {
        request.on_progress(request.context, update.progress, &update.bytes);
    }
    buffer_free(&update.bytes);
    return has_callback;
}
