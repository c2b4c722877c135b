/* Migrates a pack of Parapet 0.1.0 to the fields that reproduce that release's simulation. */
#pragma once

#include "base/json.h"

/* Adds those fields to `root`, with new nodes from `arena`. `root` is an object whose inheritance
 * is resolved, and is not yet validated. It is idempotent, and adds nothing to a pack that no
 * correction affects. Stored runs name the result by its hash, so the result must not change. */
void pack_migrate_released_rules(Json *root, Arena *arena);
