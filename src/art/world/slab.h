/* Converts a region to a horizontal slab with a profiled edge, by marching squares. */
#pragma once

#include "art/world/scenery_builder.h"

/* One line of the edge's profile, `outset` cells outside the region and `depth` below the top. */
typedef struct {
    float outset, depth;
    float depth_noise; /* The largest variation of `depth` along the edge. */
    Color color;
} SlabEdgeRing;

typedef struct {
    Color color;
    Surface surface;
    uint8_t motion;
} SlabMaterial;

/* Returns the material of the top at `position`, which lies in the cell `coords`. */
typedef SlabMaterial SlabMaterialFunction(const SceneryBuilder *builder, Vec3 position,
                                          Cell coords);

typedef struct {
    const float *region;
    const float *occluder; /* A region under which nothing is generated, or nullptr. */
    float top_height;
    const float *heights;               /* A field that is added to `top_height`, or nullptr. */
    SlabMaterialFunction *get_material; /* nullptr generates only the edge. */
    const SlabEdgeRing *rings;          /* From the top down. */
    /* How many rings are used where the edge is also the island's, and elsewhere. */
    int32_t coast_ring_count, inland_ring_count;
    Surface edge_surface;
} Slab;

/* Adds the part of `slab` that lies in the grid rows of the current batch. */
void slab_build(SceneryBuilder *builder, const Slab *slab);
