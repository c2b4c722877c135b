/* The format of a wave. */
#pragma once

#include "defense/load/schema_field.h"

/* Fills a WaveDefinition. */
extern const ObjectSchema WAVE_SCHEMA;

/* Validates `waves`, read from the array `json` or nullptr, against a map with `entry_count`
 * entries. The enemy totals of `pack` must be computed. Returns false after reporting an error. */
[[nodiscard]] bool wave_schema_validate(PackReader *reader, const Json *json, const Pack *pack,
                                        const WaveDefinition *waves, int32_t entry_count);
