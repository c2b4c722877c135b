/* Solids for a MeshBuilder. Each stands on the local origin with +Y up, unless stated otherwise,
 * and uses the builder's current material. Lengths are in local units, and `side_count` is at most
 * SHAPE_SIDES_MAX. */
#pragma once

#include "art/mesh_builder.h"

constexpr int SHAPE_SIDES_MAX = 64;

/* Bevels are brighter than faces. A `bevel` of 0 gives the fewest triangles. */
void mesh_add_box(MeshBuilder *builder, float width, float height, float depth, float bevel);

/* A box whose top is `top_scale` times as wide and deep as its base. */
void mesh_add_tapered_box(MeshBuilder *builder, float width, float height, float depth, float bevel,
                          float top_scale);

/* A gable roof with its ridge along Z. */
void mesh_add_roof(MeshBuilder *builder, float width, float height, float depth);

/* Revolves `profile` about Y, with a flat side facing +Z. Its `count` points are (radius, height),
 * from the base up. An end is closed only if its radius is 0. */
void mesh_add_lathe(MeshBuilder *builder, const Vec2 *profile, int count, int side_count);

/* A closed cylinder or cone with a beveled top edge. */
void mesh_add_cylinder(MeshBuilder *builder, float base_radius, float top_radius, float height,
                       int side_count, float bevel);

/* Centered on the origin. */
void mesh_add_sphere(MeshBuilder *builder, float radius, int side_count);

/* Horizontal, and centered on the origin. */
void mesh_add_torus(MeshBuilder *builder, float radius, float thickness, int side_count);

/* A cylinder or cone between two points. */
void mesh_add_rod(MeshBuilder *builder, Vec3 from, Vec3 to, float from_radius, float to_radius,
                  int side_count);

/* Extrudes a polygon upward. Its `count` points are (x, z), at most SHAPE_SIDES_MAX, in either
 * winding. It must be star-shaped about their mean. */
void mesh_add_extrusion(MeshBuilder *builder, const Vec2 *outline, int count, float height,
                        float bevel);
