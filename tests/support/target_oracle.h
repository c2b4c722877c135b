/* A brute-force model of targeting, written from the documentation. It shares no code with the
 * simulation's auras, spans, spatial index or shadowcasting. */
#pragma once

#include "defense/defense.h"

constexpr int32_t ORACLE_ENEMIES_MAX = 4096;

typedef struct {
    int32_t id;
    Point position;
    Fixed distance_to_exit;
    int64_t total_hp;
    bool is_airborne, is_hidden;
} OracleEnemy;

/* Why an enemy is no target. */
typedef enum {
    EXCLUSION_NONE,
    EXCLUSION_RANGE,
    EXCLUSION_MIN_RANGE,
    EXCLUSION_ALTITUDE,
    EXCLUSION_STEALTH,
    EXCLUSION_SIGHT,
    EXCLUSION_COUNT
} Exclusion;

typedef struct {
    const Defense *game;
    OracleEnemy enemies[ORACLE_ENEMIES_MAX];
    int32_t enemy_count;
    int64_t exclusion_counts[EXCLUSION_COUNT]; /* Over all searches. */
} TargetOracle;

/* Reads the enemies of `game`. Call it after each change to the game. */
void target_oracle_update(TargetOracle *oracle, const Defense *game);

/* Returns `stat` of an attack of `unit` after auras, zones and height. `stat` must be neither of
 * STAT_SCOPE_TOWER nor STAT_SPLASH_LIMIT. */
int32_t target_oracle_get_stat(const Defense *game, const Tower *unit, AttackIndex attack,
                               Stat stat);

/* Writes the ids of the enemies that the attack must target to `ids`, best first, and returns their
 * number. Returns -1 if an enemy is within rounding error of a boundary. */
int32_t target_oracle_find_targets(TargetOracle *oracle, const Tower *unit, AttackIndex attack,
                                   int32_t *ids);
