#include "bot/defense/estimate/evaluator.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "bot/defense/estimate/ability_estimate.h"
#include "bot/policy/tower_roles.h"

#include <assert.h>
#include <string.h>

/* Caps the ratio of a layer's hit points to the damage that it takes. */
static constexpr float LOAD_MAX = 40.0f;
/* A threat with this load no longer stands out from the others. */
static constexpr float ANSWERED_LOAD = 2.0f;
/* A smaller change, as a fraction of the danger that towers can lower, is rounding error. */
static constexpr double DANGER_PRECISION = 2e-4;

static float get_load(const ThreatModel *threats, int32_t layer, float damage) {
    float hp = threat_layer_get_total_hp(threats, &threats->layers[layer]);
    return hp / (float_max(damage, 0) + hp / LOAD_MAX);
}

static double get_threat_load(const ThreatModel *threats, const Threat *threat,
                              const LayerDamage *attacks, const LayerDamage *abilities) {
    double load = 0;
    for (int32_t i = threat->first_layer; i < threat->end_layer; i++)
        load += (double)get_load(threats, i, attacks->by_layer[i] + abilities->by_layer[i]);
    return load;
}

/* Quadratic in each threat's hit points per damage, so that the worst threats dominate. */
static double compute_danger(const ThreatModel *threats, const LayerDamage *attacks,
                             const LayerDamage *abilities) {
    double danger = 1e-20;
    for (const Threat *threat = threats->threats; threat < threats->threats + threats->threat_count;
         threat++) {
        double load = get_threat_load(threats, threat, attacks, abilities);
        danger += (double)threat->weight * load * load;
    }
    return danger;
}

/* Leaves out the layers that take no damage. Their load is exact, and would hide every other change
 * when no tower on sale can answer them. */
static double compute_min_danger_change(const DefenseEvaluator *evaluator) {
    LayerDamage damage = evaluator->attack_damage;
    for (int32_t i = 0; i < evaluator->threats->layer_count; i++)
        if (damage.by_layer[i] <= 0) damage.by_layer[i] = INFINITY;
    return DANGER_PRECISION *
           compute_danger(evaluator->threats, &damage, &evaluator->ability_damage);
}

static void add_damage(const ThreatModel *threats, LayerDamage *total, const LayerDamage *damage,
                       float sign) {
    for (int32_t i = 0; i < threats->layer_count; i++)
        total->by_layer[i] += sign * damage->by_layer[i];
}

static void reserve_arrays(DefenseEvaluator *evaluator, int32_t tower_count) {
    if (tower_count > evaluator->tower_capacity) {
        int32_t capacity = evaluator->tower_capacity = 2 * tower_count;
        free(evaluator->towers);
        free(evaluator->trial_towers);
        free(evaluator->tower_damages);
        free((void *)evaluator->lineup);
        evaluator->towers = NEW(EvaluatedTower, capacity);
        evaluator->trial_towers = NEW(EvaluatedTower, capacity);
        evaluator->tower_damages = NEW(LayerDamage, capacity);
        evaluator->lineup = NEW(const EvaluatedTower *, capacity);
    }
    if (evaluator->threats->class_count > evaluator->class_capacity) {
        evaluator->class_capacity = evaluator->threats->class_count;
        free(evaluator->effects);
        free(evaluator->trial_effects);
        evaluator->effects = NEW(RouteEffects, evaluator->class_capacity);
        evaluator->trial_effects = NEW(RouteEffects, evaluator->class_capacity);
    }
}

static bool affects_combat(const TowerKind *kind) {
    return !tower_is_passive(kind) || kind->walk_weight_percent;
}

static void append_tower(DefenseEvaluator *evaluator, TowerSpec spec) {
    EvaluatedTower *tower = &evaluator->towers[evaluator->tower_count];
    evaluated_tower_init(tower, &evaluator->routes, spec);
    evaluator->lineup[evaluator->tower_count++] = tower;
}

static void list_towers(DefenseEvaluator *evaluator, const Defense *game) {
    const TowerKind *kinds = defense_get_pack(game)->towers;
    int32_t count = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        count += affects_combat(&kinds[defense_get_tower(game, i)->kind]);
    reserve_arrays(evaluator, count + 2); /* With the hero, and the tower that a trial adds. */
    evaluator->tower_count = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        if (affects_combat(&kinds[tower->kind])) append_tower(evaluator, tower_spec_make(tower));
    }
    const Hero *hero = defense_get_hero(game);
    evaluator->hero_index = hero && hero->is_placed ? evaluator->tower_count : NO_TOWER;
    if (evaluator->hero_index != NO_TOWER) append_tower(evaluator, tower_spec_make(&hero->unit));
}

static void compute_effects(DefenseEvaluator *evaluator, Lineup lineup, RouteEffects *effects) {
    for (int32_t i = 0; i < evaluator->threats->class_count; i++) {
        evaluator->routes.work += route_effects_compute(&effects[i], &evaluator->routes,
                                                        &evaluator->threats->classes[i], lineup);
    }
}

/* A tower's share of a layer's kills is its share of the damage. */
static float count_kills(const ThreatModel *threats, const LayerDamage *damage,
                         const LayerDamage *total) {
    float kill_count = 0;
    for (int32_t i = 0; i < threats->layer_count; i++) {
        const ThreatLayer *layer = &threats->layers[i];
        kill_count += layer->kill_count * damage->by_layer[i] /
                      float_max(total->by_layer[i], threat_layer_get_total_hp(threats, layer));
    }
    return kill_count;
}

/* Interest is assumed to be paid on the cash that one wave brings. `damage` is the tower's part of
 * `total`. */
static void add_income(const DefenseEvaluator *evaluator, const EvaluatedTower *tower,
                       const LayerDamage *damage, const LayerDamage *total, WaveIncome *income) {
    const TowerStats *stats = &tower->stats.attacks[ATTACK_MAIN];
    int64_t savings = (int64_t)float_min(evaluator->threats->income, (float)AMOUNT_MAX);
    income->cash += (float)tower_stats_compute_income(stats, savings);
    income->lives += (float)stats->values[STAT_HEAL];
    int32_t bonus = max32(stats->values[STAT_BOUNTY_BONUS],
                          tower->stats.attacks[ATTACK_SECOND].values[STAT_BOUNTY_BONUS]);
    if (bonus) income->cash += (float)bonus * count_kills(evaluator->threats, damage, total);
}

void evaluator_update(DefenseEvaluator *evaluator, const ThreatModel *threats,
                      const Defense *game) {
    evaluator->threats = threats;
    SampledRoutes *routes = &evaluator->routes;
    uint32_t route_mask = 0;
    for (int32_t i = 0; i < threats->class_count; i++)
        route_mask |= 1U << threats->classes[i].route;
    sampled_routes_update(routes, game, route_mask);
    list_towers(evaluator, game);

    Lineup lineup = {evaluator->lineup, evaluator->tower_count};
    for (int32_t i = 0; i < lineup.count; i++)
        evaluated_tower_resolve(&evaluator->towers[i], routes, lineup, nullptr);
    compute_effects(evaluator, lineup, evaluator->effects);
    Battlefield field = {threats, routes, evaluator->effects};
    evaluator->attack_damage = (LayerDamage){};
    for (int32_t i = 0; i < lineup.count; i++) {
        LayerDamage *damage = &evaluator->tower_damages[i];
        routes->work += damage_estimate_compute(&field, lineup.towers[i], damage->by_layer);
        add_damage(threats, &evaluator->attack_damage, damage, 1);
    }
    routes->work += ability_estimate_compute(&field, lineup, evaluator->attack_damage.by_layer,
                                             evaluator->ability_damage.by_layer);
    evaluator->danger =
        compute_danger(threats, &evaluator->attack_damage, &evaluator->ability_damage);
    for (int32_t i = 0; i < threats->threat_count; i++) {
        evaluator->threat_loads[i] = get_threat_load(
            threats, &threats->threats[i], &evaluator->attack_damage, &evaluator->ability_damage);
    }
    evaluator->min_danger_change = compute_min_danger_change(evaluator);
    evaluator->income = (WaveIncome){};
    for (int32_t i = 0; i < lineup.count; i++) {
        add_income(evaluator, lineup.towers[i], &evaluator->tower_damages[i],
                   &evaluator->attack_damage, &evaluator->income);
    }
}

void evaluator_free(DefenseEvaluator *evaluator) {
    sampled_routes_free(&evaluator->routes);
    free(evaluator->towers);
    free(evaluator->trial_towers);
    free(evaluator->tower_damages);
    free((void *)evaluator->lineup);
    free(evaluator->effects);
    free(evaluator->trial_effects);
}

/* A defense in which one tower is removed, added or both. */
typedef struct {
    int32_t removed_index;
    const EvaluatedTower *removed; /* These two may be nullptr. */
    EvaluatedTower *added;
    Lineup lineup; /* The towers that remain, in order, and then `added`. */
    bool changes_effects;
    SampleMask changed_samples[THREAT_CLASSES_MAX];
} Trial;

static int32_t get_lineup_index(const Trial *trial, int32_t tower_index) {
    return tower_index - (trial->removed && tower_index > trial->removed_index);
}

/* Fills the lineup. A tower whose stats change is replaced by its item of `trial_towers`. */
static void resolve_trial(DefenseEvaluator *evaluator, Trial *trial) {
    Lineup *lineup = &trial->lineup;
    for (int32_t i = 0; i < evaluator->tower_count; i++)
        if (i != trial->removed_index) lineup->towers[lineup->count++] = &evaluator->towers[i];
    if (trial->added) {
        lineup->towers[lineup->count++] = trial->added;
        evaluated_tower_resolve(trial->added, &evaluator->routes, *lineup, nullptr);
    }
    trial->changes_effects = (trial->added && trial->added->affects_enemies) ||
                             (trial->removed && trial->removed->affects_enemies);
    for (int32_t i = 0; i < evaluator->tower_count; i++) {
        const EvaluatedTower *tower = &evaluator->towers[i];
        if (i == trial->removed_index ||
            (!evaluated_tower_aura_reaches(trial->added, tower->spec.cell) &&
             !evaluated_tower_aura_reaches(trial->removed, tower->spec.cell)))
            continue;
        EvaluatedTower *changed = &evaluator->trial_towers[i];
        *changed = *tower;
        evaluated_tower_resolve(changed, &evaluator->routes, *lineup, nullptr);
        if (memcmp(&changed->stats, &tower->stats, sizeof tower->stats) == 0) continue;
        lineup->towers[get_lineup_index(trial, i)] = changed;
        trial->changes_effects |= changed->affects_enemies || tower->affects_enemies;
    }
}

static void find_changed_samples(const DefenseEvaluator *evaluator, Trial *trial) {
    for (int32_t i = 0; i < evaluator->threats->class_count; i++) {
        const SampledRoute *route = &evaluator->routes.routes[evaluator->threats->classes[i].route];
        trial->changed_samples[i] = (SampleMask){};
        for (int32_t sample = 0; sample < route->sample_count; sample++) {
            const float *before = evaluator->effects[i].values[sample];
            const float *after = evaluator->trial_effects[i].values[sample];
            bool differs = false;
            for (int32_t effect = 0; effect < EFFECT_COUNT; effect++)
                differs |= before[effect] != after[effect];
            if (differs) sample_mask_add(&trial->changed_samples[i], sample);
        }
    }
}

static bool reaches_changed_sample(const ThreatModel *threats, const Trial *trial,
                                   const EvaluatedTower *tower) {
    for (int32_t i = 0; trial->changes_effects && i < threats->class_count; i++) {
        for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
            if (sample_mask_intersects(&tower->reach[attack][threats->classes[i].route].in_range,
                                       &trial->changed_samples[i]))
                return true;
        }
    }
    return false;
}

/* Returns the gain against each threat, averaged by danger. While several threats are unanswered,
 * the total danger hardly falls until the last is, which would favor one weak tower that hits them
 * all over a strong one for each. */
static float compute_specialist_gain(const DefenseEvaluator *evaluator, const LayerDamage *attacks,
                                     const LayerDamage *abilities) {
    const ThreatModel *threats = evaluator->threats;
    double gain = 0;
    for (int32_t i = 0; i < threats->threat_count; i++) {
        const Threat *threat = &threats->threats[i];
        double before = evaluator->threat_loads[i];
        if (before <= (double)ANSWERED_LOAD) continue;
        double after =
            fmax(get_threat_load(threats, threat, attacks, abilities), (double)ANSWERED_LOAD);
        gain += (double)threat->weight * before * before * (before / after - 1);
    }
    return (float)(gain / evaluator->danger);
}

TrialResult evaluator_try_replacement(DefenseEvaluator *evaluator, int32_t removed,
                                      const TowerSpec *added) {
    const ThreatModel *threats = evaluator->threats;
    SampledRoutes *routes = &evaluator->routes;
    assert(evaluator->towers && evaluator->trial_towers);
    Trial trial = {removed,
                   removed == NO_TOWER ? nullptr : &evaluator->towers[removed],
                   added ? &evaluator->trial_towers[evaluator->tower_count] : nullptr,
                   {evaluator->lineup}};
    if (added) evaluated_tower_init(trial.added, routes, *added);
    resolve_trial(evaluator, &trial);
    Battlefield field = {threats, routes, evaluator->effects};
    if (trial.changes_effects) {
        field.effects = evaluator->trial_effects;
        compute_effects(evaluator, trial.lineup, evaluator->trial_effects);
        find_changed_samples(evaluator, &trial);
    }

    LayerDamage total = evaluator->attack_damage, damage;
    if (removed != NO_TOWER) add_damage(threats, &total, &evaluator->tower_damages[removed], -1);
    for (int32_t i = 0; i < evaluator->tower_count; i++) {
        if (i == removed) continue;
        const EvaluatedTower *tower = trial.lineup.towers[get_lineup_index(&trial, i)];
        if (tower == &evaluator->towers[i] && !reaches_changed_sample(threats, &trial, tower))
            continue;
        add_damage(threats, &total, &evaluator->tower_damages[i], -1);
        routes->work += damage_estimate_compute(&field, tower, damage.by_layer);
        add_damage(threats, &total, &damage, 1);
    }
    WaveIncome income = {};
    if (added) {
        routes->work += damage_estimate_compute(&field, trial.added, damage.by_layer);
        add_damage(threats, &total, &damage, 1);
        add_income(evaluator, trial.added, &damage, &total, &income);
    }
    for (int32_t i = 0; i < evaluator->tower_count; i++) {
        if (i == removed) continue;
        add_income(evaluator, trial.lineup.towers[get_lineup_index(&trial, i)],
                   &evaluator->tower_damages[i], &total, &income);
    }
    const LayerDamage *abilities = &evaluator->ability_damage;
    if ((added ? trial.added->abilities : 0) != (trial.removed ? trial.removed->abilities : 0)) {
        routes->work +=
            ability_estimate_compute(&field, trial.lineup, total.by_layer, damage.by_layer);
        abilities = &damage;
    }
    routes->work += threats->layer_count + evaluator->tower_count / 4;
    float gain = evaluator_get_gain(evaluator, compute_danger(threats, &total, abilities));
    if (gain > 0) gain = float_max(gain, compute_specialist_gain(evaluator, &total, abilities));
    return (TrialResult){
        gain, {income.cash - evaluator->income.cash, income.lives - evaluator->income.lives}};
}

float evaluator_get_gain(const DefenseEvaluator *evaluator, double danger) {
    if (fabs(danger - evaluator->danger) < evaluator->min_danger_change) return 0;
    return (float)(sqrt(evaluator->danger / danger) - 1);
}

void evaluator_get_class_weights(const DefenseEvaluator *evaluator,
                                 float weights[THREAT_CLASSES_MAX]) {
    const ThreatModel *threats = evaluator->threats;
    memset(weights, 0, THREAT_CLASSES_MAX * sizeof *weights);
    for (const Threat *threat = threats->threats; threat < threats->threats + threats->threat_count;
         threat++) {
        float loads[THREAT_LAYERS_MAX], total = 0;
        for (int32_t i = threat->first_layer; i < threat->end_layer; i++)
            total += loads[i] = get_load(threats, i, evaluator->attack_damage.by_layer[i]);
        for (int32_t i = threat->first_layer; i < threat->end_layer; i++)
            weights[threats->layers[i].class_index] += threat->weight * total * loads[i];
    }
}

int64_t evaluator_take_work(DefenseEvaluator *evaluator) {
    int64_t work = evaluator->routes.work;
    evaluator->routes.work = 0;
    return work;
}
