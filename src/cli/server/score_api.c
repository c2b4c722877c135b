#include "cli/server/score_api.h"

#include "base/json_parse.h"
#include "cli/server/gzip.h"
#include "cli/server/http_headers.h"
#include "cli/server/origin_check.h"
#include "cli/server/rate_limiter.h"
#include "cli/server/score_listing.h"
#include "cli/server/score_verifier.h"
#include "run/script/script_line.h"
#include "run/script/script_writer.h"

#include <errno.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static const char API_PATH[] = "/api/scores";

static constexpr int32_t LIST_LIMIT_MAX = 1000;
static constexpr int32_t BODY_DEPTH_MAX = 8;
static constexpr int32_t BODY_TOKENS_MAX = 10'000;
static constexpr int32_t READS_PER_SUBMISSION = 10;
static constexpr int32_t CONCURRENT_VERIFICATIONS_MAX = 100;
static constexpr unsigned CONCURRENT_ENTRY_READS_MAX = 8;

struct ScoreApi {
    ScoreDatabase *database;
    GameRegistry registry;
    RateLimiter *submission_limiter, *read_limiter;
    int64_t work_limit;
    atomic_int active_verifications;
    sem_t entry_reads; /* Bounds the memory of the scripts that are being compressed. */
};

ScoreApi *score_api_open(const char *path, int32_t submissions_per_minute, int64_t work_limit,
                         Error *error) {
    ScoreApi *api = NEW(ScoreApi, 1);
    game_registry_load_built_ins(&api->registry);
    api->database = score_database_open(path, &api->registry, error);
    if (!api->database) {
        game_registry_free(&api->registry);
        free(api);
        return nullptr;
    }
    api->submission_limiter = rate_limiter_new(submissions_per_minute);
    api->read_limiter = rate_limiter_new(submissions_per_minute * READS_PER_SUBMISSION);
    api->work_limit = work_limit;
    sem_init(&api->entry_reads, 0, CONCURRENT_ENTRY_READS_MAX);
    return api;
}

void score_api_close(ScoreApi *api) {
    score_database_close(api->database);
    game_registry_free(&api->registry);
    rate_limiter_free(api->submission_limiter);
    rate_limiter_free(api->read_limiter);
    sem_destroy(&api->entry_reads);
    free(api);
}

static HttpResponse respond_with_database_result(ScoreDatabaseResult result, unsigned status,
                                                 Buffer *body) {
    if (result == SCORE_DATABASE_OK) return http_response_from_json(status, body);
    buffer_free(body);
    if (result == SCORE_DATABASE_DUPLICATE)
        return http_response_from_error(MHD_HTTP_CONFLICT, "That run is already listed");
    if (result == SCORE_DATABASE_NOT_FOUND)
        return http_response_from_error(MHD_HTTP_NOT_FOUND, "There is no such entry");
    return http_response_from_error(MHD_HTTP_SERVICE_UNAVAILABLE,
                                    "The scores cannot be reached just now");
}

static HttpResponse respond_to_read(const HttpRequest *request, ScoreDatabaseResult result,
                                    Buffer *body) {
    Buffer compressed = {};
    HttpResponse response;
    if (result == SCORE_DATABASE_OK && body->length >= GZIP_INPUT_BYTES_MIN &&
        http_headers_accept_gzip(request) && gzip_compress(body, GZIP_LEVEL_FAST, &compressed)) {
        buffer_free(body);
        response = http_response_from_buffer(MHD_HTTP_OK, HTTP_JSON_CONTENT_TYPE, &compressed);
        http_response_add_header(response, "Content-Encoding", "gzip");
    } else {
        response = respond_with_database_result(result, MHD_HTTP_OK, body);
    }
    return http_response_add_header(response, "Vary", "Accept-Encoding");
}

static HttpResponse respond_with_error(unsigned status, const Error *error) {
    if (!error->line) return http_response_from_error(status, "%s", error->message);
    return http_response_from_error(status, "Line %d: %s", error->line, error->message);
}

/* Writes nothing if the read fails, because the submission has succeeded regardless. */
static void write_best_of_name(ScoreApi *api, const ScoreRow *row, JsonWriter *json) {
    int64_t id, rank;
    if (score_database_find_best(api->database, &row->table, row->name, &id, &rank) !=
        SCORE_DATABASE_OK)
        return;
    json_begin_object(json, "best");
    json_write_int(json, "rank", rank);
    json_write_int(json, "id", id);
    json_end_object(json);
}

static HttpResponse insert_score(ScoreApi *api, const char *name, const Run *run,
                                 const Buffer *identity) {
    const RunOptions *options = run_get_options(run);
    const GameStatus *status = run_get_status(run);
    const char *map = game_get_key(options->game, CONTENT_MAP, options->setup.map);
    Buffer day = {}, script = {}, body = {};
    if (options->daily) date_format(options->daily, &day);
    script_write_run(run, nullptr, &script);
    Text rules = word_format_hash(run_options_get_rules_hash(options));
    ScoreRow row = {
        .table = {options->game->key, map ? map : "", DIFFICULTY_KEYS[options->setup.difficulty],
                  buffer_get_string(&day), options->assisted, rules.text,
                  record_is_endless(&run->record) ? RUN_LENGTH_ENDLESS : RUN_LENGTH_STANDARD},
        .name = name,
        .script = script.data,
        .score = status->score,
        .round = status->round,
        .won = status->phase == PHASE_WON,
        .identity = identity,
    };
    int64_t id, rank;
    ScoreDatabaseResult result = score_database_insert(api->database, &row, &id, &rank);

    JsonWriter json = {.output = &body};
    json_begin_object(&json, nullptr);
    json_write_int(&json, "score", row.score);
    json_write_int(&json, "rank", rank);
    json_write_int(&json, "id", id);
    if (result == SCORE_DATABASE_OK) write_best_of_name(api, &row, &json);
    json_end_object(&json);
    buffer_free(&day);
    buffer_free(&script);
    return respond_with_database_result(result, MHD_HTTP_CREATED, &body);
}

static HttpResponse verify_and_insert(ScoreApi *api, const char *submitted_name,
                                      const char *script) {
    Error error = {};
    Buffer name = {}, identity = {};
    if (!score_validate_name(submitted_name, &name, &error))
        return respond_with_error(MHD_HTTP_BAD_REQUEST, &error);
    Run *run = score_verify_script(&api->registry, script, api->work_limit, &identity, &error);
    HttpResponse response = run ? insert_score(api, name.data, run, &identity)
                                : respond_with_error(MHD_HTTP_UNPROCESSABLE_CONTENT, &error);
    run_free(run);
    buffer_free(&name);
    buffer_free(&identity);
    return response;
}

static HttpResponse parse_submission(ScoreApi *api, const Buffer *text) {
    Arena arena = {};
    Error error = {};
    JsonLimits limits = {HTTP_BODY_BYTES_MAX, BODY_DEPTH_MAX, BODY_TOKENS_MAX};
    const Json *body = json_parse(buffer_get_string(text), text->length, limits, &arena, &error);
    const char *name = json_get_string(json_get_member(body, "name"));
    const char *script = json_get_string(json_get_member(body, "script"));
    HttpResponse response =
        name && script
            ? verify_and_insert(api, name, script)
            : http_response_from_error(MHD_HTTP_BAD_REQUEST,
                                       "Send JSON with a name and a script, both text%s%s",
                                       body ? "" : ": ", error.message);
    arena_free(&arena);
    return response;
}

static HttpResponse handle_submission(ScoreApi *api, const HttpRequest *request) {
    HttpResponse response =
        atomic_fetch_add(&api->active_verifications, 1) < CONCURRENT_VERIFICATIONS_MAX
            ? parse_submission(api, &request->body)
            : http_response_from_error(MHD_HTTP_SERVICE_UNAVAILABLE,
                                       "The server is busy; try again");
    atomic_fetch_sub(&api->active_verifications, 1);
    return response;
}

/* An empty parameter counts as absent. */
static const char *get_filter(const HttpRequest *request, const char *name) {
    const char *value = http_request_get_parameter(request, name);
    return value && *value ? value : nullptr;
}

static bool parse_count_parameter(const HttpRequest *request, const char *name, int32_t max,
                                  int32_t *count) {
    uint64_t number = (uint64_t)*count;
    const char *word = get_filter(request, name);
    if ((word && !word_parse_unsigned(word, &number)) || number > (uint64_t)max) return false;
    *count = (int32_t)number;
    return true;
}

/* An absent parameter is false. */
static bool parse_boolean_parameter(const HttpRequest *request, const char *name, bool *value) {
    const char *word = get_filter(request, name);
    *value = word && (word_equals(word, "true") || word_equals(word, "1"));
    return !word || *value || word_equals(word, "false") || word_equals(word, "0");
}

/* Returns nullptr, or the error message for an invalid query. `table->day` points into `day`. */
static const char *parse_table_key(ScoreApi *api, const HttpRequest *request, ScoreTableKey *table,
                                   Buffer *day) {
    const char *key = get_filter(request, "game"), *map = get_filter(request, "map");
    const char *difficulty = get_filter(request, "difficulty"),
               *daily = get_filter(request, "daily");
    const Game *game = key ? game_registry_find_built_in(&api->registry, key) : nullptr;
    if (!game) return "Name a built-in game, as in ?game=isles";
    int32_t map_index = map ? game_find_key(game, CONTENT_MAP, map) : 0;
    if (map_index < 0) return "That game has no such map";
    if (daily && !date_parse(daily)) return "Write daily as 2027-03-14";
    if (daily) date_format(date_parse(daily), day);
    *table = (ScoreTableKey){
        .game = game->key,
        .map = map ? game_get_key(game, CONTENT_MAP, map_index) : nullptr,
        .day = buffer_get_string(day),
    };
    if (!parse_boolean_parameter(request, "assisted", &table->assisted))
        return "Write assisted as true or false";
    bool is_endless;
    if (!parse_boolean_parameter(request, "endless", &is_endless))
        return "Write endless as true or false";
    if (get_filter(request, "endless"))
        table->length = is_endless ? RUN_LENGTH_ENDLESS : RUN_LENGTH_STANDARD;
    for (int i = 0; difficulty && i < DIFFICULTY_COUNT; i++)
        if (word_equals(difficulty, DIFFICULTY_KEYS[i])) table->difficulty = DIFFICULTY_KEYS[i];
    return difficulty && !table->difficulty ? "Write difficulty as easy, normal or hard" : nullptr;
}

static HttpResponse handle_list(ScoreApi *api, const HttpRequest *request) {
    ScorePage page = {.limit = LIST_LIMIT_MAX};
    if (!parse_boolean_parameter(request, "best", &page.is_best_only))
        return http_response_from_error(MHD_HTTP_BAD_REQUEST, "Write best as true or false");
    if (!parse_count_parameter(request, "limit", LIST_LIMIT_MAX, &page.limit) ||
        !parse_count_parameter(request, "offset", INT32_MAX, &page.offset))
        return http_response_from_error(MHD_HTTP_BAD_REQUEST,
                                        "Give limit as 0 to %d, and offset from 0", LIST_LIMIT_MAX);
    const char *rules = get_filter(request, "rules");
    if (!score_listing_accepts_rules(rules))
        return http_response_from_error(MHD_HTTP_BAD_REQUEST,
                                        "Write rules as current, or as 16 hexadecimal digits");
    ScoreTableKey table;
    Buffer day = {}, body = {};
    const char *query_error = parse_table_key(api, request, &table, &day);
    ScoreDatabaseResult result = SCORE_DATABASE_FAILED;
    if (!query_error) {
        JsonWriter json = {.output = &body};
        json_begin_object(&json, nullptr);
        result = score_listing_write(api->database, &api->registry, table, rules, page, &json);
        json_end_object(&json);
    }
    buffer_free(&day);
    return query_error ? http_response_from_error(MHD_HTTP_BAD_REQUEST, "%s", query_error)
                       : respond_to_read(request, result, &body);
}

static HttpResponse handle_get(ScoreApi *api, const HttpRequest *request, const char *id_text) {
    while (sem_wait(&api->entry_reads) != 0 && errno == EINTR) {
    }
    Buffer body = {};
    int64_t id;
    ScoreDatabaseResult result =
        word_parse_signed(id_text, &id)
            ? score_database_get(api->database, id, &(JsonWriter){.output = &body})
            : SCORE_DATABASE_NOT_FOUND;
    HttpResponse response = respond_to_read(request, result, &body);
    sem_post(&api->entry_reads);
    return response;
}

bool score_api_matches_path(const char *path) {
    size_t length = strlen(API_PATH);
    return strncmp(path, API_PATH, length) == 0 && (!path[length] || path[length] == '/');
}

HttpResponse score_api_handle_request(ScoreApi *api, const HttpRequest *request) {
    const char *id = request->path + strlen(API_PATH);
    id += *id == '/';
    bool is_read = http_request_is_read_only(request);
    if (!is_read && (*id || strcmp(request->method, "POST") != 0))
        return http_response_method_not_allowed(*id ? "GET, HEAD" : "GET, HEAD, POST");
    /* Before the rate limit, so that another site cannot use up the player's allowance. */
    if (!is_read && origin_check_is_cross_origin(request))
        return http_response_from_error(MHD_HTTP_FORBIDDEN,
                                        "Only this server's own page may submit");
    /* Counting by size bounds how fast one address can fill the disk. */
    int32_t token_count = 1 + (int32_t)(request->body.length / HTTP_SMALL_BODY_BYTES_MAX);
    int32_t wait_seconds = rate_limiter_acquire(
        is_read ? api->read_limiter : api->submission_limiter, request->client, token_count);
    if (wait_seconds) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%d", wait_seconds);
        HttpResponse response = http_response_from_error(MHD_HTTP_TOO_MANY_REQUESTS,
                                                         "Too many requests; wait %s s", seconds);
        return http_response_add_header(response, "Retry-After", seconds);
    }
    return !is_read ? handle_submission(api, request)
           : *id    ? handle_get(api, request, id)
                    : handle_list(api, request);
}
