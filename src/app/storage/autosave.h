/* Keeps one run stored while it is played: as this tab's run, as an entry that all tabs share, and
 * as an occasional snapshot.
 *
 * Tabs cannot lock storage, so no two ever write one key. A run gets a new id whenever it is
 * opened, and its source entry is removed only if that is unchanged. A tab that is still playing
 * the source entry is notified of the removal and writes it again, and there are then two runs.
 *
 * Errors: a failed write is deferred by the store. The source entry stays until a write succeeds.
 */
#pragma once

#include "app/storage/run_entry.h"

typedef struct Autosave Autosave;

typedef struct {
    const char *player_name;
    bool is_ticking;   /* Time is passing, so the journal is written at most once a second. */
    bool keeps_result; /* A finished run remains among the shared entries. */
} AutosaveOptions;

/* Generates a new entry id. `source` is the entry that the run was opened from, or zeroed. `store`
 * and `platform` must outlive the result. */
Autosave *autosave_new(Store *store, Platform *platform, RunEntryRevision source);

/* Changes nothing in storage. Accepts nullptr. */
void autosave_free(Autosave *autosave);

uint64_t autosave_get_entry_id(const Autosave *autosave);

/* Leaves the shared entry as it was last written, and continues under a new entry id. */
void autosave_fork(Autosave *autosave);

/* Writes `run` if its position or its `assisted` flag has changed since the last write. A run that
 * continues after it was saved as finished is forked, so its result is never overwritten. */
void autosave_update(Autosave *autosave, const Run *run, AutosaveOptions options);

/* Makes the next update write, for a change that it would not detect. */
void autosave_mark_dirty(Autosave *autosave);

/* Restores the pack of `run`, and marks the entry dirty, if another tab has removed them. */
void autosave_restore_missing(Autosave *autosave, const Run *run);
