/* Appends shaded triangles to a mesh, through a stack of transforms and materials. mesh_shapes.h
 * has the solids.
 *
 *     MeshBuilder builder;
 *     mesh_builder_init(&builder, &mesh, seed);
 *     mesh_builder_set_material(&builder, COLOR_STONE, SURFACE_MATTE);
 *     FOR_EACH_ROTATION(&builder, i, 6) {
 *         mesh_builder_translate(&builder, 0, 0, 0.4f);
 *         mesh_add_box(&builder, 0.2f, 0.3f, 0.1f, 0.02f);
 *     }
 *
 * Memory model. A builder borrows its mesh and owns nothing, so it needs no cleanup. Coordinates
 * are local, that is, relative to the current transform, unless stated otherwise. */
#pragma once

#include "art/palette.h"
#include "art/vector.h"
#include "base/random.h"

typedef enum { AXIS_X, AXIS_Y, AXIS_Z } Axis;

/* Which faces of a surface of revolution take the accent color. */
typedef enum {
    PATTERN_PLAIN,
    PATTERN_STRIPES, /* Alternate sides. */
    PATTERN_BANDS,   /* Alternate segments of the profile. */
    PATTERN_CHECKS,
    PATTERN_GORES, /* Stripes two sides wide. */
    PATTERN_SWIRL,
    PATTERN_ZIGZAG,
    PATTERN_FADE, /* On any shape: a gradient from the color at its base to the accent at its top.
                   */
} ColorPattern;

/* What mesh_builder_push() saves. Callers may assign any field after `is_mirrored`. */
typedef struct {
    Vec3 origin, axes[3];
    bool is_mirrored;
    Color color, accent_color;
    ColorPattern pattern;
    Surface surface;
    uint8_t motion;        /* Copied to each Vertex. */
    bool is_smooth;        /* Surfaces of revolution get smooth normals. */
    float jitter;          /* The largest random offset of a corner. Shapes stay closed. */
    float color_variation; /* The largest random change in the brightness of a face. */
    float base_darkening;  /* The fraction by which a shape's base is darker than its top. */
} MeshBuilderState;

constexpr int MESH_BUILDER_STACK_MAX = 16;

typedef struct {
    Mesh *mesh; /* May be replaced between shapes. */
    MeshBuilderState state;
    MeshBuilderState stack[MESH_BUILDER_STACK_MAX];
    int stack_depth;
    Random random;        /* Callers may draw from it too. */
    uint32_t jitter_seed; /* Changes after each shape. */
} MeshBuilder;

/* Starts with the identity transform and matte stone. The same `seed` gives the same mesh. */
void mesh_builder_init(MeshBuilder *builder, Mesh *mesh, uint32_t seed);

/* Save and restore `state`. At most MESH_BUILDER_STACK_MAX pushes may be outstanding. */
void mesh_builder_push(MeshBuilder *builder);
void mesh_builder_pop(MeshBuilder *builder);

/* Pushes, translates, and then rotates about Y. */
void mesh_builder_push_at(MeshBuilder *builder, float x, float y, float z, float degrees);

void mesh_builder_translate(MeshBuilder *builder, float x, float y, float z);

/* Counterclockwise as seen from the positive end of `axis`: 90 degrees about X maps +Y to +Z. */
void mesh_builder_rotate(MeshBuilder *builder, Axis axis, float degrees);

/* A negative factor mirrors; faces still point outward. */
void mesh_builder_scale(MeshBuilder *builder, float x, float y, float z);

/* Converts a local `point` to the coordinates of the mesh. */
Vec3 mesh_builder_transform_point(const MeshBuilder *builder, Vec3 point);

/* Also resets the pattern to PATTERN_PLAIN. */
void mesh_builder_set_material(MeshBuilder *builder, Color color, Surface surface);
void mesh_builder_set_pattern(MeshBuilder *builder, ColorPattern pattern, Color accent_color);

/* Loops that declare the counter `i`. One runs its body `count` times, rotated in equal steps about
 * Y; the other runs it unchanged and then mirrored in X. Each iteration starts from the same state,
 * which is restored afterward, so the body must not break or return. */
#define FOR_EACH_ROTATION(builder, i, count)                                                       \
    for (int(i) = 0; mesh_builder_next_rotation((builder), (i), (count)); (i)++)
#define FOR_EACH_MIRROR(builder, i)                                                                \
    for (int(i) = 0; mesh_builder_next_mirror((builder), (i)); (i)++)

/* The conditions of those loops. */
bool mesh_builder_next_rotation(MeshBuilder *builder, int iteration, int count);
bool mesh_builder_next_mirror(MeshBuilder *builder, int iteration);

/* Add flat faces in the current color, without `base_darkening`. Corners are counterclockwise as
 * seen from outside. Degenerate triangles are skipped. */
void mesh_builder_add_triangle(MeshBuilder *builder, Vec3 a, Vec3 b, Vec3 c);
void mesh_builder_add_quad(MeshBuilder *builder, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

/* The same for three `corners` in `color`. `normals` has three elements, or is nullptr. */
void mesh_builder_add_face(MeshBuilder *builder, const Vec3 *corners, const Vec3 *normals,
                           Color color);

/* Treats the vertices from `first_vertex` on as one shape, and applies PATTERN_FADE and
 * `base_darkening` to it. */
void mesh_builder_finish_shape(MeshBuilder *builder, int32_t first_vertex);

/* Darkens the vertices from `first_vertex` on, except emissive ones: by the fraction `strength` at
 * the mesh height `bottom` and below, decreasing to nothing at `top`. */
void mesh_bake_occlusion(Mesh *mesh, int32_t first_vertex, float bottom, float top, float strength);
