/* The rules of a pack, which a map can override. */
#pragma once

#include "defense/pack/tower_kind.h"
#include "game/game_setup.h"

constexpr int32_t WAVE_TICKS_MAX = 3600 * DEFENSE_TICKS_PER_SECOND; /* Of a group's last spawn. */
constexpr int32_t PRICE_MAX = 1000000000; /* Also of bounties, prizes and scores. */

/* Wave w has floor(a + bw + cw^2) enemies: the first spawns at once, and the rest at random ticks
 * of the wave's duration. With upper = 1 + w * upper_per_wave, kinds are drawn from a normal
 * distribution with mean min(upper / 2, mean_cap) and deviation 1, clamped to the pack's first
 * floor(upper) kinds. The prize is the number of enemies. */
typedef struct {
    int64_t count_millionths[3]; /* a, b and c, each from -1000 to 1000. */
    int32_t ticks_per_wave;      /* Wave w lasts w times this, at most WAVE_TICKS_MAX. */
    int32_t upper_per_wave_thousandths, mean_cap_thousandths;
} WaveFormula;

/* Waves after the listed ones come from the formula if there is one. Otherwise the last
 * `repeat_last` listed waves repeat, with more and faster enemies in each wave. */
typedef struct {
    bool has_formula;
    WaveFormula formula;
    int32_t repeat_last;                                /* At least 1. */
    int32_t count_growth_percent, speed_growth_percent; /* Added for each wave past the list. */
    int32_t count_limit_percent, speed_limit_percent;   /* Of the listed value; 0 for no limit. */
    /* For w > hp_growth_after, hit points are multiplied by hp_growth^(w - hp_growth_after). */
    int32_t hp_growth_thousandths; /* 1000 to 10000. */
    int32_t hp_growth_after;
} WaveGrowth;

typedef struct {
    int32_t cash, lives;                                             /* At the start. */
    int32_t price_percent, hp_percent, speed_percent, score_percent; /* 10 to 1000. */
} DifficultyRules;

typedef struct {
    int32_t price;              /* Of the first purchase; 0 if it is not for sale. */
    int32_t growth_thousandths; /* Each purchase multiplies the price by this, rounding down. */
} ShopItemRules;

/* How rules interact. Each option is true by default; load/rules_schema.c describes them. */
typedef struct {
    bool separate_effect_timers;
    bool carries_burn_fraction;
    bool children_use_own_resistance;
    bool armor_bonus_without_damage;
    bool haste_scales_spin_up;
    bool avoids_all_gates;
} Mechanics;

typedef enum : int32_t {
    GOAL_WAVES,  /* Survive Map.waves_to_win. */
    GOAL_DEFEAT, /* Kill `amount` of `enemy`, in any of its forms. */
    GOAL_CASH,   /* Hold `amount` cash. */
    GOAL_KIND_COUNT
} GoalKind;

/* Any goal but GOAL_WAVES is tested when a wave ends. Meeting it wins the game, and ending wave
 * Map.waves_to_win without it loses. */
typedef struct {
    GoalKind kind;
    int32_t enemy, amount;
} Goal;

typedef struct {
    int32_t sell_percent; /* 0 to 100. */
    bool sell_during_wave;
    int32_t prize, prize_per_round;       /* A listed wave w pays prize + w * prize_per_round. */
    int32_t round_score;                  /* For each finished wave. */
    int32_t life_score;                   /* For each life left at the end of a wave. */
    int32_t silver_percent, gold_percent; /* Of the starting lives, left at the win. */
    int32_t slots;                        /* The tower limit at the start; 0 for no limit. */
    ShopItemRules shop_items[SHOP_ITEM_COUNT];
    int32_t mud_weight_percent; /* The crossing time of mud, 100 to 1000. */
    /* What MOVE_WEIGHTED adds to a cell's base weight of 100; each 0 to 10000. */
    struct {
        int32_t per_tower_in_range, mud, gate;
    } avoidance;
    int32_t height_range_percent; /* More range for each level that a tower stands on. */
    bool line_of_sight;           /* Rock and higher ground block attacks without STAT_LOBBED. */
    int32_t early_call_cash;      /* The most that calling a wave early pays; 0 forbids the call. */
    TowerMask allowed_towers;
    AbilityMask keep_abilities;
    Goal goal;
    WaveGrowth growth;
    Mechanics mechanics;
    DifficultyRules difficulties[DIFFICULTY_COUNT];
} Rules;
