/* The format of a map: its terrain, and the roads or the maze that enemies cross. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills a Map. Its `waves` stay nullptr unless it has its own. */
extern const ObjectSchema MAP_SCHEMA;

/* The character for each Terrain in the rows of a map, as a NUL-terminated string. */
extern const char TERRAIN_SYMBOLS[TERRAIN_COUNT + 1];
