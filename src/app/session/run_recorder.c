#include "app/session/run_recorder.h"

static bool writes_records(const Session *session) {
    return session_get_kind(session) == SESSION_PLAY;
}

void run_recorder_init(RunRecorder *recorder, JobQueue *jobs) {
    recorder->classifier = run_classifier_new(
        recorder->store, jobs, catalog_get_registry(recorder->catalog), &recorder->archive);
}

void run_recorder_free(RunRecorder *recorder) {
    run_classifier_free(recorder->classifier);
    run_archive_free(&recorder->archive);
}

void run_recorder_save(RunRecorder *recorder, const Session *session, Autosave *autosave,
                       bool is_ticking) {
    autosave_update(autosave, session_get_latest_run(session),
                    (AutosaveOptions){.player_name = recorder->view->settings.player_name,
                                      .is_ticking = is_ticking,
                                      .keeps_result = writes_records(session)});
}

void run_recorder_record_progress(RunRecorder *recorder, const Session *session) {
    if (!writes_records(session)) return;
    const Run *run = session_get_run(session);
    catalog_record_progress(recorder->catalog, run);
    const GameStatus *status = run_get_status(run);
    const Defense *defense = run_get_defense(run);
    bool has_cleared_round =
        defense ? defense_get_progress(defense)->rounds_cleared > 0 : status->round > 1;
    if (has_cleared_round || game_status_is_over(status))
        store_request_persistence(recorder->store);
}

/* Returns the position before COMMAND_ENDLESS, or a zeroed one. */
static ReplayPosition find_victory(const Record *record) {
    Command command;
    for (LogCursor cursor = {}; record_read_command(record, &cursor, &command);)
        if (command.kind == COMMAND_ENDLESS)
            return (ReplayPosition){cursor.tick, cursor.command_count - 1};
    return (ReplayPosition){};
}

void run_recorder_save_passed_victory(RunRecorder *recorder, const Session *session,
                                      ReplayPosition previous_end) {
    const Run *run = session_get_run(session);
    if (!run || !run_get_defense(run) || !writes_records(session)) return;
    ReplayPosition victory = find_victory(&run->record);
    if (victory.tick <= previous_end.tick) return;
    Run *won_run = run_new(run_get_options(run));
    if (run_replay_to(won_run, &run->record, victory, &(int64_t){WORK_UNLIMITED}) == STEP_DONE) {
        Autosave *autosave =
            autosave_new(recorder->store, recorder->platform, (RunEntryRevision){});
        autosave_update(autosave, won_run,
                        (AutosaveOptions){.player_name = recorder->view->settings.player_name,
                                          .keeps_result = true});
        autosave_free(autosave);
        catalog_record_progress(recorder->catalog, won_run);
    }
    run_free(won_run);
}

void run_recorder_close(RunRecorder *recorder, SessionKind kind, Autosave *autosave) {
    if (!autosave) return;
    store_remove(recorder->store, &TAB_RUN_KEY, &RUN_ENTRY_FORMAT);
    if (kind == SESSION_EDITOR_TEST) {
        run_entry_remove(recorder->store, autosave_get_entry_id(autosave));
        recorder->may_have_unused_packs = true;
    }
    autosave_free(autosave);
}

void run_recorder_list_saved_runs(RunRecorder *recorder) {
    View *view = recorder->view;
    run_archive_reload(&recorder->archive, recorder->store);
    run_classifier_update(recorder->classifier);
    view->saved_runs = recorder->archive.summaries;
    view->results = recorder->results;
    view->saved_run_count = recorder->archive.unfinished_count;
    view->result_count = 0;
    view->own_result_index = -1;
}

void run_recorder_list_results(RunRecorder *recorder, const Session *session, uint64_t own_id) {
    View *view = recorder->view;
    const Run *run = session_get_run(session);
    run_recorder_list_saved_runs(recorder);

    if (session_get_kind(session) == SESSION_EDITOR_TEST) {
        Buffer journal = {};
        RunEntry entry = run_entry_from_run(own_id, run, view->settings.player_name,
                                            recorder->platform, &journal);
        buffer_free(&journal);
        recorder->results[0] = entry.summary;
        view->result_count = 1;
        view->own_result_index = 0;
        return;
    }
    ResultTable table = result_table_from_record(&run->record);
    const RunEntry *entries[RESULTS_PER_TABLE_MAX];
    view->result_count = run_archive_list_table(&recorder->archive, &table, entries);
    for (int32_t rank = 0; rank < view->result_count; rank++) {
        recorder->results[rank] = entries[rank]->summary;
        if (entries[rank]->id == own_id) view->own_result_index = rank;
    }
}

void run_recorder_remove_unused_packs(RunRecorder *recorder) {
    if (!recorder->may_have_unused_packs) return;
    recorder->may_have_unused_packs = false;
    run_recorder_list_saved_runs(recorder);
    run_archive_remove_unused_packs(&recorder->archive, recorder->store);
}
