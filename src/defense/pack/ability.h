/* An ability: a command with a cooldown that creates a zone. The zone strikes the enemies in it,
 * boosts the towers in it, or both. */
#pragma once

#include "defense/pack/tower_stats.h"

constexpr int32_t ABILITIES_MAX = 32;
constexpr int32_t NO_ABILITY = -1;

/* A bit for each index into Pack.abilities. */
typedef uint32_t AbilityMask;

typedef struct {
    const char *key, *name, *description;
    const char *effect;     /* The name of its built-in icon, animation and sound. */
    int32_t cooldown_ticks; /* At least 1. They elapse only during waves. */
    /* An aimed zone is centered on the cell that the player picks. Any other is centered on the
     * hero, on each tower that grants the ability, or for the keep on the map's first exit. */
    bool is_aimed;
    Fixed radius;           /* Above 0; RANGE_WHOLE_MAP covers the map. */
    int32_t delay_ticks;    /* From the cast until the zone is active. */
    int32_t duration_ticks; /* For which it is then active; 0 for a single strike. */
    int32_t hero_level;     /* A hero can cast it from this level on, from 1. */
    /* A strike hits when the zone becomes active, and then every `interval_ticks` while it is. */
    bool has_strike;
    int32_t interval_ticks; /* At least 1. */
    int32_t target_limit;   /* A strike hits only this many, strongest first; 0 for all. */
    TowerStats strike;      /* Only the stats of STAT_SCOPE_HIT are set. */
    bool has_boost;
    /* Added to the stats of the towers and the hero in the zone while it is active, on top of their
     * auras. Among zones, only the highest addend of each stat applies. */
    TowerStats boost;
} Ability;
