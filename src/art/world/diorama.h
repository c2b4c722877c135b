/* A map as a floating island: its meshes, lights and building sites. diorama_builder.h creates one,
 * and diorama_job.h does so off the main thread.
 *
 * Memory model. A Diorama owns its meshes and its arrays, and holds no reference to its map.
 * A zeroed Diorama is empty. Positions are in world space, as in mesh.h. */
#pragma once

#include "art/rigid_model.h"
#include "art/world/theme.h"
#include "defense/pack/pack.h"

constexpr int32_t DIORAMA_PROPS_MAX = 12;
constexpr int32_t DIORAMA_LIGHTS_MAX = 16;
constexpr int32_t DIORAMA_HULL_MAX = 64;

typedef struct {
    Vec3 position;
    float yaw;   /* Radians about Y: the building faces (sin yaw, 0, cos yaw). */
    float scale; /* Less than 1 where the map leaves too little space. */
} BuildingSite;

/* Scenery that moves, such as the wheel of a mill. */
typedef struct {
    RigidModel model;
    BuildingSite site;
} AnimatedProp;

/* Which diagonal road, if any, crosses the square between the centers of four cells. */
typedef enum : uint8_t { DIAGONAL_NONE, DIAGONAL_MAIN, DIAGONAL_ANTI } DiagonalRoad;

/* The emissive geometry of its lamp is part of `land`. */
typedef struct {
    Vec3 position;
    Color color;
    float radius; /* In cells. */
} PointLight;

typedef struct {
    const Theme *theme; /* An element of THEMES. */
    Mesh land; /* All static geometry, including water and gates but not obstacles. Opaque. */
    AnimatedProp props[DIORAMA_PROPS_MAX];
    PointLight lights[DIORAMA_LIGHTS_MAX];
    int32_t prop_count, light_count;

    /* Gates stand behind entries and keeps behind exits, facing them. Adjacent cells share one
     * building. Keeps are not part of `land`: see keep_model.h. */
    BuildingSite gates[MAP_ENTRIES_MAX], keeps[MAP_ENTRIES_MAX];
    int32_t gate_count, keep_count;

    /* A camera that frames these points shows the board, its border, its buildings and the upper
     * cliffs. */
    Vec3 hull[DIORAMA_HULL_MAX];
    int32_t hull_count;
    Vec3 bounds_min, bounds_max;

    int32_t width, height;        /* Of the map, in cells. */
    float *cell_heights;          /* Row by row. */
    DiagonalRoad *diagonal_roads; /* Likewise, by the cell with the lowest x and y of the four. */
} Diorama;

/* Frees what `diorama` owns, and zeroes it. */
void diorama_free(Diorama *diorama);

/* Returns the height at which a tower stands in a cell, which is also the height that the pointer
 * picks. Coordinates outside the map are clamped. */
float diorama_get_cell_height(const Diorama *diorama, int32_t x, int32_t y);

/* Returns the height at which an enemy walks: the cell heights, interpolated bilinearly, or
 * linearly along a diagonal road. */
float diorama_sample_height(const Diorama *diorama, float x, float z);
