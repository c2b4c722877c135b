#include "defense/load/rules_schema.h"

#include "defense/load/schema_table.h"

constexpr int32_t MILLION = 1000000;
constexpr int32_t WAVES_TO_WIN_UNSET = -1;

#define PERCENT(value) INTEGER(10, 1000, value)

/* `cash` and `lives` hold percentages until rules_schema_finalize(). */
#define OWNER DifficultyRules
#define DIFFICULTY_SCHEMA(NAME, key, lives_percent, price, speed, score)                           \
    static const SchemaField NAME##_FIELDS[] = {                                                   \
        {"cash", N_("Cash"), N_("Percent of the starting cash."), AT(cash), PERCENT(100)},         \
        {"lives", N_("Lives"), N_("Percent of the starting lives."), AT(lives),                    \
         PERCENT(lives_percent)},                                                                  \
        {"price", N_("Price"), N_("Percent of every cost."), AT(price_percent), PERCENT(price)},   \
        {"hp", N_("Hit points"), N_("Percent of enemies' hit points."), AT(hp_percent),            \
         PERCENT(100)},                                                                            \
        {"speed", N_("Speed"), N_("Percent of enemies' speed."), AT(speed_percent),                \
         PERCENT(speed)},                                                                          \
        {"score", N_("Score"), N_("Percent of every score."), AT(score_percent), PERCENT(score)},  \
    };                                                                                             \
    static const ObjectSchema NAME##_SCHEMA = {key, sizeof(OWNER), FIELDS(NAME##_FIELDS)}
DIFFICULTY_SCHEMA(EASY, "easy", 150, 85, 90, 75);
DIFFICULTY_SCHEMA(NORMAL, "normal", 100, 100, 100, 100);
DIFFICULTY_SCHEMA(HARD, "hard", 50, 110, 110, 150);
#undef OWNER

#define OWNER ShopItemRules
static const SchemaField SHOP_ITEM_FIELDS[] = {
    {"cost", N_("Cost"), N_("Of the first; 0 is not for sale."), AT(price),
     INTEGER(0, PRICE_MAX, 0)},
    {"growth", N_("Growth"), N_("Each costs this many times the one before."),
     AT(growth_thousandths), SCALED(1000, 1000, 10000, 1500)},
};
#undef OWNER

static const ObjectSchema SHOP_ITEM_SCHEMA = {"ware", sizeof(ShopItemRules),
                                              FIELDS(SHOP_ITEM_FIELDS)};

#define COEFFICIENT UNSTORED, SCALED(MILLION, -1000 * MILLION, 1000 * MILLION, 0)
#define OWNER WaveFormula
static const SchemaField FORMULA_FIELDS[] = {
    {"constant", N_("Constant"),
     N_("Wave w has constant + linear w + square w^2 enemies, rounded down."), COEFFICIENT},
    {"linear", N_("Linear"), N_("See constant."), COEFFICIENT},
    {"square", N_("Square"), N_("See constant."), COEFFICIENT},
    {"seconds", N_("Seconds"), N_("Wave w comes in over w times this long."), AT(ticks_per_wave),
     SCALED(DEFENSE_TICKS_PER_SECOND, 1, WAVE_TICKS_MAX, DEFENSE_TICKS_PER_SECOND)},
    {"new-kinds", N_("New kinds"),
     N_("Wave w draws on the first 1 + w times this many kinds of enemy."),
     AT(upper_per_wave_thousandths), SCALED(1000, 0, 1000 * ENEMY_KINDS_MAX, 300)},
    {"mean-cap", N_("Mean cap"),
     N_("The draw centres on the middle of those kinds, but never past this one."),
     AT(mean_cap_thousandths), SCALED(1000, 0, 1000 * ENEMY_KINDS_MAX, 4500)},
};
#undef OWNER

static bool finalize_formula(PackReader *reader, const Json *json, void *object) {
    WaveFormula *formula = object;
    bool is_exact, spawns_any = false;
    for (int i = 0; i < COUNT_OF(formula->count_millionths); i++) {
        const Json *term = json_get_member(json, FORMULA_FIELDS[i].key);
        if (term) formula->count_millionths[i] = decimal_scale(term->number, MILLION, &is_exact);
        if (formula->count_millionths[i] > 0) spawns_any = true;
    }
    return spawns_any ||
           reader_report(reader, json->offset, PACK_ERROR_EMPTY_FORMULA,
                         MSG("this formula needs \"constant\", \"linear\" or \"square\" above 0"));
}

static const ObjectSchema FORMULA_SCHEMA = {"formula", sizeof(WaveFormula), FIELDS(FORMULA_FIELDS),
                                            .finalize = finalize_formula};

#define OWNER WaveGrowth
static const SchemaField GROWTH_FIELDS[] = {
    {"formula", N_("Formula"), N_("Makes every wave after the listed ones."), AT(formula),
     OBJECT(FORMULA_SCHEMA)},
    {"repeat-last", N_("Repeat last"),
     N_("With no formula, this many of the last listed waves come round again."), AT(repeat_last),
     INTEGER(1, PACK_WAVES_MAX, 5)},
    {"count", N_("Count"),
     N_("Percent more enemies for each repeated wave, up to a million in a wave, counting "
        "children."),
     AT(count_growth_percent), INTEGER(0, 400, 8)},
    {"count-limit", N_("Count limit"),
     N_("The most that a count grows to, in percent of the listed one; 0 for no limit."),
     AT(count_limit_percent), ZERO_OR_INTEGER(100, MILLION)},
    {"speed", N_("Speed"), N_("Percent more speed for each repeated wave."),
     AT(speed_growth_percent), INTEGER(0, 100, 1)},
    {"speed-limit", N_("Speed limit"),
     N_("The most that a speed grows to, in percent of the listed one; 0 for no limit below 1,000 "
        "cells a second."),
     AT(speed_limit_percent), ZERO_OR_INTEGER(100, MILLION)},
    {"hp", N_("Hit points"), N_("Hit points are multiplied by this, wave after wave."),
     AT(hp_growth_thousandths), SCALED(1000, 1000, 10000, 1000)},
    {"hp-after", N_("Hp after"), N_("The last wave with hit points as listed."),
     AT(hp_growth_after), INTEGER(0, ROUND_MAX, 1)},
};
#undef OWNER

static bool finalize_growth(PackReader *, const Json *json, void *object) {

    ((WaveGrowth *)object)->has_formula = json_get_member(json, "formula");
    return true;
}

static const ObjectSchema GROWTH_SCHEMA = {"growth", sizeof(WaveGrowth), FIELDS(GROWTH_FIELDS),
                                           .finalize = finalize_growth};

#define OWNER Mechanics
static const SchemaField MECHANICS_FIELDS[] = {
    {"separate-timers", N_("Separate timers"),
     N_("Every slow, brittle and burn has its own timer, and a longer stun extends a shorter one. "
        "If false, a stronger slow or burn erases a weaker one, and brittle lasts as long as the "
        "enemy is slowed."),
     AT(separate_effect_timers), BOOLEAN(true)},
    {"carry-burn", N_("Carry burn"),
     N_("A fraction of a point of burn damage carries over to the next burn. If false, it is "
        "lost."),
     AT(carries_burn_fraction), BOOLEAN(true)},
    {"own-resistance", N_("Own resistance"),
     N_("A child resists inherited effects only if it is a boss. If false, they act on it as they "
        "did on its parent."),
     AT(children_use_own_resistance), BOOLEAN(true)},
    {"bonus-without-damage", N_("Bonus without damage"),
     N_("The armour bonus applies even to a hit with no damage of its own."),
     AT(armor_bonus_without_damage), BOOLEAN(true)},
    {"haste-spin-up", N_("Haste spin up"),
     N_("Haste and spin-up multiply. If false, their percentages add."), AT(haste_scales_spin_up),
     BOOLEAN(true)},
    {"shun-all-gates", N_("Shun all gates"),
     N_("Weighted movement shuns every gate. If false, only those that slow it down."),
     AT(avoids_all_gates), BOOLEAN(true)},
};
#undef OWNER

static const ObjectSchema MECHANICS_SCHEMA = {"mechanics", sizeof(Mechanics),
                                              FIELDS(MECHANICS_FIELDS)};

#define OWNER Goal
static const SchemaField GOAL_FIELDS[] = {
    {"defeat", N_("Defeat"), N_("The enemy to kill, in any of its forms."), AT(enemy),
     .kind = FIELD_ENEMY},
    {"count", N_("Count"), N_("How many."), AT(amount), INTEGER(1, ENEMIES_MAX, 1),
     .depends_on = "defeat"},
    {"cash", N_("Cash"), N_("The cash to hold at the end of a wave."), UNSTORED,
     INTEGER(1, PRICE_MAX, 1000), .derived = true},
};
#undef OWNER

static bool finalize_goal(PackReader *reader, const Json *json, void *object) {
    Goal *goal = object;
    const Json *defeat = json_get_member(json, "defeat"), *cash = json_get_member(json, "cash");
    if (defeat && cash) {
        return reader_report(reader, cash->key_offset, PACK_ERROR_AMBIGUOUS_GOAL,
                             MSG("a goal has either \"defeat\" or \"cash\""));
    }
    if (defeat)
        goal->kind = GOAL_DEFEAT;
    else
        *goal = (Goal){cash ? GOAL_CASH : GOAL_WAVES, .amount = (int32_t)json_get_integer(cash)};
    return true;
}

static const ObjectSchema GOAL_SCHEMA = {"goal", sizeof(Goal), FIELDS(GOAL_FIELDS),
                                         .finalize = finalize_goal};

#define OWNER PackBuilder
#define RULE(member) AT(pack.rules.member)
static const SchemaField RULES_FIELDS[] = {
    {"cash", N_("Cash"), N_("At the start."), AT(cash), INTEGER(0, PRICE_MAX / 10, 500)},
    {"lives", N_("Lives"), N_("At the start."), AT(lives), INTEGER(1, LIVES_MAX / 10, 20)},
    {"waves-to-win", N_("Waves to win"),
     N_("0 for a game without end. By default, each map is won after the waves listed for it."),
     AT(waves_to_win), INTEGER(0, ROUND_MAX, WAVES_TO_WIN_UNSET), .derived = true},
    {"sell", N_("Sell"), N_("Percent of its cost that selling a tower returns."),
     RULE(sell_percent), INTEGER(0, 100, 70)},
    {"sell-during-wave", N_("Sell during wave"), N_("If false, selling waits for the wave's end."),
     RULE(sell_during_wave), BOOLEAN(true)},
    {"prize", N_("Prize"), N_("Cash for finishing a listed wave."), RULE(prize),
     INTEGER(0, PRICE_MAX, 50)},
    {"prize-per-wave", N_("Prize per wave"), N_("Added to the prize, times the wave's number."),
     RULE(prize_per_round), INTEGER(0, PRICE_MAX, 0)},
    {"wave-score", N_("Wave score"), N_("Points for finishing a wave."), RULE(round_score),
     INTEGER(0, PRICE_MAX, 100)},
    {"life-score", N_("Life score"), N_("Points for each life left at a wave's end."),
     RULE(life_score), INTEGER(0, PRICE_MAX, 1)},
    {"silver", N_("Silver"), N_("Percent of lives to keep for the medal."), RULE(silver_percent),
     INTEGER(0, 100, 50)},
    {"gold", N_("Gold"), N_("Percent of lives to keep for the medal."), RULE(gold_percent),
     INTEGER(0, 100, 100)},
    {"slots", N_("Slots"), N_("Towers allowed at the start; 0 for no limit."), RULE(slots),
     INTEGER(0, 10000, 0)},
    {"slot", N_("Slot"), N_("Room for one more tower."), RULE(shop_items[SHOP_ITEM_SLOT]),
     OBJECT(SHOP_ITEM_SCHEMA)},
    {"medipack", N_("Medipack"), N_("Restores a life."), RULE(shop_items[SHOP_ITEM_MEDIPACK]),
     OBJECT(SHOP_ITEM_SCHEMA)},
    {"mud", N_("Mud"), N_("Percent of the usual time that mud takes to cross."),
     RULE(mud_weight_percent), INTEGER(100, 1000, 200)},
    {"shun-fire", N_("Shun fire"),
     N_("What weighted movement adds to a cell's 100 for each tower in range of it."),
     RULE(avoidance.per_tower_in_range), INTEGER(0, 10000, 100)},
    {"shun-mud", N_("Shun mud"), N_("What it adds for mud."), RULE(avoidance.mud),
     INTEGER(0, 10000, 100)},
    {"shun-gates", N_("Shun gates"), N_("What it adds for a gate."), RULE(avoidance.gate),
     INTEGER(0, 10000, 200)},
    {"height-range", N_("Height range"),
     N_("Percent more range for each level that a tower stands on."), RULE(height_range_percent),
     INTEGER(0, 100, 0)},
    {"line-of-sight", N_("Line of sight"),
     N_("Whether rock and higher ground block attacks that are not lobbed."), RULE(line_of_sight),
     BOOLEAN(false)},
    {"early-call", N_("Early call"),
     N_("The most cash that calling the next wave early pays; 0 forbids the call."),
     RULE(early_call_cash), INTEGER(0, PRICE_MAX, 0)},
    {"towers", N_("Towers"), N_("The towers that can be built. All by default."),
     AS_MASK(pack.rules.allowed_towers), .default_value = -1,
     ARRAY(1, TOWER_KINDS_MAX, .kind = FIELD_TOWER)},
    {"abilities", N_("Abilities"), N_("The keep's abilities, which need no hero or tower."),
     AS_MASK(pack.rules.keep_abilities), ARRAY(0, ABILITIES_MAX, .kind = FIELD_ABILITY)},
    {"growth", N_("Growth"), N_("How waves grow, and go on after the listed ones."), RULE(growth),
     OBJECT(GROWTH_SCHEMA)},
    {"easy", N_("Easy"), N_("Changes on easy."), RULE(difficulties[DIFFICULTY_EASY]),
     OBJECT(EASY_SCHEMA)},
    {"normal", N_("Normal"), N_("Changes on normal."), RULE(difficulties[DIFFICULTY_NORMAL]),
     OBJECT(NORMAL_SCHEMA)},
    {"hard", N_("Hard"), N_("Changes on hard."), RULE(difficulties[DIFFICULTY_HARD]),
     OBJECT(HARD_SCHEMA)},
    {"mechanics", N_("Mechanics"), N_("How effects, bonuses and gates interact."), RULE(mechanics),
     OBJECT(MECHANICS_SCHEMA)},
    {"goal", N_("Goal"),
     N_("Tested when each wave ends. Meeting it wins, and ending the last wave without it loses. "
        "Without one, surviving wins."),
     RULE(goal), OBJECT(GOAL_SCHEMA)},
};
#undef OWNER

const ObjectSchema RULES_SCHEMA = {"rules", sizeof(PackBuilder), FIELDS(RULES_FIELDS)};

bool rules_schema_finalize(PackReader *reader, const Json *json, PackBuilder *builder) {
    Rules *rules = &builder->pack.rules;
    for (int32_t i = 0; i < DIFFICULTY_COUNT; i++) {
        DifficultyRules *difficulty = &rules->difficulties[i];
        difficulty->cash = (int32_t)amount_scale(builder->cash, difficulty->cash, 100);
        difficulty->lives = max32(1, builder->lives * difficulty->lives / 100);
    }
    if (rules->silver_percent > rules->gold_percent) {
        return reader_report(reader, json->offset, PACK_ERROR_MEDAL_ORDER,
                             MSG("\"silver\" must not be above \"gold\""));
    }
    if (rules->shop_items[SHOP_ITEM_SLOT].price && !rules->slots) {
        return reader_report(reader, json_get_member(json, "slot")->offset,
                             PACK_ERROR_SLOT_WITHOUT_LIMIT,
                             MSG("a slot is for sale, but \"slots\" sets no limit"));
    }
    return true;
}
