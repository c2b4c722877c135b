/* Reads tables and replays from the score server. Only the player's actions send a request to it.
 *
 * Memory: a ScoreClient owns the parsed table, and is the context of its requests and its job, so
 * it must not move. */
#pragma once

#include "app/platform/request.h"
#include "app/storage/run_entry.h"
#include "features/scores/score_protocol.h"
#include "job/job_queue.h"

typedef enum : uint8_t {
    SERVER_TABLE_NONE,
    SERVER_TABLE_PENDING,
    SERVER_TABLE_READY,
    SERVER_TABLE_FAILED,
} ServerTableState;

/* The rules of the table's game if that is retired, and otherwise the server's choice. */
constexpr int32_t SCORE_RULES_DEFAULT = -1;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    RequestQueue *requests;
    JobQueue *jobs;
    /* Receives the outcome of score_client_fetch_replay(), which is valid until it returns. */
    void (*on_replay)(void *context, const ServerReplay *replay);
    void *context;

    bool has_server;
    ServerTableState table_state;
    const Json *table_rows; /* An array if the table is ready, and otherwise nullptr. */
    /* If it is ready, the rules of those rows, and an array of the hashes of all earlier rules that
     * have scores, which may be nullptr. */
    const char *table_rules;
    const Json *earlier_rules;
    const char *table_error; /* If it failed; see score_protocol_get_error(). */
    Arena table_arena;
    int32_t table_tag, replay_tag; /* Of the only requests that are not stale. */
    JobId replay_job;
} ScoreClient;

void score_client_free(ScoreClient *client);

/* Sets `has_server` later, from the headers of the page. */
void score_client_detect_server(ScoreClient *client);

/* Returns whether there is a server and it ranks `game`. */
bool score_client_ranks_game(const ScoreClient *client, const Game *game);

/* Discards the table, or the response for a pending one. */
void score_client_clear_table(ScoreClient *client);

/* Replaces the table with the server's rows for `table`. `rules_index` is 0 for the
 * current rules, N for item N - 1 of `earlier_rules`, or SCORE_RULES_DEFAULT. */
void score_client_fetch_table(ScoreClient *client, const ResultTable *table, int32_t rules_index);

/* Returns the `rules_index` of the table that is ready. */
int32_t score_client_get_rules_index(const ScoreClient *client);

/* Fetches the run of entry `id`, superseding any earlier fetch. */
void score_client_fetch_replay(ScoreClient *client, int32_t id);
