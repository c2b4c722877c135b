/* Triangle meshes, as the art generates them and the renderer draws them.
 *
 * Coordinates. A cell is one unit wide, +Y is up, and board cell (x, y) is centered on the world
 * position (x, 0, y). A model stands on its origin and faces +Z. */
#pragma once

#include <stdint.h>

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, z;
} Vec3;

/* 0xRRGGBB in sRGB. */
typedef uint32_t Color;

typedef enum {
    SURFACE_MATTE,
    SURFACE_GLOSSY,    /* Balloons, metal, ice: a specular highlight and a rim light. */
    SURFACE_GLOWING,   /* Lanterns, windows, embers: emissive. */
    SURFACE_FOLIAGE,   /* Sways in proportion to `motion`. */
    SURFACE_CLOTH,     /* Flutters in proportion to `motion`. */
    SURFACE_WATER,     /* Ripples; `motion` is 255 at the shore, for foam, and 0 in open water. */
    SURFACE_WATERFALL, /* Flows down; `motion` is 0 at the top and 255 at the bottom. */
    SURFACE_TURF,      /* Matte, and shows the build grid and ranges. */
    SURFACE_CLOUD,     /* Softly lit, and casts no shadow. */
    SURFACE_COUNT
} Surface;

typedef struct {
    Vec3 position;
    int8_t normal[3]; /* Of length 127. */
    uint8_t surface;  /* A Surface. */
    uint8_t color[3]; /* sRGB, with occlusion baked in. */
    uint8_t motion;   /* Its meaning depends on `surface`. */
} Vertex;

/* Three vertices for each triangle, counterclockwise as seen from outside. A Mesh owns `vertices`.
 * A zeroed Mesh is empty. */
typedef struct {
    Vertex *vertices;
    int32_t vertex_count, vertex_capacity;
} Mesh;

/* Frees the vertices, and zeroes `mesh`. */
void mesh_free(Mesh *mesh);
