/* An enemy as it has been drawn in this frame, for whatever is drawn on it or around it. */
#pragma once

#include "scene/enemy_appearance.h"

/* Lengths are in cells. */
typedef struct {
    const EnemySnapshot *enemy;
    const EnemyKind *kind;
    Vec3 ground_position; /* Where the simulation has it. */
    Vec3 base;            /* On the ground under the model. */
    Vec3 center, facing;
    float radius, height;
    float flight;          /* 0 on the ground and 1 in the air. */
    float shield_fraction; /* How much of its shield is left, from 0 to 1. */
} EnemyBody;

static inline Vec3 enemy_body_get_top(const EnemyBody *body) {
    return vec3_add_y(body->center, body->height / 2);
}

/* Returns the radius of a sphere about the center that roughly encloses the model. */
static inline float enemy_body_get_extent(const EnemyBody *body) {
    return float_max(body->radius, (body->radius + body->height / 2) / 2);
}

/* Returns the point that is drawn `clearance` cells above the outline of the model. */
static inline Vec3 enemy_body_get_point_above(const EnemyBody *body, const Camera *camera,
                                              float clearance) {
    return vec3_add_scaled(enemy_body_get_top(body), camera->up,
                           clearance + body->radius * -camera->forward.y * 0.25f);
}
