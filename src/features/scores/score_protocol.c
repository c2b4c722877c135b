#include "features/scores/score_protocol.h"

#include "base/i18n.h"
#include "base/json_parse.h"
#include "features/common/script_export_job.h"
#include "run/script/script_player.h"

#include <string.h>

/* An entry holds a script, in which each newline is escaped as two bytes. */
constexpr JsonLimits RESPONSE_LIMITS = {.max_bytes = 2 * SCRIPT_BYTES_MAX, .max_depth = 4};

const Json *score_protocol_parse(const char *body, size_t length, Arena *arena) {
    return json_parse(body, length, RESPONSE_LIMITS, arena, &(Error){});
}

int64_t score_protocol_get_integer(const Json *object, const char *key) {
    return json_get_integer(json_get_member(object, key));
}

const char *score_protocol_get_error(const Json *body) {
    const char *error = json_get_string(json_get_member(body, "error"));
    return error ? error : _("The score server could not be reached");
}

Text score_protocol_format_error(const char *error) {
    /* TRANSLATORS: {reason} is a sentence without its final period. */
    return TR("{reason}.", ARG_TEXT("reason", error));
}

static void append_terminated_string(Buffer *output, const char *string) {
    buffer_append(output, string, strlen(string) + 1);
}

/* ---- Submitting a run. The input is the NUL-terminated name, then the record. ---- */

void score_encode_job_write_input(Buffer *input, const char *player_name, const Record *record) {
    append_terminated_string(input, player_name);
    script_export_job_write_input(input, record);
}

static bool encode_submission(Job *job) {
    const char *player_name = job->input.data;
    size_t name_size = strlen(player_name) + 1;
    Codec reader = codec_make_reader(job->input.data + name_size, job->input.length - name_size);
    Buffer script = {};
    script_export_write_script(&reader, &script);

    JsonWriter json = {.output = &job->output};
    json_begin_object(&json, nullptr);
    json_write_string(&json, "name", player_name);
    json_write_string(&json, "script", script.data);
    json_end_object(&json);
    buffer_free(&script);
    return true;
}

const JobType SCORE_ENCODE_JOB = {.step = encode_submission};

/* ---- Fetching a run. The output is the error alone, or the name and then the script, each
 * NUL-terminated. ---- */

static bool decode_replay(Job *job) {
    Arena arena = {};
    const Json *entry =
        score_protocol_parse(buffer_get_string(&job->input), job->input.length, &arena);
    const char *script = json_get_string(json_get_member(entry, "script"));
    if (script) {
        append_terminated_string(&job->output, json_get_member_string(entry, "name"));
        append_terminated_string(&job->output, script);
    } else {
        append_terminated_string(&job->output, score_protocol_get_error(entry));
    }
    arena_free(&arena);
    return true;
}

const JobType SCORE_DECODE_JOB = {.step = decode_replay};

ServerReplay score_decode_job_read_output(const Buffer *output) {
    size_t first_size = strlen(output->data) + 1;
    if (first_size == output->length) return (ServerReplay){.error = output->data};
    return (ServerReplay){.player_name = output->data,
                          .script = output->data + first_size,
                          .script_length = output->length - first_size - 1};
}
