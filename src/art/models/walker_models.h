/* The enemies of Classic, which walk on two or four legs. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition WALKER_MODELS[];
