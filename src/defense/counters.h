/* Which traits a wave brings, and whether a defense can answer them. */
#pragma once

#include "defense/defense.h"

/* Returns the traits that an attack with `stats` answers: it can target a flying or stealthy enemy,
 * get through `armor`, or outpace a shield, regeneration or regrowth by more than plain damage. */
TraitMask counters_get_answered_traits(const TowerStats *stats, int32_t armor);

/* Why no attack on the board can damage some enemy. */
typedef struct {
    int32_t line; /* The index in the preview of the line that brings the enemy. */
    int32_t kind; /* The line's kind, or one that it splits into, turns into or summons. */
    /* The traits that rule out attacks, of TRAIT_FLYING, TRAIT_STEALTH, TRAIT_RESISTANT and
     * TRAIT_ARMORED. */
    TraitMask traits;
    EnemyTraits enemy_traits; /* All that `kind` has in this wave. */
    int32_t armor;
} MissingCounter;

/* Writes at most one entry to `missing` for each line of `preview`, the preview of `round`, and
 * returns their number. Armor counts if it blocks every hit. A board without any attack has no
 * missing counters. Abilities and range are ignored. */
int32_t counters_find_missing(const Defense *game, int32_t round, const WavePreview *preview,
                              MissingCounter *missing);

/* The cheapest ranks of a tower, or the lowest level of a hero, that meet some requirement. */
typedef struct {
    int32_t kind; /* An index into Pack.towers. */
    int32_t ranks[BRANCH_COUNT];
    int64_t cost; /* As listed, with those ranks. */
} CounterTower;

/* Each of these writes at most TOWER_KINDS_MAX items to `towers`, and returns their number. They
 * are in ascending order of cost, with heroes last. */

/* Lists the towers that can be built on the map of `game`, and of which one more would remove
 * `missing`, by its attacks or by its aura. */
int32_t counters_list_remedies(const Defense *game, const MissingCounter *missing,
                               CounterTower *towers);

/* Lists the towers and heroes that answer `trait`. Only TRAIT_ARMORED uses `armor`. */
int32_t counters_list_answers(const Pack *pack, Trait trait, int32_t armor, CounterTower *towers);

/* Lists the towers and heroes that deal damage of `damage_type`. */
int32_t counters_list_damage_dealers(const Pack *pack, int32_t damage_type, CounterTower *towers);
