/* Searches for the best next purchase in a tower defense. The page uses hint_job.h. */
#pragma once

#include "defense/defense.h"

/* One purchase, preceded by any command that it needs: buying a slot, or selling the tower or
 * clearing the obstacle on its cell. Clearing an obstacle for a line of sight is a purchase by
 * itself. A wall of many cells is one purchase, and so are several upgrades of one tower that are
 * only worthwhile together. The last command has the cell to highlight. */
typedef struct {
    Command *commands;     /* Valid in this order. */
    int32_t command_count; /* 0 if no affordable purchase helps. */
    int64_t cost;          /* The total, less refunds. */
} Hint;

typedef struct HintSearch HintSearch;

/* Copies `game`, which may be in a wave or between two. Its pack must outlive the search. */
[[nodiscard]] HintSearch *hint_search_new(const Defense *game);
void hint_search_free(HintSearch *search); /* Accepts nullptr. */

/* Subtracts the work that it does from `*work`. Returns true once it has set `hint`, whose commands
 * belong to the search. */
[[nodiscard]] bool hint_search_step(HintSearch *search, int64_t *work, Hint *hint);
