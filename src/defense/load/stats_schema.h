/* The format of every object whose members are stats. Each schema fills a TowerStats. */
#pragma once

#include "defense/load/schema_field.h"

/* The stored value of the factor 1. */
constexpr int32_t FACTOR_ONE = 1000;

/* Base values, addends and factors. */
extern const ObjectSchema STATS_SCHEMA, ADD_SCHEMA, MULTIPLY_SCHEMA;

/* The same without the stats of STAT_SCOPE_TOWER. */
extern const ObjectSchema SECOND_SCHEMA, SECOND_ADD_SCHEMA, SECOND_MULTIPLY_SCHEMA;

/* Base values of the stats of STAT_SCOPE_HIT. */
extern const ObjectSchema STRIKE_SCHEMA;

/* Addends that are not negative, for an aura or an ability. */
extern const ObjectSchema BOOST_SCHEMA;

/* Returns false after reporting a stat that has no effect with the others. A strike needs no rate.
 * Errors are reported at `source`, or at its member that is 0. */
[[nodiscard]] bool stats_schema_check(PackReader *reader, const TowerStats *stats, bool is_strike,
                                      const Json *source);

[[nodiscard]] bool stats_are_zero(const TowerStats *stats);
