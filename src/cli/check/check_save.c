#include "cli/check/check_save.h"

#include "run/save.h"

/* save_open() trusts that a snapshot's state follows from its commands. This verifies it. */
static void verify_by_replay(const LoadedRun *loaded, CheckReport *report) {
    const Record *record = &loaded->record;
    Run *run = run_new(&record->options);
    StepStatus status =
        run_replay_to(run, record, record_get_end(record), &(int64_t){report->work_limit});
    bool has_state = record_extends(&loaded->run->record, record);
    if (status == STEP_UNFINISHED)
        check_report_set_work_exhausted(report, "tick", run->record.tick);
    else if (run->diverged_round)
        save_report_replay_failure(run, &report->error);
    else if (status == STEP_FAILED ||
             (has_state && run_hash_state(run) != run_hash_state(loaded->run)))
        error_set_format(&report->error, SAVE_ERROR_STATE_MISMATCH,
                         "This run is damaged: its commands do not lead to where it ends");
    check_report_summarize_run(report, run);
    run_free(run);
}

void check_save(const Buffer *file, CheckReport *report) {
    GameRegistry registry = {};
    LoadedRun loaded;
    SaveBytes save = {file->data, file->length};
    if (save_open(&registry, save, (SaveBytes){}, &loaded, &report->error) == SAVE_OK)
        verify_by_replay(&loaded, report);
    loaded_run_free(&loaded);
    game_registry_free(&registry);
}
