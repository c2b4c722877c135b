/* Laying and springing traps. A trap stays from wave to wave. One whose tower is sold, or whose
 * cell becomes a wall, is void: it is removed in the next tick, so undoing that command restores
 * it. */
#pragma once

#include "defense/defense_state.h"

/* Lays a trap for `attack`, on the site in its area that has the fewest, and among those by the
 * tower's targeting. An attack that has STAT_TRAPS of them instead moves one that is no longer on a
 * route. Returns the trap, which is valid until the next change, or nullptr if none was laid. */
[[nodiscard]] Trap *traps_lay(Defense *game, const ResolvedAttack *attack);

/* Springs each trap whose cell an enemy on the ground is on, or is about to cross. It must run
 * first in every tick, while GameStatus.tick is still that of the enemies' positions. */
void traps_spring(Defense *game);

/* Implements defense_get_traps(), which leaves out those that are void. */
const Trap *traps_get_active(const Defense *game, int32_t *count);

/* Takes no bytes if no tower of the pack can lay traps. */
void traps_visit_state(Defense *game, Codec *codec);
