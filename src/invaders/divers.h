/* Aliens that leave the formation, dive at the ship, and return from the top of the field. */
#pragma once

#include "invaders/formation.h"

/* Starts the dive timer. Call it after formation_reset(). */
void divers_reset(Formation *formation, Random *random);

/* Simulates one tick. `events` may be nullptr. */
void divers_update(Formation *formation, const RoundRules *rules, Random *random, Fixed ship_x,
                   EventBuffer *events);
