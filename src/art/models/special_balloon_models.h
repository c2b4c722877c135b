/* Balloons whose shape shows a trait or an aura. */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition SPECIAL_BALLOON_MODELS[];
