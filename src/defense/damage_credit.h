/* Credits damage, kills and their cash to the run's totals and to their source: a tower, the towers
 * that were sold, the hero or the keep. */
#pragma once

#include "defense/defense_state.h"

/* The totals of one hit, or of one tick of a burn or a poison. */
typedef struct {
    int32_t tower_id, tower_kind, bounty_bonus;
    int64_t damage, kills, cash;
    /* Those of `kills` that paid a bounty: not summoned enemies or regrown layers. Only they earn
     * `bounty_bonus` and experience. */
    int64_t paid_kills;
    const Ability *ability; /* Whose strike it was, or nullptr. */
} DamageTotals;

/* Returns empty totals for damage over time that is credited to `tower_id`, with the kind and the
 * resolved bounty bonus that this unit now has. The kind is -1 for a sold tower and the keep. */
DamageTotals damage_credit_make_totals(const Defense *game, int32_t tower_id);

/* It changes no resolved stat, so it is safe at any point of a tick. */
void damage_credit_apply(Defense *game, const DamageTotals *totals);
