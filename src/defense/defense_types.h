/* The values through which a tower defense is read. defense.h has the functions. */
#pragma once

#include "defense/pack/pack.h"

/* The most waves that can run at once, after early calls. */
constexpr int32_t RUNNING_WAVES_MAX = 4;

/* The bound on tower and enemy ids. */
constexpr int32_t ENTITY_ID_MAX = 1000000000;

/* The tower ids under which the hero and the keep's abilities deal damage. */
constexpr int32_t HERO_TOWER_ID = ENTITY_ID_MAX + 1;
constexpr int32_t KEEP_TOWER_ID = ENTITY_ID_MAX + 2;

typedef struct {
    int32_t starting_lives;
    bool endless;           /* Play continues after a win, or the game has no last wave. */
    int32_t next_round;     /* The round that COMMAND_WAVE would start. */
    int32_t rounds_cleared; /* The highest round finished. */
    int32_t lives_at_win;   /* 0 until the game has been won. */
    int32_t purchased_counts[SHOP_ITEM_COUNT];
    int64_t kills, damage, leaks; /* Totals over the run. */
    /* These two, the hero's damage and that of the towers on the board sum to `damage`. */
    int64_t damage_by_sold_towers, damage_by_keep;
    int32_t goal_kill_count; /* Toward GOAL_DEFEAT. */
} DefenseProgress;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

typedef struct {
    int32_t used;
    int32_t limit; /* 0 in a game without a tower limit. */
} TowerSlots;

/* The charge that one shot consumes. STAT_RATE is added in each tick. */
constexpr int32_t TOWER_FULL_CHARGE = 1000 * DEFENSE_TICKS_PER_SECOND;

typedef struct {
    int32_t charge;        /* The attack fires at TOWER_FULL_CHARGE. */
    int32_t spin_up_ticks; /* Ticks of uninterrupted fire, for STAT_SPIN_UP. */
    int32_t shots_to_critical;
} AttackState;

/* STAT_INCOME, STAT_INTEREST and STAT_HEAL. */
constexpr int32_t REWARD_STAT_COUNT = 3;

typedef struct {
    int32_t id;   /* From 1. Reused only after the build is undone. */
    int32_t kind; /* An index into Pack.towers. */
    Cell cell;
    int32_t ranks[BRANCH_COUNT];
    Targeting targeting;
    int64_t spent, earned, damage, kills;
    AttackState attacks[ATTACK_COUNT];
    int32_t disabled_ticks; /* For which it will not attack. */
    /* By wave slot; -1 if it was built after that wave started. */
    int32_t wave_start_ranks[RUNNING_WAVES_MAX][BRANCH_COUNT];
    int32_t wave_start_addends[RUNNING_WAVES_MAX][REWARD_STAT_COUNT]; /* From auras. */
    int32_t haste_percent; /* The strongest STAT_HASTE of an aura that reaches it. */
} Tower;

/* Returns a tower of `kind` as it is when newly built. */
static inline Tower tower_make(const Pack *pack, int32_t id, int32_t kind, Cell cell) {
    Tower tower = {.id = id, .kind = kind, .cell = cell, .targeting = pack->towers[kind].targeting};
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        tower.attacks[attack].charge = TOWER_FULL_CHARGE;
    for (int32_t slot = 0; slot < RUNNING_WAVES_MAX; slot++)
        for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
            tower.wave_start_ranks[slot][branch] = -1;
    return tower;
}

static inline void tower_reset_spin_up(Tower *tower) {
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        tower->attacks[attack].spin_up_ticks = 0;
}

/* Returns the STAT_RATE of `stats` with the haste that reaches `tower`. */
static inline int32_t tower_get_hasted_rate(const Tower *tower, const TowerStats *stats) {
    return stats->values[STAT_RATE] * (100 + tower->haste_percent) / 100;
}

/* The stats with which a tower fights, after its ranks, auras, zones and the height of its cell. */
typedef struct {
    TowerStats attacks[ATTACK_COUNT]; /* STAT_RATE is without haste. */
    int32_t haste_percent;
} ResolvedStats;

static inline int32_t resolved_stats_get_hasted_rate(const ResolvedStats *stats,
                                                     AttackIndex attack) {
    return stats->attacks[attack].values[STAT_RATE] * (100 + stats->haste_percent) / 100;
}

/* What a placed hero gains from a kill that pays a bounty. */
constexpr int32_t EXPERIENCE_PER_OWN_KILL = 4;
constexpr int32_t EXPERIENCE_PER_OTHER_KILL = 1;

/* The hero takes no cell of a maze and blocks no enemy. It neither attacks nor projects its aura
 * while it walks, and between waves it arrives at once. */
typedef struct {
    /* Its combat state and statistics. The id is HERO_TOWER_ID, and `cell` is where it stands or is
     * walking to. */
    Tower unit;
    bool is_placed, is_walking;
    Point position;
    Point velocity;     /* Its move in the next tick. */
    int32_t level;      /* From 1. */
    int32_t experience; /* At most that of its last level. */
} Hero;

typedef enum {
    ABILITY_SOURCE_NONE,
    ABILITY_SOURCE_KEEP,
    ABILITY_SOURCE_HERO,
    ABILITY_SOURCE_TOWER
} AbilitySource;

typedef struct {
    AbilitySource source;   /* NONE if nothing in this run has the ability at the moment. */
    bool is_locked;         /* The hero is not placed, or is below Ability.hero_level. */
    int32_t cooldown_ticks; /* Of wave time, until it is ready. */
    int32_t cast_count;
    int64_t damage; /* Of its strikes. It is also in the total of their source. */
} AbilityStatus;

/* An ability in effect. */
typedef struct {
    int32_t ability;
    int32_t tower_id; /* Credited with its damage. */
    Point center;
    int32_t age_ticks; /* Since the cast. */
} Zone;

/* Hits the first enemy on the ground that crosses it, as an attack of its tower. */
typedef struct {
    int32_t tower_id;
    AttackIndex attack;
    Cell cell;
    bool critical;
} Trap;

/* What the interface names and marks about an enemy, and what a defense must answer. */
typedef enum : int32_t {
    TRAIT_ARMORED,
    TRAIT_FLYING,
    TRAIT_STEALTH,
    TRAIT_SHIELDED,
    TRAIT_REGENERATING,
    TRAIT_REGROWING,
    TRAIT_RESISTANT, /* To at least one damage type. */
    TRAIT_AURA,
    TRAIT_TRIGGERS,
    TRAIT_COUNT
} Trait;

/* A bit for each Trait. */
typedef uint32_t TraitMask;

constexpr int32_t NO_TRIGGER = -1;

/* Positions and distances are in cells. */
typedef struct {
    /* From 1, restarting with each wave. A killed enemy's first child inherits its id. */
    int32_t id;
    int32_t kind; /* An index into Pack.enemies. */
    int32_t hp, max_hp;
    Point position;
    Point velocity; /* Its move in the next tick: draw it at `position + velocity * fraction`. */
    Point heading;  /* A unit vector, even when it is not moving. */
    Fixed distance_to_exit;
    bool slowed, stunned, burning, brittle, poisoned, exposed, shredded, dashing;
    bool hidden; /* It has stealth, its own or from an aura, and is not revealed. */
    TraitMask
        traits; /* As they are now: without a shield that is depleted, with an aura's gifts. */
    int32_t trait_set; /* What its wave added; an index into Pack.trait_sets. */
    int32_t shield, armor;
    int32_t warned_trigger; /* The trigger of its kind that is about to fire, or NO_TRIGGER. */
    int32_t warning_ticks;  /* Until it fires. */
} EnemySnapshot;

/* A projectile in flight. An instant hit has none, and is drawn from EVENT_TOWER_FIRED. */
typedef struct {
    int32_t tower_id, tower_kind;
    int32_t ranks[BRANCH_COUNT]; /* The tower's, when it fired. */
    int32_t target_id, target_kind;
    bool critical;
    AttackIndex attack;
    Point origin, previous_position, position; /* When fired, one tick ago, and in this tick. */
    Point target_position;
    int32_t age_ticks;
} Shot;

/* The enemies of one kind and trait set in a wave, with their stats scaled for that wave. */
typedef struct {
    int32_t kind, count;
    int32_t hp;         /* Of one enemy. */
    Fixed speed;        /* Cells per second. */
    uint8_t entry_mask; /* A bit for each map entry that they use. */
    int32_t trait_set;  /* An index into Pack.trait_sets. */
    TraitMask traits;   /* With which they spawn. */
    int32_t shield;
} WavePreviewLine;

typedef struct {
    const char *note; /* Owned by the pack; "" if there is none. */
    int32_t enemy_count, last_spawn_tick;
    int64_t prize;
    int32_t line_count;
    WavePreviewLine lines[ENEMY_KINDS_MAX]; /* In order of first spawn. */
} WavePreview;

/* A polyline through cell centers. Start with a zeroed Route, reuse it, and free() its `cells`. */
typedef struct {
    Cell *cells;
    int32_t count, capacity;
    Fixed walk_length; /* In cells, with mud and gates weighted by their crossing time. */
} Route;
