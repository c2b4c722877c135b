/* The heroes. They are built as towers, from the ranks of hero_level_to_ranks(). */
#pragma once

#include "art/models/model_definition.h"

extern const ModelDefinition HERO_MODELS[];
