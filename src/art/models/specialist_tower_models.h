/* The six towers of Isles that answer traits. Each shows both of its branches. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition SPECIALIST_TOWER_MODELS[];
