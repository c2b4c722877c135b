#include "model/gltf_model.h"

#include "base/i18n.h"
#include "base/memory.h"

#include <string.h>

void gltf_model_free(GltfModel *model) {
    free(model->vertices);
    free(model->rest_positions);
    free(model->indices);
    free(model->materials);
    free(model->nodes);
    free(model->node_order);
    free(model->bones);
    free(model->clips);
    free(model->channels);
    free(model->accessors);
    free(model->embedded_data);
    *model = (GltfModel){};
}

const uint8_t *gltf_model_get_data(const GltfModel *model, int32_t offset) {
    if (offset == GLTF_NO_DATA) return nullptr;
    /* An empty range may start at the end of the file. */
    bool is_embedded = model->embedded_data && offset >= model->file_size;
    return is_embedded ? model->embedded_data + (offset - model->file_size) : model->file + offset;
}

int32_t gltf_model_add_data(GltfModel *model, const void *bytes, size_t size) {
    int32_t start = model->embedded_size;
    model->embedded_size += (int32_t)size;
    RESERVE(model->embedded_data, model->embedded_capacity, model->embedded_size);
    memcpy(model->embedded_data + start, bytes, size);
    return model->file_size + start;
}

const char *gltf_model_get_clip_name(const GltfModel *model, int32_t clip_index) {
    return (const char *)gltf_model_get_data(model, model->clips[clip_index].name_offset);
}

const char *gltf_model_get_texture_file_name(const GltfModel *model, int32_t texture_index) {
    return (const char *)gltf_model_get_data(model,
                                             model->textures[texture_index].file_name_offset);
}

static void append_line(Buffer *lines, Message message) {
    i18n_append_message(lines, message);
    buffer_append_string(lines, "\n");
}

void gltf_model_append_warnings(const GltfModel *model, Buffer *lines) {
    for (int32_t i = 0; i < model->texture_count; i++) {
        const char *file_name = gltf_model_get_texture_file_name(model, i);
        if (file_name && !model->textures[i].has_supplied_image)
            append_line(lines, MSG("The texture {file} is a separate file. Add it in the workshop "
                                   "too; until then the model is shown without it.",
                                   ARG_TEXT("file", file_name)));
    }
    if (model->has_invalid_texture)
        append_line(lines, MSG("A texture is left out: it is not a sound PNG, JPEG or WebP."));
    if (model->has_ignored_lines) append_line(lines, MSG("Loose points and lines are left out."));
    if (model->has_ignored_morph_animation)
        append_line(lines, MSG("Shape keys keep their default values: they are not animated."));
}
