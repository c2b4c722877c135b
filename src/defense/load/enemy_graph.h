/* The graph in which an enemy kind leads to its children, its summons and its other forms. */
#pragma once

#include "defense/load/schema_field.h"

/* Sets `base_form`, `total_lives`, `total_hp` and `max_population` of every enemy of `pack`, which
 * were read from the array `json`. Returns false after reporting invalid children, or an enemy that
 * can create too many others or others without bound. */
[[nodiscard]] bool enemy_graph_compute_totals(PackReader *reader, const Json *json, Pack *pack);
