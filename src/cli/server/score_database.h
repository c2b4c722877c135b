/* The score tables, in SQLite. Every call is thread-safe, and a read of a file never waits for a
 * write. Arguments are borrowed for the call only. */
#pragma once

#include "base/json_write.h"
#include "cli/server/server_error.h"
#include "run/game_registry.h"

typedef struct ScoreDatabase ScoreDatabase;

/* Creates the file if it is missing, or migrates it with the built-in and retired packs that are
 * loaded in `registry`. Returns nullptr, with `error` set and the file unchanged, if
 * it cannot be opened, has a newer schema or belongs to another program. */
[[nodiscard]] ScoreDatabase *score_database_open(const char *path, const GameRegistry *registry,
                                                 Error *error);
void score_database_close(ScoreDatabase *database);

typedef enum {
    RUN_LENGTH_ANY, /* Only for listing. */
    RUN_LENGTH_STANDARD,
    RUN_LENGTH_ENDLESS /* The run continued after a win. */
} RunLength;

/* Selects a table. For listing, a `map` or `difficulty` of nullptr matches all. */
typedef struct {
    const char *game, *map, *difficulty;
    const char *day; /* A daily challenge's date, or "". */
    bool assisted;
    /* Rules hashes of 16 hexadecimal digits, separated by spaces: one to insert, and to list, one
     * for each map of one version of the game. nullptr matches all. */
    const char *rules;
    RunLength length;
} ScoreTableKey;

typedef struct {
    ScoreTableKey table;
    const char *name, *script;
    int64_t score;
    int32_t round;
    bool won;
    const Buffer *identity; /* From score_verify_script(); unique in the database. */
} ScoreRow;

typedef enum {
    SCORE_DATABASE_OK,
    SCORE_DATABASE_DUPLICATE,
    SCORE_DATABASE_NOT_FOUND,
    SCORE_DATABASE_FAILED /* The cause is printed to standard error. */
} ScoreDatabaseResult;

/* On SCORE_DATABASE_OK the row is durable, and `*id` and its 1-based `*rank` are set. Among equal
 * scores the earlier ranks higher. */
[[nodiscard]] ScoreDatabaseResult
score_database_insert(ScoreDatabase *database, const ScoreRow *row, int64_t *id, int64_t *rank);

/* Up to `limit` rows by rank, after skipping `offset`. */
typedef struct {
    int32_t limit, offset;
    bool is_best_only; /* Counts only the highest-ranking row of each name. */
} ScorePage;

/* Writes the rows of `page` as the items of an open array. */
[[nodiscard]] ScoreDatabaseResult score_database_list(ScoreDatabase *database,
                                                      const ScoreTableKey *table, ScorePage page,
                                                      JsonWriter *json);

/* On SCORE_DATABASE_OK, sets `*id` to the highest-ranking row of `name`, and `*rank` to its 1-based
 * position in a list with `is_best_only`. */
[[nodiscard]] ScoreDatabaseResult score_database_find_best(ScoreDatabase *database,
                                                           const ScoreTableKey *table,
                                                           const char *name, int64_t *id,
                                                           int64_t *rank);

/* Appends each distinct rules hash of the rows that `table` selects, followed by a space. The one
 * that was first submitted most recently comes first. */
[[nodiscard]] ScoreDatabaseResult
score_database_list_rules(ScoreDatabase *database, const ScoreTableKey *table, Buffer *hashes);

/* Writes row `id` as an object, with its script. */
[[nodiscard]] ScoreDatabaseResult score_database_get(ScoreDatabase *database, int64_t id,
                                                     JsonWriter *json);
