/* A model made of a few rigid parts, with a description of how each one moves. The scene animates
 * it. A RigidModel owns the meshes of its parts, and a zeroed one is empty. */
#pragma once

#include "art/mesh.h"

typedef enum {
    MOTION_NONE,
    MOTION_AIM,    /* Rotates about Y to face the target. */
    MOTION_RECOIL, /* Moves back along `axis` by `amplitude` cells at each shot. */
    MOTION_PULSE,  /* Scales up by the fraction `amplitude` at each shot or payment. */
    MOTION_RING,   /* A damped swing about `axis`, of `amplitude` radians, at each shot. */
    MOTION_SPIN,   /* About `axis`: `frequency` turns a second, plus `amplitude` while firing. */
    MOTION_SWING,  /* Oscillates about `axis` by `amplitude` radians, at `frequency` hertz. */
    MOTION_BOB,    /* Oscillates along `axis` by `amplitude` cells, at `frequency` hertz. */
    MOTION_STRIDE, /* As MOTION_SWING, with `frequency` cycles for each cell walked. */
} PartMotion;

typedef struct {
    Mesh mesh;      /* In model space, at rest. */
    int32_t parent; /* The index of an earlier part, or -1. */
    PartMotion motion;
    Vec3 pivot, axis; /* In model space. `axis` has unit length. */
    float amplitude, frequency;
    float phase; /* In cycles. */
} ModelPart;

constexpr int32_t RIGID_MODEL_PARTS_MAX = 8;

/* Lengths are in cells. */
typedef struct {
    ModelPart parts[RIGID_MODEL_PARTS_MAX];
    int32_t part_count;
    Vec3 muzzle;          /* Where shots start when the model faces +Z. */
    float height, radius; /* Of the bounding cylinder at rest. */
    float hover_height;   /* How far above the ground the scene draws it. */
    Color color;          /* The main color, which its particle effects use. */
} RigidModel;

/* Frees the meshes, and zeroes `model`. */
void rigid_model_free(RigidModel *model);
