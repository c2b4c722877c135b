#include "bot/hint.h"

#include "bot/defense/command_list.h"
#include "bot/defense/planner.h"

struct HintSearch {
    Planner *planner;
    CommandList commands;
};

HintSearch *hint_search_new(const Defense *game) {
    HintSearch *search = NEW(HintSearch, 1);
    search->planner = planner_new(game, (Strategy){});
    planner_start(search->planner, game, PLAN_ONE_PURCHASE);
    return search;
}

void hint_search_free(HintSearch *search) {
    if (!search) return;
    planner_free(search->planner);
    command_list_free(&search->commands);
    free(search);
}

bool hint_search_step(HintSearch *search, int64_t *work, Hint *hint) {
    const Plan *plan = planner_step(search->planner, work);
    if (!plan) return false;
    CommandList *list = &search->commands;
    command_list_clear(list);
    for (int32_t i = 0; i < plan->count; i++)
        command_list_append(list, plan->steps[i].command, plan->steps[i].cost);
    *hint = (Hint){list->commands, list->count, list->cost};
    return true;
}
