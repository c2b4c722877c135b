#include "model/gltf_pose.h"

#include "base/integer_math.h"
#include "model/gltf_accessors.h"

#include <cglm/quat.h>
#include <string.h>

constexpr int32_t FRAMES_PER_SECOND = 60;
/* A clip's frames times its nodes and bones stays within this, down to FRAME_LIMIT_MIN frames. */
constexpr int32_t MATRIX_BUDGET = 100'000;
constexpr int32_t FRAME_LIMIT_MIN = 8;

/* A decoded channel. Frames are sampled in order, so `key_index` only increases. */
typedef struct {
    const GltfChannel *channel; /* nullptr if the property is not animated. */
    float *times;
    vec4 *values;
    int32_t key_count, key_index;
} GltfTrack;

int32_t gltf_pose_get_frame_count(const GltfModel *model, int32_t clip_index) {
    if (clip_index == GLTF_NO_CLIP) return 1;
    int32_t limit = max32(MATRIX_BUDGET / (model->node_count + model->bone_count), FRAME_LIMIT_MIN);
    float ideal = model->clips[clip_index].duration_seconds * FRAMES_PER_SECOND;
    return ideal < (float)limit ? max32((int32_t)(ideal + 0.5f), 1) : limit;
}

static void sample_track(GltfTrack *track, float seconds, vec4 value) {
    const GltfChannel *channel = track->channel;
    bool is_cubic = channel->interpolation == GLTF_INTERPOLATION_CUBIC;
    int32_t last = track->key_count - 1;
    while (track->key_index < last && track->times[track->key_index + 1] <= seconds)
        track->key_index++;
    int32_t key = track->key_index;
    /* A cubic keyframe has three elements: the in-tangent, the value and the out-tangent. */
    vec4 *controls = &track->values[is_cubic ? 3 * key + 1 : key];
    glm_vec4_copy(*controls, value);
    if (key == last || channel->interpolation == GLTF_INTERPOLATION_STEP ||
        seconds <= track->times[key])
        return;
    float interval = track->times[key + 1] - track->times[key];
    float t = (seconds - track->times[key]) / interval, s = 1 - t;
    float weights[4] = {s, t, 0, 0};
    if (is_cubic) {
        weights[0] = s * s * (1 + 2 * t);
        weights[1] = interval * t * s * s;
        weights[2] = -interval * t * t * s;
        weights[3] = 1 - weights[0];
    } else if (channel->path == GLTF_PATH_ROTATION) {
        /* Spherical interpolation along the shorter arc. The caller normalizes the result. */
        float cosine = glm_vec4_dot(controls[0], controls[1]);
        if (fabsf(cosine) < 0.99f) {
            float angle = acosf(fabsf(cosine));
            weights[0] = sinf(s * angle);
            weights[1] = sinf(t * angle);
        }
        weights[1] = copysignf(weights[1], cosine);
    }
    glm_vec4_zero(value);
    for (int i = 0; i < (is_cubic ? 4 : 2); i++) glm_vec4_muladds(controls[i], weights[i], value);
}

static void compute_local_matrix(GltfNode *node, GltfTrack tracks[GLTF_PATH_COUNT], float seconds,
                                 mat4 local) {
    vec4 trs[GLTF_PATH_COUNT];
    memcpy(trs, node->trs, sizeof trs);
    bool is_animated = false;
    for (GltfTrsPath path = 0; path < GLTF_PATH_COUNT; path++) {
        if (!tracks[path].channel) continue;
        sample_track(&tracks[path], seconds, trs[path]);
        is_animated = true;
    }
    if (node->has_matrix && !is_animated) {
        glm_mat4_copy(node->matrix, local);
        return;
    }
    glm_quat_normalize(trs[GLTF_PATH_ROTATION]);
    glm_quat_mat4(trs[GLTF_PATH_ROTATION], local);
    for (int axis = 0; axis < 3; axis++) {
        glm_vec3_scale(local[axis], trs[GLTF_PATH_SCALE][axis], local[axis]);
        local[3][axis] = trs[GLTF_PATH_TRANSLATION][axis];
    }
}

/* Returns GLTF_PATH_COUNT tracks for each node, allocated from `arena`. */
static GltfTrack *decode_tracks(const GltfModel *model, IndexRange channels, Arena *arena) {
    GltfTrack *tracks = ARENA_NEW(arena, GltfTrack, model->node_count * GLTF_PATH_COUNT);
    for (int32_t i = 0; i < channels.count; i++) {
        const GltfChannel *channel = &model->channels[channels.first + i];
        const GltfAccessor *times = &model->accessors[channel->time_accessor];
        const GltfAccessor *values = &model->accessors[channel->value_accessor];
        GltfTrack *track = &tracks[channel->node * GLTF_PATH_COUNT + channel->path];
        *track = (GltfTrack){.channel = channel, .key_count = times->element_count};
        track->times = ARENA_NEW(arena, float, times->element_count);
        track->values = ARENA_NEW(arena, vec4, values->element_count);
        gltf_accessors_decode(model, times, track->times, 1, 1);
        gltf_accessors_decode(model, values, (float *)track->values, 4, 4);
    }
    return tracks;
}

void gltf_pose_sample_clip(const GltfModel *model, int32_t clip_index, int32_t frame_count,
                           BonePose *poses) {
    GltfClip clip = clip_index == GLTF_NO_CLIP ? (GltfClip){} : model->clips[clip_index];
    Arena arena = {};
    GltfTrack *tracks = decode_tracks(model, clip.channels, &arena);
    mat4 *world_matrices = ARENA_NEW(&arena, mat4, model->node_count);
    for (int32_t frame = 0; frame < frame_count; frame++) {
        float seconds = clip.duration_seconds * (float)frame / (float)frame_count;
        for (int32_t i = 0; i < model->node_count; i++) {
            int32_t index = model->node_order[i], parent = model->nodes[index].parent;
            vec4 *world = world_matrices[index];
            compute_local_matrix(&model->nodes[index], &tracks[index * GLTF_PATH_COUNT], seconds,
                                 world);
            if (parent >= 0) glm_mat4_mul(world_matrices[parent], world, world);
        }
        for (GltfBone *bone = model->bones; bone < model->bones + model->bone_count; bone++) {
            mat4 matrix;
            glm_mat4_mul(world_matrices[bone->node], bone->inverse_bind, matrix);
            glm_mat4_transpose(matrix);
            memcpy(poses++, matrix, sizeof *poses);
        }
    }
    arena_free(&arena);
}

Vec3 gltf_pose_skin_vertex(const GltfVertex *vertex, const BonePose *frame) {
    float skinned[3] = {};
    const float *position = vertex->position;
    for (int i = 0; i < 4; i++) {
        for (int axis = 0; vertex->weights[i] > 0 && axis < 3; axis++) {
            const float *row = frame[(int32_t)vertex->bones[i]].rows[axis];
            skinned[axis] += vertex->weights[i] * (row[0] * position[0] + row[1] * position[1] +
                                                   row[2] * position[2] + row[3]);
        }
    }
    return (Vec3){skinned[0], skinned[1], skinned[2]};
}
