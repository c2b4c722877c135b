/* The root of the pack format. This header also provides every table below it, and
 * field_validate(). */
#pragma once

#include "defense/load/ability_schema.h"
#include "defense/load/enemy_schema.h"
#include "defense/load/hero_schema.h"
#include "defense/load/map_schema.h"
#include "defense/load/pack_reader.h"
#include "defense/load/rules_schema.h"
#include "defense/load/stats_schema.h"
#include "defense/load/tower_schema.h"
#include "defense/load/wave_schema.h"

/* The newest value of "format" that this build reads. */
constexpr int32_t PACK_FORMAT = 1;

/* Fills a PackBuilder. */
extern const ObjectSchema PACK_SCHEMA;
