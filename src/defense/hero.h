/* The hero: its position, its walk and its levels. It fights as a unit of the tower list. */
#pragma once

#include "defense/defense_state.h"

/* Returns the kind of the run's hero, or nullptr if it has none. */
static inline const HeroKind *hero_get_kind(const Defense *game) {
    int32_t number = game->setup.hero_number;
    return number > 0 ? &game->pack->heroes[number - 1] : nullptr;
}

/* Resets the hero to level 1, not placed. The tower list must not hold it. */
void hero_init(Defense *game);

/* Whether the hero stands on `cell` or is walking to it. */
bool hero_is_on_cell(const Defense *game, Cell cell);

/* Returns why COMMAND_MOVE to `cell` is not legal, or REJECTION_NONE. */
[[nodiscard]] Rejection hero_validate_move(const Defense *game, Cell cell);

/* Executes COMMAND_MOVE. */
void hero_move(Defense *game, Cell cell);

/* The first phase of a tick. The hero fights in the tick in which it arrives. */
void hero_walk(Defense *game);

/* Ends a walk at its destination. */
void hero_finish_walk(Defense *game);

/* Adds the experience of `kill_count` paid kills, which are the hero's own if `is_own`. */
void hero_add_experience(Defense *game, int64_t kill_count, bool is_own);

/* Raises the level to match the experience. Call it after a tick's last damage. */
void hero_update_level(Defense *game);

/* Returns the level that a hero of `kind` has with `experience`. */
int32_t hero_get_level(const HeroKind *kind, int32_t experience);

/* After loading, computes the velocity and adds a placed hero to the tower list. */
void hero_restore_derived_state(Defense *game);
