#include "defense/goal.h"

static void add_forms(const Pack *pack, int32_t kind, uint64_t *mask) {
    if (*mask >> kind & 1) return;
    *mask |= (uint64_t)1 << kind;
    const EnemyKind *enemy = &pack->enemies[kind];
    for (int32_t i = 0; i < enemy->trigger_count; i++) {
        const EnemyTrigger *trigger = &enemy->triggers[i];
        const EnemyAction *last = &trigger->actions[trigger->action_count - 1];
        if (last->kind == ENEMY_ACTION_FORM) add_forms(pack, last->enemy, mask);
    }
}

uint64_t goal_find_enemy_kinds(const Pack *pack, const Goal *goal) {
    uint64_t mask = 0;
    if (goal->kind == GOAL_DEFEAT) add_forms(pack, goal->enemy, &mask);
    return mask;
}

GoalOutcome goal_evaluate(const Defense *game, int32_t round) {
    if (game->progress.endless) return GOAL_PENDING;
    const Goal *goal = &game->map->rules.goal;
    bool is_last_wave = round == game->map->waves_to_win;
    if (goal->kind == GOAL_WAVES) return is_last_wave ? GOAL_MET : GOAL_PENDING;
    int64_t amount = goal->kind == GOAL_CASH ? game->status.cash : game->progress.goal_kill_count;
    if (amount >= goal->amount) return GOAL_MET;
    return is_last_wave ? GOAL_FAILED : GOAL_PENDING;
}
