/* Projectiles. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition SHOT_MODELS[];
