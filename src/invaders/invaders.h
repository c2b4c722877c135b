/* The simulation of Invaders. The same setup and commands give the same state, byte for byte, on
 * every machine. invaders_state.h describes the memory model, and playfield.h the units. */
#pragma once

#include "invaders/invaders_state.h"

/* Increment this with any change that would make a stored run play differently. */
constexpr int INVADERS_RULES_VERSION = 1;

/* Overwrites `game` with round 1, running at tick 0, and without an event buffer. */
void invaders_init(Invaders *game, GameSetup setup);

/* Validates `command` against `game` without modifying it. Returns what invaders_apply_command()
 * would return. */
[[nodiscard]] CommandResult invaders_validate_command(const Invaders *game, Command command);

/* Validates `command` and executes it. A rejected command changes nothing. */
[[nodiscard]] CommandResult invaders_apply_command(Invaders *game, Command command);

/* Simulates up to `ticks` ticks and returns how many elapsed. It stops after a tick that ends the
 * game or a round; in the second case the next round has started. */
int32_t invaders_advance(Invaders *game, int32_t ticks);

/* Writes or reads, as `codec` selects, all state that changes during play. Reading validates it.
 * After a failed read, `game` may only be initialized or read into again. */
void invaders_visit(Invaders *game, Codec *codec);

/* ---- Queries ---- */

/* Iterates over the living aliens, from the front row to the back:
 *     for (int32_t cursor = 0; invaders_next_alien(game, &cursor, &alien);) */
[[nodiscard]] bool invaders_next_alien(const Invaders *game, int32_t *cursor, Alien *alien);

int32_t invaders_get_alien_count(const Invaders *game);

/* Returns the pose of the aliens in `row`, for hull_get_outline(). */
int32_t invaders_get_pose(const Invaders *game, int32_t row);

Point invaders_get_ship_position(const Invaders *game);

/* Returns the ship's move in the next tick. */
Fixed invaders_get_ship_velocity(const Invaders *game);

/* Returns the Control bits to hold for one tick to move the ship toward `x`. */
int32_t invaders_get_steering_controls(const Invaders *game, Fixed x);

/* Sets `*command` to the next hold or release that changes the held Control bits toward `controls`.
 * Returns false if they already match, or the game is over. */
[[nodiscard]] bool invaders_get_next_command(const Invaders *game, int32_t controls,
                                             Command *command);
