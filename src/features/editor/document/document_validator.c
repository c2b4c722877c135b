#include "features/editor/document/document_validator.h"

#include "defense/load/pack_load_job.h"

#include <string.h>

/* The job's input is the text. Its output is an ErrorLocation followed by a pack load result. */
typedef struct {
    FieldPath path;
    int32_t column;
} ErrorLocation;

/* Converts a 1-based column, in characters, of the single line `text` to a byte offset. */
static int32_t get_column_offset(const char *text, int32_t column) {
    int32_t offset = 0;
    while (--column > 0 && text[offset])
        while ((text[++offset] & 0xC0) == 0x80) continue;
    return offset;
}

/* Returns the innermost field under `ref` that starts at or before byte `offset`. */
static FieldRef find_field_at(const FieldRef *ref, int32_t offset) {
    FieldRef nearest = *ref, child;
    for (int32_t step = 0; field_ref_get_child(&child, ref, step); step++)
        if (child.json && child.json->offset <= offset && child.json->offset > nearest.json->offset)
            nearest = child;
    return nearest.json == ref->json ? nearest : find_field_at(&nearest, offset);
}

static ErrorLocation locate_error(const char *text, size_t length, const Error *error) {
    ErrorLocation location = {};
    Arena arena = {};
    FieldRef root = field_ref_get_root(pack_parse_json(text, length, &arena, &(Error){}));
    if (root.json) {
        int32_t offset = get_column_offset(text, error->column);
        FieldRef field = find_field_at(&root, offset);
        /* A row's first cell follows its opening quote. */
        location = (ErrorLocation){field.path, offset - field.json->offset - 1};
    }
    arena_free(&arena);
    return location;
}

static bool validate_text(Job *job) {
    const char *text = buffer_get_string(&job->input);
    Error error = {};
    Pack *pack = pack_load(text, job->input.length, &error);
    ErrorLocation location =
        pack ? (ErrorLocation){} : locate_error(text, job->input.length, &error);
    buffer_append(&job->output, &location, sizeof location);
    pack_write_load_result(pack, &error, &job->output);
    pack_destroy(pack);
    return true;
}

static const JobType VALIDATION_JOB = {.step = validate_text};

static void receive_result(void *context, Buffer *output) {
    DocumentValidator *validator = context;
    ErrorLocation location;
    memcpy(&location, output->data, sizeof location);
    ValidationResult *result = &validator->latest;
    pack_destroy(result->pack);
    *result = (ValidationResult){.error_path = location.path, .error_column = location.column};
    result->pack = pack_read_load_result(output->data + sizeof location,
                                         output->length - sizeof location, &result->error);
    validator->job = JOB_ID_NONE;
    if (validator->on_result) validator->on_result(validator->context);
}

void document_validator_reset(DocumentValidator *validator) {
    job_queue_cancel(validator->jobs, &validator->job);
    pack_destroy(validator->latest.pack);
    validator->latest = (ValidationResult){};
    validator->text_hash = 0;
}

void document_validator_submit(DocumentValidator *validator, const Document *document) {
    if (validator->text_hash == document->text_hash) return;
    const Buffer *text = document_get_text(document);
    job_queue_cancel(validator->jobs, &validator->job);
    validator->text_hash = document->text_hash;
    validator->job = job_queue_submit(validator->jobs, &(JobRequest){.type = &VALIDATION_JOB,
                                                                     .input = text->data,
                                                                     .input_length = text->length,
                                                                     .on_done = receive_result,
                                                                     .context = validator});
}

const ValidationResult *document_validator_get_result(const DocumentValidator *validator) {
    return validator->text_hash && validator->job == JOB_ID_NONE ? &validator->latest : nullptr;
}
