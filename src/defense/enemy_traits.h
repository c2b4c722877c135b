/* What traits, auras and triggers need to remember about an enemy, and the traits of every
 * combination of a kind and a wave's trait set. A pack that has none of these pays for neither. */
#pragma once

#include "defense/defense_types.h"

/* In a maze, a flight or another Movement can undo a walker's progress. So that every wave ends, a
 * walker takes off, lands or changes its Movement at most this often by regrowth or a new form. */
constexpr int32_t ROUTE_CHANGES_MAX = 50;

/* The strongest auras that reach a cell or an enemy. */
typedef struct {
    int32_t armor;
    int16_t speed_percent;
    bool conceal;
} AuraEffects;

/* Every tick in it is a GameStatus.tick. */
typedef struct {
    int32_t shield;
    AuraEffects auras;      /* As the last pulse found them. */
    int32_t dash_last_tick; /* 0 unless it is dashing. */
    int32_t damage_tick;    /* When it last took damage or regrew. */
    int32_t form_tick;      /* When it took its kind, other than by regrowth. */
    int32_t pending_tick;   /* When `pending_trigger` fires; 0 if no health trigger is pending. */
    int16_t dash_percent;
    uint8_t pending_trigger;
    uint8_t started_trigger_mask; /* The health triggers that are pending or have fired. */
    uint8_t trait_set;
    /* Regrowth restores, one at a time, the layers that this enemy has lost since it was of
     * `outermost_kind`. A regrown layer pays nothing, has no shield or triggers, and releases only
     * the layer under it, so regrowth adds neither cash nor enemies. */
    uint8_t outermost_kind, regrown_count;
    uint8_t route_change_count; /* Toward ROUTE_CHANGES_MAX. Children inherit it. */
    bool is_summoned;           /* It or an ancestor was summoned, so it pays nothing. */
    bool is_poisoned;           /* Derived, so that a pulse need not read the status effects. */
} EnemyTraitState;

typedef struct {
    EnemyTraits traits;
    TraitMask mask;
    /* A hit needs more than its armor: it has a resistance, or regrowth must know of the damage. */
    bool observes_hits;
} CombinedTraits;

/* Returns the traits of every trait set and kind of `pack`, indexed by `trait_set * enemy_count +
 * kind` and allocated in `arena`. Returns nullptr if the pack has no traits, auras or triggers. */
const CombinedTraits *enemy_traits_build_table(const Pack *pack, Arena *arena);

/* Returns the traits with which an enemy of `kind` and `trait_set` spawns. */
CombinedTraits enemy_traits_combine(const Pack *pack, int32_t kind, int32_t trait_set);

/* Whether an enemy of `pack` can fly without being on a lane of its own. */
bool enemy_traits_allow_takeoff(const Pack *pack);

/* Returns the number of ticks until timer `trigger` next fires, for an enemy that has had its kind
 * for `age_ticks`: 0 if it fires now, and -1 if it never will again. */
int32_t enemy_traits_get_timer_delay(const EnemyTrigger *trigger, int32_t age_ticks);
