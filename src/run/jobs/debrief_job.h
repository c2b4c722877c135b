/* Computes a debrief as a job. */
#pragma once

#include "job/job.h"
#include "run/debrief.h"

extern const JobType DEBRIEF_JOB;

/* Appends the input for the debrief of `record`. Nothing is borrowed. */
void debrief_job_write_input(Buffer *input, const Record *record);

/* Returns the debrief, which the caller frees with debrief_free(), or nullptr if the record does
 * not replay to its end. */
[[nodiscard]] Debrief *debrief_job_read_output(const void *output, size_t length);
