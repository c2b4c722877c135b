/* Any input is either rejected with an error, or gives a model that is safe to draw. Input without
 * the .glb magic is wrapped as the JSON chunk of one, so mutations need not keep the sizes valid.
 */
#include "base/memory.h"
#include "model/baked_clip.h"
#include "model/glb_reader.h"
#include "model/gltf_lod.h"
#include "support/glb.h"

#include <string.h>

static void check_indices(const GltfModel *model) {
    for (int32_t i = 0; i < model->index_count; i++)
        if (model->indices[i] >= (uint32_t)model->vertex_count) abort();
    for (int32_t i = 0; i < model->vertex_count; i++) {
        if (model->vertices[i].material >= (float)model->material_count) abort();
        for (int joint = 0; joint < 4; joint++)
            if (model->vertices[i].bones[joint] >= (float)model->bone_count) abort();
    }
}

static void exercise_model(GltfModel *model) {
    free(baked_clip_create(model, baked_clip_find_default(model, false)).poses);
    while (gltf_lod_add_level(model)) continue;
    check_indices(model);
    Buffer warnings = {};
    gltf_model_append_warnings(model, &warnings);
    buffer_free(&warnings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = {};
    if (size >= 4 && memcmp(data, GLB_MAGIC, 4) == 0)
        buffer_append(&file, data, size);
    else
        glb_write_json(&file, (const char *)data, size);
    /* Without spare capacity, the sanitizer catches a read past the end. */
    file.data = memory_resize(file.data, file.length, 1);
    GltfModel model;
    Error error = {};
    bool is_read = glb_read_model(&model, file.data, file.length, &error);
    if (is_read == error_is_set(&error)) abort();
    if (is_read) exercise_model(&model);
    gltf_model_free(&model);
    buffer_free(&file);
    return 0;
}
