/* The wording of a map's goal, for one other than GOAL_WAVES. */
#pragma once

#include "base/text.h"
#include "defense/pack/pack.h"

/* Returns a translated imperative such as "Hold 5,000 cash", or "" for GOAL_WAVES. */
Text goal_text_format(const Pack *pack, const Map *map);

/* Whether a tower defense was lost by ending its last wave without the goal. */
static inline bool goal_text_is_missed(const GameStatus *status) {
    return status->phase == PHASE_LOST && status->lives > 0;
}
