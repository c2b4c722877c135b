#include "cli/server/score_database.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "run/script/script_line.h"

#include <pthread.h>
#include <search.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static constexpr int32_t SCHEMA_VERSION = 3;
static constexpr int32_t APPLICATION_ID = 0x50525054; /* "PRPT" */
static constexpr int32_t BUSY_TIMEOUT_MS = 5000;

typedef struct {
    sqlite3 *handle;
    pthread_mutex_t lock;
} Connection;

/* In WAL mode a write blocks no read on another connection. An in-memory database cannot have a
 * second connection, so there `file_reader` stays closed and reads use `writer`. */
struct ScoreDatabase {
    Connection writer, file_reader;
};

/* `script` is the last column, so that listing never reads its overflow pages. */
#define CREATE_TABLE                                                                               \
    "CREATE TABLE IF NOT EXISTS scores ("                                                          \
    " id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, map TEXT NOT NULL,"                \
    " difficulty TEXT NOT NULL, day TEXT NOT NULL, assisted INTEGER NOT NULL,"                     \
    " rules TEXT NOT NULL, endless INTEGER NOT NULL, name TEXT NOT NULL,"                          \
    " score INTEGER NOT NULL, round INTEGER NOT NULL, won INTEGER NOT NULL,"                       \
    " identity BLOB NOT NULL UNIQUE,"                                                              \
    " submitted TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),"                    \
    " script TEXT NOT NULL);"

/* `ranking` covers every column that a query filters or groups by. */
static const char SCHEMA[] = CREATE_TABLE
    "CREATE INDEX IF NOT EXISTS ranking"
    " ON scores (game, day, assisted, score DESC, id, map, difficulty, rules, endless, name);";

/* Rebuilds the table, with the SQL expression `rules` for that column. A stored script has one
 * accepted command on each line, so it tells whether the run is `endless`. The sequence is moved
 * too, so that the id of a deleted row is not used again. */
#define MIGRATION(rules)                                                                           \
    "DROP INDEX IF EXISTS ranking; ALTER TABLE scores RENAME TO old_scores;" CREATE_TABLE          \
    "UPDATE sqlite_sequence SET name = 'scores' WHERE name = 'old_scores';"                        \
    "INSERT INTO scores SELECT id, game, map, difficulty, day, assisted, " rules ","               \
    " instr(script, '\nendless\n') > 0,"                                                           \
    " name, score, round, won, identity, submitted, script FROM old_scores;"                       \
    "DROP TABLE old_scores;"

/* By the version of the file. Version 1 has no `rules`, but the first line of each script ends with
 * it. Neither has `endless`. */
static const char *const MIGRATIONS[SCHEMA_VERSION] = {
    [1] = MIGRATION("migrate_rules(map, substr(script, instr(script, ' rules=') + 7, 16))"),
    [2] = MIGRATION("rules"),
};

/* Parameters 1 to 7 are always the fields of a ScoreTableKey. */
#define FROM_TABLE                                                                                 \
    " FROM scores WHERE game = ?1 AND (?2 IS NULL OR map = ?2)"                                    \
    " AND (?3 IS NULL OR difficulty = ?3) AND day = ?4 AND assisted = ?5"                          \
    " AND (?6 IS NULL OR instr(?6, rules)) AND (?7 IS NULL OR endless = ?7)"

#define PUBLIC_COLUMNS                                                                             \
    "id, name, score, round, won, game, map, difficulty, day, assisted, endless, rules, submitted"

static sqlite3_stmt *prepare_statement(Connection *connection, const char *sql,
                                       const ScoreTableKey *table) {
    sqlite3_stmt *statement = nullptr;
    sqlite3_prepare_v2(connection->handle, sql, -1, &statement, nullptr);
    if (!table) return statement;
    const char *texts[] = {table->game, table->map, table->difficulty, table->day};
    for (int i = 0; i < 4; i++) sqlite3_bind_text(statement, 1 + i, texts[i], -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 5, table->assisted);
    sqlite3_bind_text(statement, 6, table->rules, -1, SQLITE_STATIC);
    if (table->length != RUN_LENGTH_ANY)
        sqlite3_bind_int(statement, 7, table->length == RUN_LENGTH_ENDLESS);
    return statement;
}

/* The SQL function migrate_rules(map, fingerprint), which returns the rules hash of that map in the
 * released pack, or `fingerprint` if no loaded pack was migrated from it. */
static void migrate_rules(sqlite3_context *context, int, sqlite3_value **arguments) {
    const GameRegistry *registry = sqlite3_user_data(context);
    const char *map_key = (const char *)sqlite3_value_text(arguments[0]);
    const char *text = (const char *)sqlite3_value_text(arguments[1]);
    uint64_t hash = 0;
    if (!map_key || !text || !word_parse_hash(text, &hash)) hash = 0;
    for (int32_t i = 0; hash && i < registry->count; i++) {
        const Game *game = registry->games[i];
        int32_t map = game_is_migrated_from(game, hash) ? pack_find_map(game->pack, map_key) : -1;
        if (map >= 0) hash = game_get_rules_hash(game, map);
    }
    sqlite3_result_text(context, word_format_hash(hash).text, -1, SQLITE_TRANSIENT);
}

static bool execute_sql(Connection *connection, const char *sql, Error *error) {
    return sqlite3_exec(connection->handle, sql, nullptr, nullptr, nullptr) == SQLITE_OK ||
           error_set_format(error, SERVER_ERROR_DATABASE_FAILED, "%s",
                            sqlite3_errmsg(connection->handle));
}

/* Sets `*version`, which is 0 for a new file. */
static bool read_schema_version(ScoreDatabase *database, int32_t *version, Error *error) {
    sqlite3_stmt *metadata = prepare_statement(&database->writer,
                                               "SELECT application_id, user_version,"
                                               " (SELECT count(*) FROM sqlite_master)"
                                               " FROM pragma_application_id, pragma_user_version",
                                               nullptr);
    if (sqlite3_step(metadata) != SQLITE_ROW)
        error_set_format(error, SERVER_ERROR_DATABASE_FAILED, "%s",
                         sqlite3_errmsg(database->writer.handle));
    else if (sqlite3_column_int(metadata, 0) != APPLICATION_ID &&
             sqlite3_column_int(metadata, 2) > 0)
        error_set_format(error, SERVER_ERROR_FOREIGN_DATABASE,
                         "this database belongs to another program");
    else if (sqlite3_column_int(metadata, 1) > SCHEMA_VERSION)
        error_set_format(error, SERVER_ERROR_NEWER_DATABASE,
                         "these scores were made by a newer version of Parapet");
    *version = sqlite3_column_int(metadata, 1);
    sqlite3_finalize(metadata);
    return !error_is_set(error);
}

/* It is one transaction, which closing the connection after a failure rolls back. */
static bool initialize_schema(ScoreDatabase *database, const GameRegistry *registry, Error *error) {
    Connection *writer = &database->writer;
    sqlite3_create_function(writer->handle, "migrate_rules", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                            (void *)registry, migrate_rules, nullptr, nullptr);
    char pragmas[80];
    snprintf(pragmas, sizeof pragmas, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, SCHEMA_VERSION);
    int32_t version = 0;
    return execute_sql(writer, "BEGIN IMMEDIATE", error) &&
           read_schema_version(database, &version, error) &&
           (version < 1 || version >= SCHEMA_VERSION ||
            execute_sql(writer, MIGRATIONS[version], error)) &&
           execute_sql(writer, SCHEMA, error) && execute_sql(writer, pragmas, error) &&
           execute_sql(writer, "COMMIT; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
                       error);
}

static bool open_connection(Connection *connection, const char *path, int flags, Error *error) {
    return (sqlite3_open_v2(path, &connection->handle, flags, nullptr) == SQLITE_OK &&
            sqlite3_busy_timeout(connection->handle, BUSY_TIMEOUT_MS) == SQLITE_OK) ||
           error_set_format(error, SERVER_ERROR_DATABASE_FAILED, "%s",
                            sqlite3_errmsg(connection->handle));
}

static bool open_file_reader(ScoreDatabase *database, Error *error) {
    const char *path = sqlite3_db_filename(database->writer.handle, "main");
    return !path || !*path ||
           open_connection(&database->file_reader, path, SQLITE_OPEN_READONLY, error);
}

ScoreDatabase *score_database_open(const char *path, const GameRegistry *registry, Error *error) {
    ScoreDatabase *database = NEW(ScoreDatabase, 1);
    pthread_mutex_init(&database->writer.lock, nullptr);
    pthread_mutex_init(&database->file_reader.lock, nullptr);
    if (open_connection(&database->writer, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                        error) &&
        initialize_schema(database, registry, error) && open_file_reader(database, error))
        return database;
    score_database_close(database);
    return nullptr;
}

static void close_connection(Connection *connection) {
    sqlite3_close(connection->handle);
    pthread_mutex_destroy(&connection->lock);
}

void score_database_close(ScoreDatabase *database) {
    /* The last connection to close checkpoints the WAL, which a read-only one cannot do. */
    close_connection(&database->file_reader);
    close_connection(&database->writer);
    free(database);
}

static int64_t get_monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

/* The wait for the mutex counts toward the busy timeout, so that the timeouts of queued calls do
 * not add up while another process locks the file. Returns `connection`. */
static Connection *lock_connection(Connection *connection) {
    int64_t deadline_ms = get_monotonic_ms() + BUSY_TIMEOUT_MS;
    pthread_mutex_lock(&connection->lock);
    sqlite3_busy_timeout(connection->handle,
                         clamp32(deadline_ms - get_monotonic_ms(), 0, BUSY_TIMEOUT_MS));
    return connection;
}

static Connection *lock_reader(ScoreDatabase *database) {
    return lock_connection(database->file_reader.handle ? &database->file_reader
                                                        : &database->writer);
}

/* Logs a failure, releases the lock, and returns `result`. */
static ScoreDatabaseResult unlock_and_log(Connection *connection, ScoreDatabaseResult result) {
    if (result == SCORE_DATABASE_FAILED)
        fprintf(stderr, "parapet: the scores' database: %s\n", sqlite3_errmsg(connection->handle));
    pthread_mutex_unlock(&connection->lock);
    return result;
}

static ScoreDatabaseResult insert_row(Connection *writer, const ScoreRow *row) {
    XXH128_canonical_t identity;
    XXH128_canonicalFromHash(&identity, XXH3_128bits(row->identity->data, row->identity->length));
    sqlite3_stmt *statement = prepare_statement(
        writer,
        "INSERT INTO scores (game, map, difficulty, day, assisted, rules, endless, name, score,"
        " round, won, identity, script)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
        &row->table);
    sqlite3_bind_text(statement, 8, row->name, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, 9, row->score);
    sqlite3_bind_int(statement, 10, row->round);
    sqlite3_bind_int(statement, 11, row->won);
    sqlite3_bind_blob(statement, 12, &identity, sizeof identity, SQLITE_STATIC);
    sqlite3_bind_text(statement, 13, row->script, -1, SQLITE_STATIC);
    int step_result = sqlite3_step(statement);
    sqlite3_finalize(statement);
    if (step_result == SQLITE_DONE) return SCORE_DATABASE_OK;
    return step_result == SQLITE_CONSTRAINT ? SCORE_DATABASE_DUPLICATE : SCORE_DATABASE_FAILED;
}

ScoreDatabaseResult score_database_insert(ScoreDatabase *database, const ScoreRow *row, int64_t *id,
                                          int64_t *rank) {
    Connection *writer = lock_connection(&database->writer);
    sqlite3_stmt *count =
        prepare_statement(writer, "SELECT count(*)" FROM_TABLE " AND score >= ?20", &row->table);
    sqlite3_bind_int64(count, 20, row->score);
    bool counted = sqlite3_step(count) == SQLITE_ROW;
    *rank = sqlite3_column_int64(count, 0) + 1;
    sqlite3_finalize(count);
    ScoreDatabaseResult result = counted ? insert_row(writer, row) : SCORE_DATABASE_FAILED;
    *id = sqlite3_last_insert_rowid(writer->handle);
    return unlock_and_log(writer, result);
}

static void write_row(sqlite3_stmt *statement, JsonWriter *json) {
    json_begin_object(json, nullptr);
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const char *key = sqlite3_column_name(statement, i);
        if (strcmp(key, "won") == 0 || strcmp(key, "assisted") == 0 || strcmp(key, "endless") == 0)
            json_write_bool(json, key, sqlite3_column_int(statement, i));
        else if (sqlite3_column_type(statement, i) == SQLITE_INTEGER)
            json_write_int(json, key, sqlite3_column_int64(statement, i));
        else
            json_write_string(json, key, (const char *)sqlite3_column_text(statement, i));
    }
    json_end_object(json);
}

static ScoreDatabaseResult write_rows(sqlite3_stmt *statement, ScoreDatabaseResult empty_result,
                                      JsonWriter *json) {
    ScoreDatabaseResult result = empty_result;
    int step_result;
    for (; (step_result = sqlite3_step(statement)) == SQLITE_ROW; result = SCORE_DATABASE_OK)
        write_row(statement, json);
    sqlite3_finalize(statement);
    return step_result == SQLITE_DONE ? result : SCORE_DATABASE_FAILED;
}

#define ORDER_BY_RANK " ORDER BY score DESC, id"

static ScoreDatabaseResult list_all_rows(Connection *reader, const ScoreTableKey *table,
                                         ScorePage page, JsonWriter *json) {
    sqlite3_stmt *statement = prepare_statement(
        reader, "SELECT " PUBLIC_COLUMNS FROM_TABLE ORDER_BY_RANK " LIMIT ?20 OFFSET ?21", table);
    sqlite3_bind_int(statement, 20, page.limit);
    sqlite3_bind_int(statement, 21, page.offset);
    return write_rows(statement, SCORE_DATABASE_OK, json);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

/* Adds a copy of `name` to the tsearch() tree `*names`. Returns false if it is there already. */
static bool add_name(void **names, const char *name) {
    if (tfind(name, names, compare_names)) return false;
    Buffer copy = {};
    buffer_append_string(&copy, name);
    if (!tsearch(copy.data, names, compare_names)) abort();
    return true;
}

/* Reads the index by rank, and stops at the end of the page. Grouping by name in SQL would sort the
 * whole table first. */
static ScoreDatabaseResult list_best_rows(Connection *reader, const ScoreTableKey *table,
                                          ScorePage page, JsonWriter *json) {
    sqlite3_stmt *ranking =
        prepare_statement(reader, "SELECT id, name" FROM_TABLE ORDER_BY_RANK, table);
    sqlite3_stmt *entry =
        prepare_statement(reader, "SELECT " PUBLIC_COLUMNS " FROM scores WHERE id = ?1", nullptr);
    void *names = nullptr;
    int step_result = SQLITE_ROW;
    for (int64_t name_count = 0; name_count < (int64_t)page.offset + page.limit;) {
        step_result = sqlite3_step(ranking);
        if (step_result != SQLITE_ROW) break;
        const char *name = (const char *)sqlite3_column_text(ranking, 1);
        if (!add_name(&names, name) || name_count++ < page.offset) continue;
        sqlite3_bind_int64(entry, 1, sqlite3_column_int64(ranking, 0));
        step_result = sqlite3_step(entry);
        if (step_result != SQLITE_ROW) break;
        write_row(entry, json);
        sqlite3_reset(entry);
    }
    tdestroy(names, free);
    sqlite3_finalize(entry);
    sqlite3_finalize(ranking);
    return step_result == SQLITE_ROW || step_result == SQLITE_DONE ? SCORE_DATABASE_OK
                                                                   : SCORE_DATABASE_FAILED;
}

ScoreDatabaseResult score_database_list(ScoreDatabase *database, const ScoreTableKey *table,
                                        ScorePage page, JsonWriter *json) {
    Connection *reader = lock_reader(database);
    return unlock_and_log(
        reader, (page.is_best_only ? list_best_rows : list_all_rows)(reader, table, page, json));
}

ScoreDatabaseResult score_database_find_best(ScoreDatabase *database, const ScoreTableKey *table,
                                             const char *name, int64_t *id, int64_t *rank) {
    Connection *reader = lock_reader(database);
    sqlite3_stmt *statement =
        prepare_statement(reader,
                          "SELECT best_id, (SELECT count(DISTINCT name)" FROM_TABLE
                          " AND score >= best_score AND (score > best_score OR id <= best_id))"
                          " FROM (SELECT id AS best_id, score AS best_score" FROM_TABLE
                          " AND name = ?20" ORDER_BY_RANK " LIMIT 1)",
                          table);
    sqlite3_bind_text(statement, 20, name, -1, SQLITE_STATIC);
    int step_result = sqlite3_step(statement);
    *id = sqlite3_column_int64(statement, 0);
    *rank = sqlite3_column_int64(statement, 1);
    sqlite3_finalize(statement);
    return unlock_and_log(reader, step_result == SQLITE_ROW    ? SCORE_DATABASE_OK
                                  : step_result == SQLITE_DONE ? SCORE_DATABASE_NOT_FOUND
                                                               : SCORE_DATABASE_FAILED);
}

ScoreDatabaseResult score_database_list_rules(ScoreDatabase *database, const ScoreTableKey *table,
                                              Buffer *hashes) {
    Connection *reader = lock_reader(database);
    sqlite3_stmt *statement = prepare_statement(
        reader, "SELECT rules" FROM_TABLE " GROUP BY rules ORDER BY min(id) DESC", table);
    int step_result;
    while ((step_result = sqlite3_step(statement)) == SQLITE_ROW)
        buffer_printf(hashes, "%s ", (const char *)sqlite3_column_text(statement, 0));
    sqlite3_finalize(statement);
    return unlock_and_log(reader,
                          step_result == SQLITE_DONE ? SCORE_DATABASE_OK : SCORE_DATABASE_FAILED);
}

ScoreDatabaseResult score_database_get(ScoreDatabase *database, int64_t id, JsonWriter *json) {
    Connection *reader = lock_reader(database);
    sqlite3_stmt *statement = prepare_statement(
        reader, "SELECT " PUBLIC_COLUMNS ", script FROM scores WHERE id = ?1", nullptr);
    sqlite3_bind_int64(statement, 1, id);
    return unlock_and_log(reader, write_rows(statement, SCORE_DATABASE_NOT_FOUND, json));
}
