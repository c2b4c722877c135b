#include "bot/defense/purchase_search.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "bot/policy/tower_roles.h"

#include <assert.h>

/* The cash allowed for walls, as a fraction of what is spent on other towers. */
static constexpr float WALL_SHARE = 0.4f;
static constexpr float VARIED_UPGRADE_PREFERENCE = 0.45f;
/* The most of a purchase's cost that its income can offset. */
static constexpr float INCOME_OFFSET_MAX = 0.5f;
/* The number of lives that are worth the income of one wave. */
static constexpr float LIVES_PER_WAVE_INCOME = 20;

static const Pack *get_pack(const PurchaseSearch *search) {
    return defense_get_pack(search->game);
}

void purchase_search_start(PurchaseSearch *search, const Defense *game, const ThreatModel *threats,
                           int64_t budget) {
    search->game = game;
    search->budget = budget;
    bool builds_maze =
        map_is_maze(defense_get_map(game)) && search->strategy.style != BOT_STYLE_NO_MAZE;
    search->wall_kind =
        builds_maze ? purchase_find_wall_kind(game, search->strategy.excluded_towers) : -1;
    evaluator_update(&search->evaluator, threats, game);
    build_sites_update(&search->sites, &search->evaluator, search->wall_kind >= 0,
                       search->strategy.style == BOT_STYLE_VARIED);
    float spent = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        spent += (float)defense_get_tower(game, i)->spent;
    search->site_cost = spent / (float)(4 * search->sites.ground_count + 4);
    search->weakest = NO_TOWER;
    search->step = 0;
    search->best_value = 0;
    command_list_clear(&search->best);
}

void purchase_search_free(PurchaseSearch *search) {
    evaluator_free(&search->evaluator);
    evaluator_free(&search->cleared_evaluator);
    defense_destroy(search->cleared_game);
    build_sites_free(&search->sites);
    free(search->wall.cells);
    command_list_free(&search->candidate);
    command_list_free(&search->best);
}

static void keep_if_best(PurchaseSearch *search, float value) {
    if (value <= search->best_value) return;
    search->best_value = value;
    command_list_copy(&search->best, &search->candidate);
}

/* Returns what `income` is worth in cash. Lives count only while some are missing. */
static float get_income_value(const PurchaseSearch *search, WaveIncome income) {
    int32_t missing_lives = defense_get_progress(search->game)->starting_lives -
                            defense_get_status(search->game)->lives;
    return income.cash + float_min(income.lives, (float)max32(missing_lives, 0)) *
                             search->evaluator.threats->income / LIVES_PER_WAVE_INCOME;
}

static void evaluate_strength_gain(PurchaseSearch *search, int32_t removed, const TowerSpec *tower,
                                   float extra_cost) {
    TrialResult result = evaluator_try_replacement(&search->evaluator, removed, tower);
    float preference = search->preferences[tower->kind];
    if (search->strategy.style == BOT_STYLE_VARIED && (tower->ranks[0] || tower->ranks[1]))
        preference *= VARIED_UPGRADE_PREFERENCE;
    float cost = float_max((float)search->candidate.cost + extra_cost, 0) + 0.5f;
    cost -= float_min(get_income_value(search, result.income_gain) * search->payback_rounds / 2,
                      INCOME_OFFSET_MAX * cost);
    keep_if_best(search, result.gain * preference / cost);
}

/* `evaluate` scores the search's candidate, which puts `tower` in place of the evaluator's tower
 * `removed`, and adds `extra_cost` to the candidate's cost. */
typedef struct {
    void (*evaluate)(PurchaseSearch *search, int32_t removed, const TowerSpec *tower,
                     float extra_cost);
    int32_t removed;
    float extra_cost;
} CandidateEvaluation;

/* Evaluates the candidate extended by each affordable sequence of upgrades in one branch. */
static void try_upgrade_paths(PurchaseSearch *search, TowerSpec tower,
                              const CandidateEvaluation *evaluation) {
    assert(tower.ranks[0] <= RANK_MAX && tower.ranks[1] <= RANK_MAX);
    const TowerKind *kind = &get_pack(search)->towers[tower.kind];
    CommandList *candidate = &search->candidate, start = *candidate;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        TowerSpec upgraded = tower;
        int32_t max_rank = min32(kind->branches[branch].rank_count,
                                 tower.ranks[1 - branch] == RANK_MAX ? RANK_MAX - 1 : RANK_MAX);
        while (upgraded.ranks[branch] < max_rank) {
            purchase_append_upgrade(candidate, search->game, kind, tower.cell, branch,
                                    upgraded.ranks[branch]++);
            if (candidate->cost > search->budget) break;
            evaluation->evaluate(search, evaluation->removed, &upgraded, evaluation->extra_cost);
        }
        candidate->count = start.count;
        candidate->cost = start.cost;
    }
}

static void try_upgrades(PurchaseSearch *search, const CandidateEvaluation *evaluation) {
    if (evaluation->removed == search->evaluator.hero_index) return;
    command_list_clear(&search->candidate);
    try_upgrade_paths(search, search->evaluator.towers[evaluation->removed].spec, evaluation);
}

/* The tower that `evaluation` removes is sold first. In a maze, a wall fills its cell. */
static void try_new_tower(PurchaseSearch *search, int32_t kind, Cell cell,
                          const CandidateEvaluation *evaluation) {
    CommandList *candidate = &search->candidate;
    command_list_clear(candidate);
    const EvaluatedTower *sold =
        evaluation->removed == NO_TOWER ? nullptr : &search->evaluator.towers[evaluation->removed];
    if (sold && cell_distance_squared(sold->spec.cell, cell) > 0) {
        if (!purchase_append_sale(candidate, search->game, sold->spec.cell)) return;
        if (search->wall_kind >= 0 &&
            tile_is_buildable(map_get_tile(defense_get_map(search->game), sold->spec.cell.x,
                                           sold->spec.cell.y))) {
            command_list_append(candidate,
                                command_for_cell(COMMAND_BUILD, sold->spec.cell, search->wall_kind),
                                defense_get_tower_price(search->game, search->wall_kind));
        }
    }
    if (!purchase_append_tower(candidate, search->game, kind, cell, sold && sold->kind->takes_slot))
        return;
    if (candidate->cost > search->budget) return;
    TowerSpec tower = {kind, .cell = cell};
    evaluation->evaluate(search, evaluation->removed, &tower, evaluation->extra_cost);
    try_upgrade_paths(search, tower, evaluation);
}

static bool is_space_scarce(const PurchaseSearch *search) {
    TowerSlots slots = defense_get_slots(search->game);
    return search->sites.ground_count < 4 || (slots.limit && slots.used >= slots.limit);
}

static void consider_existing_tower(PurchaseSearch *search, int32_t index) {
    try_upgrades(search, &(CandidateEvaluation){evaluate_strength_gain, index, 0});
    const EvaluatedTower *tower = &search->evaluator.towers[index];
    if (index == search->evaluator.hero_index || !is_space_scarce(search) ||
        !tower_has_attack(tower->kind, tower->spec.ranks))
        return;
    float gain = evaluator_try_replacement(&search->evaluator, index, nullptr).gain;
    if (search->weakest != NO_TOWER && gain <= search->gain_without_weakest) return;
    search->weakest = index;
    search->gain_without_weakest = gain;
}

/* A replacement is also charged what the old tower cost, so that the bot does not oscillate. */
static void consider_replacement(PurchaseSearch *search, int32_t kind, const SiteShortlist *sites) {
    Cell cell = search->evaluator.towers[search->weakest].spec.cell;
    CandidateEvaluation evaluation = {
        evaluate_strength_gain, search->weakest,
        (float)defense_get_tower_at(search->game, cell.x, cell.y)->spent};
    try_new_tower(search, kind, cell, &evaluation);
    if (sites->count) try_new_tower(search, kind, sites->cells[0], &evaluation);
}

static void consider_kind(PurchaseSearch *search, int32_t index) {
    const TowerKind *kind = &get_pack(search)->towers[index];
    if (tower_is_excluded(search->strategy.excluded_towers, index)) return;
    bool is_passive = tower_is_passive(kind);
    if (kind->walk_weight_percent && map_is_maze(defense_get_map(search->game))) {
        SiteShortlist gates = build_sites_rank_for_gate(&search->sites, kind);
        if (gates.count && (search->wall_kind >= 0 || !is_passive)) {
            try_new_tower(search, index, gates.cells[0],
                          &(CandidateEvaluation){evaluate_strength_gain, NO_TOWER, 0});
        }
        if (gates.count) return;
    }
    bool is_affordable = defense_get_tower_price(search->game, index) <= search->budget;
    if (is_passive || (!is_affordable && search->weakest == NO_TOWER)) return;
    RankedSites ranked = build_sites_rank_for_tower(&search->sites, kind);
    SiteShortlist *sites = &ranked.free_sites, *obstacles = &ranked.obstacle_sites;
    /* Support towers are expensive to evaluate. */
    if (attack_affects_enemies(&kind->stats[0][0]) || !kind->stats[0][0].values[STAT_RATE])
        sites->count = min32(sites->count, 1);
    CandidateEvaluation evaluation = {evaluate_strength_gain, NO_TOWER, search->site_cost};
    for (int32_t i = 0; i < sites->count; i++)
        try_new_tower(search, index, sites->cells[i], &evaluation);
    for (int32_t i = 0; i < obstacles->count && obstacles->scores[i] > sites->scores[0]; i++)
        try_new_tower(search, index, obstacles->cells[i], &evaluation);
    if (search->weakest != NO_TOWER) consider_replacement(search, index, sites);
}

/* Returns the number of route samples that an obstacle on `cell` may hide from the towers. */
static int32_t count_hidden_samples(const DefenseEvaluator *evaluator, Cell cell) {
    int32_t count = 0;
    for (const EvaluatedTower *tower = evaluator->towers;
         tower < evaluator->towers + evaluator->tower_count; tower++) {
        Point origin = cell_get_center(tower->spec.cell);
        Point direction = point_direction(origin, cell_get_center(cell));
        float dx = fixed_to_float(direction.x), dy = fixed_to_float(direction.y);
        float distance = fixed_to_float(point_distance(origin, cell_get_center(cell)));
        for (int32_t index = 0; index < ROUTES_MAX; index += 2) {
            const SampledRoute *route = &evaluator->routes.routes[index];
            SampleMask hidden = tower->reach[ATTACK_MAIN][index].in_range;
            for (int32_t i = 0; i < SAMPLE_MASK_WORDS; i++)
                hidden.words[i] &= ~tower->reach[ATTACK_MAIN][index].in_sight.words[i];
            for (int32_t sample; (sample = sample_mask_pop(&hidden)) >= 0;) {
                float x = route->x[sample] - (float)tower->spec.cell.x;
                float y = route->y[sample] - (float)tower->spec.cell.y;
                float along = x * dx + y * dy;
                count += along > distance && fabsf(x * dy - y * dx) * distance <= 0.75f * along;
            }
        }
    }
    return count;
}

/* Evaluates the clearing of the obstacles that hide the most, on a copy of the game. */
static void consider_clearings(PurchaseSearch *search) {
    const Defense *game = search->game;
    const Map *map = defense_get_map(game);
    DefenseEvaluator *evaluator = &search->evaluator;
    SiteShortlist obstacles = {};
    for (int32_t i = 0; map->rules.line_of_sight && i < map->obstacle_count; i++) {
        Cell cell = map->obstacles[i].cell;
        if (map_get_tile(map, cell.x, cell.y)->terrain != TERRAIN_ROCK ||
            defense_validate_command(game, command_for_cell(COMMAND_CLEAR, cell, 0)).rejection)
            continue;
        int32_t count = count_hidden_samples(evaluator, cell);
        if (count > 0)
            site_shortlist_insert(&obstacles, cell,
                                  (float)count / (float)(map->obstacles[i].cost + 1));
        evaluator->routes.work += 4 * evaluator->tower_count;
    }
    for (int32_t i = 0; i < obstacles.count; i++) {
        command_list_clear(&search->candidate);
        if (!purchase_append_clearing(&search->candidate, game, obstacles.cells[i])) continue;
        if (!search->cleared_game)
            search->cleared_game = defense_create(get_pack(search), *defense_get_setup(game));
        defense_copy(search->cleared_game, game);
        if (defense_apply_command(search->cleared_game, search->candidate.commands[0]).rejection)
            continue;
        evaluator_update(&search->cleared_evaluator, evaluator->threats, search->cleared_game);
        evaluator->routes.work +=
            evaluator_take_work(&search->cleared_evaluator) + 4 * map->width * map->height;
        keep_if_best(search, evaluator_get_gain(evaluator, search->cleared_evaluator.danger) /
                                 ((float)search->candidate.cost + 0.5f));
    }
}

/* A wall benefits towers built later, which the evaluator cannot see. So walls get a fixed share of
 * the spending instead, for rings from the exit to just beyond the outermost tower. */
static void consider_wall(PurchaseSearch *search) {
    const Defense *game = search->game;
    const Map *map = defense_get_map(game);
    float allowance = 0;
    int32_t last_ring = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        bool is_wall = tower->kind == search->wall_kind;
        allowance += (float)tower->spent * (is_wall ? -1 : WALL_SHARE);
        if (!is_wall)
            last_ring = max32(last_ring, wall_get_ring(map, tower->cell) + WALL_RING_SPACING);
    }
    for (int32_t ring = WALL_RING_SPACING; ring <= last_ring; ring += WALL_RING_SPACING) {
        search->evaluator.routes.work += map->width * map->height;
        if (!wall_plan_ring(game, ring, &search->wall)) continue;
        command_list_clear(&search->candidate);
        for (int32_t i = 0; i < search->wall.count; i++) {
            if (!purchase_append_tower(&search->candidate, game, search->wall_kind,
                                       search->wall.cells[i], false))
                return;
        }
        int64_t cost = search->candidate.cost;
        if (cost <= search->budget && (float)cost <= allowance) keep_if_best(search, INFINITY);
        return;
    }
}

bool purchase_search_step(PurchaseSearch *search, int64_t *work) {
    int32_t tower_index = search->step++, kind = tower_index - search->evaluator.tower_count;
    int32_t kind_count = get_pack(search)->tower_count;
    if (kind < 0) {
        consider_existing_tower(search, tower_index);
    } else if (kind < kind_count) {
        consider_kind(search, kind);
    } else {
        consider_clearings(search);
        if (search->wall_kind >= 0 && search->builds_walls) consider_wall(search);
    }
    *work -= evaluator_take_work(&search->evaluator) + 1;
    return kind < kind_count;
}

static bool can_earn(const TowerKind *kind) {
    static const Stat EARNING_STATS[] = {STAT_INCOME, STAT_INTEREST, STAT_HEAL, STAT_BOUNTY_BONUS};
    for (int32_t i = 0; i < COUNT_OF(EARNING_STATS); i++) {
        if (rank_table_has_stat(kind->stats, EARNING_STATS[i]) ||
            rank_table_has_stat(kind->aura_stats, EARNING_STATS[i]))
            return true;
    }
    return false;
}

static void evaluate_income_gain(PurchaseSearch *search, int32_t removed, const TowerSpec *tower,
                                 float extra_cost) {
    TrialResult result = evaluator_try_replacement(&search->evaluator, removed, tower);
    keep_if_best(search, get_income_value(search, result.income_gain) /
                             ((float)search->candidate.cost + extra_cost + 0.5f));
}

void purchase_search_find_investment(PurchaseSearch *search) {
    search->best_value = 1 / search->payback_rounds;
    for (int32_t i = 0; i < search->evaluator.tower_count; i++) {
        if (can_earn(search->evaluator.towers[i].kind))
            try_upgrades(search, &(CandidateEvaluation){evaluate_income_gain, i, 0});
    }
    for (int32_t index = 0; index < get_pack(search)->tower_count; index++) {
        const TowerKind *kind = &get_pack(search)->towers[index];
        if (tower_is_excluded(search->strategy.excluded_towers, index) || !can_earn(kind)) continue;
        const int32_t ranks[BRANCH_COUNT] = {};
        SiteShortlist sites = tower_has_attack(kind, ranks) || tower_has_aura(kind, ranks)
                                  ? build_sites_rank_for_tower(&search->sites, kind).free_sites
                                  : build_sites_rank_least_useful(&search->sites, kind);
        if (!sites.count) continue;
        try_new_tower(search, index, sites.cells[0],
                      &(CandidateEvaluation){evaluate_income_gain, NO_TOWER, search->site_cost});
    }
}
