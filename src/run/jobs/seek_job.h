/* Replays a record to a position as a job, for a seek that timeline_seek() left unfinished. */
#pragma once

#include "job/job.h"
#include "run/run.h"

extern const JobType SEEK_JOB;

/* Appends the input that takes `run` from its current state to `target` in `record`, or to the end
 * of `record` if that comes first. `record` must extend the run's own. Nothing is borrowed. */
void seek_job_write_input(Buffer *input, const Run *run, const Record *record,
                          ReplayPosition target);

/* Puts `run` where the job stopped, without sending events to its listener. `run` must have the
 * options that it had for the input, but may have moved since.
 *
 * Returns STEP_DONE at the target, and STEP_FAILED at the point beyond which the record does not
 * replay. Returns STEP_UNFINISHED, and leaves `run` unchanged, if `record` has been replaced by a
 * history that does not contain that position. */
[[nodiscard]] StepStatus seek_job_apply_output(Run *run, const Record *record, const void *output,
                                               size_t length);
