#include "bot/defense/tactics/hero_pursuit.h"

#include "base/float_math.h"

/* The hero leaves other targets only for an enemy that has crossed this much of its route. */
static constexpr float PURSUIT_PROGRESS = 0.55f;
/* The hero stands this fraction of its range beyond the first point at which it is in time. */
static constexpr float LEAD_RANGE_SHARE = 0.7f;

typedef struct {
    const EnemySurvey *survey;
    const Defense *game;
    const Hero *hero;
    ResolvedStats stats;
} Pursuit;

/* Returns the longest range at which the hero can target `enemy`, or 0. */
static Fixed get_range(const Pursuit *pursuit, const SurveyedEnemy *enemy) {
    Fixed range = 0;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = &pursuit->stats.attacks[attack];
        if (enemy_survey_is_targetable(enemy, stats))
            range = max32(range, stats->values[STAT_RANGE]);
    }
    return range;
}

/* Whether `enemy` is in range of `cell`, or will be. */
static bool passes_cell(const Pursuit *pursuit, const SurveyedEnemy *enemy, Cell cell) {
    const SampledRoute *route = &pursuit->survey->routes->routes[enemy->route];
    Fixed range = get_range(pursuit, enemy);
    for (int32_t sample = enemy->sample; sample < route->sample_count; sample++) {
        FloatPoint point = {route->x[sample], route->y[sample]};
        if (float_point_is_within(point, float_point_from_cell(cell), range)) return true;
    }
    return false;
}

static bool can_stand(const Pursuit *pursuit, Cell cell) {
    Command move = {COMMAND_MOVE, cell.x, cell.y};
    return defense_validate_command(pursuit->game, move).rejection == REJECTION_NONE;
}

/* Finds the first cell on the route of `enemy` that the hero reaches well before it does. */
static bool find_interception(const Pursuit *pursuit, const SurveyedEnemy *enemy, Cell *cell) {
    const Pack *pack = defense_get_pack(pursuit->game);
    const SampledRoute *route = &pursuit->survey->routes->routes[enemy->route];
    float hero_speed =
        fixed_to_float(pack->heroes[defense_get_setup(pursuit->game)->hero_number - 1].speed);
    float enemy_speed =
        float_max(enemy->speed, fixed_to_float(pack->enemies[enemy->snapshot.kind].speed));
    float lead = LEAD_RANGE_SHARE * fixed_to_float(get_range(pursuit, enemy));
    FloatPoint origin = float_point_from_point(pursuit->hero->position);
    bool is_found = false;
    for (int32_t sample = enemy->sample; sample < route->sample_count; sample++) {
        Cell candidate = sampled_route_get_cell(route, sample);
        float walk =
            sqrtf(float_point_get_distance_squared(origin, float_point_from_cell(candidate)));
        float margin = (float)(sample - enemy->sample) * route->sample_length -
                       enemy_speed * walk / hero_speed;
        if (margin < 0 || !can_stand(pursuit, candidate)) continue;
        *cell = candidate;
        is_found = true;
        if (margin >= lead) break;
    }
    return is_found;
}

bool hero_pursuit_choose_cell(const EnemySurvey *survey, Cell home, Cell *destination) {
    const Defense *game = survey->routes->game;
    Pursuit pursuit = {survey, game, defense_get_hero(game)};
    const Tower *unit = &pursuit.hero->unit;
    if (pursuit.hero->is_walking) return false;
    defense_resolve_stats(game, unit->kind, unit->ranks, unit->cell, &pursuit.stats);
    survey->routes->work += 40 + survey->enemy_count / 4;

    const SurveyedEnemy *leader = nullptr;
    bool has_target = false;
    for (const SurveyedEnemy *enemy = survey->enemies;
         enemy < survey->enemies + survey->enemy_count; enemy++) {
        Fixed range = get_range(&pursuit, enemy);
        if (!range || enemy->route < 0) continue;
        has_target |=
            float_point_is_within(enemy->position, float_point_from_cell(unit->cell), range);
        if (!leader || enemy->progress > leader->progress) leader = enemy;
    }
    if (!leader) return false;
    bool is_urgent = leader->progress >= PURSUIT_PROGRESS;
    if (has_target && !is_urgent) return false;
    if (!is_urgent && passes_cell(&pursuit, leader, home) && can_stand(&pursuit, home))
        *destination = home;
    else if (passes_cell(&pursuit, leader, unit->cell) ||
             !find_interception(&pursuit, leader, destination))
        return false;
    return cell_distance_squared(*destination, unit->cell) > 0;
}
