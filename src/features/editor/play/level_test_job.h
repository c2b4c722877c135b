/* The job behind "Test my level": the bot plays a map, and each wave's pressure is measured. */
#pragma once

#include "job/job.h"
#include "run/record.h"

/* An endless game is played for this many waves. */
constexpr int32_t LEVEL_TEST_ENDLESS_WAVES = 30;

/* A lost attempt is repeated with the next seed, up to this many attempts in all. */
constexpr int32_t LEVEL_TEST_ATTEMPTS = 3;

typedef enum {
    LEVEL_TEST_UNDECIDED, /* Still running, cancelled, or stopped at the limit of ticks. */
    LEVEL_TEST_WON,
    LEVEL_TEST_LOST, /* In every attempt. */
} LevelTestOutcome;

typedef struct {
    int32_t reach_percent; /* How much of its route the furthest enemy covered; 100 for a leak. */
    int32_t lives_lost;
} WavePressure;

/* The latest attempt. Owns `waves`. A zeroed report stands for no test. */
typedef struct {
    LevelTestOutcome outcome;
    int32_t attempt_index;
    int32_t lives;
    int32_t target_wave_count; /* The waves to clear for a win, and the capacity of `waves`. */
    int32_t wave_count;        /* Started so far. */
    WavePressure *waves;
} LevelTestReport;

/* Replaces `report` with that of a test of `options` that has not started. */
void level_test_report_init(LevelTestReport *report, const RunOptions *options);
void level_test_report_free(LevelTestReport *report);

/* Input: run_transfer_write_options() of a tower defense. */
extern const JobType LEVEL_TEST_JOB;

/* Decodes the job's partial result into `report`, which level_test_report_init() has prepared for
 * the same options. */
void level_test_job_read_partial(const Buffer *partial, LevelTestReport *report);

/* The same for its output, which also has the last attempt's record. `game` is the tested game, and
 * must outlive `record`. */
void level_test_job_read_output(const Buffer *output, const Game *game, LevelTestReport *report,
                                Record *record);
