/* The six towers of Isles. Each shows both of its branches. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition ISLES_TOWER_MODELS[];
