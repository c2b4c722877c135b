/* The bodies of the score server's requests and responses, which docs/hosting.md describes. Those
 * that contain a whole run are encoded and decoded by jobs. */
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "job/job.h"
#include "run/record.h"

/* Parses a response body into `arena`. Returns nullptr unless it is JSON. */
[[nodiscard]] const Json *score_protocol_parse(const char *body, size_t length, Arena *arena);

/* Returns the integer member `key`, or 0 if `object` is nullptr or has none. */
int64_t score_protocol_get_integer(const Json *object, const char *key);

/* Returns the server's error message in `body`, or else a translated one that says that the server
 * was not reached. It has no final period. `body` may be nullptr. */
const char *score_protocol_get_error(const Json *body);

/* Returns such an `error` as a sentence. */
Text score_protocol_format_error(const char *error);

/* ---- Submitting a run ---- */

/* The output is the body of the POST request. */
extern const JobType SCORE_ENCODE_JOB;

/* Appends the input that submits `record` under `player_name`. Nothing is borrowed. */
void score_encode_job_write_input(Buffer *input, const char *player_name, const Record *record);

/* ---- Fetching a run ---- */

/* The input is the body of the response for one entry. */
extern const JobType SCORE_DECODE_JOB;

/* Its strings point into the job's output. */
typedef struct {
    const char *error; /* As score_protocol_get_error() returns it, or nullptr on success. */
    const char *player_name;
    const char *script;
    size_t script_length;
} ServerReplay;

[[nodiscard]] ServerReplay score_decode_job_read_output(const Buffer *output);
