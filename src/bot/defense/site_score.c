#include "bot/defense/site_score.h"

#include "base/float_math.h"
#include "bot/policy/tower_roles.h"

#include <string.h>

static constexpr float COVERED_SAMPLE_VALUE = 0.2f;
/* What the score gains for each aura that reaches the cell, and each tower that its own reaches. */
static constexpr float AURA_RECEIVER_BONUS = 0.15f;
static constexpr float AURA_SOURCE_BONUS = 0.5f;

void site_shortlist_insert(SiteShortlist *list, Cell cell, float score) {
    int32_t index = list->count;
    for (; index > 0 && list->scores[index - 1] < score; index--) {
        if (index == SHORTLIST_LENGTH) continue;
        list->cells[index] = list->cells[index - 1];
        list->scores[index] = list->scores[index - 1];
    }
    if (index == SHORTLIST_LENGTH) return;
    list->cells[index] = cell;
    list->scores[index] = score;
    list->count = min32(list->count + 1, SHORTLIST_LENGTH);
}

static void add_damage_rates(const EvaluatedTower *tower, AttackIndex attack, int32_t route,
                             float *damage_rates) {
    const TowerStats *stats = &tower->stats.attacks[attack];
    const int32_t *stat = stats->values;
    if (!stat[STAT_RATE] || !attack_can_hit(stats, route_is_straight(route))) return;
    float range = fixed_to_float(stat[STAT_RANGE]);
    float rate =
        (float)stat[STAT_DAMAGE] * (float)stat[STAT_RATE] * sqrtf((float)stat[STAT_TARGETS]);
    SampleMask samples =
        *attack_reach_get_mask(&tower->reach[attack][route], route_is_straight(route));
    for (int32_t sample; (sample = sample_mask_pop(&samples)) >= 0;)
        damage_rates[sample] += rate / float_max(range * range, 0.25f);
}

void site_scorer_update(SiteScorer *scorer, DefenseEvaluator *evaluator, bool spreads_out) {
    scorer->evaluator = evaluator;
    scorer->spreads_out = spreads_out;
    evaluator_get_class_weights(evaluator, scorer->class_weights);
    for (int32_t route = 0; route < ROUTES_MAX; route++) {
        int32_t sample_count = evaluator->routes.routes[route].sample_count;
        for (int32_t i = 0; i < sample_count; i++) scorer->damage_rates[route][i] = 0.01f;
        for (int32_t i = 0; sample_count && i < evaluator->tower_count; i++) {
            for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
                add_damage_rates(&evaluator->towers[i], attack, route, scorer->damage_rates[route]);
        }
        evaluator->routes.work += sample_count * (1 + evaluator->tower_count / 16);
    }
}

static void add_class_values(SiteScorer *scorer, AttackIndex attack, int32_t class_index) {
    const DefenseEvaluator *evaluator = scorer->evaluator;
    const ThreatClass *threat_class = &evaluator->threats->classes[class_index];
    const SampledRoute *route = &evaluator->routes.routes[threat_class->route];
    const TowerStats *stats = &scorer->attacks[attack];
    if (!stats->values[STAT_RATE] || !attack_can_affect(stats, threat_class)) return;
    auto values = scorer->sample_values[attack][threat_class->route];
    if (!scorer->hits_route[attack][threat_class->route]) memset(values, 0, 2 * sizeof values[0]);
    scorer->hits_route[attack][threat_class->route] = true;

    bool is_support = attack_is_support(stats), finds_stealth = attack_finds_stealth(stats);
    for (int32_t sample = 0; sample < route->sample_count; sample++) {
        const float *effects = evaluator->effects[class_index].values[sample];
        float damage_rate = scorer->damage_rates[threat_class->route][sample];
        float delay = effects[EFFECT_DELAY];
        float value = scorer->spreads_out && damage_rate > 1 ? COVERED_SAMPLE_VALUE : delay;
        if (is_support) value = damage_rate / (delay * delay);
        if (!finds_stealth) value *= effects[EFFECT_REVEALED];
        values[threat_class->flying][sample] +=
            value * route->sample_length * scorer->class_weights[class_index];
    }
}

static Fixed find_aura_range(const TowerKind *kind, const int32_t *ranks) {
    if (tower_has_aura(kind, ranks)) return kind->stats[ranks[0]][ranks[1]].values[STAT_RANGE];
    for (int32_t rank = 1; rank <= RANK_MAX && !tower_has_attack(kind, ranks); rank++) {
        for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
            int32_t upgraded[BRANCH_COUNT] = {};
            upgraded[branch] = rank;
            if (rank <= kind->branches[branch].rank_count && tower_has_aura(kind, upgraded))
                return kind->stats[upgraded[0]][upgraded[1]].values[STAT_RANGE];
        }
    }
    return 0;
}

void site_scorer_select(SiteScorer *scorer, const TowerKind *kind, const int32_t *ranks) {
    memset(scorer->hits_route, 0, sizeof scorer->hits_route);
    scorer->has_attack = tower_has_attack(kind, ranks);
    scorer->aura_range = find_aura_range(kind, ranks);
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        scorer->attacks[attack] = *tower_kind_get_attack(kind, ranks, attack);
        for (int32_t i = 0; i < scorer->evaluator->threats->class_count; i++)
            add_class_values(scorer, attack, i);
    }
    scorer->evaluator->routes.work += 40 * scorer->evaluator->threats->class_count;
}

static float sum_samples(const float *values, SampleMask samples) {
    float sum = 0;
    for (int32_t sample; (sample = sample_mask_pop(&samples)) >= 0;) sum += values[sample];
    return sum;
}

static float score_attack(const SiteScorer *scorer, AttackIndex attack, Cell cell) {
    SampledRoutes *routes = &scorer->evaluator->routes;
    if (!scorer->attacks[attack].values[STAT_RATE]) return 0;
    TowerStats stats = scorer->attacks[attack];
    stats.values[STAT_RANGE] =
        map_apply_height(defense_get_map(routes->game), cell, stats.values[STAT_RANGE]);
    float score = 0;
    for (int32_t route = 0; route < ROUTES_MAX; route++) {
        if (!scorer->hits_route[attack][route]) continue;
        AttackReach reach = sampled_routes_compute_reach(routes, route, &stats, cell);
        score += sum_samples(scorer->sample_values[attack][route][false], reach.in_sight);
        if (stats.values[STAT_HITS_AIR])
            score += sum_samples(scorer->sample_values[attack][route][true], reach.in_range);
    }
    return score;
}

static float get_aura_factor(const SiteScorer *scorer, Cell cell) {
    const DefenseEvaluator *evaluator = scorer->evaluator;
    bool receives_aura = false;
    float factor = 1;
    for (const EvaluatedTower *tower = evaluator->towers;
         tower < evaluator->towers + evaluator->tower_count; tower++) {
        receives_aura |= tower->has_aura && evaluated_tower_aura_reaches(tower, cell);
        if (!scorer->aura_range || !tower_has_attack(tower->kind, tower->spec.ranks)) continue;
        int64_t distance_squared =
            point_distance_squared(cell_get_center(cell), cell_get_center(tower->spec.cell));
        if (distance_squared > 0 && distance_squared <= fixed_square(scorer->aura_range))
            factor +=
                AURA_SOURCE_BONUS * (float)(1 + tower->spec.ranks[0] + tower->spec.ranks[1]) / 3;
    }
    return factor + (receives_aura && scorer->has_attack ? AURA_RECEIVER_BONUS : 0);
}

float site_scorer_get_score(const SiteScorer *scorer, Cell cell) {
    float score = scorer->has_attack ? 0 : 1;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        score += score_attack(scorer, attack, cell);
    scorer->evaluator->routes.work += 1 + scorer->evaluator->tower_count / 16;
    return score * get_aura_factor(scorer, cell);
}
