/* Validates the items of one part of a backup, as a job. */
#pragma once

#include "features/backup/backup_format.h"
#include "job/job.h"

/* The input is the uncompressed part. */
extern const JobType BACKUP_VALIDATION_JOB;

/* Returns the result for the first invalid item, or BACKUP_OK. */
[[nodiscard]] BackupResult backup_validation_job_read_output(const Buffer *output);
