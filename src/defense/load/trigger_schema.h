/* The format of an enemy's triggers and their actions. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills an EnemyTrigger. */
extern const ObjectSchema TRIGGER_SCHEMA;
