/* Everything that a tower does is a number in one table. Packs, upgrades, the inspector and the
 * editor all support a new stat once it has a row here and a rule in the simulation. */
#pragma once

#include "base/fixed.h"

constexpr int32_t DEFENSE_TICKS_PER_SECOND = 20;

/* A range that covers every cell of any map. */
constexpr Fixed RANGE_WHOLE_MAP = 200 * FIXED_ONE;

constexpr int32_t DAMAGE_TYPES_MAX = 16;

/* A state of an enemy that STAT_BONUS_DAMAGE can exploit. */
typedef enum : int32_t {
    CONDITION_NONE,
    CONDITION_SLOWED,
    CONDITION_STUNNED,
    CONDITION_BURNING,
    CONDITION_POISONED,
    CONDITION_SHIELDED,
    CONDITION_FLYING,
    CONDITION_BOSS,
    CONDITION_COUNT
} Condition;

/* The names that packs use. */
extern const char *const CONDITION_KEYS[CONDITION_COUNT];

typedef enum {
    STAT_DAMAGE,
    STAT_RATE, /* Shots per second. A tower with 0 never fires. */
    STAT_RANGE,
    STAT_TARGETS,      /* The number of distinct enemies that one shot targets. */
    STAT_SPLASH,       /* Also hits the enemies within this radius of each target. */
    STAT_SPLASH_LIMIT, /* The most that a splash hits, nearest first; 0 for no limit. */
    STAT_SKEWER,       /* Also hits this many enemies in range that are in line with the target. */
    STAT_CHAIN,        /* Jumps to this many more, each the nearest within STAT_CHAIN_RANGE. */
    STAT_CHAIN_RANGE,
    STAT_PIERCE,        /* The armor that it ignores. */
    STAT_ARMORED_BONUS, /* Extra damage to an enemy that has armor. */
    STAT_CRITICAL_EVERY,
    STAT_CRITICAL_DAMAGE, /* Extra damage on one shot in every STAT_CRITICAL_EVERY. */
    STAT_SPIN_UP,         /* Extra rate, reached after four seconds of uninterrupted fire. */
    STAT_SLOW,            /* The speed removed. Only the strongest slow applies. */
    STAT_SLOW_TIME,
    STAT_BRITTLE,   /* Extra damage from every hit while the slow lasts. */
    STAT_STUN_TIME, /* The enemy is then immune to stuns for twice as long. */
    STAT_BURN,      /* Damage per second, which ignores armor. Only the strongest burn applies. */
    STAT_BURN_TIME,
    STAT_KNOCKBACK,     /* Moves an enemy back along its lane, at most once. */
    STAT_SHOT_SPEED,    /* Cells per second; 0 hits instantly. */
    STAT_IMPACT_RADIUS, /* A shot hits when it is this close to its target. */
    STAT_HITS_GROUND,
    STAT_HITS_AIR,
    STAT_HASTE,        /* Extra rate for other towers in range. Only the strongest applies. */
    STAT_BOUNTY_BONUS, /* Extra cash for each kill by this tower. */
    STAT_INCOME,   /* These three are paid for each wave that the tower was present throughout. */
    STAT_INTEREST, /* A percentage of the player's cash, capped at STAT_INCOME. */
    STAT_HEAL,     /* Lives restored, up to the starting number. */
    STAT_DAMAGE_TYPE,
    STAT_DETECT,    /* It can target enemies with stealth. */
    STAT_LOBBED,    /* It needs no line of sight. */
    STAT_MIN_RANGE, /* It cannot target enemies that are nearer than this. */
    STAT_BONUS_AGAINST,
    STAT_BONUS_DAMAGE, /* Extra damage to an enemy in the condition STAT_BONUS_AGAINST. */
    STAT_POISON,       /* Damage per second, which ignores shields and armor and stops healing. */
    STAT_POISON_TIME,
    STAT_EXPOSE, /* Percent more damage from every hit. */
    STAT_EXPOSE_TIME,
    STAT_SHRED, /* Armor removed. */
    STAT_SHRED_TIME,
    STAT_REVEAL_TIME, /* For which every tower can target an enemy with stealth. */
    STAT_TRAPS,       /* Above 0, each shot lays a trap on the route instead, up to this many. */
    STAT_COUNT
} Stat;

/* How a number from a pack is stored. */
typedef enum {
    UNIT_INTEGER,
    UNIT_CELLS,       /* As a Fixed. */
    UNIT_THOUSANDTHS, /* 2.5 is 2500. */
    UNIT_SECONDS,     /* As ticks. */
    UNIT_PERCENT,
    UNIT_BOOLEAN,
    UNIT_DAMAGE_TYPE, /* An index into Pack.damage_types. */
    UNIT_CONDITION    /* A Condition. */
} StatUnit;

/* What a stat belongs to. */
typedef enum {
    STAT_SCOPE_HIT,    /* What a hit does to one enemy, and which enemies it can affect. */
    STAT_SCOPE_ATTACK, /* When an attack fires, and how it selects its victims. */
    STAT_SCOPE_TOWER,
} StatScope;

typedef struct {
    const char *key;    /* In packs. */
    const char *label;  /* For players; marked with N_(), so pass it to i18n_translate(). */
    const char *suffix; /* The unit in English: "/s", "%", " s" or "". */
    StatUnit unit;
    StatScope scope;
    int32_t default_value, maximum; /* In stored units. The minimum is 0. */
} StatInfo;

extern const StatInfo STAT_INFO[STAT_COUNT];

typedef struct {
    int32_t values[STAT_COUNT]; /* In stored units. */
} TowerStats;

/* Returns the cash that a tower with `stats` pays for a wave that the player ends with `savings`.
 */
int64_t tower_stats_compute_income(const TowerStats *stats, int64_t savings);

/* Returns the stored value of 1 in `unit`. */
static inline int32_t stat_get_scale(StatUnit unit) {
    if (unit == UNIT_CELLS) return FIXED_ONE;
    if (unit == UNIT_THOUSANDTHS) return 1000;
    return unit == UNIT_SECONDS ? DEFENSE_TICKS_PER_SECOND : 1;
}

/* Whether values in `unit` are quantities, which add. A value in any other unit replaces. */
static inline bool stat_unit_is_numeric(StatUnit unit) {
    return unit != UNIT_BOOLEAN && unit != UNIT_DAMAGE_TYPE && unit != UNIT_CONDITION;
}
