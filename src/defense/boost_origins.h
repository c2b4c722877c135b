/* Which auras and zones raise the stats on a cell, for the interface to name. */
#pragma once

#include "defense/defense.h"
#include "defense/stat_resolution.h"

typedef struct {
    int32_t addend; /* 0 if nothing raises the stat. */
    int32_t index;  /* Into Pack.towers for an aura, and into Pack.abilities for a zone. */
} BoostOrigin;

typedef struct {
    BoostOrigin origins[BOOST_SOURCE_COUNT][STAT_COUNT];
} BoostOrigins;

/* Returns the origin of each addend that defense_resolve_stats() applies on `cell`. Among equal
 * addends it names the lowest index. */
BoostOrigins boost_origins_find(const Defense *game, Cell cell);
