#include "features/workshop/draft_files.h"

#include "features/common/file_input.h"
#include "features/workshop/workshop_error.h"
#include "model/glb_reader.h"
#include "model/image_header.h"

#include <strings.h>

static void reject_file(DraftFiles *files, const char *name, const Error *error) {
    files->error = *error;
    files->error_file_name = text_from_string(name);
}

[[nodiscard]] static bool check_file_size(DraftFiles *files, const char *name, double size) {
    Error error = {};
    if (glb_check_size(size, &error)) return true;
    reject_file(files, name, &error);
    return false;
}

/* Gives `image` to each texture whose file has its name. Returns whether there was one. */
static bool supply_image_by_name(UserModel *model, const DroppedImage *image) {
    bool is_used = false;
    for (int32_t i = 0; image->bytes.length && i < model->custom.asset.texture_count; i++) {
        const char *file_name = gltf_model_get_texture_file_name(&model->custom.asset, i);
        if (!file_name || strcasecmp(file_name, image->name) != 0) continue;
        user_model_supply_image(model, i, &image->bytes);
        is_used = true;
    }
    return is_used;
}

/* A model with exactly one separate texture accepts an image of any name, because asset kits supply
 * color variants under other names. Returns whether `model` is such a model. */
static bool supply_only_image(UserModel *model, const DroppedImage *image) {
    int32_t separate_count = 0, texture_index = 0;
    for (int32_t i = 0; i < model->custom.asset.texture_count; i++) {
        if (!gltf_model_get_texture_file_name(&model->custom.asset, i)) continue;
        separate_count++;
        texture_index = i;
    }
    if (separate_count == 1) user_model_supply_image(model, texture_index, &image->bytes);
    return separate_count == 1;
}

static void cancel_pending_model(DraftFiles *files) {
    files->read_generation++;
    files->pending_name[0] = '\0';
    user_model_import_cancel(&files->import);
}

static void reject_pending_model(DraftFiles *files, const Error *error) {
    reject_file(files, files->pending_name, error);
    cancel_pending_model(files);
}

static void on_import_done(void *context, Buffer *output) {
    DraftFiles *files = context;
    Error error;
    UserModel *model = user_model_import_finish(&files->import, output, &error);
    if (!model) {
        reject_pending_model(files, &error);
        return;
    }
    files->pending_name[0] = '\0';
    for (int i = 0; i < GLTF_TEXTURES_MAX; i++) supply_image_by_name(model, &files->images[i]);
    model_draft_set_new_model(files->draft, model);
}

static void on_model_read(void *context, int32_t generation, const Response *response) {
    DraftFiles *files = context;
    if (generation != files->read_generation) return;
    if (!response->status) {
        Error error = {};
        error_set(&error, WORKSHOP_ERROR_READ_FAILED, MSG("The browser could not read it."));
        reject_pending_model(files, &error);
        return;
    }
    UserModel *model = user_model_new(files->pending_name);
    buffer_append(&model->file, response->bytes, response->length);
    ModelImportOptions options = {.use_default_clip = true,
                                  .is_stationary = model_draft_get_target(files->draft).is_tower};
    user_model_import_start(&files->import, model, options, on_import_done, files);
}

void draft_files_open_model(DraftFiles *files, const char *name, double size) {
    files->error = (Error){};
    if (!check_file_size(files, name, size)) return;
    cancel_pending_model(files);
    text_copy(files->pending_name, sizeof files->pending_name, name);
    file_request_read(files->requests, name, on_model_read, files, files->read_generation);
}

/* An image for a model that is in use is stored at once. */
[[nodiscard]] static bool supply_image_to_visible_model(DraftFiles *files,
                                                        const DroppedImage *image, Error *error) {
    UserModel *model = model_draft_get_visible_model(files->draft);
    if (!model || !(supply_image_by_name(model, image) || supply_only_image(model, image)))
        return error_set(
            error, WORKSHOP_ERROR_IMAGE_NOT_USED,
            MSG("The model shown has no use for this image. Add the .glb that names it."));
    if (!files->draft->is_new) model_draft_store_visible_model(files->draft);
    return true;
}

static void on_image_read(void *context, int32_t index, const Response *response) {
    DraftFiles *files = context;
    DroppedImage *image = &files->images[index];
    Error error = {};
    if (!image_header_count_pixels((const uint8_t *)response->bytes, response->length, &error)) {
        error_set(&error, WORKSHOP_ERROR_NOT_AN_IMAGE,
                  MSG("This is not a PNG, JPEG or WebP image."));
        reject_file(files, image->name, &error);
        return;
    }
    buffer_truncate(&image->bytes, 0);
    buffer_append(&image->bytes, response->bytes, response->length);
    /* A pending model takes its images when its import is done. */
    if (!files->pending_name[0] && !supply_image_to_visible_model(files, image, &error))
        reject_file(files, image->name, &error);
}

void draft_files_open_image(DraftFiles *files, const char *name, double size) {
    int32_t index = files->next_image_index;
    files->next_image_index = (index + 1) % GLTF_TEXTURES_MAX;
    DroppedImage *image = &files->images[index];
    text_copy(image->name, sizeof image->name, name);
    buffer_free(&image->bytes);
    if (check_file_size(files, name, size))
        file_request_read(files->requests, name, on_image_read, files, index);
}

void draft_files_reset(DraftFiles *files) {
    cancel_pending_model(files);
    files->error = (Error){};
    for (int i = 0; i < GLTF_TEXTURES_MAX; i++) buffer_free(&files->images[i].bytes);
}
