/* Describes enemies for whoever observes the simulation. */
#pragma once

#include "defense/enemies.h"

/* Implements defense_next_enemy(). `tick` is the current GameStatus.tick. */
[[nodiscard]] bool enemy_snapshot_get_next(const Enemies *enemies, int32_t tick, int32_t *cursor,
                                           EnemySnapshot *snapshot);
