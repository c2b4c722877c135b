#include "features/common/script_export_job.h"

#include "run/jobs/run_transfer.h"
#include "run/script/script_writer.h"

void script_export_job_write_input(Buffer *input, const Record *record) {
    run_transfer_write_record(input, record);
}

void script_export_write_script(Codec *reader, Buffer *script) {
    GameRegistry games = {};
    Record record = {};
    run_transfer_read_record(reader, &games, &record);
    script_write_record(&record, nullptr, script);
    record_free(&record);
    game_registry_free(&games);
}

static bool export_script(Job *job) {
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    script_export_write_script(&reader, &job->output);
    return true;
}

const JobType SCRIPT_EXPORT_JOB = {.step = export_script};
