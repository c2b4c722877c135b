#include "art/world/diorama.h"

#include "base/integer_math.h"

void diorama_free(Diorama *diorama) {
    mesh_free(&diorama->land);
    for (int32_t i = 0; i < diorama->prop_count; i++) rigid_model_free(&diorama->props[i].model);
    free(diorama->diagonal_roads);
    free(diorama->cell_heights);
    *diorama = (Diorama){};
}

float diorama_get_cell_height(const Diorama *diorama, int32_t x, int32_t y) {
    return diorama->cell_heights[clamp32(y, 0, diorama->height - 1) * diorama->width +
                                 clamp32(x, 0, diorama->width - 1)];
}

/* Called for every enemy in every frame, so it makes no function calls. */
float diorama_sample_height(const Diorama *diorama, float x, float z) {
    int32_t width = diorama->width, column = x > 0 ? (int32_t)x : 0, row = z > 0 ? (int32_t)z : 0;
    int32_t column_step = x > 0, row_step = z > 0 ? width : 0;
    if (column >= width - 1) column = width - 1, column_step = 0;
    if (row >= diorama->height - 1) row = diorama->height - 1, row_step = 0;
    const float *first = &diorama->cell_heights[row * width + column], *second = first + row_step;
    float x_fraction = x - (float)column;
    DiagonalRoad diagonal = diorama->diagonal_roads[row * width + column];
    if (diagonal == DIAGONAL_MAIN) return first[0] + (second[column_step] - first[0]) * x_fraction;
    if (diagonal == DIAGONAL_ANTI) return second[0] + (first[column_step] - second[0]) * x_fraction;
    float first_height = first[0] + (first[column_step] - first[0]) * x_fraction;
    float second_height = second[0] + (second[column_step] - second[0]) * x_fraction;
    return first_height + (second_height - first_height) * (z - (float)row);
}
