/* Decides where the hero walks during a wave: ahead of an enemy that has got past it, and back to
 * its starting cell once that danger is over. */
#pragma once

#include "bot/defense/tactics/enemy_survey.h"

/* Returns whether the hero, which must be placed, should move, and then sets `destination` to a
 * valid cell. `home` is where it started the wave. */
[[nodiscard]] bool hero_pursuit_choose_cell(const EnemySurvey *survey, Cell home,
                                            Cell *destination);
