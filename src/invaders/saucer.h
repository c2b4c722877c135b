/* The bonus saucer, which crosses the top of the field once in each round. */
#pragma once

#include "base/random.h"
#include "game/event.h"
#include "invaders/round_rules.h"

/* Its `enemy_id` in events, which follows those of the aliens. */
constexpr int32_t SAUCER_ID = ALIEN_ROWS_MAX * ALIEN_COLUMNS_MAX + 1;

/* A zeroed Saucer has gone for the rest of the round. */
typedef struct {
    int32_t wait_ticks;       /* Until it appears, then 0. */
    Point position, velocity; /* `velocity.x` is 0 unless it is flying. */
} Saucer;

void saucer_reset(Saucer *saucer, Random *random);

/* Simulates the tick numbered `tick`. `events` may be nullptr. */
void saucer_update(Saucer *saucer, Random *random, int32_t tick, EventBuffer *events);
