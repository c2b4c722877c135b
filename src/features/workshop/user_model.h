/* A model that the player supplied: its files, its settings, and what is derived from them.
 *
 * Memory model. A UserModel owns all its buffers, and `custom.asset` borrows `file`. It starts with
 * only the stored fields; user_model_import.h fills in the rest. */
#pragma once

#include "model/baked_clip.h"
#include "scene/custom_model.h"
#include "scene/model_pose.h"

/* The values are stored in this order. */
typedef enum : int32_t {
    MODEL_SETTING_SCALE,  /* In percent of the fitted size. */
    MODEL_SETTING_FACING, /* In degrees. */
    MODEL_SETTING_HEIGHT, /* In hundredths of a cell. */
    MODEL_SETTING_CLIP,   /* The clip's index plus 1, or 0 for none. */
    MODEL_SETTING_COUNT
} ModelSetting;

typedef struct {
    int32_t values[MODEL_SETTING_COUNT];
} ModelSettings;

typedef struct {
    int32_t minimum, maximum, step;
} ModelSettingRange;

/* For any model. user_model_get_setting_range() narrows the range of the clip. */
extern const ModelSettingRange MODEL_SETTING_RANGES[MODEL_SETTING_COUNT];

typedef enum : uint8_t {
    TEXTURE_STATE_PENDING, /* It has no image yet, or the image has not been sent for decoding. */
    TEXTURE_STATE_DECODING,
    TEXTURE_STATE_DECODED,
    TEXTURE_STATE_FAILED,
} UserTextureState;

constexpr size_t MODEL_FILE_NAME_SIZE = 128;
constexpr int32_t MODEL_OUTLINE_POINTS_MAX = 1024;

typedef struct {
    CustomModel custom; /* First, so that a pointer to it converts to a pointer to the UserModel. */

    /* The stored fields. */
    char name[MODEL_FILE_NAME_SIZE];
    ModelSettings settings;
    Buffer file;
    Buffer supplied_images[GLTF_TEXTURES_MAX]; /* Empty unless the image was a separate file. */

    UserTextureState texture_states[GLTF_TEXTURES_MAX];
    int32_t baked_clip_index, frame_count; /* What `custom.poses` holds. */
    bool is_ready;                         /* It can be drawn. */
    bool is_draft;                         /* The dialog is editing it. */

    /* Set by user_model_fit(). */
    float scale; /* From the normalized size of a BakedClip to cells. */
    CachedModel cached;
    Vec3 outline[MODEL_OUTLINE_POINTS_MAX];

    HordeBatch horde; /* The members of the scene's horde that use this model. */
} UserModel;

/* Returns a model with default settings and an empty file. `name` is truncated to fit. */
[[nodiscard]] UserModel *user_model_new(const char *name);

/* Accepts nullptr. */
void user_model_free(UserModel *model);

/* Takes ownership of `asset`, which was read from the model's `file`, and of `clip`. The functions
 * below require this to have been called. */
void user_model_set_asset(UserModel *model, const GltfModel *asset, BakedClip clip);

ModelSettingRange user_model_get_setting_range(const UserModel *model, ModelSetting setting);

/* Applies the settings: bakes the clip if that has changed, and sizes the model relative to the
 * built-in model of `appearance`. */
void user_model_fit(UserModel *model, const Appearance *appearance, bool is_tower);

/* Adds an instance to the model's batch for the layer of `pose`. Requires user_model_fit(). */
void user_model_draw(UserModel *model, const ModelPose *pose);

/* Copies `image`, which has a valid header, as the image of texture `texture_index`. */
void user_model_supply_image(UserModel *model, int32_t texture_index, const Buffer *image);

/* Returns the encoded image of a texture and its `*size`, or nullptr if it has none yet. */
const void *user_model_get_image(const UserModel *model, int32_t texture_index, size_t *size);

/* Stores the result of decoding a texture: a square of `custom.texture_size` RGBA pixels. Any other
 * `size` means that decoding failed. */
void user_model_set_pixels(UserModel *model, int32_t texture_index, const void *pixels,
                           size_t size);
