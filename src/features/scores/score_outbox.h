/* Submits results to the score server. A result is stored before it is sent and removed once the
 * server lists it, so neither a failure nor a closed tab loses it. Only the player sends it again.
 *
 * One result is selected at a time. The selection cannot change while it is being sent, so a
 * response always belongs to it.
 *
 * Memory: a ScoreOutbox owns the selected journal and the list of unsent results. It is the context
 * of its request and its job, so it must not move. */
#pragma once

#include "app/storage/run_entry.h"
#include "job/job_queue.h"

#define UNSENT_PREFIX "unsent/"

typedef struct {
    StorageKey key;
    RunSummary summary;
} UnsentScore;

typedef struct {
    bool is_listed;      /* The server has the result, from this submission or an earlier one. */
    int32_t entry_id;    /* On the server, or 0. */
    const char *message; /* A translated sentence for the player. */
} SubmissionOutcome;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    Store *store;
    RequestQueue *requests;
    JobQueue *jobs;
    /* Called once for each successful score_outbox_send(). `outcome` is valid until it returns. */
    void (*on_outcome)(void *context, const SubmissionOutcome *outcome);
    void *context;

    RunEntry selected; /* Points into `journal`. */
    Buffer journal;
    bool is_stored; /* The selected result is among the unsent ones. */
    bool is_sending;
    JobId encode_job;

    UnsentScore *unsent;
    int32_t unsent_count, unsent_capacity;
} ScoreOutbox;

void score_outbox_free(ScoreOutbox *outbox);

/* Reads the list of unsent results from the store. */
void score_outbox_load_unsent(ScoreOutbox *outbox);

/* Selects a copy of `entry`, unless a result is being sent. */
void score_outbox_select(ScoreOutbox *outbox, const RunEntry *entry);

/* The same for the entry at `key`, from the callback of its store_fetch(). Returns false if it
 * cannot be loaded. */
[[nodiscard]] bool score_outbox_select_stored(ScoreOutbox *outbox, const StorageKey *key);

/* Stores the selected result and sends it under `player_name`. No result may be being sent. On
 * success, sets `*table` to that of the run. Returns false, with `error` set, if its journal
 * does not open with the games of `registry`. */
[[nodiscard]] bool score_outbox_send(ScoreOutbox *outbox, GameRegistry *registry,
                                     const char *player_name, ResultTable *table, Error *error);

/* Removes the selected result from the unsent ones. */
void score_outbox_discard(ScoreOutbox *outbox);
