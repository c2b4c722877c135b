#include "features/workshop/user_model_format.h"

#include "base/codec.h"
#include "features/workshop/workshop_error.h"

constexpr int32_t FORMAT_VERSION = 1;

static int32_t visit_version(Codec *codec) {
    int32_t version = FORMAT_VERSION;
    codec_visit_i32(codec, &version, 1, INT32_MAX);
    return version;
}

static void visit_file(Buffer *file, Codec *codec) {
    const void *bytes = buffer_get_string(file);
    size_t length = file->length;
    codec_visit_bytes(codec, &bytes, &length);
    if (codec_is_reading(codec)) buffer_append(file, bytes, length);
}

static void visit_model(UserModel *model, Codec *codec) {
    visit_version(codec);
    codec_visit_string(codec, model->name, sizeof model->name);
    for (int i = 0; i < MODEL_SETTING_COUNT; i++)
        codec_visit_i32(codec, &model->settings.values[i], MODEL_SETTING_RANGES[i].minimum,
                        MODEL_SETTING_RANGES[i].maximum);
    visit_file(&model->file, codec);
    int32_t image_count = model->custom.asset.texture_count;
    codec_visit_count(codec, &image_count, GLTF_TEXTURES_MAX);
    for (int32_t i = 0; i < image_count; i++) visit_file(&model->supplied_images[i], codec);
}

void user_model_format_encode(UserModel *model, Buffer *out) {
    Codec codec = codec_make_writer(out);
    visit_model(model, &codec);
}

bool user_model_format_is_newer(const void *bytes, size_t length) {
    Codec codec = codec_make_reader(bytes, length);
    return visit_version(&codec) > FORMAT_VERSION;
}

UserModel *user_model_format_decode(const void *bytes, size_t length, Error *error) {
    UserModel *model = user_model_new("");
    Codec codec = codec_make_reader(bytes, length);
    visit_model(model, &codec);
    if (!codec.failed) return model;
    user_model_free(model);
    error_set(error, WORKSHOP_ERROR_CORRUPT_MODEL, MSG("It was damaged in storage."));
    return nullptr;
}
