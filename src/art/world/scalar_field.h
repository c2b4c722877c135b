/* Scalar fields over the island, with several samples for each cell. A region is a field of the
 * approximate signed distance to an edge, in cells: positive inside, and constant from half a cell
 * away.
 *
 * Memory model. A field is an array of `sample_count` floats in row-major order. It belongs to its
 * SampleGrid, and is freed with it. */
#pragma once

#include "art/mesh.h"
#include "art/world/terrain_plan.h"

typedef struct {
    float origin_x, origin_z; /* The position of the first sample, which is the corner of a cell. */
    int32_t samples_per_cell, column_count, row_count, sample_count;
    Arena arena;
} SampleGrid;

/* Covers the land of `plan`, which must have some. More land gets fewer samples for each cell. */
void sample_grid_init(SampleGrid *grid, const TerrainPlan *plan);
void sample_grid_free(SampleGrid *grid);

/* Returns the position of sample `index`, at height 0. */
Vec3 sample_grid_get_position(const SampleGrid *grid, int32_t index);

/* Returns a field with `value` in every sample. */
float *scalar_field_create(SampleGrid *grid, float value);

/* Interpolates bilinearly at a world position. */
float scalar_field_sample(const SampleGrid *grid, const float *field, float x, float z);

/* Returns the horizontal unit vector that points out of a region, or zero where it is constant. */
Vec3 scalar_field_get_outward_normal(const SampleGrid *grid, const float *field, float x, float z);

typedef bool PlanCellPredicate(const PlanCell *cell, int32_t argument);

/* Returns the region of the cells that satisfy `predicate`, which receives `argument`. Corners are
 * rounded and staircase edges smoothed, but the center of a playable cell never changes sides. */
float *scalar_field_create_region(SampleGrid *grid, const TerrainPlan *plan,
                                  PlanCellPredicate *predicate, int32_t argument);

/* Forms the union of a region and a disc. Wherever that raises `field`, the field `heights` is set
 * to `center.y`, unless it is nullptr. */
void scalar_field_add_disc(const SampleGrid *grid, float *field, Vec3 center, float radius,
                           float *heights);
