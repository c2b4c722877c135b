/* The run identity: a hash of everything in a pack that can affect a run on one map. */
#pragma once

#include "base/json.h"
#include "defense/pack/pack.h"

/* Sets Map.rules_hash for every map of `pack`, which was read from the self-contained `root`.
 *
 * The hash covers the pack's key, rules, towers, heroes, abilities and enemies, and the map's key,
 * layout and waves. It omits the other maps and all text, art and sound. It is stored, so the
 * algorithm must not change. */
void rules_hash_assign(const Json *root, Pack *pack);
