#include "art/world/scalar_field.h"

#include "art/vector.h"
#include "base/integer_math.h"

#include <cglm/util.h>

constexpr float TOWER_BASE_RADIUS = 0.48f;

void sample_grid_init(SampleGrid *grid, const TerrainPlan *plan) {
    Cell minimum = {BOARD_SIDE_MAX, BOARD_SIDE_MAX}, maximum = {0, 0};
    int32_t land_cell_count = 0;
    FOR_EACH_PLAN_CELL(plan, coords, cell) {
        if (cell->terrain == TERRAIN_SKY) continue;
        minimum = (Cell){min32(minimum.x, coords.x), min32(minimum.y, coords.y)};
        maximum = (Cell){max32(maximum.x, coords.x), max32(maximum.y, coords.y)};
        land_cell_count++;
    }
    int32_t samples_per_cell = land_cell_count < 520 ? 4 : land_cell_count < 2500 ? 3 : 2;
    *grid = (SampleGrid){.origin_x = (float)minimum.x - 1.5f,
                         .origin_z = (float)minimum.y - 1.5f,
                         .samples_per_cell = samples_per_cell,
                         .column_count = (maximum.x - minimum.x + 3) * samples_per_cell + 1,
                         .row_count = (maximum.y - minimum.y + 3) * samples_per_cell + 1};
    grid->sample_count = grid->column_count * grid->row_count;
}

void sample_grid_free(SampleGrid *grid) {
    arena_free(&grid->arena);
}

Vec3 sample_grid_get_position(const SampleGrid *grid, int32_t index) {
    int32_t column = index % grid->column_count, row = index / grid->column_count;
    float step = 1 / (float)grid->samples_per_cell;
    return (Vec3){grid->origin_x + (float)column * step, 0, grid->origin_z + (float)row * step};
}

float *scalar_field_create(SampleGrid *grid, float value) {
    float *field = ARENA_NEW(&grid->arena, float, grid->sample_count);
    for (int32_t i = 0; i < grid->sample_count; i++) field[i] = value;
    return field;
}

float scalar_field_sample(const SampleGrid *grid, const float *field, float x, float z) {
    float u = (x - grid->origin_x) * (float)grid->samples_per_cell,
          v = (z - grid->origin_z) * (float)grid->samples_per_cell;
    int32_t column = clamp32((int32_t)u, 0, grid->column_count - 2);
    int32_t row = clamp32((int32_t)v, 0, grid->row_count - 2);
    const float *above = &field[row * grid->column_count + column],
                *below = above + grid->column_count;
    u -= (float)column;
    return glm_lerp(glm_lerp(above[0], above[1], u), glm_lerp(below[0], below[1], u),
                    v - (float)row);
}

Vec3 scalar_field_get_outward_normal(const SampleGrid *grid, const float *field, float x, float z) {
    float delta = 0.12f;
    return vec3_normalize((Vec3){scalar_field_sample(grid, field, x - delta, z) -
                                     scalar_field_sample(grid, field, x + delta, z),
                                 0,
                                 scalar_field_sample(grid, field, x, z - delta) -
                                     scalar_field_sample(grid, field, x, z + delta)});
}

/* Evaluates a quadratic B-spline over three cell `values`, at `offset` from the center of the
 * second. */
static float evaluate_spline(const float *values, float offset) {
    float before = 0.5f - offset, after = 0.5f + offset;
    return values[1] +
           ((values[0] - values[1]) * before * before + (values[2] - values[1]) * after * after) /
               2;
}

/* Fills the samples of one cell, starting at `corner`. `signs` is 1 or -1 for the cell and its
 * neighbors, indexed by x and then z. */
static void fill_cell_samples(const SampleGrid *grid, float *corner, float signs[3][3],
                              bool is_playable) {
    for (int32_t row = 0; row < grid->samples_per_cell; row++) {
        float dz = (float)row / (float)grid->samples_per_cell - 0.5f;
        float column_values[] = {evaluate_spline(signs[0], dz), evaluate_spline(signs[1], dz),
                                 evaluate_spline(signs[2], dz)};
        for (int32_t column = 0; column < grid->samples_per_cell; column++) {
            float dx = (float)column / (float)grid->samples_per_cell - 0.5f, sign = signs[1][1];
            float signed_distance = sign * evaluate_spline(column_values, dx) / 2;
            if (is_playable)
                signed_distance =
                    glm_max(signed_distance, TOWER_BASE_RADIUS - sqrtf(dx * dx + dz * dz));
            corner[row * grid->column_count + column] = sign * signed_distance;
        }
    }
}

float *scalar_field_create_region(SampleGrid *grid, const TerrainPlan *plan,
                                  PlanCellPredicate *predicate, int32_t argument) {
    float *field = scalar_field_create(grid, predicate(plan->cells, argument) ? 0.5f : -0.5f);
    for (int32_t row = 0; row < grid->row_count - 1; row += grid->samples_per_cell) {
        for (int32_t column = 0; column < grid->column_count - 1;
             column += grid->samples_per_cell) {
            int32_t index = row * grid->column_count + column;
            Vec3 corner = sample_grid_get_position(grid, index);
            int32_t x = (int32_t)ceilf(corner.x), y = (int32_t)ceilf(corner.z);
            float signs[3][3];
            for (int32_t i = 0; i < 9; i++)
                signs[i / 3][i % 3] =
                    predicate(terrain_plan_get_cell(plan, x + i / 3 - 1, y + i % 3 - 1), argument)
                        ? 1
                        : -1;
            fill_cell_samples(grid, &field[index], signs,
                              terrain_plan_get_cell(plan, x, y)->is_playable);
        }
    }
    return field;
}

void scalar_field_add_disc(const SampleGrid *grid, float *field, Vec3 center, float radius,
                           float *heights) {
    float samples_per_cell = (float)grid->samples_per_cell;
    float u = (center.x - grid->origin_x) * samples_per_cell,
          v = (center.z - grid->origin_z) * samples_per_cell;
    float sample_radius = (radius + 0.5f) * samples_per_cell;
    int32_t last_column = min32((int32_t)(u + sample_radius), grid->column_count - 1);
    int32_t last_row = min32((int32_t)(v + sample_radius), grid->row_count - 1);
    for (int32_t row = max32((int32_t)(v - sample_radius), 0); row <= last_row; row++) {
        for (int32_t column = max32((int32_t)(u - sample_radius), 0); column <= last_column;
             column++) {
            float du = (float)column - u, dv = (float)row - v;
            float signed_distance = radius - sqrtf(du * du + dv * dv) / samples_per_cell;
            int32_t index = row * grid->column_count + column;
            if (signed_distance <= field[index]) continue;
            field[index] = signed_distance;
            if (heights) heights[index] = center.y;
        }
    }
}
