#include "features/workshop/user_model.h"

#include "art/models/builtin_models.h"
#include "base/integer_math.h"
#include "base/text.h"
#include "model/image_header.h"

#include <string.h>

/* A model with more textures than this gets the smaller size, in pixels a side. */
constexpr int32_t LARGE_TEXTURES_MAX = 8;
constexpr int32_t LARGE_TEXTURE_SIZE = 512;
constexpr int32_t SMALL_TEXTURE_SIZE = 256;

/* An enemy's clip advances with the distance walked, so it slows and stops with the enemy. */
constexpr float CLIP_SECONDS_PER_CELL = 0.6f;

const ModelSettingRange MODEL_SETTING_RANGES[MODEL_SETTING_COUNT] = {
    [MODEL_SETTING_SCALE] = {25, 300, 5},
    [MODEL_SETTING_FACING] = {-180, 180, 15},
    [MODEL_SETTING_HEIGHT] = {-100, 150, 5},
    [MODEL_SETTING_CLIP] = {0, INT16_MAX, 1},
};

static void draw_cached_model(const CachedModel *cached, const ModelPose *pose) {
    user_model_draw((UserModel *)((const char *)cached - offsetof(UserModel, cached)), pose);
}

UserModel *user_model_new(const char *name) {
    UserModel *model = NEW(UserModel, 1);
    text_copy(model->name, sizeof model->name, name);
    model->settings.values[MODEL_SETTING_SCALE] = 100;
    model->cached.draw = draw_cached_model;
    return model;
}

void user_model_free(UserModel *model) {
    if (!model) return;
    gltf_model_free(&model->custom.asset);
    free(model->custom.poses);
    free(model->custom.pixels);
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++) free(model->custom.batches[layer].items);
    buffer_free(&model->file);
    for (int i = 0; i < GLTF_TEXTURES_MAX; i++) buffer_free(&model->supplied_images[i]);
    free(model->horde.items);
    free(model);
}

/* Until its texture is decoded, a material shows its base color and has no emission. */
static void write_materials(UserModel *model) {
    CustomModel *custom = &model->custom;
    for (int32_t i = 0; i < custom->asset.material_count; i++) {
        GltfMaterial material = custom->asset.materials[i];
        for (int map = 0; map < TEXTURE_MAP_COUNT; map++) {
            int32_t texture = (int32_t)material.textures[map];
            if (texture < 0 || model->texture_states[texture] == TEXTURE_STATE_DECODED) continue;
            material.textures[map] = -1;
            if (map == TEXTURE_MAP_EMISSION) memset(material.emission, 0, sizeof material.emission);
        }
        memcpy(&custom->poses[i], &material, sizeof material);
    }
    custom->pose_version++;
}

/* Copies `clip` into the layout of the pose texture, and frees it. */
static void install_clip(UserModel *model, BakedClip clip) {
    CustomModel *custom = &model->custom;
    int32_t pose_count = clip.frame_count * custom->asset.bone_count;
    model->baked_clip_index = clip.clip_index;
    model->frame_count = clip.frame_count;
    custom->pose_row_count = (custom->asset.material_count + pose_count) / BONE_POSES_PER_ROW + 1;
    free(custom->poses);
    custom->poses = NEW(BonePose, custom->pose_row_count * BONE_POSES_PER_ROW);
    memcpy(custom->poses + custom->asset.material_count, clip.poses,
           (size_t)pose_count * sizeof *clip.poses);
    free(clip.poses);
    write_materials(model);
}

void user_model_set_asset(UserModel *model, const GltfModel *asset, BakedClip clip) {
    CustomModel *custom = &model->custom;
    custom->asset = *asset;
    custom->texture_size =
        asset->texture_count <= LARGE_TEXTURES_MAX ? LARGE_TEXTURE_SIZE : SMALL_TEXTURE_SIZE;
    custom->pixels = NEW(Rgba, asset->texture_count * custom->texture_size * custom->texture_size);
    /* Images from storage are validated again, and an invalid one is ignored. */
    for (int32_t i = 0; i < asset->texture_count; i++) {
        const Buffer *image = &model->supplied_images[i];
        custom->asset.textures[i].has_supplied_image =
            image_header_count_pixels((const uint8_t *)image->data, image->length, &(Error){}) > 0;
    }
    model->settings.values[MODEL_SETTING_CLIP] = clip.clip_index + 1;
    install_clip(model, clip);
}

ModelSettingRange user_model_get_setting_range(const UserModel *model, ModelSetting setting) {
    ModelSettingRange range = MODEL_SETTING_RANGES[setting];
    if (setting == MODEL_SETTING_CLIP) range.maximum = model->custom.asset.clip_count;
    return range;
}

static float get_facing_radians(const UserModel *model) {
    return (float)model->settings.values[MODEL_SETTING_FACING] * TAU / 360;
}

static float get_height_offset(const UserModel *model) {
    return (float)model->settings.values[MODEL_SETTING_HEIGHT] / 100;
}

/* Samples vertices of the first frame, by which a portrait frames the model. */
static void sample_outline(UserModel *model, float normalized_height) {
    const GltfModel *asset = &model->custom.asset;
    const BonePose *first_frame = model->custom.poses + asset->material_count;
    Quat rotation = quat_from_yaw(get_facing_radians(model));
    int32_t index_count = asset->lods[0].count;
    int32_t point_count = min32(index_count, MODEL_OUTLINE_POINTS_MAX);
    for (int32_t i = 0; i < point_count; i++) {
        uint32_t vertex = asset->indices[i * index_count / point_count];
        Vec3 point = gltf_pose_skin_vertex(&asset->vertices[vertex], first_frame);
        /* A clip may start with the model far away or scaled to zero, so outliers and the first two
         * points are replaced by its base and its top at rest. */
        if (!(vec3_length(point) < 3) || i < 2)
            point = (Vec3){0, (float)(i % 2) * normalized_height, 0};
        model->outline[i] =
            vec3_add_y(vec3_scale(quat_rotate_vector(rotation, point), model->scale),
                       get_height_offset(model));
    }
    model->cached.outline = model->outline;
    /* The negated id marks this model's instances in the scene's horde. */
    model->cached.whole = (MeshRange){-(int32_t)model->custom.id, point_count};
}

/* Scales `model` to fit a box that is derived from `builtin`. */
static void fit_to_builtin(UserModel *model, const RigidModel *builtin, bool is_tower) {
    Vec3 size = baked_clip_get_model_size(&model->custom.asset);
    float max_height =
        is_tower ? float_clamp(builtin->height * 1.2f, 0.9f, 1.6f) : builtin->height * 1.25f;
    float max_width = is_tower ? 1.15f : float_max(builtin->radius * 2.4f, max_height * 1.2f);
    /* A character's rest pose has its arms spread, and its clips lower them. */
    float arm_span_factor = model->custom.asset.clip_count ? 0.7f : 1;
    float width = float_max(size.x * arm_span_factor, size.z);
    model->scale = (float)model->settings.values[MODEL_SETTING_SCALE] / 100 /
                   float_max(size.y / max_height, width / max_width);

    RigidModel *source = &model->cached.source;
    source->height = float_max(size.y * model->scale + get_height_offset(model), 0.1f);
    source->radius = width * model->scale * 0.4f;
    source->muzzle = (Vec3){0, source->height * 0.7f, source->radius};
    source->color = builtin->color;
    model->cached.can_aim = false;
    for (int32_t i = 0; i < builtin->part_count; i++)
        model->cached.can_aim |= builtin->parts[i].motion == MOTION_AIM;
    sample_outline(model, size.y);
}

void user_model_fit(UserModel *model, const Appearance *appearance, bool is_tower) {
    int32_t clip_index = model->settings.values[MODEL_SETTING_CLIP] - 1;
    if (clip_index != model->baked_clip_index)
        install_clip(model, baked_clip_create(&model->custom.asset, clip_index));
    RigidModel builtin;
    if (is_tower)
        builtin_models_build_tower(&builtin, appearance->model, 0, 0, appearance->color);
    else
        builtin_models_build_enemy(&builtin, appearance->model, MODEL_DETAIL_FULL,
                                   appearance->color);
    fit_to_builtin(model, &builtin, is_tower);
    rigid_model_free(&builtin);
}

static int32_t select_frame(const UserModel *model, const ModelPose *pose) {
    if (model->frame_count <= 1) return 0;
    float seconds =
        pose->distance_walked != 0 ? pose->distance_walked * CLIP_SECONDS_PER_CELL : pose->seconds;
    float duration = model->custom.asset.clips[model->baked_clip_index].duration_seconds;
    return (int32_t)(float_fract(seconds / duration) * (float)model->frame_count) %
           model->frame_count;
}

void user_model_draw(UserModel *model, const ModelPose *pose) {
    const GltfModel *asset = &model->custom.asset;
    InstanceBatch *batch = &model->custom.batches[pose->layer];
    RESERVE(batch->items, batch->capacity, batch->count + 1);
    MeshInstance *instance = &batch->items[batch->count++];
    *instance = pose->body;
    float yaw = get_facing_radians(model) + (model->cached.can_aim ? pose->aim_yaw : 0);
    float recoil = fade_out(pose->since_shot, 0.28f);
    if (yaw != 0) instance->rotation = quat_multiply(instance->rotation, quat_from_yaw(yaw));
    instance->position.y += get_height_offset(model) * instance->vertical_scale;
    instance->horizontal_scale *= model->scale * (1 + recoil * 0.04f);
    instance->vertical_scale *= model->scale * (1 - recoil * 0.04f);
    instance->first_vertex = asset->material_count + select_frame(model, pose) * asset->bone_count;
}

void user_model_supply_image(UserModel *model, int32_t texture_index, const Buffer *image) {
    buffer_truncate(&model->supplied_images[texture_index], 0);
    buffer_append(&model->supplied_images[texture_index], image->data, image->length);
    model->custom.asset.textures[texture_index].has_supplied_image = true;
    model->texture_states[texture_index] = TEXTURE_STATE_PENDING;
}

const void *user_model_get_image(const UserModel *model, int32_t texture_index, size_t *size) {
    const GltfTexture *texture = &model->custom.asset.textures[texture_index];
    if (texture->has_supplied_image) {
        *size = model->supplied_images[texture_index].length;
        return model->supplied_images[texture_index].data;
    }
    *size = (size_t)texture->data_size;
    return gltf_model_get_data(&model->custom.asset, texture->data_offset);
}

void user_model_set_pixels(UserModel *model, int32_t texture_index, const void *pixels,
                           size_t size) {
    CustomModel *custom = &model->custom;
    size_t pixel_count = (size_t)custom->texture_size * (size_t)custom->texture_size;
    bool is_decoded = size == pixel_count * sizeof(Rgba);
    if (is_decoded) memcpy(custom->pixels + (size_t)texture_index * pixel_count, pixels, size);
    /* If another image was supplied meanwhile, the texture stays pending. */
    if (model->texture_states[texture_index] == TEXTURE_STATE_DECODING)
        model->texture_states[texture_index] =
            is_decoded ? TEXTURE_STATE_DECODED : TEXTURE_STATE_FAILED;
    custom->asset.has_invalid_texture |= !is_decoded;
    custom->pixel_version++;
    write_materials(model);
}
