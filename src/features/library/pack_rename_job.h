/* Changes the key and the name in a pack's JSON, and loads the result, as a job. */
#pragma once

#include "defense/load/pack_loader.h"
#include "job/job.h"

extern const JobType PACK_RENAME_JOB;

/* Appends the input. `text` is a valid pack. `name` may be nullptr, to keep the name. Nothing is
 * borrowed. */
void pack_rename_job_write_input(Buffer *input, const Buffer *text, const char *key,
                                 const char *name);

/* Replaces the content of `text` with the new JSON. Returns its Pack, which the caller frees with
 * pack_destroy(), or nullptr with `error` set if it does not load. */
[[nodiscard]] Pack *pack_rename_job_read_output(const Buffer *output, Buffer *text, Error *error);
