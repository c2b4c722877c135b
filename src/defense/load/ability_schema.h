/* The format of an ability. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills an Ability. */
extern const ObjectSchema ABILITY_SCHEMA;
