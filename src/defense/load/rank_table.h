/* Computes the rank tables of a TowerKind from its base stats, which are at [0][0], and from the
 * changes that its ranks or levels make. Each function takes the validated object of the tower or
 * hero, and returns false after reporting a combination that is out of range or incomplete. */
#pragma once

#include "defense/load/schema_field.h"

[[nodiscard]] bool rank_table_compute_tower(PackReader *reader, const Json *json, TowerKind *tower);
[[nodiscard]] bool rank_table_compute_hero(PackReader *reader, const Json *json, TowerKind *tower);
