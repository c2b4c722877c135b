/* Runs LEVEL_TEST_JOB and keeps its latest report.
 *
 * Memory: a LevelTest owns its report and its record, and must not move while it is running. It
 * borrows the tested game until level_test_release_game() or level_test_reset(). */
#pragma once

#include "features/editor/play/level_test_job.h"
#include "job/job_queue.h"

/* Initialize `jobs` and zero the rest. */
typedef struct {
    JobQueue *jobs;
    JobId job;
    uint64_t text_hash; /* Of the document that was tested. */
    int32_t map;        /* The index of the map that was tested. */
    Difficulty difficulty;
    const Game *game; /* nullptr once released. */
    LevelTestReport report;
    Record record; /* Of the last attempt, once the job has finished. */
} LevelTest;

/* Replaces any earlier test with one of `options`, for the document that has `text_hash`. */
void level_test_start(LevelTest *test, const RunOptions *options, uint64_t text_hash);

bool level_test_is_running(const LevelTest *test);

/* Returns the record of a test that was won or lost, unless its game was released, or nullptr. */
const Record *level_test_get_record(const LevelTest *test);

/* Stops the job, and keeps the report as it last arrived. */
void level_test_cancel(LevelTest *test);

/* Cancels, and also drops the record, so that the game may be freed. */
void level_test_release_game(LevelTest *test);

/* Releases the game, and also frees the report. */
void level_test_reset(LevelTest *test);
