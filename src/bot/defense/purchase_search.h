/* Finds the purchase with the best gain in strength for its cost, among upgrades, new towers with
 * or without upgrades, gates, walls and obstacles. Each step considers one existing tower or one
 * tower kind. */
#pragma once

#include "bot/defense/build_sites.h"
#include "bot/defense/purchase.h"
#include "bot/defense/wall_plan.h"
#include "bot/policy/strategy.h"

/* Zero it, then set the first four fields. It can be reused for many searches. */
typedef struct {
    Strategy strategy;
    bool builds_walls;
    float payback_rounds;               /* For which income counts; 0 to ignore it. */
    float preferences[TOWER_KINDS_MAX]; /* Multiplies the value of each tower kind. */

    const Defense *game;
    int64_t budget;
    DefenseEvaluator evaluator;
    BuildSites sites;
    Defense *cleared_game; /* With `cleared_evaluator`, for trying to clear an obstacle. */
    DefenseEvaluator cleared_evaluator;
    WallPlan wall;
    int32_t wall_kind; /* -1 unless a maze is being built. */
    float site_cost;   /* The opportunity cost of occupying a site. */
    int32_t weakest;   /* The evaluator's least useful tower, or NO_TOWER. */
    float gain_without_weakest;
    int32_t step;
    CommandList candidate, best; /* `best` is empty if nothing within the budget helps. */
    float best_value;
} PurchaseSearch;

/* `game` and `threats` must not change until the search ends. `budget` is the maximum cost. */
void purchase_search_start(PurchaseSearch *search, const Defense *game, const ThreatModel *threats,
                           int64_t budget);

/* Subtracts the work that it does from `*work`. Returns false once `best` is final. */
[[nodiscard]] bool purchase_search_step(PurchaseSearch *search, int64_t *work);

/* An alternative to stepping: sets `best` to the tower or upgrades whose income repays their cost
 * soonest, if that takes fewer than `payback_rounds`. */
void purchase_search_find_investment(PurchaseSearch *search);

void purchase_search_free(PurchaseSearch *search);
