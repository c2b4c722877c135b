/* Searches for a hint as a job. */
#pragma once

#include "bot/hint.h"
#include "job/job.h"
#include "run/run.h"

extern const JobType HINT_JOB;

/* Appends the input for a hint on `run`, which must be a tower defense. Nothing is borrowed. */
void hint_job_write_input(Buffer *input, const Run *run);

/* The caller frees the result with hint_free(). */
[[nodiscard]] Hint hint_job_read_output(const void *output, size_t length);

/* Frees a hint from hint_job_read_output(), or a zeroed one, and leaves it zeroed. */
void hint_free(Hint *hint);
