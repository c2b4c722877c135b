/* Invaders as an Engine and a Game. Its state is an Invaders. */
#pragma once

#include "base/i18n.h"
#include "invaders/invaders.h"
#include "run/run.h"

/* Translate it, and the name of INVADERS_GAME, on display. */
#define INVADERS_DESCRIPTION N_("One ship, four barriers and a sky full of aliens. Hold the line.")

extern const Engine INVADERS_ENGINE;
extern const Game INVADERS_GAME;

/* Returns nullptr unless the game is Invaders. */
const Invaders *run_get_invaders(const Run *run);
