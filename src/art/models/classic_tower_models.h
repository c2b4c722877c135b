/* The towers of Classic: weapons on a castle turret that rises with rank. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition CLASSIC_TOWER_MODELS[];
