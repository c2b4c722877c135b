/* pack_load() as a job, so that a large pack does not block the main thread. */
#pragma once

#include "base/error.h"
#include "defense/pack/pack.h"
#include "job/job.h"

/* Input: the JSON text of a pack. Output: a load result, for valid and invalid packs alike. The job
 * has a single step, so cancellation discards its result but does not interrupt it. */
extern const JobType PACK_LOAD_JOB;

/* Appends a load result: an image of `pack`, or `error` if `pack` is nullptr. For a job that loads
 * a pack as one of its steps. */
void pack_write_load_result(const Pack *pack, const Error *error, Buffer *output);

/* Decodes exactly the bytes of one load result into what pack_load() returned: a new Pack, which
 * the caller frees with pack_destroy(), or nullptr with `error` set. */
[[nodiscard]] Pack *pack_read_load_result(const void *bytes, size_t length, Error *error);
