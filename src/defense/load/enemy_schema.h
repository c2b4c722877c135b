/* The format of an enemy. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills an EnemyKind. */
extern const ObjectSchema ENEMY_SCHEMA;
