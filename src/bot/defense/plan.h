/* The commands of one turn: purchases, the start of the wave, and what is done during it. */
#pragma once

#include "game/command.h"

typedef struct {
    int32_t tick; /* The GameStatus.tick at which it was applied to the planner's copy. */
    Command command;
    int64_t cost;
} PlanStep;

/* A zeroed Plan is empty. It owns `steps`, which are in order of tick. */
typedef struct {
    PlanStep *steps;
    int32_t count, capacity;
} Plan;

void plan_append(Plan *plan, PlanStep step);

/* Replaces the contents of `plan`, which must not be `source`. */
void plan_copy(Plan *plan, const Plan *source);

/* Whether the plans have the same commands. */
bool plan_equals(const Plan *a, const Plan *b);

void plan_free(Plan *plan);
