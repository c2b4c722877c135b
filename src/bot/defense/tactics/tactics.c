#include "bot/defense/tactics/tactics.h"

#include "base/float_math.h"
#include "bot/defense/tactics/cast_search.h"
#include "bot/defense/tactics/hero_pursuit.h"

#include <string.h>

/* The enemies that justify a cast when none is a boss or about to leak. */
static constexpr float WORTHWHILE_ENEMY_COUNT = 4;

void tactics_start(Tactics *tactics, const Defense *game, TacticsOptions options) {
    const Hero *hero = defense_get_hero(game);
    tactics->options = options;
    tactics->options.moves_hero &= hero && hero->is_placed;
    if (hero) tactics->hero_home = hero->unit.cell;
    tactics->routes.game = game;
    tactics->survey.routes = &tactics->routes;
    tactics->has_routes = false;
    memset(tactics->previous_cast_values, 0, sizeof tactics->previous_cast_values);
}

void tactics_free(Tactics *tactics) {
    sampled_routes_free(&tactics->routes);
}

void tactics_invalidate_routes(Tactics *tactics) {
    tactics->has_routes = false;
}

bool tactics_are_relevant(const Defense *game) {
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++)
        if (defense_get_ability_status(game, i).source != ABILITY_SOURCE_NONE) return true;
    return defense_get_hero(game);
}

static void update_survey(Tactics *tactics) {
    const Defense *game = tactics->routes.game;
    if (!tactics->has_routes) {
        sampled_routes_update(&tactics->routes, game,
                              (1U << 2 * defense_get_map(game)->entry_count) - 1);
    }
    tactics->has_routes = true;
    enemy_survey_update(&tactics->survey);
}

static AbilityMask find_ready_abilities(const Defense *game) {
    AbilityMask ready = 0;
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++) {
        AbilityStatus status = defense_get_ability_status(game, i);
        if (status.source != ABILITY_SOURCE_NONE && !status.is_locked && !status.cooldown_ticks)
            ready |= 1U << i;
    }
    return ready;
}

/* Casts at a large target, or at an enemy that is about to leak, once the value stops growing. */
static bool should_cast(const Tactics *tactics, const CastOption *option) {
    const Defense *game = tactics->routes.game;
    int32_t ability = option->command.choice;
    if (option->value <= 0) return false;
    if (option->is_last_chance) return true;
    /* A value grows a little with the enemies' progress alone. */
    if (option->value > 1.05f * tactics->previous_cast_values[ability]) return false;
    if (option->max_progress >= URGENT_PROGRESS) return true;
    int32_t limit = defense_get_pack(game)->abilities[ability].target_limit;
    float enemy_count =
        float_min(limit ? (float)limit : WORTHWHILE_ENEMY_COUNT, WORTHWHILE_ENEMY_COUNT);
    return option->max_progress >= tactics->options.cast_progress &&
           (option->has_boss || option->enemy_count >= enemy_count);
}

static void charge_work(Tactics *tactics, int64_t *work) {
    *work -= tactics->routes.work;
    tactics->routes.work = 0;
}

TacticalDecision tactics_decide(Tactics *tactics, int64_t *work) {
    const Defense *game = tactics->routes.game;
    TacticalDecision decision = {};
    AbilityMask ready = tactics->options.casts ? find_ready_abilities(game) : 0;
    if (!ready && !tactics->options.moves_hero) return decision;
    update_survey(tactics);
    for (; ready; ready &= ready - 1) {
        int32_t ability = __builtin_ctz(ready);
        CastOption option = cast_search_find_best(&tactics->survey, ability);
        bool casts = should_cast(tactics, &option);
        tactics->previous_cast_values[ability] = casts ? 0 : option.value;
        if (!casts) continue;
        /* The next decision sees what this cast leaves, so that two are not spent on one target. */
        decision.commands[decision.count++] = option.command;
        break;
    }
    Cell cell;
    if (tactics->options.moves_hero &&
        hero_pursuit_choose_cell(&tactics->survey, tactics->hero_home, &cell))
        decision.commands[decision.count++] = (Command){COMMAND_MOVE, cell.x, cell.y};
    charge_work(tactics, work);
    return decision;
}

float tactics_measure_progress(Tactics *tactics, int64_t *work) {
    update_survey(tactics);
    charge_work(tactics, work);
    return tactics->survey.enemy_count ? tactics->survey.enemies[0].progress : 0;
}
