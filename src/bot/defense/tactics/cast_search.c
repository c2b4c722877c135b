#include "bot/defense/tactics/cast_search.h"

#include "base/float_math.h"
#include "bot/defense/estimate/ability_estimate.h"
#include "bot/policy/tower_roles.h"
#include "defense/damage_rules.h"
#include "defense/stat_resolution.h"

#include <string.h>

static constexpr int32_t AIMS_MAX = 24;
static constexpr int32_t UNITS_MAX = 48;
/* The fraction of an enemy's hit points that the towers remove in one second. */
static constexpr float HP_SHARE_PER_SECOND = 0.1f;
/* A lasting zone is aimed at where enemies are after this much of it, at most. */
static constexpr float LEAD_SECONDS_MAX = 1;

/* A tower or the hero, for a boost. */
typedef struct {
    FloatPoint position;
    float value; /* Of boosting it. */
    float enemy_count, max_progress;
    bool has_boss;
} BoostTarget;

typedef struct {
    const EnemySurvey *survey;
    const Defense *game;
    const Ability *ability;
    FloatPoint positions[SURVEYED_ENEMIES_MAX]; /* When the zone is active. */
    float strike_values[SURVEYED_ENEMIES_MAX];
    BoostTarget units[UNITS_MAX];
    int32_t unit_count;
} CastSearch;

static float get_urgency(const SurveyedEnemy *enemy) {
    return 0.25f + enemy->progress * enemy->progress +
           (enemy->progress >= URGENT_PROGRESS ? 4.0f : 0);
}

static bool leaks_within(const SurveyedEnemy *enemy, float seconds) {
    return fixed_to_float(enemy->snapshot.distance_to_exit) < enemy->speed * seconds;
}

static float get_strike_value(const CastSearch *search, const SurveyedEnemy *enemy) {
    if (leaks_within(enemy, ticks_to_seconds(search->ability->delay_ticks + 1))) return 0;
    const Pack *pack = defense_get_pack(search->game);
    const EnemySnapshot *snapshot = &enemy->snapshot;
    ThreatClass threat_class = {
        .flying = enemy->flying, .stealth = snapshot->hidden, .boss = enemy->boss};
    ThreatLayer layer = {.chain_hp = enemy->total_hp,
                         .speed = float_max(enemy->speed, 0.5f),
                         .armor = snapshot->armor,
                         .is_shield = snapshot->shield > 0};
    EnemyTraits traits = damage_rules_combine_traits(&pack->enemies[snapshot->kind],
                                                     &pack->trait_sets[snapshot->trait_set]);
    memcpy(layer.resistances, traits.resistances, sizeof layer.resistances);
    threat_class.immunities = threat_class_get_immunities(traits.resistances);
    StrikeEstimate strikes = ability_estimate_strikes(
        search->ability, &defense_get_map(search->game)->rules.mechanics, &threat_class, &layer);
    float value = strikes.damage + strikes.gained_seconds * HP_SHARE_PER_SECOND * enemy->total_hp;
    return float_min(value, enemy->total_hp) * get_urgency(enemy);
}

/* A unit is worth boosting in proportion to its cost and to the enemies that it can target then. */
static void add_unit(CastSearch *search, const Tower *unit, float cost) {
    const TowerKind *kind = &defense_get_pack(search->game)->towers[unit->kind];
    if (search->unit_count == UNITS_MAX || unit->disabled_ticks ||
        !tower_has_attack(kind, unit->ranks))
        return;
    ResolvedStats resolved;
    defense_resolve_stats(search->game, unit->kind, unit->ranks, unit->cell, &resolved);
    TowerStats *stats = &resolved.attacks[resolved.attacks[ATTACK_MAIN].values[STAT_RATE] == 0];
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        stats->values[stat] =
            stat_resolution_apply_addend(stats, stat, search->ability->boost.values[stat]);
    BoostTarget target = {float_point_from_cell(unit->cell)};
    for (int32_t i = 0; i < search->survey->enemy_count; i++) {
        const SurveyedEnemy *enemy = &search->survey->enemies[i];
        if (!enemy_survey_is_targetable(enemy, stats) ||
            !float_point_is_within(search->positions[i], target.position,
                                   stats->values[STAT_RANGE]))
            continue;
        target.value += enemy->count * enemy->total_hp * get_urgency(enemy);
        target.enemy_count += enemy->count;
        target.max_progress = float_max(target.max_progress, enemy->progress);
        target.has_boss |= enemy->boss;
    }
    target.value *= cost;
    if (target.value > 0) search->units[search->unit_count++] = target;
}

static void list_units(CastSearch *search) {
    const Defense *game = search->game;
    float total_cost = 1;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        total_cost += (float)defense_get_tower(game, i)->spent;
    float share = HP_SHARE_PER_SECOND * ticks_to_seconds(search->ability->duration_ticks);
    const Hero *hero = defense_get_hero(game);
    if (hero && hero->is_placed && !hero->is_walking)
        add_unit(search, &hero->unit, share / (float)(1 + defense_get_tower_count(game)));
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        add_unit(search, tower, share * (float)(tower->spent + 1) / total_cost);
    }
    search->survey->routes->work +=
        defense_get_tower_count(game) * (4 + search->survey->enemy_count / 8);
}

static void add_struck_enemy(const CastSearch *search, int32_t index, float count,
                             CastOption *option) {
    const SurveyedEnemy *enemy = &search->survey->enemies[index];
    if (search->strike_values[index] <= 0) return;
    option->value += count * search->strike_values[index];
    option->enemy_count += count;
    option->max_progress = float_max(option->max_progress, enemy->progress);
    option->has_boss |= enemy->boss;
    option->is_last_chance |=
        leaks_within(enemy, ticks_to_seconds(search->ability->delay_ticks) + 1);
}

/* A strike with a limit hits the strongest enemies, which the strongest one represents. */
static void add_zone(const CastSearch *search, FloatPoint center, CastOption *option) {
    const Ability *ability = search->ability;
    const SurveyedEnemy *enemies = search->survey->enemies;
    int32_t strongest = -1;
    float count = 0;
    for (int32_t i = 0; i < search->survey->enemy_count; i++) {
        if (!attack_can_hit(&ability->strike, enemies[i].flying) ||
            !float_point_is_within(search->positions[i], center, ability->radius))
            continue;
        if (!ability->target_limit) add_struck_enemy(search, i, enemies[i].count, option);
        if (strongest < 0 || enemies[i].total_hp > enemies[strongest].total_hp) strongest = i;
        count += enemies[i].count;
    }
    if (ability->target_limit && strongest >= 0)
        add_struck_enemy(search, strongest, float_min(count, (float)ability->target_limit), option);
    for (const BoostTarget *unit = search->units; unit < search->units + search->unit_count;
         unit++) {
        if (!float_point_is_within(unit->position, center, ability->radius)) continue;
        option->value += unit->value;
        option->enemy_count = float_max(option->enemy_count, unit->enemy_count);
        option->max_progress = float_max(option->max_progress, unit->max_progress);
        option->has_boss |= unit->has_boss;
    }
    search->survey->routes->work += 1 + (search->survey->enemy_count + search->unit_count) / 8;
}

static void try_aim(const CastSearch *search, FloatPoint point, CastOption *best) {
    const Map *map = defense_get_map(search->game);
    Cell cell = {clamp32((int32_t)floorf(point.x + 0.5f), 0, map->width - 1),
                 clamp32((int32_t)floorf(point.y + 0.5f), 0, map->height - 1)};
    CastOption option = {{COMMAND_CAST, cell.x, cell.y, best->command.choice}};
    add_zone(search, float_point_from_cell(cell), &option);
    if (option.value > best->value) *best = option;
}

static void find_best_aim(const CastSearch *search, CastOption *best) {
    const EnemySurvey *survey = search->survey;
    int32_t stride = 1 + survey->enemy_count / AIMS_MAX;
    for (int32_t i = 0; i < survey->enemy_count; i++) {
        if (search->strike_values[i] > 0 && (i % stride == 0 || survey->enemies[i].boss))
            try_aim(search, search->positions[i], best);
    }
    for (int32_t i = 0; i < search->unit_count; i++)
        try_aim(search, search->units[i].position, best);
}

static void add_source_zones(const CastSearch *search, int32_t ability, CastOption *option) {
    const Defense *game = search->game;
    AbilitySource source = defense_get_ability_status(game, ability).source;
    if (source == ABILITY_SOURCE_KEEP)
        add_zone(search, float_point_from_cell(defense_get_map(game)->exits[0]), option);
    if (source == ABILITY_SOURCE_HERO)
        add_zone(search, float_point_from_point(defense_get_hero(game)->position), option);
    for (int32_t i = 0; source == ABILITY_SOURCE_TOWER && i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        if (tower_kind_get_abilities(&defense_get_pack(game)->towers[tower->kind], tower->ranks) >>
                ability &
            1)
            add_zone(search, float_point_from_cell(tower->cell), option);
    }
}

CastOption cast_search_find_best(const EnemySurvey *survey, int32_t ability_index) {
    const Defense *game = survey->routes->game;
    const Ability *ability = &defense_get_pack(game)->abilities[ability_index];
    CastSearch search = {survey, game, ability};
    float lead_seconds = ticks_to_seconds(ability->delay_ticks) +
                         float_min(ticks_to_seconds(ability->duration_ticks) / 2, LEAD_SECONDS_MAX);
    for (int32_t i = 0; i < survey->enemy_count; i++) {
        search.positions[i] = enemy_survey_predict(survey, &survey->enemies[i], lead_seconds);
        search.strike_values[i] = get_strike_value(&search, &survey->enemies[i]);
    }
    survey->routes->work += 4 * survey->enemy_count;
    if (ability->has_boost) list_units(&search);
    CastOption best = {{COMMAND_CAST, NO_AIM, NO_AIM, ability_index}};
    if (ability->is_aimed)
        find_best_aim(&search, &best);
    else
        add_source_zones(&search, ability_index, &best);
    return best;
}
