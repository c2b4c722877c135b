/* The format of a tower and its upgrades. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills a TowerKind. */
extern const ObjectSchema TOWER_SCHEMA;
