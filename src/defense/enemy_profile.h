/* An enemy as the interface describes it: scaled for a round, with the traits that its wave adds,
 * and with the forms that it takes. */
#pragma once

#include "defense/defense_types.h"

/* A bit for each index into Pack.enemies. */
typedef uint64_t EnemyKindMask;

typedef struct {
    int32_t index; /* Into Pack.enemies. */
    /* As from defense_scale_enemy(), with the combined traits. Its `triggers` is nullptr. */
    EnemyKind kind;
    TraitMask traits;
    EnemyTrigger triggers[TRIGGERS_MAX]; /* `kind.trigger_count` of them, with scaled amounts. */
} EnemyProfile;

/* `round` is from 1, and `trait_set` is an index into Pack.trait_sets. */
EnemyProfile enemy_profile_make(const Pack *pack, GameSetup setup, int32_t round, int32_t kind,
                                int32_t trait_set);

/* Writes to `phases`, which has room for ENEMY_KINDS_MAX, the kinds that share the base form of
 * `kind`, in the order in which that base form reaches them. Returns their number, at least 1. */
int32_t enemy_profile_list_phases(const Pack *pack, int32_t kind, int32_t *phases);

/* Returns the position of `kind` in that list, from 1. */
int32_t enemy_profile_get_phase_number(const Pack *pack, int32_t kind);

/* Adds to `*mask` the bit of `kind`, and those of all that it splits into, becomes or summons. The
 * search does not continue through a kind whose bit is already set. */
void enemy_profile_add_related_kinds(const Pack *pack, int32_t kind, EnemyKindMask *mask);
