/* The format of a hero and its levels. */
#pragma once

#include "defense/load/pack_builder.h"
#include "defense/load/schema_field.h"

/* Fills a HeroBuilder. */
extern const ObjectSchema HERO_SCHEMA;

/* Moves `builder->heroes`, which were read from the array `json` or nullptr, into the pack. Returns
 * false after reporting too many kinds, or an ability that its hero can never cast. */
[[nodiscard]] bool hero_schema_append_heroes(PackReader *reader, const Json *json,
                                             PackBuilder *builder);
