/* The careless strategy, which builds any kind on any cell and never upgrades. It is the baseline
 * that a balanced game must defeat. */
#pragma once

#include "base/random.h"
#include "bot/defense/purchase.h"

/* Sets `list` to the purchase of one tower, or to the placement of a hero that has none. Returns
 * false, with `list` empty, if it finds no affordable one. */
[[nodiscard]] bool random_purchase_choose(const Defense *game, uint64_t excluded_towers,
                                          Random *random, CommandList *list);
