#include "model/baked_clip.h"

#include "art/vector.h"
#include "base/float_math.h"
#include "base/integer_math.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static float get_normalizing_scale(const GltfModel *model) {
    Vec3 size = vec3_sub(model->bounds_max, model->bounds_min);
    return 1 / float_max(size.y, float_max(size.x, size.z));
}

Vec3 baked_clip_get_model_size(const GltfModel *model) {
    return vec3_scale(vec3_sub(model->bounds_max, model->bounds_min), get_normalizing_scale(model));
}

/* Keeps the authored origin if it is well inside the bounds, so that a protruding part, such as a
 * held sword, does not move the body off center. */
static float choose_origin(float minimum, float maximum) {
    float margin = (maximum - minimum) * 0.2f;
    return minimum + margin < 0 && 0 < maximum - margin ? 0 : (minimum + maximum) / 2;
}

BakedClip baked_clip_create(const GltfModel *model, int32_t clip_index) {
    BakedClip clip = {.clip_index = clip_index,
                      .frame_count = gltf_pose_get_frame_count(model, clip_index)};
    int32_t pose_count = clip.frame_count * model->bone_count;
    clip.poses = NEW(BonePose, pose_count);
    gltf_pose_sample_clip(model, clip_index, clip.frame_count, clip.poses);

    float scale = get_normalizing_scale(model);
    float origin[3] = {choose_origin(model->bounds_min.x, model->bounds_max.x), model->bounds_min.y,
                       choose_origin(model->bounds_min.z, model->bounds_max.z)};
    for (int32_t i = 0; i < pose_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float *row = clip.poses[i].rows[axis];
            row[3] -= origin[axis];
            for (int column = 0; column < 4; column++) row[column] *= scale;
        }
    }
    return clip;
}

/* Prefers the shortest name, so "Idle" wins over "Melee_Idle". */
static int32_t find_clip_containing(const GltfModel *model, const char *keyword) {
    int32_t best_index = GLTF_NO_CLIP;
    size_t best_length = SIZE_MAX;
    for (int32_t i = 0; i < model->clip_count; i++) {
        const char *name = gltf_model_get_clip_name(model, i);
        size_t length = strlen(name);
        if (length >= best_length || !text_contains_ignore_case(name, keyword)) continue;
        best_index = i;
        best_length = length;
    }
    return best_index;
}

int32_t baked_clip_find_default(const GltfModel *model, bool is_stationary) {
    static const char *const KEYWORDS[] = {"walk", "run", "fly", "idle"};
    for (int i = is_stationary ? COUNT_OF(KEYWORDS) - 1 : 0; i < COUNT_OF(KEYWORDS); i++) {
        int32_t index = find_clip_containing(model, KEYWORDS[i]);
        if (index != GLTF_NO_CLIP) return index;
    }
    return model->clip_count ? 0 : GLTF_NO_CLIP;
}
