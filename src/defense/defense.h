/* The tower-defense simulation. All that distinguishes one game from another is in the Pack. The
 * same pack, setup and commands give the same state, byte for byte, on every machine.
 *
 * Memory: a Defense owns all of its state, and borrows its Pack and its EventBuffer. Pointers to
 * its pack, map, setup, status and progress are valid for its lifetime. Pointers to towers and
 * shots are valid until the next call that takes a non-const Defense. One thread at a time may use
 * a Defense, even through const functions, because those share scratch memory. */
#pragma once

#include "defense/cell_set.h"
#include "defense/defense_types.h"
#include "defense/effective_rules.h"
#include "game/event.h"

typedef struct Defense Defense;

/* Returns a game before its first wave, which the caller frees with defense_destroy(). `pack` must
 * outlive it, and `setup` must name one of the pack's maps, and one of its heroes or none. */
[[nodiscard]] Defense *defense_create(const Pack *pack, GameSetup setup);

/* Accepts nullptr. */
void defense_destroy(Defense *game);

/* Overwrites the state of `game` with that of `source`, which must have the same pack and setup.
 * It reuses the memory of `game` and keeps its event buffer, so trying out commands is cheap. */
void defense_copy(Defense *game, const Defense *source);

/* Makes commands and ticks append their events to `events`, or to nothing if it is nullptr. The
 * caller owns the buffer, and reads and clears it between calls. */
void defense_set_event_buffer(Defense *game, EventBuffer *events);

/* Validates `command` against `game` without modifying it. Returns what defense_apply_command()
 * would return. */
[[nodiscard]] CommandResult defense_validate_command(const Defense *game, Command command);

/* Returns COMMAND_UNSELL if `command` is COMMAND_UNDO and a sale is newer than every purchase, and
 * otherwise `command`. This gives the player one Undo for both. */
Command defense_resolve_undo(const Defense *game, Command command);

/* Validates `command` and executes it. A rejected command changes nothing. */
[[nodiscard]] CommandResult defense_apply_command(Defense *game, Command command);

/* Simulates up to `ticks` ticks and returns how many elapsed. It stops after a tick that ends the
 * last running wave or the game. Between waves all ticks elapse at once, and after the game ends
 * none do. */
int32_t defense_advance(Defense *game, int32_t ticks);

/* Writes or reads, as `codec` selects, the state that changes during play and is hashed. Reading
 * validates it. After a failed read, `game` may only be destroyed or read into again. */
void defense_visit(Defense *game, Codec *codec);

/* Likewise for the sales that COMMAND_UNSELL can reverse, which no tick reads and no hash covers.
 * It must follow defense_visit() and end the bytes, since it takes none if there is no such sale.
 */
void defense_visit_sales(Defense *game, Codec *codec);

/* ---- Queries ---- */

const Pack *defense_get_pack(const Defense *game);
const Map *defense_get_map(const Defense *game); /* Cleared obstacles are ground in it. */
const GameSetup *defense_get_setup(const Defense *game);
const GameStatus *defense_get_status(const Defense *game);
const DefenseProgress *defense_get_progress(const Defense *game);

/* Returns the round that the interface shows: between waves the next one, otherwise the latest. */
int32_t defense_get_current_round(const Defense *game);

Medal defense_get_medal(const Defense *game);
TowerSlots defense_get_slots(const Defense *game);

/* Returns a cost from the pack, adjusted for the difficulty and the modifier. */
int64_t defense_get_price(const Defense *game, int32_t listed_cost);

/* Returns the price of the next tower of `kind`. */
int64_t defense_get_tower_price(const Defense *game, int32_t kind);

/* Towers are indexed from 0 in order of id. */
int32_t defense_get_tower_count(const Defense *game);
const Tower *defense_get_tower(const Defense *game, int32_t index);

/* Returns nullptr if the cell has no tower or is outside the map. */
const Tower *defense_get_tower_at(const Defense *game, int32_t x, int32_t y);

/* Returns the stats for the ranks of `tower`, without haste. The pack owns them. */
const TowerStats *defense_get_tower_stats(const Defense *game, const Tower *tower);

/* Fills `resolved` for a tower or hero of `kind` with `ranks` on `cell`, whether or not it is
 * there. The aura of whatever stands on `cell`, which must be inside the map, is left out. */
void defense_resolve_stats(const Defense *game, int32_t kind, const int32_t *ranks, Cell cell,
                           ResolvedStats *resolved);

/* Writes a flag for each cell of the map to `visible`, in row-major order: whether an attack with
 * `stats` from `origin` has a line of sight to enemies on the ground of that cell. It can target
 * those that are also from STAT_MIN_RANGE to STAT_RANGE away. Fliers need no line of sight. */
void defense_compute_sight(const Defense *game, const TowerStats *stats, Cell origin,
                           bool *visible);

/* The same from a cache, exact for the cells that overlap STAT_RANGE. Returns nullptr if the attack
 * needs no line of sight. The set is valid until the next command or copy. */
const CellSet *defense_get_visible_cells(const Defense *game, const TowerStats *stats, Cell origin);

/* Returns the obstacle that can still be cleared on the cell, or nullptr. */
const Obstacle *defense_get_obstacle_at(const Defense *game, int32_t x, int32_t y);

/* Returns nullptr in a run without a hero. */
const Hero *defense_get_hero(const Defense *game);

/* `ability` is an index into Pack.abilities. */
AbilityStatus defense_get_ability_status(const Defense *game, int32_t ability);

/* Each returns its items, and their number in `*count`. */
const Zone *defense_get_zones(const Defense *game, int32_t *count);
const Trap *defense_get_traps(const Defense *game, int32_t *count);

/* Returns how many waves are running. They end in the order in which they started. */
int32_t defense_get_running_wave_count(const Defense *game);

/* Iterates over the living enemies in order of id:
 *     for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);) */
[[nodiscard]] bool defense_next_enemy(const Defense *game, int32_t *cursor, EnemySnapshot *enemy);

int32_t defense_get_enemy_count(const Defense *game);

/* Returns the number of enemies on the board plus those that the wave has yet to spawn. */
int32_t defense_get_remaining_enemy_count(const Defense *game);

/* Returns the shots in flight, and their number in `*count`. */
const Shot *defense_get_shots(const Defense *game, int32_t *count);

/* Returns how many enemies and cells the last tick's splashes, skewers and chains examined, as an
 * estimate of the next tick's cost. */
int32_t defense_get_area_query_cost(const Defense *game);

/* Fills `preview` with exactly what wave `round` spawns. `round` is clamped to 1..ROUND_MAX. */
void defense_preview_wave(const Defense *game, int32_t round, WavePreview *preview);

/* Returns enemy `kind` of `pack` with the hit points, speed and armor that it has in `round`, from
 * 1, of a game with `setup`. */
EnemyKind defense_scale_enemy(const Pack *pack, GameSetup setup, int32_t round, int32_t kind);

/* Replaces `route` with the path of an enemy that spawns at map entry `entry` in this state. For
 * the route after a build, apply the build to a defense_copy(). */
void defense_compute_route(const Defense *game, int32_t entry, Movement movement, Route *route);
