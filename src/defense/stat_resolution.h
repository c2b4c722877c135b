/* The arithmetic that turns the stats of a rank into those with which a tower fights, as pure
 * functions that the simulation and the bot share. */
#pragma once

#include "defense/defense_types.h"

/* What raises a tower's stats. Within one source the highest addend of each stat applies, and
 * different sources add up. An addend of STAT_HASTE hastens the tower that receives it. */
typedef enum { BOOST_SOURCE_AURAS, BOOST_SOURCE_ZONES, BOOST_SOURCE_COUNT } BoostSource;

typedef struct {
    TowerStats addends[BOOST_SOURCE_COUNT];
} StatBoosts;

/* Returns the addend of `stat` that a tower of `kind` with `ranks` gives to the others within its
 * unresolved STAT_RANGE. */
int32_t stat_resolution_get_aura_addend(const TowerKind *kind, const int32_t *ranks, Stat stat);

/* Returns `stats` with `addend` applied to `stat`, within its limit. A flag or a choice that is not
 * 0 replaces. Where 0 is not the least of a stat but a mode (an instant shot, a splash without a
 * limit, an attack that lays no traps), the mode stays. */
int32_t stat_resolution_apply_addend(const TowerStats *stats, Stat stat, int32_t addend);

/* Fills `resolved` for a tower of `kind` with `ranks` on `cell` of `map`. Stats of
 * STAT_SCOPE_TOWER are raised on the main attack, and all others on each attack that the ranks
 * give a STAT_RATE. The height of the cell then scales the range of those attacks. */
void stat_resolution_resolve(const Map *map, const TowerKind *kind, const int32_t *ranks, Cell cell,
                             const StatBoosts *boosts, ResolvedStats *resolved);
