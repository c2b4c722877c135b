/* Indexes the next part of a timeline as a job. One job covers a bounded amount of play, so the
 * markers and keyframes of a long run arrive in batches, each of them a small copy:
 *
 *     while (!timeline_is_indexed(timeline)) write the input, submit it, apply the output */
#pragma once

#include "job/job.h"
#include "run/timeline.h"

extern const JobType TIMELINE_INDEX_JOB;

/* Appends the input that continues from where `timeline` is indexed. Nothing is borrowed. */
void timeline_index_job_write_input(Buffer *input, const Timeline *timeline);

/* Adds a job's output to the timeline that its input came from. The history may have changed in
 * between: an output that is still part of it is used, and any other is ignored.
 *
 * Returns STEP_DONE if the timeline is then fully indexed, STEP_FAILED if its record does not
 * replay beyond the indexed part, and otherwise STEP_UNFINISHED: submit another job. */
[[nodiscard]] StepStatus timeline_index_job_apply_output(Timeline *timeline, const void *output,
                                                         size_t length);
