#include "features/workshop/user_model_list.h"

void user_model_list_add(UserModelList *list, UserModel *model) {
    model->custom.id = ++list->last_id;
    model->custom.next = list->first;
    list->first = &model->custom;
}

void user_model_list_remove(UserModelList *list, UserModel *model) {
    if (!model) return;
    CustomModel **link = &list->first;
    while (*link != &model->custom) link = &(*link)->next;
    *link = model->custom.next;
    scene_invalidate_models(list->scene);
    user_model_free(model);
}

void user_model_list_clear(UserModelList *list) {
    while (list->first) user_model_list_remove(list, (UserModel *)list->first);
}

UserModel *user_model_list_find(const UserModelList *list, uint32_t id) {
    FOR_EACH_USER_MODEL(model, list) {
        if (model->custom.id == id) return model;
    }
    return nullptr;
}

/* `tag` holds the model's id and the texture's index. The model may have been removed. */
static void on_texture_decoded(void *context, int32_t tag, const Response *response) {
    UserModelList *list = context;
    UserModel *model = user_model_list_find(list, (uint32_t)(tag / GLTF_TEXTURES_MAX));
    if (!model) return;
    user_model_set_pixels(model, tag % GLTF_TEXTURES_MAX, response->bytes, response->length);
    list->has_changed |= model->is_ready && !model->is_draft;
}

/* Decodes one texture at a time, to bound the browser's memory use. Returns whether one is being
 * decoded. */
static bool decode_next_texture(UserModelList *list, UserModel *model) {
    const GltfModel *asset = &model->custom.asset;
    for (int32_t i = 0; i < asset->texture_count; i++)
        if (model->texture_states[i] == TEXTURE_STATE_DECODING) return true;
    for (int32_t i = 0; i < asset->texture_count; i++) {
        size_t size;
        const void *image = user_model_get_image(model, i, &size);
        if (!image || model->texture_states[i] != TEXTURE_STATE_PENDING) continue;
        model->texture_states[i] = TEXTURE_STATE_DECODING;
        request_send(list->requests,
                     &(Request){.service = SERVICE_DECODE_IMAGE,
                                .text = asset->textures[i].is_pixelated ? "pixelated" : "high",
                                .bytes = image,
                                .length = size,
                                .limit = (size_t)model->custom.texture_size,
                                .on_response = on_texture_decoded,
                                .context = list,
                                .tag = (int32_t)model->custom.id * GLTF_TEXTURES_MAX + i});
        return true;
    }
    return false;
}

void user_model_list_update(UserModelList *list) {
    FOR_EACH_USER_MODEL(model, list) {
        bool is_decoding = decode_next_texture(list, model);
        if (is_decoding || model->is_ready) continue;
        model->is_ready = true;
        list->has_changed |= !model->is_draft;
    }
    if (!list->has_changed) return;
    list->has_changed = false;
    scene_invalidate_models(list->scene);
    request_send(list->requests, &(Request){.service = SERVICE_INVALIDATE_PORTRAITS});
}
