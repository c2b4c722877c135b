/* The bosses of Isles, each in three phases. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition BOSS_MODELS[];
