/* How Invaders scales with the round and the difficulty. */
#pragma once

#include "game/game_setup.h"

constexpr int32_t ALIEN_COLUMNS_MAX = 10;
constexpr int32_t ALIEN_ROWS_MAX = 5;
constexpr int32_t DIVERS_MAX = 3;

typedef struct {
    int32_t column_count, row_count;
    int32_t march_speed, bomb_speed; /* Pixels per second. */
    int32_t fire_wait_percent;       /* Scales the base interval of 1.5 to 2 seconds. */
    int32_t max_divers;              /* At the same time. */
} RoundRules;

/* `round` starts at 1. */
RoundRules invaders_get_round_rules(int32_t round, Difficulty difficulty);

int32_t invaders_get_starting_lives(Difficulty difficulty);
