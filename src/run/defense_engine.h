/* The tower-defense simulation as an Engine. Its state is a Defense. */
#pragma once

#include "run/game.h"

extern const Engine DEFENSE_ENGINE;
