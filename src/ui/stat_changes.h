/* What a rank or a hero's level changes, as markup that is valid inside a button. */
#pragma once

#include "base/buffer.h"
#include "ui/unit_stats.h"

/* Writes each stat of the attacks and the aura that differs, as "Damage 2 -> 3", and then the name
 * of each of `added_abilities`. Returns the number of items written. */
int32_t stat_changes_write(Buffer *out, const Pack *pack, const UnitStats *before,
                           const UnitStats *after, AbilityMask added_abilities);

/* Likewise with the listed stats: for the rank at `rank_index` of `branch`, with no rank in the
 * other branch, and for the step of `hero` up to `level`. */
void stat_changes_write_rank(Buffer *out, const Pack *pack, const TowerKind *kind, int32_t branch,
                             int32_t rank_index);
void stat_changes_write_level(Buffer *out, const Pack *pack, const HeroKind *hero, int32_t level);

static inline AbilityMask stat_changes_get_rank_abilities(const UpgradeRank *rank) {
    return rank->ability == NO_ABILITY ? 0 : (AbilityMask)1 << rank->ability;
}

/* Returns the abilities of `hero` that unlock at exactly `level`. */
AbilityMask stat_changes_get_level_abilities(const Pack *pack, const HeroKind *hero, int32_t level);
