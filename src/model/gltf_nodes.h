/* The node hierarchy, the default scene, and the joints of skins. */
#pragma once

#include "model/gltf_parser.h"

/* Fills the model's `nodes` and `node_order`. */
void gltf_nodes_read(GltfParser *parser);

/* Adds a bone to the model for each joint, and leaves capacity for one more for each node. Returns
 * each skin's range of bones, in the parser's scratch memory. Needs the nodes and the accessors. */
const IndexRange *gltf_nodes_read_skins(GltfParser *parser);
