/* A stored run: its journal, and a summary for listing it without opening it.
 *
 * Memory: a RunEntry owns nothing. `journal` points into the buffer that run_entry_from_run()
 * filled, or into the store's load buffer. It is empty after store_load_summary(). */
#pragma once

#include "app/storage/store.h"
#include "defense/load/pack_loader.h"
#include "run/save.h"
#include "ui/view.h"

#define RUN_ENTRY_PREFIX "run/"

typedef struct {
    uint64_t id;
    int64_t saved_unix_ms;
    char game_key[PACK_KEY_LENGTH_MAX + 1];
    uint64_t fingerprint;
    int32_t map; /* An index into the pack of `fingerprint` only. */
    bool finished, assisted;
    RunSummary summary;
    SaveBytes journal;
    uint64_t journal_hash; /* Differs between any two states of a run. */
    /* `map_key` and `endless` are set. Version 1 stores neither: see run_classifier.h. */
    bool is_classified;
    char map_key[PACK_KEY_LENGTH_MAX + 1]; /* Empty for a game without maps. */
    bool endless;                          /* The run continued after a win. */
    bool custom;                           /* This field and the next are read from the journal. */
    int32_t daily;
} RunEntry;

/* Identifies one state of one entry. An `id` of 0 means no entry. */
typedef struct {
    uint64_t id, journal_hash;
} RunEntryRevision;

extern const StorageFormat RUN_ENTRY_FORMAT;

/* The key of the run that this tab is playing. */
extern const StorageKey TAB_RUN_KEY;

/* Returns the key that all tabs share for entry `id`. Its snapshot is the blob of the same name. */
StorageKey run_entry_get_key(uint64_t id);

/* Returns a random, nonzero id. */
uint64_t run_entry_generate_id(Platform *platform);

/* Returns the round that the summary of `run` lists, which is the one that the HUD shows. */
int32_t run_entry_get_round(const Run *run);

/* Returns entry `id` for `run`, played by `player_name` and dated by the clock of `platform`.
 * Replaces the content of `journal`, which the entry points into. */
RunEntry run_entry_from_run(uint64_t id, const Run *run, const char *player_name,
                            Platform *platform, Buffer *journal);

/* Sets `map_key`, `endless` and `is_classified` from `record`, the content of the journal. */
void run_entry_classify(RunEntry *entry, const Record *record);

/* Returns whether `entry` is a victory, which COMMAND_ENDLESS can continue. */
bool run_entry_is_won(const RunEntry *entry);

/* Returns whether the shared storage holds exactly that `revision`. */
bool run_entry_is_stored(Store *store, RunEntryRevision revision);

/* Removes entry `id` and its snapshot. */
void run_entry_remove(Store *store, uint64_t id);

/* Identifies the results that are ranked against each other: those with the game key, map key,
 * difficulty, daily challenge and `assisted` flag of `options`, in any version of that game. */
typedef struct {
    RunOptions options;
    bool endless; /* The table of the runs that continued after a win. */
} ResultTable;

/* Returns the table in which the run of `record` is ranked. */
ResultTable result_table_from_record(const Record *record);

/* Returns whether `entry` is a result that belongs in `table`. */
bool result_table_contains(const ResultTable *table, const RunEntry *entry);
