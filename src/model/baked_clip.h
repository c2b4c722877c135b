/* An animation clip sampled for drawing. Its matrices also normalize the model: at rest, the
 * longest side of its bounds is 1 and it stands on the origin. */
#pragma once

#include "model/gltf_pose.h"

typedef struct {
    int32_t clip_index; /* Or GLTF_NO_CLIP. */
    int32_t frame_count;
    BonePose *poses; /* Every bone of each frame in turn. The owner releases it with free(). */
} BakedClip;

/* `clip_index` is a clip of `model`, or GLTF_NO_CLIP for one frame of the rest pose. */
[[nodiscard]] BakedClip baked_clip_create(const GltfModel *model, int32_t clip_index);

/* Returns the size of the normalized bounds of `model`. */
Vec3 baked_clip_get_model_size(const GltfModel *model);

/* Chooses a clip by name: one that contains "idle" if `is_stationary`, and otherwise the first
 * match of "walk", "run", "fly" and "idle". Falls back to clip 0, or to GLTF_NO_CLIP if there is
 * none. */
int32_t baked_clip_find_default(const GltfModel *model, bool is_stationary);
