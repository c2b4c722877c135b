/* Flattens the meshes of the default scene into the model's vertex and index arrays. */
#pragma once

#include "model/gltf_materials.h"

/* Counts all that the scene draws, and decodes it only if the totals are within the limits. Also
 * computes the rest positions and the bounds, and adds the first level of detail. `skins` is from
 * gltf_nodes_read_skins(), and `materials` from gltf_materials_read(). */
void gltf_meshes_read(GltfParser *parser, const IndexRange *skins,
                      const GltfVertexMaterial *materials);
