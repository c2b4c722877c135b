/* The enemies on the board: adding, moving and removing them while the pool and its spatial index
 * stay consistent. Nothing here deals damage, pays cash or records events.
 *
 * Memory: a function that adds an enemy may move the arrays of the pool. Every `tick` parameter is
 * the current GameStatus.tick. */
#pragma once

#include "defense/enemy_aura_field.h"
#include "defense/enemy_query.h"

/* No enemy is added past this many. Play stays below it: the loader bounds a wave by ENEMIES_MAX,
 * and commands add enemies only while the population is within that bound. */
constexpr int32_t LIVING_ENEMIES_MAX = 2 * ENEMIES_MAX;

typedef struct {
    EnemyPool pool;
    StatusEffectContext effect_context;
    int32_t next_id;
    int32_t pulse_phase; /* The ticks of this combat, modulo DEFENSE_TICKS_PER_SECOND. */

    /* Derived. */
    EnemyIndex index;
    EnemyAuraField aura_field;
    Fixed max_speed;          /* At least that of every enemy, in cells per tick. */
    int64_t population_bound; /* The sum of EnemyKind.max_population over the living enemies. */
    const CombinedTraits *trait_table; /* nullptr if the pool has no trait states. */

    const Pack *pack;
    const Map *map;
    Maze *maze; /* nullptr on a road map. */
} Enemies;

/* What an enemy is when it enters the board. */
typedef struct {
    int32_t kind, trait_set;
    int32_t wave; /* A wave slot. */
} SpawnDescriptor;

/* All pointers must outlive `enemies`, which must not move afterwards. */
void enemies_init(Enemies *enemies, const Pack *pack, const Map *map, const Track *track,
                  Maze *maze, Arena *arena);
void enemies_free(Enemies *enemies);

/* Removes every enemy. */
void enemies_clear(Enemies *enemies);

static inline bool enemies_can_add(const Enemies *enemies) {
    return enemies->pool.alive_count < LIVING_ENEMIES_MAX && enemies->next_id < ENTITY_ID_MAX;
}

/* Adds an enemy without a position or flags and returns its slot. The caller sets those and then
 * calls enemies_refresh(), or after loading enemies_restore_derived_state(). */
int32_t enemies_add(Enemies *enemies, int32_t id, SpawnDescriptor descriptor, int32_t tick);
void enemies_restore_derived_state(Enemies *enemies, int32_t tick);

/* Adds an enemy at map entry `entry` and returns its slot. Requires enemies_can_add(). */
int32_t enemies_spawn(Enemies *enemies, SpawnDescriptor descriptor, int32_t entry, int32_t tick);

/* Adds `count` enemies, spread over the first 90% of each entry's route. */
void enemies_scatter(Enemies *enemies, SpawnDescriptor descriptor, int32_t count, int32_t tick);

/* Makes the enemy in `slot` one of `kind` with full hit points. It keeps its place and effects. */
void enemies_change_kind(Enemies *enemies, int32_t slot, int32_t kind, int32_t tick);

void enemies_remove(Enemies *enemies, int32_t slot);

/* Moves the enemy in `slot`, which is on the track, `distance` cells back, at most to the start of
 * its lane. Call enemies_refresh() afterwards. */
void enemies_knock_back(Enemies *enemies, int32_t slot, Fixed distance);

/* Recomputes the speed, flags and wake tick of `slot` after its position, effects or trait state
 * change. */
void enemies_refresh(Enemies *enemies, int32_t slot, int32_t tick);

/* Completes this tick's move of `slot`, whose speed has been added to its distance. Returns whether
 * it reached the exit. */
[[nodiscard]] bool enemies_finish_move(Enemies *enemies, int32_t slot);

/* Returns the distance that `slot` moves in the next tick. */
Fixed enemies_get_step(const Enemies *enemies, int32_t slot);

/* Returns where the walker in `slot` will be after the next tick's move. */
Point enemies_predict_walker(const Enemies *enemies, int32_t slot);

/* Recomputes every walker's goal after the maze changes. */
void enemies_reroute(Enemies *enemies);

/* Closes the gaps that dead enemies left, if there are enough. Slots may change. */
void enemies_compact(Enemies *enemies);

/* Returns the armor of `slot` after auras and shred. */
int32_t enemies_get_armor(const Enemies *enemies, int32_t slot);

static inline const EnemyKind *enemies_get_kind(const Enemies *enemies, int32_t slot) {
    return &enemies->pack->enemies[enemies->pool.kind[slot]];
}

/* The pool must have trait states. */
static inline const CombinedTraits *enemies_get_traits(const Enemies *enemies, int32_t slot) {
    const EnemyPool *pool = &enemies->pool;
    return &enemies->trait_table[pool->trait_states[slot].trait_set * enemies->pack->enemy_count +
                                 pool->kind[slot]];
}
