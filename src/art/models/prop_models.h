/* Traps and clearable obstacles. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition PROP_MODELS[];
