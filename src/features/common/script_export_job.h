/* Writes a record as a script in a job, since the script of a long run has megabytes. */
#pragma once

#include "job/job.h"
#include "run/record.h"

/* The output is the text that script_write_record() appends. */
extern const JobType SCRIPT_EXPORT_JOB;

/* Appends the input for `record`. Nothing is borrowed. */
void script_export_job_write_input(Buffer *input, const Record *record);

/* Reads such an input from `reader` and appends the script, for a job that processes it further. */
void script_export_write_script(Codec *reader, Buffer *script);
