/* Saves, loads and validates an EnemyTraitState. */
#pragma once

#include "base/codec.h"
#include "defense/enemy_traits.h"

/* `kind` is the enemy's, and `tick` is the current GameStatus.tick. */
void trait_state_visit(EnemyTraitState *state, const Pack *pack, int32_t kind, Codec *codec,
                       int32_t tick);
