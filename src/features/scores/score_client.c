#include "features/scores/score_client.h"

#include "base/text.h"
#include "run/script/script_line.h"

#include <string.h>

constexpr int32_t TABLE_ROW_COUNT_MAX = 100;

void score_client_free(ScoreClient *client) {
    job_queue_cancel(client->jobs, &client->replay_job);
    arena_free(&client->table_arena);
}

static void on_server_detected(void *context, int32_t, const Response *response) {
    ScoreClient *client = context;
    client->has_server = response->status != 0;
}

void score_client_detect_server(ScoreClient *client) {
    request_send(client->requests, &(Request){.service = SERVICE_DETECT_SCORE_SERVER,
                                              .on_response = on_server_detected,
                                              .context = client});
}

bool score_client_ranks_game(const ScoreClient *client, const Game *game) {
    return client->has_server && game->origin != GAME_ORIGIN_CUSTOM;
}

/* ---- Tables ---- */

void score_client_clear_table(ScoreClient *client) {
    arena_free(&client->table_arena);
    client->table_state = SERVER_TABLE_NONE;
    client->table_rows = client->earlier_rules = nullptr;
    client->table_rules = nullptr;
    client->table_error = nullptr;
    client->table_tag++;
}

static void on_table_response(void *context, int32_t tag, const Response *response) {
    ScoreClient *client = context;
    if (tag != client->table_tag) return;
    const Json *body =
        score_protocol_parse(response->bytes, response->length, &client->table_arena);
    const Json *rows = json_get_member(body, "scores");
    if (json_has_type(rows, JSON_ARRAY)) {
        client->table_state = SERVER_TABLE_READY;
        client->table_rows = rows;
        client->table_rules = json_get_member_string(body, "rules");
        client->earlier_rules = json_get_member(body, "earlier");
    } else {
        client->table_state = SERVER_TABLE_FAILED;
        client->table_error = score_protocol_get_error(body);
    }
}

int32_t score_client_get_rules_index(const ScoreClient *client) {
    for (int32_t i = 0; i < json_get_count(client->earlier_rules); i++) {
        const char *hash = json_get_string(json_get_item(client->earlier_rules, i));
        if (hash && strcmp(hash, client->table_rules) == 0) return i + 1;
    }
    return 0;
}

/* Returns the `rules` parameter with its "&", or "". */
static Text format_rules_parameter(const ScoreClient *client, const RunOptions *table,
                                   int32_t rules_index) {
    if (rules_index == 0) return text_from_string("&rules=current");
    uint64_t hash = run_options_get_rules_hash(table);
    const char *earlier =
        rules_index > 0 ? json_get_string(json_get_item(client->earlier_rules, rules_index - 1))
                        : nullptr;
    bool is_known =
        earlier ? word_parse_hash(earlier, &hash) : table->game->origin == GAME_ORIGIN_RETIRED;
    return is_known ? text_format("&rules=%s", word_format_hash(hash).text) : (Text){};
}

void score_client_fetch_table(ScoreClient *client, const ResultTable *table, int32_t rules_index) {
    const RunOptions *options = &table->options;
    Text rules_parameter = format_rules_parameter(client, options, rules_index);
    score_client_clear_table(client);
    client->table_state = SERVER_TABLE_PENDING;
    const char *map_key = game_get_key(options->game, CONTENT_MAP, options->setup.map);
    Buffer query = {};
    buffer_printf(
        &query, "?game=%s&map=%s&difficulty=%s&endless=%d&assisted=%d&best=1&limit=%d&daily=",
        options->game->key, map_key ? map_key : "", DIFFICULTY_KEYS[options->setup.difficulty],
        table->endless, options->assisted, TABLE_ROW_COUNT_MAX);
    if (options->daily) date_format(options->daily, &query);
    buffer_append_string(&query, rules_parameter.text);
    request_send(client->requests, &(Request){.service = SERVICE_FETCH_SCORES,
                                              .text = query.data,
                                              .on_response = on_table_response,
                                              .context = client,
                                              .tag = client->table_tag});
    buffer_free(&query);
}

/* ---- Replays ---- */

static void on_replay_decoded(void *context, Buffer *output) {
    const ScoreClient *client = context;
    ServerReplay replay = score_decode_job_read_output(output);
    client->on_replay(client->context, &replay);
}

static void on_replay_response(void *context, int32_t tag, const Response *response) {
    ScoreClient *client = context;
    if (tag != client->replay_tag) return;
    client->replay_job = job_queue_submit(client->jobs, &(JobRequest){
                                                            .type = &SCORE_DECODE_JOB,
                                                            .input = response->bytes,
                                                            .input_length = response->length,
                                                            .on_done = on_replay_decoded,
                                                            .context = client,
                                                        });
}

void score_client_fetch_replay(ScoreClient *client, int32_t id) {
    job_queue_cancel(client->jobs, &client->replay_job);
    request_send(client->requests, &(Request){.service = SERVICE_FETCH_SCORES,
                                              .text = text_format("/%d", id).text,
                                              .on_response = on_replay_response,
                                              .context = client,
                                              .tag = ++client->replay_tag});
}
