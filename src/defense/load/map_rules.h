/* The rules of each map: the pack's, with the map's "rules" merged over them. */
#pragma once

#include "defense/load/pack_builder.h"
#include "defense/load/pack_diagnostics.h"

/* Sets the members of `map` that follow from its rules. `json` is the map's object, `map` must have
 * its waves, and the rules in `builder` must be finalized. Returns false after reporting an error.
 */
[[nodiscard]] bool map_rules_assign(PackReader *reader, const Json *json,
                                    const PackBuilder *builder, Map *map);
