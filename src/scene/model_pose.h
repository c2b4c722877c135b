/* Adds a model to a draw list, with each part animated as its PartMotion specifies. */
#pragma once

#include "scene/animation_math.h"
#include "scene/model_cache.h"

typedef struct ModelPose {
    MeshInstance body; /* The transform and tints of the whole model. Its mesh range is ignored. */
    MeshLayer layer;
    float seconds;         /* The clock of idle animations. */
    float aim_yaw;         /* Radians about +Y, relative to `body`. */
    float since_shot;      /* Seconds. */
    float firing_seconds;  /* The total time spent firing. */
    float distance_walked; /* Cells. */
} ModelPose;

/* Returns an upright pose at rest that casts a shadow. `yaw` is in radians. */
ModelPose model_pose_make(Vec3 position, float yaw, float scale);

/* Adds an instance for each part, and a glow for each halo if `list` has a sky. */
void model_pose_draw(DrawList *list, const CachedModel *model, const ModelPose *pose);

/* Adds the whole model as one instance, without part animation or halos. */
void model_pose_draw_rigid(DrawList *list, const CachedModel *model, const ModelPose *pose);
