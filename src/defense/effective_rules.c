#include "defense/effective_rules.h"

#include "base/i18n.h"

/* Each number is a change in percent. */
typedef struct {
    const char *name, *description;
    int32_t cash, lives, price, hp, speed;
} ModifierRules;

static const ModifierRules MODIFIERS[MODIFIER_COUNT] = {
    [MODIFIER_NONE] = {N_("No twist"), N_("The usual rules.")},
    [MODIFIER_TAILWIND] = {N_("Tailwind"),
                           N_("Enemies move 15% faster. You start with half as much cash again."),
                           .cash = +50, .speed = +15},
    [MODIFIER_IRONCLAD] = {N_("Ironclad"),
                           N_("Armour is thicker and enemies have 15% more hit points. You start "
                              "with half as much cash again."),
                           .cash = +50, .hp = +15},
    [MODIFIER_GLASS_KEEP] = {N_("Glass keep"),
                             N_("You have a fifth of the lives, and twice the cash."), .cash = +100,
                             .lives = -80},
    [MODIFIER_FINAL_SALE] = {N_("Final sale"),
                             N_("Everything is 10% cheaper, and nothing can be sold."),
                             .price = -10},
    [MODIFIER_SHORT_HANDED] = {N_("Short-handed"),
                               N_("One kind of tower is missing. The rest are 10% cheaper."),
                               .price = -10},
};

ModifierText modifier_get_text(Modifier modifier) {
    const ModifierRules *rules = &MODIFIERS[modifier];
    return (ModifierText){i18n_translate(rules->name), i18n_translate(rules->description)};
}

/* Chooses among the towers of `map` that fire only at ground enemies, except the cheapest, which a
 * run starts with. Returns -1 if there is no candidate. */
static int32_t choose_banned_tower(const Pack *pack, const Map *map, uint64_t seed) {
    int32_t candidates[TOWER_KINDS_MAX], count = 0, cheapest = 0;
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        if (!map_allows_tower(map, kind)) continue;
        const TowerStats *stats = &pack->towers[kind].stats[0][0];
        if (stats->values[STAT_RATE] == 0 || stats->values[STAT_HITS_AIR]) continue;
        candidates[count] = kind;
        if (pack->towers[kind].cost < pack->towers[candidates[cheapest]].cost) cheapest = count;
        count++;
    }
    if (count < 2) return -1;
    candidates[cheapest] = candidates[--count];
    return candidates[seed % (uint64_t)count];
}

static int32_t change_by_percent(int32_t value, int32_t percent) {
    return clamp32(amount_scale(value, 100 + percent, 100), 0, INT32_MAX);
}

EffectiveRules effective_rules_compute(const Pack *pack, const GameSetup *setup) {
    const ModifierRules *modifier = &MODIFIERS[setup->modifier];
    const Map *map = &pack->maps[setup->map];
    DifficultyRules difficulty = map->rules.difficulties[setup->difficulty];
    difficulty.cash = change_by_percent(difficulty.cash, modifier->cash);
    difficulty.lives = max32(change_by_percent(difficulty.lives, modifier->lives), 1);
    difficulty.price_percent = change_by_percent(difficulty.price_percent, modifier->price);
    difficulty.hp_percent = change_by_percent(difficulty.hp_percent, modifier->hp);
    difficulty.speed_percent = change_by_percent(difficulty.speed_percent, modifier->speed);
    bool bans_tower = setup->modifier == MODIFIER_SHORT_HANDED;
    return (EffectiveRules){
        .difficulty = difficulty,
        .extra_armor = setup->modifier == MODIFIER_IRONCLAD,
        .banned_tower = bans_tower ? choose_banned_tower(pack, map, setup->seed) : -1,
        .allows_selling = setup->modifier != MODIFIER_FINAL_SALE,
    };
}

int64_t effective_rules_get_price(const EffectiveRules *rules, int32_t listed_cost) {
    int64_t rounded = ((int64_t)listed_cost * rules->difficulty.price_percent + 50) / 100;
    return clamp64(rounded, listed_cost > 0, AMOUNT_MAX);
}
