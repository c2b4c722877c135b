#include "features/editor/document/document_import_job.h"

#include "base/json_write.h"
#include "base/text.h"

/* The output is this header followed by the text. */
typedef struct {
    Error error;
    char base_key[PACK_KEY_LENGTH_MAX + 1];
} ImportHeader;

static bool import_pack(Job *job) {
    const char *text = buffer_get_string(&job->input);
    ImportHeader header = {};
    Pack *pack = pack_load(text, job->input.length, &header.error);
    if (!pack) {
        buffer_append(&job->output, &header, sizeof header);
        return true;
    }
    Arena arena = {};
    const Json *original = pack_parse_json(text, job->input.length, &arena, &header.error);
    const Json *merged = pack_parse_json(pack->source, pack->source_length, &arena, &header.error);
    text_copy(header.base_key, sizeof header.base_key, json_get_member_string(original, "extends"));
    buffer_append(&job->output, &header, sizeof header);
    json_write_tree(&(JsonWriter){.output = &job->output}, nullptr, merged);
    arena_free(&arena);
    pack_destroy(pack);
    return true;
}

const JobType DOCUMENT_IMPORT_JOB = {.step = import_pack};

bool document_open_imported(Document *document, const Buffer *output, Error *error) {
    const ImportHeader *header = (const void *)output->data;
    *error = header->error;
    if (error_is_set(error)) return false;
    /* Normalizing the numbers and escapes of a valid pack can take it past the size limit. */
    return document_open(document, header->base_key, output->data + sizeof *header,
                         output->length - sizeof *header) ||
           error_set(error, EDITOR_ERROR_TOO_LARGE,
                     MSG("That would take the pack past its limit of 2 MB."));
}
