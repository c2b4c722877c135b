/* Samples animation clips into bone matrices, and skins vertices with them. */
#pragma once

#include "model/gltf_model.h"

/* As a clip index, selects the rest pose. */
constexpr int32_t GLTF_NO_CLIP = -1;

/* The rows of an affine matrix. */
typedef struct {
    float rows[3][4];
} BonePose;

/* Returns how many frames to sample clip `clip_index` at: at least 1. Frames are not interpolated
 * when drawn, so it is 60 a second, or fewer for a long clip on a large rig. */
int32_t gltf_pose_get_frame_count(const GltfModel *model, int32_t clip_index);

/* Samples `frame_count` evenly spaced frames of one loop of the clip. `poses` receives the model's
 * `bone_count` matrices for each frame in turn. */
void gltf_pose_sample_clip(const GltfModel *model, int32_t clip_index, int32_t frame_count,
                           BonePose *poses);

/* Returns the position of `vertex`, given the matrix of every bone in one frame. */
Vec3 gltf_pose_skin_vertex(const GltfVertex *vertex, const BonePose *frame);
