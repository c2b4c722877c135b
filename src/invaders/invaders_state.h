/* The state of one game of Invaders.
 *
 * Memory: it owns no heap memory, so assignment makes an independent game. A copy shares `events`
 * until that is replaced. Callers may read any member, but modify only `events` directly. */
#pragma once

#include "invaders/barriers.h"
#include "invaders/formation.h"
#include "invaders/saucer.h"
#include "invaders/ship.h"

typedef struct {
    GameSetup setup;
    EventBuffer *events; /* Borrowed from the observer, or nullptr. Not saved. */
    GameStatus status;
    RoundRules rules; /* Derived from the round. */
    Random random;
    Ship ship;
    Formation formation;
    Saucer saucer;
    Barriers barriers;
    ProjectileList bolts, bombs, capsules;
    int32_t shots_fired, kills;
} Invaders;
