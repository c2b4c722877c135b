#include "bot/defense/plan.h"

#include "base/memory.h"

void plan_append(Plan *plan, PlanStep step) {
    RESERVE(plan->steps, plan->capacity, plan->count + 1);
    plan->steps[plan->count++] = step;
}

void plan_copy(Plan *plan, const Plan *source) {
    plan->count = 0;
    for (int32_t i = 0; i < source->count; i++) plan_append(plan, source->steps[i]);
}

bool plan_equals(const Plan *a, const Plan *b) {
    if (a->count != b->count) return false;
    for (int32_t i = 0; i < a->count; i++) {
        Command first = a->steps[i].command, second = b->steps[i].command;
        if (first.kind != second.kind || first.x != second.x || first.y != second.y ||
            first.choice != second.choice)
            return false;
    }
    return true;
}

void plan_free(Plan *plan) {
    free(plan->steps);
    *plan = (Plan){};
}
