/* Translated names and values that several panels display. */
#pragma once

#include "base/i18n.h"
#include "defense/pack/pack.h"

/* A duration of a tower defense, in seconds: "1.5 s". */
Text format_ticks(int32_t ticks);

/* A stat's stored `value` with its unit: "2.5/s", "40%", "Yes", "All", "Fire". Only a damage type
 * needs `pack`. */
Text format_stat_value(const Pack *pack, Stat stat, int32_t value);

/* What an aura or a zone gives to a stat: "+0.5", "Yes", "Fire". */
Text format_stat_addend(const Pack *pack, Stat stat, int32_t addend);

/* A tower or a hero with `ranks`: "Lantern", "Lantern (Sunbeam)", "Tinker (level 3)". */
Text format_unit_name(const Pack *pack, int32_t kind, const int32_t *ranks);

/* The label of the key with this KeyboardEvent.code: "Q", "Num 4", "Space". A character from
 * view_get_bound_key() is its own label. */
Text format_key_name(const char *code);
