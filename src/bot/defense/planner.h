/* Plans a turn. It drafts purchases from estimates and plays the wave on a copy, with its casts and
 * its hero. If enemies leak, it drafts again with a shorter horizon, other preferences and other
 * tactics, and keeps the best draft. */
#pragma once

#include "bot/defense/plan.h"
#include "bot/policy/strategy.h"
#include "defense/defense.h"

typedef enum {
    /* Everything to do until no wave is running. Between waves, it includes COMMAND_WAVE. */
    PLAN_TURN,
    /* The same, starting with purchases and an early call. It is empty unless that is safe. */
    PLAN_EARLY_CALL,
    /* Only the best affordable purchase, assuming no casts. */
    PLAN_ONE_PURCHASE
} PlanScope;

typedef struct Planner Planner;

/* The pack of `game` must outlive the planner. */
[[nodiscard]] Planner *planner_new(const Defense *game, Strategy strategy);
void planner_free(Planner *planner);

/* Starts a plan from a copy of `game`, which has the pack and setup given to planner_new(). */
void planner_start(Planner *planner, const Defense *game, PlanScope scope);

/* Subtracts the work that it does from `*work`. Returns nullptr if that runs out, and otherwise the
 * plan, which is valid until the next planner_start(). */
[[nodiscard]] const Plan *planner_step(Planner *planner, int64_t *work);
