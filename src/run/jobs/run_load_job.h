/* Opens a journal, a snapshot or a link as a job: verifies it, loads its pack and replays it. */
#pragma once

#include "job/job.h"
#include "run/save.h"

extern const JobType RUN_LOAD_JOB;

/* All bytes are copied into the input. */
typedef struct {
    SaveBytes save;     /* As for save_open(). */
    SaveBytes snapshot; /* As for save_open(); may be empty. */
    /* The JSON of the pack that a journal needs, or empty. It is parsed only if `registry` lacks
     * the game, and is ignored if it is invalid. */
    SaveBytes pack_source;
    bool replay; /* Whether to return the run at the end of the record, or only the record. */
} RunLoadRequest;

/* Appends the input. `registry` supplies the save's game if it has already loaded it. */
void run_load_job_write_input(Buffer *input, const GameRegistry *registry,
                              const RunLoadRequest *request);

/* Returns what save_open() would, with the cause of a failure in `error`. A record that does not
 * replay is SAVE_CORRUPT or SAVE_DIVERGED, if the request had `replay`.
 *
 * On success the game is in `registry`, which must be the one given for the input, and the caller
 * frees `loaded` with loaded_run_free(). `loaded->run` is at the end of the record with `replay`,
 * and nullptr without. On failure `loaded` is zeroed. */
[[nodiscard]] SaveResult run_load_job_read_output(const void *output, size_t length,
                                                  GameRegistry *registry, LoadedRun *loaded,
                                                  Error *error);
