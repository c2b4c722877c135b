/* A model that the player imported, as the renderer reads it. All its instances in one layer are
 * one draw call.
 *
 * Memory: src/features/workshop creates and owns these, and links them into DrawList.custom_models.
 * The renderer uploads a model when it first draws it, and releases it once a frame lacks it. */
#pragma once

#include "model/gltf_pose.h"
#include "scene/draw_list.h"

constexpr int32_t BONE_POSES_PER_ROW = 512;

typedef struct CustomModel {
    struct CustomModel *next;
    uint32_t id; /* Not 0, and never reused: it identifies the uploaded mesh. */
    GltfModel asset;

    /* The materials, then the bones of each animation frame, padded to whole rows. An instance's
     * `first_vertex` holds the index of its frame's first bone. */
    BonePose *poses;
    int32_t pose_row_count;
    uint32_t pose_version; /* Not 0. Change it whenever `poses` changes. */

    Rgba *pixels; /* A square of `texture_size` for each texture of `asset`. */
    int32_t texture_size;
    uint32_t pixel_version; /* Change it whenever `pixels` changes. */

    InstanceBatch batches[MESH_LAYER_COUNT];
} CustomModel;

static_assert(sizeof(BonePose) == sizeof(GltfMaterial), "Both are entries of CustomModel.poses");

/* Returns the index of the finest level of detail at which the instances of `model` stay within
 * their part of the triangle budget of `list`, or else of the coarsest level. */
int32_t custom_model_select_lod(const CustomModel *model, const DrawList *list);
