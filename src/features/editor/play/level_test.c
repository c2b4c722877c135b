#include "features/editor/play/level_test.h"

#include "run/jobs/run_transfer.h"

static void receive_progress(void *context, float, const Buffer *partial) {
    LevelTest *test = context;
    level_test_job_read_partial(partial, &test->report);
}

static void receive_output(void *context, Buffer *output) {
    LevelTest *test = context;
    level_test_job_read_output(output, test->game, &test->report, &test->record);
}

void level_test_start(LevelTest *test, const RunOptions *options, uint64_t text_hash) {
    level_test_reset(test);
    test->text_hash = text_hash;
    test->map = options->setup.map;
    test->difficulty = options->setup.difficulty;
    test->game = options->game;
    level_test_report_init(&test->report, options);

    Buffer input = {};
    run_transfer_write_options(&input, options);
    test->job = job_queue_submit_buffer(test->jobs, &input,
                                        (JobRequest){.type = &LEVEL_TEST_JOB,
                                                     .on_done = receive_output,
                                                     .on_progress = receive_progress,
                                                     .context = test});
}

bool level_test_is_running(const LevelTest *test) {
    return job_queue_is_pending(test->jobs, test->job);
}

const Record *level_test_get_record(const LevelTest *test) {
    return test->game && test->report.outcome != LEVEL_TEST_UNDECIDED ? &test->record : nullptr;
}

void level_test_cancel(LevelTest *test) {
    job_queue_cancel(test->jobs, &test->job);
}

void level_test_release_game(LevelTest *test) {
    level_test_cancel(test);
    record_free(&test->record);
    test->record = (Record){};
    test->game = nullptr;
}

void level_test_reset(LevelTest *test) {
    level_test_release_game(test);
    level_test_report_free(&test->report);
}
