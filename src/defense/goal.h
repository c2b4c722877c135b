/* Decides whether a game is won or lost by the Goal of its map. */
#pragma once

#include "defense/defense_state.h"

typedef enum { GOAL_PENDING, GOAL_MET, GOAL_FAILED } GoalOutcome;

/* Returns a bit for each enemy kind whose kill counts toward `goal`: its enemy, and every kind that
 * this can become by changes of form. */
uint64_t goal_find_enemy_kinds(const Pack *pack, const Goal *goal);

/* Counts the kill of an enemy of `kind`. Kills that pay nothing must not be recorded. */
static inline void goal_record_kill(Defense *game, int32_t kind) {
    if (game->goal_enemy_mask >> kind & 1 &&
        game->progress.goal_kill_count < game->map->rules.goal.amount)
        game->progress.goal_kill_count++;
}

/* Returns the outcome once wave `round` has ended and paid its rewards. In endless play it is
 * always GOAL_PENDING. */
GoalOutcome goal_evaluate(const Defense *game, int32_t round);
