/* Chooses the casts and the hero's moves during a wave, from the state of the board alone. */
#pragma once

#include "bot/defense/tactics/enemy_survey.h"

/* The time between two calls of tactics_decide(). */
constexpr int32_t TACTICS_INTERVAL_TICKS = DEFENSE_TICKS_PER_SECOND / 2;

typedef struct {
    bool casts, moves_hero;
    /* Abilities are held until an enemy has crossed this fraction of its route. */
    float cast_progress;
} TacticsOptions;

/* A zeroed Tactics is ready for tactics_start(). */
typedef struct {
    TacticsOptions options;
    SampledRoutes routes;
    bool has_routes;
    EnemySurvey survey;
    Cell hero_home;
    float previous_cast_values[ABILITIES_MAX];
} Tactics;

/* Starts a wave of `game`, which must outlive it. */
void tactics_start(Tactics *tactics, const Defense *game, TacticsOptions options);
void tactics_free(Tactics *tactics);

/* Must be called after a purchase, which may have changed the routes. */
void tactics_invalidate_routes(Tactics *tactics);

/* Whether any option could make a difference in `game`. */
bool tactics_are_relevant(const Defense *game);

/* A cast, a move, both or neither. */
typedef struct {
    Command commands[2];
    int32_t count;
} TacticalDecision;

/* Returns the commands to apply now, and subtracts its work from `*work`. */
TacticalDecision tactics_decide(Tactics *tactics, int64_t *work);

/* Returns the greatest fraction of its route that an enemy on the board has crossed, and subtracts
 * its work from `*work`. */
float tactics_measure_progress(Tactics *tactics, int64_t *work);
