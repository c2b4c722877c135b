/* The private definition of Defense: a set of components, each modified through its own module.
 *
 * A component (enemies, towers, waves, purchases) knows nothing of Defense. The rules that span
 * several of them take the whole struct: commands, rounds, enemy_movement, tower_combat, damage and
 * defense_serialization. */
#pragma once

#include "defense/defense_types.h"
#include "defense/effective_rules.h"
#include "defense/enemies.h"
#include "defense/event_recorder.h"
#include "defense/obstacles.h"
#include "defense/purchase_history.h"
#include "defense/running_waves.h"
#include "defense/sight.h"
#include "defense/tower_list.h"
#include "defense/trap_list.h"

/* The most times that one shop item can be bought. */
constexpr int32_t SHOP_PURCHASES_MAX = 1000;

/* Owned by tower_combat.c. */
typedef struct {
    Shot *shots;
    int32_t shot_count, shot_capacity;
    /* Not saved: */
    bool can_disable_towers, can_boost_rewards; /* The pack has such an enemy, or such an aura. */
    TowerMask second_attack_kinds;              /* Those that have one at any rank. */
    int32_t *hit_slots;                         /* Scratch slots for one attack. */
    int32_t hit_enemy_capacity;
    int32_t area_query_cost; /* In this tick, or between ticks in the last one. */
} CombatState;

typedef struct {
    int32_t cooldown_ticks, cast_count;
    int64_t damage;
} AbilityState;

/* Owned by abilities.c and zones.c. */
typedef struct {
    AbilityState states[ABILITIES_MAX];
    Zone *zones; /* Oldest first. */
    int32_t zone_count, zone_capacity;
} Abilities;

typedef struct Defense {
    /* Constant after creation. */
    const Pack *pack;
    const Map *map; /* That of `obstacles`, whose tiles change. */
    GameSetup setup;
    EffectiveRules rules;
    Track track;
    uint64_t goal_enemy_mask; /* See goal_find_enemy_kinds(). */

    /* Saved, except for the members that each component marks as derived. */
    GameStatus status;
    DefenseProgress progress;
    int64_t base_score; /* Before the difficulty's percentage. */
    RunningWaves waves;
    Enemies enemies;
    TowerList towers;
    Hero hero; /* Zeroed in a run without one. */
    Abilities abilities;
    CombatState combat;
    PurchaseHistory purchases;
    Obstacles obstacles;
    TrapList traps;

    /* Not saved. */
    Maze *maze; /* Derived from the towers; nullptr on a road map. */
    Sight sight;
    EventRecorder events;
    Buffer copy_buffer; /* Scratch space for defense_copy(). */
    Arena arena;        /* Everything whose size depends only on the map. */
} Defense;

/* `cash` may be negative. */
static inline void defense_add_cash(Defense *game, int64_t cash) {
    game->status.cash = amount_add(game->status.cash, cash);
}

static inline void defense_add_score(Defense *game, int64_t points) {
    game->base_score = amount_add(game->base_score, points);
}
