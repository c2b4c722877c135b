/* Builds a Diorama as a job, so that a large map does not block the main thread.
 *
 *     Buffer input = {};
 *     diorama_job_encode_input(map, &input);
 *     id = job_queue_submit_buffer(
 *         jobs, &input, (JobRequest){.type = &DIORAMA_JOB, .on_done = on_built, .context = self});
 *
 * Memory model. The land mesh of a 128x128 map is tens of megabytes, so it is never copied here:
 * the job's output buffer is the allocation that the mesh was built in, and the decoded Diorama
 * takes that buffer over. */
#pragma once

#include "art/world/diorama.h"
#include "job/job.h"

/* Gives the same Diorama as diorama_build(map, theme_find(map->theme)). It cannot fail. It reports
 * progress and has no partial result. */
extern const JobType DIORAMA_JOB;

/* Appends the job's input to `input`, which must be empty: a copy of every field of `map` that
 * affects its appearance. `map` need not outlive the call, and must have a cell that is not sky. */
void diorama_job_encode_input(const Map *map, Buffer *input);

/* Moves the `output` of DIORAMA_JOB into `diorama`, and leaves `output` zeroed. The previous
 * contents of `diorama` are not freed. The caller frees the result with diorama_free(). */
void diorama_job_decode_output(Buffer *output, Diorama *diorama);
