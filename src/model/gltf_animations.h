/* Validates animations. Keyframes stay encoded in the file until gltf_pose.h samples a clip. */
#pragma once

#include "model/gltf_parser.h"

/* Fills the model's `clips` and `channels`. An animation that moves no node gives no clip. Needs
 * the accessors. */
void gltf_animations_read(GltfParser *parser);
