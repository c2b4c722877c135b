/* Everything that a session stores, and the lists of saved runs and results that the View shows.
 *
 * | Session kind        | Autosave         | Results and progress |
 * | SESSION_PLAY        | Yes              | Yes                  |
 * | SESSION_EDITOR_TEST | Until it is over | No                   |
 * | Any other           | No               | No                   |
 *
 * Memory: the recorder owns the arrays that View.saved_runs and View.results point into. The
 * caller owns each Autosave, so that it can suspend a run. */
#pragma once

#include "app/session/catalog.h"
#include "app/session/session.h"
#include "app/storage/autosave.h"
#include "app/storage/run_classifier.h"

typedef struct {
    Platform *platform;
    View *view;
    Store *store;
    Catalog *catalog;
    RunArchive archive;
    RunClassifier *classifier;
    RunSummary results[RESULTS_PER_TABLE_MAX];
    bool may_have_unused_packs;
} RunRecorder;

/* Call after setting the first four fields, which must outlive `recorder`, and zeroing the rest.
 * `recorder` must not move afterward. */
void run_recorder_init(RunRecorder *recorder, JobQueue *jobs);

void run_recorder_free(RunRecorder *recorder);

/* Saves the latest run of `session`. `is_ticking` is as in AutosaveOptions. */
void run_recorder_save(RunRecorder *recorder, const Session *session, Autosave *autosave,
                       bool is_ticking);

/* Records the progress of `session` after its round or phase has changed. */
void run_recorder_record_progress(RunRecorder *recorder, const Session *session);

/* Stores the victory that the run of `session` reached and left with COMMAND_ENDLESS, if any, since
 * `previous_end`, where it was last saved. It replays the run to that victory. */
void run_recorder_save_passed_victory(RunRecorder *recorder, const Session *session,
                                      ReplayPosition previous_end);

/* Frees `autosave`, and clears this tab's run. The entry of SESSION_PLAY stays for Continue, and
 * that of SESSION_EDITOR_TEST is removed. Does nothing if `autosave` is nullptr. */
void run_recorder_close(RunRecorder *recorder, SessionKind kind, Autosave *autosave);

/* Reloads the archive, lists its unfinished runs in the View, and clears the results there. */
void run_recorder_list_saved_runs(RunRecorder *recorder);

/* Lists in the View the results that the run of `session` is ranked against, and marks entry
 * `own_id`, which may be 0. */
void run_recorder_list_results(RunRecorder *recorder, const Session *session, uint64_t own_id);

/* Removes the unused packs if `may_have_unused_packs` is set. Call it only while no run is open:
 * the pack of an untouched run is not referenced by any shared entry. */
void run_recorder_remove_unused_packs(RunRecorder *recorder);
