#include "bot/defense/tactics/enemy_survey.h"

#include "base/float_math.h"

static constexpr int32_t BOSSES_MAX = 15;
/* Where routes cross, the distance to the exit decides which of them an enemy is on. */
static constexpr float REMAINING_DISTANCE_WEIGHT = 0.01f;

static void locate_enemy(SampledRoutes *routes, SurveyedEnemy *enemy, bool is_straight) {
    float remaining = fixed_to_float(enemy->snapshot.distance_to_exit), best_error = INFINITY;
    enemy->route = -1;
    for (int32_t index = is_straight; index < ROUTES_MAX; index += 2) {
        const SampledRoute *route = &routes->routes[index];
        for (int32_t sample = 0; sample < route->sample_count; sample++) {
            float offset = (float)(route->sample_count - sample) * route->sample_length - remaining;
            float error = float_point_get_distance_squared(
                              enemy->position, (FloatPoint){route->x[sample], route->y[sample]}) +
                          REMAINING_DISTANCE_WEIGHT * offset * offset;
            if (error >= best_error) continue;
            best_error = error;
            enemy->route = index;
            enemy->sample = sample;
        }
        routes->work += route->sample_count / 8;
    }
    if (enemy->route >= 0)
        enemy->progress = (float)enemy->sample / (float)routes->routes[enemy->route].sample_count;
}

static void describe_enemy(SampledRoutes *routes, SurveyedEnemy *enemy) {
    const EnemySnapshot *snapshot = &enemy->snapshot;
    const EnemyKind *kind = &defense_get_pack(routes->game)->enemies[snapshot->kind];
    enemy->position = float_point_from_point(snapshot->position);
    enemy->speed =
        fixed_to_float(point_distance((Point){}, snapshot->velocity)) * DEFENSE_TICKS_PER_SECOND;
    enemy->total_hp =
        (float)snapshot->hp + (float)snapshot->shield +
        (float)(kind->total_hp - kind->hp) * (float)snapshot->max_hp / (float)kind->hp;
    enemy->flying = kind->movement == MOVE_AIR || snapshot->traits >> TRAIT_FLYING & 1;
    enemy->boss = kind->boss;
    locate_enemy(routes, enemy,
                 kind->movement == MOVE_AIR ||
                     (enemy->flying && map_is_maze(defense_get_map(routes->game))));
}

void enemy_survey_update(EnemySurvey *survey) {
    const Defense *game = survey->routes->game;
    int32_t stride = 1 + defense_get_enemy_count(game) / (SURVEYED_ENEMIES_MAX - BOSSES_MAX - 1);
    int32_t count = 1, boss_count = 0, other_count = 0, leader_index = -1;
    SurveyedEnemy leader = {.snapshot.distance_to_exit = INT32_MAX, .count = 1};
    EnemySnapshot snapshot;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &snapshot);) {
        bool is_boss =
            defense_get_pack(game)->enemies[snapshot.kind].boss && boss_count < BOSSES_MAX;
        boss_count += is_boss;
        bool is_listed = is_boss || other_count++ % stride == 0;
        if (snapshot.distance_to_exit <= leader.snapshot.distance_to_exit) {
            leader.snapshot = snapshot;
            leader_index = is_listed ? count : -1;
        }
        if (is_listed)
            survey->enemies[count++] =
                (SurveyedEnemy){snapshot, .count = is_boss ? 1 : (float)stride};
    }
    survey->enemies[0] = leader;
    if (leader_index >= 0) survey->enemies[leader_index] = survey->enemies[--count];
    survey->enemy_count = boss_count + other_count > 0 ? count : 0;
    for (int32_t i = 0; i < survey->enemy_count; i++)
        describe_enemy(survey->routes, &survey->enemies[i]);
    survey->routes->work += 2 * (boss_count + other_count);
}

FloatPoint enemy_survey_predict(const EnemySurvey *survey, const SurveyedEnemy *enemy,
                                float seconds) {
    if (enemy->route < 0) return enemy->position;
    const SampledRoute *route = &survey->routes->routes[enemy->route];
    int32_t from = enemy->sample;
    int32_t to =
        (int32_t)float_min((float)from + 0.5f + seconds * enemy->speed / route->sample_length,
                           (float)(route->sample_count - 1));
    return (FloatPoint){enemy->position.x + route->x[to] - route->x[from],
                        enemy->position.y + route->y[to] - route->y[from]};
}

bool enemy_survey_is_targetable(const SurveyedEnemy *enemy, const TowerStats *stats) {
    return stats->values[STAT_RATE] && attack_can_hit(stats, enemy->flying) &&
           (!enemy->snapshot.hidden || attack_finds_stealth(stats));
}
