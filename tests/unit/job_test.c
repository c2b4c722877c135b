#include "support/check.h"

#include "job/inline_jobs.h"
#include "job/job_runner.h"

#include <string.h>

static int32_t live_job_count;

static void start_copy(Job *) {
    live_job_count++;
}

/* Copies one byte of the input to the output in each step. */
static bool step_copy(Job *job) {
    buffer_append(&job->output, job->input.data + job->output.length, 1);
    buffer_append(&job->partial, "p", 1);
    job->progress = (float)job->output.length / (float)job->input.length;
    return job->output.length == job->input.length;
}

static void destroy_copy(Job *) {
    live_job_count--;
}

static const JobType COPY_JOB = {start_copy, step_copy, destroy_copy};

typedef struct {
    InlineJobs *jobs;
    JobQueue *queue;
    Buffer log;
    JobId cancelled_on_progress;
    const char *follow_up;
} Fixture;

static JobId submit_copy(Fixture *fixture, const char *text);

static void log_result(void *context, Buffer *output) {
    Fixture *fixture = context;
    buffer_printf(&fixture->log, "%s ", output->data);
    const char *follow_up = fixture->follow_up;
    fixture->follow_up = nullptr;
    if (follow_up) submit_copy(fixture, follow_up);
}

static void log_progress(void *context, float progress, const Buffer *partial) {
    Fixture *fixture = context;
    job_queue_cancel(fixture->queue, &fixture->cancelled_on_progress);
    buffer_printf(&fixture->log, "%s:%.0f%% ", partial->data, 100.0 * progress);
}

static JobId submit_copy(Fixture *fixture, const char *text) {
    return job_queue_submit(fixture->queue, &(JobRequest){&COPY_JOB, text, strlen(text), log_result,
                                                          log_progress, fixture});
}

static Fixture create_fixture(void) {
    InlineJobs *jobs = inline_jobs_new();
    return (Fixture){jobs, inline_jobs_get_queue(jobs)};
}

static void assert_final_log(Fixture *fixture, const char *expected) {
    inline_jobs_finish(fixture->jobs);
    assert_string_equal(buffer_get_string(&fixture->log), expected);
    assert_int_equal(job_queue_count_pending(fixture->queue), 0);
    assert_int_equal(live_job_count, 0);
    inline_jobs_free(fixture->jobs);
    buffer_free(&fixture->log);
}

TEST(a_job_reports_progress_and_then_its_output) {
    Fixture fixture = create_fixture();
    JobId id = submit_copy(&fixture, "abcd");
    assert_true(job_queue_is_pending(fixture.queue, id));
    assert_int_equal(fixture.log.length, 0);
    assert_final_log(&fixture, "pp:50% ppp:75% abcd ");
}

TEST(a_short_job_overtakes_a_long_one_and_short_jobs_keep_their_order) {
    Fixture fixture = create_fixture();
    submit_copy(&fixture, "ab");
    assert_true(inline_jobs_step(fixture.jobs));
    submit_copy(&fixture, "x");
    submit_copy(&fixture, "y");
    assert_final_log(&fixture, "x y ab ");
}

TEST(a_cancelled_job_is_destroyed_and_never_calls_back) {
    Fixture fixture = create_fixture();
    JobId started = submit_copy(&fixture, "abc");
    assert_true(inline_jobs_step(fixture.jobs));
    JobId queued = submit_copy(&fixture, "x");
    job_queue_cancel(fixture.queue, &started);
    job_queue_cancel(fixture.queue, &queued);
    assert_int_equal(started, JOB_ID_NONE);
    assert_final_log(&fixture, "");
}

TEST(an_update_in_transit_is_discarded_after_cancellation) {
    Fixture fixture = create_fixture();
    JobId id = submit_copy(&fixture, "abc");
    JobUpdate update = {.id = id, .is_done = true};
    buffer_append(&update.bytes, "abc", 3);
    job_queue_cancel(fixture.queue, &id);
    assert_false(job_queue_deliver(fixture.queue, update));
    assert_final_log(&fixture, "");
}

TEST(a_callback_can_cancel_its_own_job_or_submit_another) {
    Fixture fixture = create_fixture();
    fixture.cancelled_on_progress = submit_copy(&fixture, "abcd");
    fixture.follow_up = "y";
    submit_copy(&fixture, "x");
    assert_final_log(&fixture, "x y pp:50% ");
}

TEST(progress_reports_are_rate_limited) {
    JobRunner runner = {};
    Buffer input = {};
    buffer_append(&input, "abcdefgh", 8);
    job_runner_add(&runner, 1, &COPY_JOB, input);
    JobUpdate update;
    assert_false(job_runner_step(&runner, 0, &update));
    assert_false(job_runner_step(&runner, JOB_REPORT_INTERVAL_MS - 1, &update));
    assert_true(job_runner_step(&runner, JOB_REPORT_INTERVAL_MS, &update));
    buffer_free(&update.bytes);
    assert_false(job_runner_step(&runner, JOB_REPORT_INTERVAL_MS + 1, &update));
    job_runner_free(&runner);
    assert_int_equal(live_job_count, 0);
}

TEST(a_job_can_run_synchronously) {
    Buffer output = job_run(&COPY_JOB, "abc", 3);
    assert_string_equal(output.data, "abc");
    assert_int_equal(live_job_count, 0);
    buffer_free(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_reports_progress_and_then_its_output),
        cmocka_unit_test(a_short_job_overtakes_a_long_one_and_short_jobs_keep_their_order),
        cmocka_unit_test(a_cancelled_job_is_destroyed_and_never_calls_back),
        cmocka_unit_test(an_update_in_transit_is_discarded_after_cancellation),
        cmocka_unit_test(a_callback_can_cancel_its_own_job_or_submit_another),
        cmocka_unit_test(progress_reports_are_rate_limited),
        cmocka_unit_test(a_job_can_run_synchronously),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
