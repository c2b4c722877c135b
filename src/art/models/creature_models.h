/* The enemies of Maze. Each has a distinct silhouette from directly above. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition CREATURE_MODELS[];
