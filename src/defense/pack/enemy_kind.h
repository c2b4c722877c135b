/* Enemies as a pack describes them. Behavior is composed from traits, an aura, and triggers that
 * run actions. Hit points in all of them scale with the wave as the enemy's own do. */
#pragma once

#include "defense/pack/appearance.h"
#include "defense/pack/tower_stats.h"

constexpr int32_t ENEMY_KINDS_MAX = 64;
constexpr int32_t CHILD_GROUPS_MAX = 4;
constexpr int32_t TRIGGERS_MAX = 6;
constexpr int32_t TRIGGER_ACTIONS_MAX = 3;
constexpr int32_t TRAIT_SETS_MAX = 64;
constexpr int32_t ENEMIES_MAX = 1000000; /* In a wave or on the board, counting descendants. */
constexpr Fixed ENEMY_SPEED_MAX = 1000 * FIXED_ONE; /* Cells per second, after all scaling. */
constexpr int32_t HP_MAX = 2000000000;
constexpr int32_t RESISTANCE_MIN = -400;
constexpr int32_t SPEED_BONUS_MAX = 400; /* Percent, of an aura or a dash. */

/* How an enemy crosses a maze. On a road map, all but MOVE_AIR follow the road. */
typedef enum : int32_t {
    MOVE_FOUR_WAY,
    MOVE_EIGHT_WAY,      /* A diagonal costs as much as an orthogonal step. */
    MOVE_EIGHT_WAY_TRUE, /* A diagonal costs its Euclidean length. */
    MOVE_ANY_ANGLE,
    MOVE_GREEDY,
    MOVE_WEIGHTED, /* Four-way, with the weights in Rules.avoidance. */
    MOVE_AIR,
    MOVEMENT_COUNT
} Movement;

typedef struct {
    int32_t enemy, count;
} ChildGroup;

/* What a kind has, or what a wave adds to any kind. A zeroed value has no effect. */
typedef struct {
    bool stealth; /* Only attacks with STAT_DETECT can target it, unless it is revealed. */
    /* Only attacks with STAT_HITS_AIR can hit it. It keeps to its road, and crosses the walls of a
     * maze. */
    bool flying;
    int32_t shield; /* Hit points absorbed before its own. */
    int32_t regen;  /* Hit points regained each second. */
    /* After this long without damage it regains one layer, or 0 for never. */
    int32_t regrow_ticks;
    /* By damage type, the percent ignored: RESISTANCE_MIN to 100, which is immunity. */
    int16_t resistances[DAMAGE_TYPES_MAX];
} EnemyTraits;

/* Acts on the enemies in range that have no aura of their own. For each member only the highest
 * value that reaches an enemy applies. */
typedef struct {
    Fixed range;  /* Between the centers of the enemies' cells; 0 without an aura. */
    int32_t heal; /* Hit points each second. */
    int32_t speed_percent, armor;
    bool conceal; /* Gives stealth. */
} EnemyAura;

/* Each comment names the members of EnemyAction that the kind uses. */
typedef enum : int32_t {
    ENEMY_ACTION_SUMMON,  /* `count` of `enemy` appear beside it. They pay no cash or score. */
    ENEMY_ACTION_DASH,    /* `speed_percent` faster for `duration_ticks`. */
    ENEMY_ACTION_DISABLE, /* Towers and the hero in `range` do not attack for `duration_ticks`. */
    ENEMY_ACTION_SHIELD,  /* Its shield becomes at least `amount`. */
    ENEMY_ACTION_HEAL,    /* It regains `amount` hit points. */
    ENEMY_ACTION_FORM,    /* It becomes `enemy`, with the same fraction of its hit points. */
    ENEMY_ACTION_KIND_COUNT
} EnemyActionKind;

typedef struct {
    EnemyActionKind kind;
    int32_t enemy, count, amount, speed_percent, duration_ticks;
    Fixed range;
} EnemyAction;

typedef enum : int32_t {
    TRIGGER_TIMER,
    TRIGGER_HEALTH,
    TRIGGER_DEATH, /* Its actions are only summons and disables, and it has no warning. */
    TRIGGER_EVENT_COUNT
} TriggerEvent;

typedef struct {
    const char *name; /* Announced during the warning, or "". */
    TriggerEvent event;
    /* A timer fires `first_tick` after the enemy takes this kind and then every `interval_ticks`,
     * `limit` times or without end if that is 0. Both are at least 1 and `warning_ticks`. */
    int32_t first_tick, interval_ticks, limit;
    int32_t health_percent; /* It fires once, `warning_ticks` after health is at or below this. */
    int32_t warning_ticks;
    EnemyAction actions[TRIGGER_ACTIONS_MAX]; /* A change of form can only be the last. */
    int32_t action_count;                     /* At least 1. */
} EnemyTrigger;

typedef struct {
    const char *key, *name, *description;
    Appearance appearance;
    int32_t hp;  /* At least 1. */
    Fixed speed; /* Cells per second, 0.05 to 40. */
    int32_t armor;
    int32_t bounty, score;
    int32_t lives; /* The cost of a leak, without its descendants. */
    Movement movement;
    bool boss; /* Slows are halved, and it is immune to stuns and knockback. */
    EnemyTraits traits;
    EnemyAura aura;
    const EnemyTrigger *triggers;
    int32_t trigger_count;
    /* The first kind of the pack that starts a chain of forms that includes this one, or its own
     * index. It is its own base form. The interface shows the other forms as phases of that kind.
     */
    int32_t base_form;
    /* No kind is its own descendant, and children have MOVE_AIR exactly when their parent does. */
    ChildGroup children[CHILD_GROUPS_MAX];
    int32_t child_group_count;
    /* Over this enemy and all its descendants: */
    int32_t total_lives; /* Saturates at LIVES_MAX. */
    int32_t total_hp;    /* Saturates at HP_MAX. */
    /* The most that can be alive at once, also counting forms and summons: 1 to ENEMIES_MAX. */
    int32_t max_population;
} EnemyKind;
