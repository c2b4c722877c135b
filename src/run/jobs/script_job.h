/* Plays a script as a job, to obtain its record.
 *
 * Only the submitter can resolve a custom pack. A job that needs one stops at that `game` line,
 * script_job_read_output() resolves it, and the same request is submitted again. */
#pragma once

#include "job/job.h"
#include "run/script/script_player.h"

extern const JobType SCRIPT_JOB;

typedef struct ScriptRequest ScriptRequest;

/* Copies `text`, and the `registry`, `load_pack` and `context` of `player`, which must stay valid
 * for the life of the request. */
[[nodiscard]] ScriptRequest *script_request_new(const ScriptPlayer *player, const char *text,
                                                size_t length);
void script_request_free(ScriptRequest *request); /* Accepts nullptr. */

/* Appends the input. */
void script_job_write_input(Buffer *input, const ScriptRequest *request);

typedef struct {
    Record record; /* Of the script's last run; the caller frees it with record_free(). */
    int32_t rejected_count;
    RejectedLine first_rejected; /* If `rejected_count` is not 0. */
} ScriptJobResult;

/* Returns STEP_DONE with `result`, whose game is in the request's registry; STEP_FAILED with the
 * line and cause in `error`; or STEP_UNFINISHED if the request must be submitted again. `result` is
 * zeroed unless the status is STEP_DONE. */
[[nodiscard]] StepStatus script_job_read_output(const void *output, size_t length,
                                                ScriptRequest *request, ScriptJobResult *result,
                                                Error *error);
