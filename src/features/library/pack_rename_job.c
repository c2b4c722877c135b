/* The input is the key, the name or "", and the JSON. The output is the new JSON and its load
 * result. Each part but the last is NUL-terminated. */
#include "features/library/pack_rename_job.h"

#include "base/json_write.h"
#include "defense/load/pack_load_job.h"

#include <string.h>

/* Indenting a longer text could make it exceed PACK_BYTES_MAX. */
constexpr size_t INDENTED_BYTES_MAX = PACK_BYTES_MAX / 8;

void pack_rename_job_write_input(Buffer *input, const Buffer *text, const char *key,
                                 const char *name) {
    buffer_printf(input, "%s%c%s%c", key, '\0', name ? name : "", '\0');
    buffer_append(input, text->data, text->length);
}

static void write_renamed_json(const Buffer *input, Buffer *output) {
    const char *key = input->data;
    const char *name = key + strlen(key) + 1;
    const char *text = name + strlen(name) + 1;
    size_t length = input->length - (size_t)(text - input->data);

    Arena arena = {};
    Json *root = pack_parse_json(text, length, &arena, &(Error){});
    json_get_member(root, "key")->string = key;
    Json *name_member = json_get_member(root, "name");
    if (*name && name_member) name_member->string = name;
    JsonWriter writer = {.output = output, .multiline_depth = length < INDENTED_BYTES_MAX ? 2 : 0};
    json_write_tree(&writer, nullptr, root);
    arena_free(&arena);
}

static bool rename_pack(Job *job) {
    write_renamed_json(&job->input, &job->output);
    Error error = {};
    Pack *pack = pack_load(job->output.data, job->output.length, &error);
    buffer_append(&job->output, "", 1);
    pack_write_load_result(pack, &error, &job->output);
    pack_destroy(pack);
    return true;
}

const JobType PACK_RENAME_JOB = {.step = rename_pack};

Pack *pack_rename_job_read_output(const Buffer *output, Buffer *text, Error *error) {
    size_t length = strlen(output->data);
    buffer_truncate(text, 0);
    buffer_append(text, output->data, length);
    return pack_read_load_result(output->data + length + 1, output->length - length - 1, error);
}
