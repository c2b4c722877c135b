#include "invaders/round_rules.h"

#include "base/integer_math.h"

static const struct {
    int32_t lives, speed_percent, fire_wait_percent;
} DIFFICULTIES[DIFFICULTY_COUNT] = {{5, 80, 130}, {3, 100, 100}, {3, 110, 65}};

/* Columns and march speed stop growing at round 4, which leaves room to march. Rows, divers and
 * fire grow after that, each to its own cap, so that every round can be won. */
RoundRules invaders_get_round_rules(int32_t round, Difficulty difficulty) {
    int32_t size_level = min32(round - 1, ALIEN_COLUMNS_MAX - 7), fire_level = min32(round - 1, 29);
    int32_t speed_percent = DIFFICULTIES[difficulty].speed_percent;
    return (RoundRules){
        .column_count = 7 + size_level,
        .row_count = 3 + (round >= 7) + (round >= 14),
        .march_speed = (60 + 10 * size_level) * speed_percent / 100,
        .bomb_speed = (200 + 4 * fire_level) * speed_percent / 100,
        .fire_wait_percent =
            DIFFICULTIES[difficulty].fire_wait_percent * 100 / (100 + 14 * fire_level),
        .max_divers = (round >= 5) + (round >= 10) + (round >= 18),
    };
}

int32_t invaders_get_starting_lives(Difficulty difficulty) {
    return DIFFICULTIES[difficulty].lives;
}
