/* The course of a round: its start, its spawns, its end and the rewards. A wave that is called
 * early runs beside the earlier ones, and ends no sooner than they do. */
#pragma once

#include "defense/defense_state.h"

/* Validates COMMAND_WAVE. The cost of an early call is its bonus, negated. */
[[nodiscard]] CommandResult round_validate_start(const Defense *game);

/* Starts round `game->progress.next_round`. `bonus` has been paid, and is only reported. */
void round_start(Defense *game, int64_t bonus);

/* Computes the enemy stats and the schedule of each running wave. Call it after they are loaded. */
void round_update_derived_state(Defense *game);

/* Spawns the enemies that are scheduled for this tick. */
void round_spawn_enemies(Defense *game);

/* The last phase of a tick: detects the end of the wave or the game, and updates the score. */
void round_finish_tick(Defense *game);

/* Implements defense_get_remaining_enemy_count(). */
int32_t round_get_remaining_enemy_count(const Defense *game);

/* Returns a bound on the enemies that the board and the running waves can come to have at once. */
int64_t round_get_population_bound(const Defense *game);

/* The result borrows from `game`. */
WaveSource round_get_wave_source(const Defense *game);
