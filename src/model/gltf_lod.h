/* Levels of detail by vertex clustering. The vertices in each cell of a grid collapse to the one
 * furthest from the center, which preserves the silhouette, and degenerate triangles are removed.
 */
#pragma once

#include "model/gltf_model.h"

/* Appends the indices of the next coarser level, which reuses the model's vertices. A level that
 * would be empty repeats the previous range. Returns false, and adds nothing, once the model has
 * GLTF_LOD_COUNT levels. */
[[nodiscard]] bool gltf_lod_add_level(GltfModel *model);
