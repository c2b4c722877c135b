/* Generates the Diorama of a map. The same map and theme always give the same result. */
#pragma once

#include "art/world/diorama.h"

/* Overwrites `diorama`, which the caller frees with diorama_free(). `map` must have at least one
 * cell that is not sky, and `theme` is an element of THEMES. */
void diorama_build(Diorama *diorama, const Map *map, const Theme *theme);

/* diorama_build() in steps of a few milliseconds. */
typedef struct DioramaBuilder DioramaBuilder;

/* `diorama` and `map` must outlive the builder. */
[[nodiscard]] DioramaBuilder *diorama_builder_create(Diorama *diorama, const Map *map,
                                                     const Theme *theme);

/* Runs one step, and returns whether more remain. Until it returns false, diorama_free() is the
 * only valid operation on the diorama. */
[[nodiscard]] bool diorama_builder_step(DioramaBuilder *builder);

/* Returns the fraction of the steps that have run, from 0 to 1. */
float diorama_builder_get_progress(const DioramaBuilder *builder);

/* Does not free the diorama. */
void diorama_builder_destroy(DioramaBuilder *builder);
