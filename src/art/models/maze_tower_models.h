/* The towers of Maze. All but the gate are walls, so each fills its cell. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition MAZE_TOWER_MODELS[];
