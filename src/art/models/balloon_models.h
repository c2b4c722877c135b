/* The balloons and airships of Isles. Each differs in silhouette as well as in color. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition BALLOON_MODELS[];
