/* A load result is an Error, followed by a pack image if the Error is not set. */
#include "defense/load/pack_load_job.h"

#include "defense/load/pack_image.h"
#include "defense/load/pack_loader.h"

#include <string.h>

void pack_write_load_result(const Pack *pack, const Error *error, Buffer *output) {
    buffer_append(output, pack ? &(Error){} : error, sizeof(Error));
    if (pack) pack_write_image(pack, output);
}

Pack *pack_read_load_result(const void *bytes, size_t length, Error *error) {
    Error load_error = {};
    Pack *pack = nullptr;
    if (length >= sizeof load_error) {
        memcpy(&load_error, bytes, sizeof load_error);
        pack = pack_read_image((const char *)bytes + sizeof load_error, length - sizeof load_error);
    }
    if (pack) return pack;
    error_set(&load_error, PACK_ERROR_TRUNCATED_RESULT, MSG("the pack did not finish loading"));
    if (!error_is_set(error)) *error = load_error;
    return nullptr;
}

static bool load_pack(Job *job) {
    Error error = {};
    Pack *pack = pack_load(buffer_get_string(&job->input), job->input.length, &error);
    pack_write_load_result(pack, &error, &job->output);
    pack_destroy(pack);
    return true;
}

const JobType PACK_LOAD_JOB = {.step = load_pack};
