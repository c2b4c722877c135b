/* Expands a purchase into commands. Each function appends to `list` and ignores whether the player
 * has the cash; after a failure the contents of `list` are unspecified. */
#pragma once

#include "bot/defense/command_list.h"
#include "defense/defense.h"

static inline Command command_for_cell(CommandKind kind, Cell cell, int32_t choice) {
    return (Command){kind, cell.x, cell.y, choice, 0};
}

/* Returns the tower kinds that the map or the modifier forbids. */
TowerMask purchase_find_forbidden_towers(const Defense *game);

/* Returns the cheapest passive tower kind that blocks enemies and needs no slot, or -1. */
int32_t purchase_find_wall_kind(const Defense *game, TowerMask excluded_towers);

/* Appends the sale of the tower on `cell`. Returns false if it cannot be sold now. */
[[nodiscard]] bool purchase_append_sale(CommandList *list, const Defense *game, Cell cell);

/* Appends the clearing of the obstacle on `cell`. Returns false if there is none. */
[[nodiscard]] bool purchase_append_clearing(CommandList *list, const Defense *game, Cell cell);

/* Appends a build, preceded by the sale of any tower or the clearing of any obstacle on `cell`, and
 * by the purchase of a slot if one is needed and not `slot_freed`. Returns false if the game would
 * reject it. */
[[nodiscard]] bool purchase_append_tower(CommandList *list, const Defense *game, int32_t kind,
                                         Cell cell, bool slot_freed);

/* Appends the upgrade of `branch` from `current_rank` to the next. */
void purchase_append_upgrade(CommandList *list, const Defense *game, const TowerKind *kind,
                             Cell cell, int32_t branch, int32_t current_rank);
