/* The parts of defense_visit_state() for towers, the hero, abilities and shots. */
#pragma once

#include "defense/defense_state.h"

/* Visits every member of `tower` but its id and those that are derived. */
void tower_visit_state(const Defense *game, Codec *codec, Tower *tower);

/* Reading adds the towers to `game`, which must have none. */
void towers_visit_state(Defense *game, Codec *codec);

/* These two follow towers_visit_state(), in this order. They take no bytes in a run without a hero,
 * and with a pack without abilities. */
void hero_visit_state(Defense *game, Codec *codec);
void abilities_visit_state(Defense *game, Codec *codec);

void shots_visit_state(Defense *game, Codec *codec);
