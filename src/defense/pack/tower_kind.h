/* Towers and heroes as a pack describes them. */
#pragma once

#include "defense/pack/ability.h"
#include "defense/pack/appearance.h"
#include "game/command.h"

constexpr int32_t TOWER_KINDS_MAX = 64; /* Of towers and heroes together. */
constexpr int32_t BRANCH_COUNT = 2;
constexpr int32_t RANK_MAX = 3;
constexpr int32_t HEROES_MAX = 8;
constexpr int32_t HERO_LEVELS_MAX = 10;
constexpr int32_t HERO_ABILITIES_MAX = 2;

/* A bit for each tower kind. */
typedef uint64_t TowerMask;

typedef enum : int32_t { ATTACK_MAIN, ATTACK_SECOND, ATTACK_COUNT } AttackIndex;

/* What a tower can be built on. */
typedef enum : int32_t {
    FOUNDATION_GROUND,
    FOUNDATION_WATER,
    FOUNDATION_ROAD,
    FOUNDATION_COUNT
} Foundation;

typedef struct {
    const char *name, *description;
    int32_t cost;
    int32_t ability; /* That a tower of this rank or higher grants, or NO_ABILITY. */
} UpgradeRank;

typedef struct {
    const char *name;
    UpgradeRank ranks[RANK_MAX];
    int32_t rank_count; /* 0 if the tower does not have this branch. */
} UpgradeBranch;

/* Indexed by the rank of each branch. Every value is within the limits of STAT_INFO. */
typedef TowerStats RankTable[RANK_MAX + 1][RANK_MAX + 1];

/* Whether `stat` is above 0 at any ranks. */
static inline bool rank_table_has_stat(const RankTable table, Stat stat) {
    for (int32_t first = 0; first <= RANK_MAX; first++)
        for (int32_t second = 0; second <= RANK_MAX; second++)
            if (table[first][second].values[stat] > 0) return true;
    return false;
}

typedef struct {
    const char *key, *name, *description;
    Appearance appearance;
    const char *second_shot; /* As Appearance.shot, for the second attack. */
    int32_t cost;
    int32_t cost_step; /* Added to `cost` for each tower of this kind on the board. */
    bool takes_slot;
    uint32_t foundation_mask; /* A bit for each Foundation; never 0. */
    /* In a maze: 0 for a wall, or a gate's crossing time, 100 to 1000. */
    int32_t walk_weight_percent;
    Targeting targeting; /* Of a newly built tower. */
    UpgradeBranch branches[BRANCH_COUNT];
    RankTable stats;
    /* An independent attack, which is absent while its STAT_RATE is 0. It has no stat of
     * STAT_SCOPE_TOWER. */
    RankTable second_stats;
    /* Added to the stats of every other tower, and of the hero, within the STAT_RANGE of `stats`.
     * For each stat only the highest addend applies. All 0 without an aura. */
    RankTable aura_stats;
} TowerKind;

static inline const TowerStats *tower_kind_get_attack(const TowerKind *kind, const int32_t *ranks,
                                                      AttackIndex attack) {
    return &(attack == ATTACK_MAIN ? kind->stats : kind->second_stats)[ranks[0]][ranks[1]];
}

/* Returns the abilities that `ranks` of a tower grant. A hero's levels grant none. */
static inline AbilityMask tower_kind_get_abilities(const TowerKind *kind, const int32_t *ranks) {
    AbilityMask abilities = 0;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        const UpgradeBranch *upgrades = &kind->branches[branch];
        for (int32_t rank = 0; rank < ranks[branch] && rank < upgrades->rank_count; rank++) {
            int32_t ability = upgrades->ranks[rank].ability;
            if (ability != NO_ABILITY) abilities |= 1U << ability;
        }
    }
    return abilities;
}

typedef struct {
    const char *description; /* What it gains at this level. */
    int32_t experience;      /* The total that reaches it; 0 for the first, then ascending. */
} HeroLevel;

typedef struct {
    /* Its names, appearance and stats are in Pack.towers at this index, after the towers. It has no
     * branches, and its levels fill the rank tables in row-major order. */
    int32_t tower_kind;
    Fixed speed; /* Cells per second. */
    HeroLevel levels[HERO_LEVELS_MAX];
    int32_t level_count; /* At least 1. */
    int32_t abilities[HERO_ABILITIES_MAX];
    int32_t ability_count;
} HeroKind;

/* Writes the indexes into a hero's rank tables for `level`, from 1. */
static inline void hero_level_to_ranks(int32_t level, int32_t *ranks) {
    ranks[0] = (level - 1) / (RANK_MAX + 1);
    ranks[1] = (level - 1) % (RANK_MAX + 1);
}
