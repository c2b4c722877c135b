#include "features/backup/backup_validation_job.h"

#include "features/backup/backup_merge.h"

#include <string.h>

/* One step suffices: a part holds at most 128 KB of items besides its last one. */
static bool validate_part(Job *job) {
    Codec reader = codec_make_reader(buffer_get_string(&job->input), job->input.length);
    BackupResult result = BACKUP_OK;
    while (result == BACKUP_OK && reader.next != reader.end) {
        BackupItem item = {};
        backup_visit_item(&item, &reader);
        result = reader.failed ? BACKUP_CORRUPT : backup_validate_item(&item);
    }
    buffer_append(&job->output, &result, sizeof result);
    return true;
}

const JobType BACKUP_VALIDATION_JOB = {.step = validate_part};

BackupResult backup_validation_job_read_output(const Buffer *output) {
    BackupResult result;
    memcpy(&result, output->data, sizeof result);
    return result;
}
