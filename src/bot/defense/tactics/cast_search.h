/* Finds where an ability would do the most at this moment. */
#pragma once

#include "bot/defense/tactics/enemy_survey.h"

/* An enemy that has crossed this fraction of its route is about to leak. */
constexpr float URGENT_PROGRESS = 0.8f;

typedef struct {
    Command command;
    float value; /* In hit points, weighted toward the exit; 0 if the cast would have no effect. */
    /* Of the enemies that it affects: */
    float enemy_count, max_progress;
    bool has_boss;
    bool
        is_last_chance; /* A strike that is cast a second later would miss one, which has leaked. */
} CastOption;

/* Returns the best cast of `ability`, which must be ready, and adds to the work of the survey's
 * routes. */
CastOption cast_search_find_best(const EnemySurvey *survey, int32_t ability);
