#include "defense/counters.h"

#include "defense/damage_rules.h"
#include "defense/enemy_traits.h"
#include "defense/stat_resolution.h"

static bool has_damaging_effect(const int32_t *stat) {
    return (stat[STAT_BURN] > 0 && stat[STAT_BURN_TIME] > 0) ||
           (stat[STAT_POISON] > 0 && stat[STAT_POISON_TIME] > 0);
}

static bool is_damaging(const int32_t *stat) {
    return stat[STAT_DAMAGE] > 0 || stat[STAT_CRITICAL_DAMAGE] > 0 ||
           stat[STAT_ARMORED_BONUS] > 0 || stat[STAT_BONUS_DAMAGE] > 0 || has_damaging_effect(stat);
}

static bool passes_armor(const TowerStats *stats, int32_t armor) {
    DamageResult result = damage_rules_apply_hit(stats, stats->values[STAT_CRITICAL_EVERY] > 0,
                                                 &(Mechanics){.armor_bonus_without_damage = true},
                                                 &(DamageTarget){.armor = armor});
    return result.hp_damage > 0 || has_damaging_effect(stats->values);
}

static bool reaches_hidden(const int32_t *stat) {
    return stat[STAT_DETECT] || stat[STAT_TRAPS] > 0;
}

static bool reaches_fliers(const int32_t *stat) {
    return stat[STAT_HITS_AIR] && stat[STAT_TRAPS] == 0;
}

TraitMask counters_get_answered_traits(const TowerStats *stats, int32_t armor) {
    const int32_t *stat = stats->values;
    bool poisons = stat[STAT_POISON] > 0 && stat[STAT_POISON_TIME] > 0;
    bool breaks_shields =
        stat[STAT_BONUS_AGAINST] == CONDITION_SHIELDED && stat[STAT_BONUS_DAMAGE] > 0;
    return (TraitMask)(passes_armor(stats, armor) || stat[STAT_SHRED] > 0) << TRAIT_ARMORED |
           (TraitMask)reaches_fliers(stat) << TRAIT_FLYING |
           (TraitMask)reaches_hidden(stat) << TRAIT_STEALTH |
           (TraitMask)(poisons || breaks_shields) << TRAIT_SHIELDED |
           (TraitMask)poisons << TRAIT_REGENERATING |
           (TraitMask)has_damaging_effect(stat) << TRAIT_REGROWING;
}

typedef struct {
    TowerStats *items;
    int32_t count, capacity;
} AttackList;

static void add_attacks(AttackList *attacks, const Defense *game, const Tower *tower) {
    ResolvedStats resolved;
    defense_resolve_stats(game, tower->kind, tower->ranks, tower->cell, &resolved);
    RESERVE(attacks->items, attacks->capacity, attacks->count + ATTACK_COUNT);
    for (int32_t i = 0; i < ATTACK_COUNT; i++)
        if (resolved.attacks[i].values[STAT_RATE] > 0)
            attacks->items[attacks->count++] = resolved.attacks[i];
}

/* The caller frees `items`. */
static AttackList list_board_attacks(const Defense *game) {
    AttackList attacks = {};
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        add_attacks(&attacks, game, defense_get_tower(game, i));
    const Hero *hero = defense_get_hero(game);
    if (hero && hero->is_placed) add_attacks(&attacks, game, &hero->unit);
    return attacks;
}

/* Returns the traits that keep the attack with `stat` from affecting an enemy at all. */
static TraitMask find_excluding_traits(const int32_t *stat, const EnemyTraits *traits) {
    bool reaches = traits->flying ? reaches_fliers(stat) : stat[STAT_HITS_GROUND];
    return (TraitMask)!reaches << TRAIT_FLYING |
           (TraitMask)(traits->stealth && !reaches_hidden(stat)) << TRAIT_STEALTH |
           (TraitMask)(traits->resistances[stat[STAT_DAMAGE_TYPE]] == 100) << TRAIT_RESISTANT;
}

/* Returns the fewest traits that a damaging attack would have to overcome; 0 if one needs none, or
 * if the lack has nothing to do with the enemy's traits. */
static TraitMask find_unanswered_traits(const AttackList *attacks, EnemyTraits traits,
                                        int32_t armor) {
    int32_t shred = 0;
    for (int32_t i = 0; i < attacks->count; i++) {
        const int32_t *stat = attacks->items[i].values;
        if (stat[STAT_REVEAL_TIME] > 0 && !find_excluding_traits(stat, &traits))
            traits.stealth = false;
    }
    for (int32_t i = 0; i < attacks->count; i++) {
        const int32_t *stat = attacks->items[i].values;
        if (!find_excluding_traits(stat, &traits)) shred = max32(shred, stat[STAT_SHRED]);
    }
    TraitMask fewest = 0;
    for (int32_t i = 0; i < attacks->count; i++) {
        const TowerStats *stats = &attacks->items[i];
        if (!is_damaging(stats->values) || (!traits.flying && !stats->values[STAT_HITS_GROUND]))
            continue;
        TraitMask mask = find_excluding_traits(stats->values, &traits);
        if (armor > shred && !passes_armor(stats, armor - shred)) mask |= 1U << TRAIT_ARMORED;
        if (mask == 0) return 0;
        if (!fewest || __builtin_popcount(mask) < __builtin_popcount(fewest)) fewest = mask;
    }
    return fewest;
}

/* A depth-first search over what one line of a preview can become. */
typedef struct {
    const Defense *game;
    const AttackList *attacks;
    int32_t round;
    uint64_t visited_kinds[2]; /* Without the wave's trait set, and with it. */
    MissingCounter missing;
} CounterSearch;

/* `keeps_flying` is for an enemy on an air lane, which never lands. Returns whether it has filled
 * in `search->missing`. */
static bool search_kind(CounterSearch *search, int32_t kind_index, int32_t trait_set,
                        bool keeps_flying) {
    uint64_t *visited = &search->visited_kinds[trait_set != 0], bit = (uint64_t)1 << kind_index;
    if (*visited & bit) return false;
    *visited |= bit;
    const Pack *pack = defense_get_pack(search->game);
    EnemyKind kind =
        defense_scale_enemy(pack, *defense_get_setup(search->game), search->round, kind_index);
    EnemyTraits traits = enemy_traits_combine(pack, kind_index, trait_set).traits;
    traits.flying |= keeps_flying;
    search->missing.kind = kind_index;
    search->missing.enemy_traits = traits;
    search->missing.armor = kind.armor;
    search->missing.traits = find_unanswered_traits(search->attacks, traits, kind.armor);
    if (search->missing.traits) return true;

    for (int32_t i = 0; i < kind.child_group_count; i++)
        if (search_kind(search, kind.children[i].enemy, trait_set, keeps_flying)) return true;
    for (int32_t i = 0; i < kind.trigger_count; i++) {
        for (int32_t j = 0; j < kind.triggers[i].action_count; j++) {
            const EnemyAction *action = &kind.triggers[i].actions[j];
            bool is_form = action->kind == ENEMY_ACTION_FORM;
            if ((is_form || action->kind == ENEMY_ACTION_SUMMON) &&
                search_kind(search, action->enemy, is_form ? trait_set : 0, keeps_flying))
                return true;
        }
    }
    return false;
}

int32_t counters_find_missing(const Defense *game, int32_t round, const WavePreview *preview,
                              MissingCounter *missing) {
    AttackList attacks = list_board_attacks(game);
    int32_t count = 0;
    for (int32_t i = 0; i < preview->line_count; i++) {
        const WavePreviewLine *line = &preview->lines[i];
        CounterSearch search = {game, &attacks, round, .missing.line = i};
        bool has_air_lane = defense_get_pack(game)->enemies[line->kind].movement == MOVE_AIR;
        if (search_kind(&search, line->kind, line->trait_set, has_air_lane))
            missing[count++] = search.missing;
    }
    free(attacks.items);
    return count;
}

/* ---- The towers that meet a requirement ---- */

typedef bool RankPredicate(const void *context, const TowerKind *kind, const int32_t *ranks);

static int64_t sum_listed_cost(const TowerKind *kind, const int32_t *ranks) {
    int64_t cost = kind->cost;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        for (int32_t rank = 0; rank < ranks[branch]; rank++)
            cost += kind->branches[branch].ranks[rank].cost;
    return cost;
}

/* Returns a `kind` of -1 if no ranks satisfy `predicate`. */
static CounterTower find_cheapest_ranks(const Pack *pack, int32_t index, RankPredicate *predicate,
                                        const void *context) {
    const TowerKind *kind = &pack->towers[index];
    CounterTower cheapest = {.kind = -1, .cost = INT64_MAX};
    for (int32_t first = 0; first <= kind->branches[0].rank_count; first++) {
        for (int32_t second = 0; second <= kind->branches[1].rank_count; second++) {
            CounterTower tower = {index, {first, second}};
            tower.cost = sum_listed_cost(kind, tower.ranks);
            if ((first < RANK_MAX || second < RANK_MAX) && tower.cost < cheapest.cost &&
                predicate(context, kind, tower.ranks))
                cheapest = tower;
        }
    }
    return cheapest;
}

static int32_t list_towers(const Pack *pack, TowerMask candidates, RankPredicate *predicate,
                           const void *context, CounterTower *towers) {
    int32_t count = 0;
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        if (!(candidates >> kind & 1)) continue;
        CounterTower tower = find_cheapest_ranks(pack, kind, predicate, context);
        if (tower.kind < 0) continue;
        int32_t index = count++;
        for (; index > 0 && towers[index - 1].cost > tower.cost; index--)
            towers[index] = towers[index - 1];
        towers[index] = tower;
    }
    return count;
}

static int32_t list_towers_and_heroes(const Pack *pack, RankPredicate *predicate,
                                      const void *context, CounterTower *towers) {
    int32_t count = list_towers(pack, ~(TowerMask)0, predicate, context, towers);
    for (int32_t i = 0; i < pack->hero_count; i++) {
        const HeroKind *hero = &pack->heroes[i];
        for (int32_t level = 1; level <= hero->level_count; level++) {
            CounterTower unit = {hero->tower_kind};
            hero_level_to_ranks(level, unit.ranks);
            if (!predicate(context, &pack->towers[unit.kind], unit.ranks)) continue;
            towers[count++] = unit;
            break;
        }
    }
    return count;
}

typedef struct {
    const AttackList *board;
    AttackList *scratch; /* With room for the board's attacks and those of one tower. */
    const MissingCounter *missing;
} RemedySearch;

/* Assumes that the tower's aura reaches the attack that needs it. */
static bool is_remedy(const void *context, const TowerKind *kind, const int32_t *ranks) {
    const RemedySearch *search = context;
    AttackList *attacks = search->scratch;
    for (attacks->count = 0; attacks->count < search->board->count; attacks->count++)
        attacks->items[attacks->count] = search->board->items[attacks->count];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int32_t addend = stat_resolution_get_aura_addend(kind, ranks, stat);
        for (int32_t i = 0; addend && i < attacks->count; i++)
            attacks->items[i].values[stat] =
                stat_resolution_apply_addend(&search->board->items[i], stat, addend);
    }
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = tower_kind_get_attack(kind, ranks, attack);
        if (stats->values[STAT_RATE] > 0) attacks->items[attacks->count++] = *stats;
    }
    return !find_unanswered_traits(attacks, search->missing->enemy_traits, search->missing->armor);
}

static bool has_foundation(const Map *map, const TowerKind *kind) {
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++)
            if (map_get_foundation(map, kind, (Cell){x, y}) != FOUNDATION_COUNT) return true;
    return false;
}

int32_t counters_list_remedies(const Defense *game, const MissingCounter *missing,
                               CounterTower *towers) {
    const Pack *pack = defense_get_pack(game);
    const Map *map = defense_get_map(game);
    int32_t banned_tower = effective_rules_compute(pack, defense_get_setup(game)).banned_tower;
    TowerMask buildable = 0;
    for (int32_t kind = 0; kind < pack->tower_count; kind++)
        if (kind != banned_tower && map_allows_tower(map, kind) &&
            has_foundation(map, &pack->towers[kind]))
            buildable |= (TowerMask)1 << kind;
    AttackList board = list_board_attacks(game);
    AttackList scratch = {.items = NEW(TowerStats, board.count + ATTACK_COUNT)};
    int32_t count =
        list_towers(pack, buildable, is_remedy, &(RemedySearch){&board, &scratch, missing}, towers);
    free(board.items);
    free(scratch.items);
    return count;
}

typedef struct {
    Trait trait;
    int32_t armor;
} TraitQuery;

static bool answers_trait(const void *context, const TowerKind *kind, const int32_t *ranks) {
    const TraitQuery *query = context;
    if (query->trait == TRAIT_STEALTH && stat_resolution_get_aura_addend(kind, ranks, STAT_DETECT))
        return true;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = tower_kind_get_attack(kind, ranks, attack);
        const int32_t *stat = stats->values;
        bool is_useful = is_damaging(stat) ||
                         (query->trait == TRAIT_STEALTH && stat[STAT_REVEAL_TIME] > 0) ||
                         (query->trait == TRAIT_ARMORED && stat[STAT_SHRED] > 0);
        if (stat[STAT_RATE] > 0 && is_useful &&
            counters_get_answered_traits(stats, query->armor) >> query->trait & 1)
            return true;
    }
    return false;
}

int32_t counters_list_answers(const Pack *pack, Trait trait, int32_t armor, CounterTower *towers) {
    return list_towers_and_heroes(pack, answers_trait, &(TraitQuery){trait, armor}, towers);
}

static bool deals_damage_type(const void *context, const TowerKind *kind, const int32_t *ranks) {
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const int32_t *stat = tower_kind_get_attack(kind, ranks, attack)->values;
        if (stat[STAT_RATE] > 0 && is_damaging(stat) &&
            stat[STAT_DAMAGE_TYPE] == *(const int32_t *)context)
            return true;
    }
    return false;
}

int32_t counters_list_damage_dealers(const Pack *pack, int32_t damage_type, CounterTower *towers) {
    return list_towers_and_heroes(pack, deals_damage_type, &damage_type, towers);
}
