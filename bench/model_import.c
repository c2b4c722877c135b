/* What bench/model_import.mjs times: all the work of the import job, without the transfer to a
 * Worker. */
#include "bench_exports.h"

#include "model/glb_reader.h"
#include "model/gltf_lod.h"
#include "model/model_import_job.h"

static Buffer current_file;
static ModelImportResult result;

const char *bench_import_model(void *file, size_t length) {
    model_import_result_free(&result);
    buffer_free(&current_file);
    current_file = buffer_adopt(file, length);
    result.error = (Error){};
    if (!glb_read_model(&result.model, file, length, &result.error)) return result.error.message;
    result.clip = baked_clip_create(&result.model, baked_clip_find_default(&result.model, false));
    while (gltf_lod_add_level(&result.model)) continue;
    return "";
}

int32_t bench_count_triangles(void) {
    return result.model.triangle_count;
}
