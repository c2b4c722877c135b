#include "scene/model_pose.h"

/* Maps a point of a part to model space: `rotation * (point * scale) + translation`. */
typedef struct {
    Quat rotation;
    Vec3 translation;
    float scale;
} PartTransform;

ModelPose model_pose_make(Vec3 position, float yaw, float scale) {
    return (ModelPose){.body = {.position = position,
                                .rotation = quat_from_yaw(yaw),
                                .horizontal_scale = scale,
                                .vertical_scale = scale},
                       .since_shot = INACTIVE_AGE_SECONDS};
}

static Vec3 part_to_model(const PartTransform *transform, Vec3 point) {
    return vec3_add_scaled(transform->translation, quat_rotate_vector(transform->rotation, point),
                           transform->scale);
}

static Vec3 model_to_world(const MeshInstance *body, Vec3 point) {
    Vec3 scaled = {point.x * body->horizontal_scale, point.y * body->vertical_scale,
                   point.z * body->horizontal_scale};
    return vec3_add(body->position, quat_rotate_vector(body->rotation, scaled));
}

/* Returns the transform of `part` relative to its parent. */
static PartTransform animate_part(const ModelPart *part, const ModelPose *pose) {
    if (part->motion == MOTION_NONE) return (PartTransform){QUAT_IDENTITY, .scale = 1};
    float recoil = fade_out(pose->since_shot, 0.28f);
    float turns = pose->seconds * part->frequency + part->phase;
    float angle = 0, offset = 0, scale = 1;
    Vec3 axis = part->axis;
    switch (part->motion) {
    case MOTION_NONE: break;
    case MOTION_AIM:
        axis = (Vec3){0, 1, 0};
        angle = pose->aim_yaw;
        break;
    case MOTION_RECOIL: offset = -part->amplitude * recoil; break;
    case MOTION_PULSE: scale += part->amplitude * recoil; break;
    case MOTION_RING:
        angle =
            part->amplitude * fade_out(pose->since_shot, 1.1f) * sin_turns(pose->since_shot * 3);
        break;
    case MOTION_SPIN:
        angle = TAU * float_fract(turns + pose->firing_seconds * part->amplitude);
        break;
    case MOTION_SWING: angle = part->amplitude * sin_turns(turns); break;
    case MOTION_BOB: offset = part->amplitude * sin_turns(turns); break;
    case MOTION_STRIDE:
        angle = part->amplitude * sin_turns(pose->distance_walked * part->frequency + part->phase);
        break;
    }
    PartTransform transform = {quat_from_axis_angle(axis, angle),
                               vec3_add_scaled(part->pivot, axis, offset), scale};
    transform.translation = part_to_model(&transform, vec3_scale(part->pivot, -1));
    return transform;
}

static PartTransform compose_transforms(const PartTransform *parent, const PartTransform *child) {
    return (PartTransform){quat_multiply(parent->rotation, child->rotation),
                           part_to_model(parent, child->translation), parent->scale * child->scale};
}

void model_pose_draw_rigid(DrawList *list, const CachedModel *model, const ModelPose *pose) {
    if (model->draw)
        model->draw(model, pose);
    else
        draw_list_add_instance(list, pose->layer, model->whole, &pose->body);
}

static void draw_halos(DrawList *list, const CachedModel *model, const ModelPose *pose,
                       const PartTransform *transforms) {
    for (int32_t i = 0; i < model->halo_count; i++) {
        const ModelHalo *halo = &model->halos[i];
        Vec3 center = part_to_model(&transforms[halo->part], halo->position);
        float radius = (halo->radius * 1.8f + 0.12f) * pose->body.horizontal_scale;
        draw_list_add_glow(list, model_to_world(&pose->body, center), radius, halo->color,
                           list->environment->is_night ? 0.42f : 0.26f);
    }
}

void model_pose_draw(DrawList *list, const CachedModel *model, const ModelPose *pose) {
    if (model->draw) model->draw(model, pose);
    PartTransform transforms[RIGID_MODEL_PARTS_MAX];
    for (int32_t i = 0; i < model->source.part_count; i++) {
        const ModelPart *part = &model->source.parts[i];
        PartTransform *transform = &transforms[i];
        *transform = animate_part(part, pose);
        bool has_parent = part->parent >= 0 && part->parent < i;
        if (has_parent) *transform = compose_transforms(&transforms[part->parent], transform);
        if (!model->parts[i].count) continue;
        MeshInstance *instance =
            draw_list_add_instance(list, pose->layer, model->parts[i], &pose->body);
        if (part->motion == MOTION_NONE && !has_parent) continue;
        instance->position = model_to_world(&pose->body, transform->translation);
        instance->rotation = quat_multiply(pose->body.rotation, transform->rotation);
        instance->horizontal_scale *= transform->scale;
        instance->vertical_scale *= transform->scale;
    }
    /* Over a transparent background, an additive halo would have no alpha. */
    if (list->has_sky) draw_halos(list, model, pose, transforms);
}
