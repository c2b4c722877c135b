/* The enemies on the board, or a sample of them, with their positions along the routes. */
#pragma once

#include "bot/defense/estimate/sampled_routes.h"

constexpr int32_t SURVEYED_ENEMIES_MAX = 96;

typedef struct {
    float x, y;
} FloatPoint;

typedef struct {
    EnemySnapshot snapshot;
    FloatPoint position;
    float speed;    /* Cells per second, under its present effects. */
    float progress; /* The fraction of its route that it has crossed. */
    float total_hp; /* With its shield and its descendants. */
    float count;    /* The number of enemies that it represents. */
    bool flying, boss;
    int32_t route, sample; /* The nearest; `route` is -1 if no route has a sample. */
} SurveyedEnemy;

typedef struct {
    SampledRoutes *routes; /* Borrowed. The caller sets it, with every route sampled. */
    /* The first is the nearest to an exit. Bosses take priority over the rest. */
    SurveyedEnemy enemies[SURVEYED_ENEMIES_MAX];
    int32_t enemy_count;
} EnemySurvey;

/* Surveys the game of `survey->routes`, and adds to their work. */
void enemy_survey_update(EnemySurvey *survey);

/* Returns where `enemy` will be after `seconds` at its present speed. */
FloatPoint enemy_survey_predict(const EnemySurvey *survey, const SurveyedEnemy *enemy,
                                float seconds);

/* Whether an attack with `stats` can target `enemy`, range aside. */
bool enemy_survey_is_targetable(const SurveyedEnemy *enemy, const TowerStats *stats);

static inline FloatPoint float_point_from_cell(Cell cell) {
    return (FloatPoint){(float)cell.x, (float)cell.y};
}

static inline FloatPoint float_point_from_point(Point point) {
    return (FloatPoint){fixed_to_float(point.x), fixed_to_float(point.y)};
}

static inline float float_point_get_distance_squared(FloatPoint a, FloatPoint b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline bool float_point_is_within(FloatPoint a, FloatPoint b, Fixed radius) {
    return float_point_get_distance_squared(a, b) <=
           fixed_to_float(radius) * fixed_to_float(radius);
}
