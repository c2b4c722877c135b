#include "bot/defense/build_sites.h"

#include "base/integer_math.h"
#include "bot/defense/wall_plan.h"
#include "bot/policy/tower_roles.h"

static constexpr int32_t NEAR_CELLS = 2;
static constexpr int32_t SITES_SCORED_MAX = 300;
static constexpr int32_t ON_ROUTE = -1000000;
/* Lowers the score of a site that a tower with unlimited range would take from the others. */
static constexpr float PENALTY_PER_NEARBY_SAMPLE = 0.005f;
/* Multiplies the hero's score on a cell that a tower could use. */
static constexpr float HERO_ON_SITE_FACTOR = 0.85f;

static void count_nearby_samples(const Map *map, const SampledRoute *route, bool blocks_building,
                                 int32_t *nearby_samples) {
    for (int32_t sample = 0; sample < route->sample_count; sample++) {
        Cell center = sampled_route_get_cell(route, sample);
        for (int32_t y = center.y - NEAR_CELLS; y <= center.y + NEAR_CELLS; y++) {
            for (int32_t x = center.x - NEAR_CELLS; x <= center.x + NEAR_CELLS; x++) {
                if (map_contains(map, x, y)) nearby_samples[y * map->width + x]++;
            }
        }
        if (blocks_building) nearby_samples[center.y * map->width + center.x] = ON_ROUTE;
    }
}

static bool is_replaceable(const Defense *game, const Tower *tower) {
    const TowerKind *kind = &defense_get_pack(game)->towers[tower->kind];
    Command sell = {COMMAND_SELL, tower->cell.x, tower->cell.y, 0, 0};
    return tower_is_passive(kind) && !kind->walk_weight_percent &&
           !defense_validate_command(game, sell).rejection;
}

static bool has_hero(const Defense *game, Cell cell) {
    const Hero *hero = defense_get_hero(game);
    return hero && hero->is_placed && cell_distance_squared(hero->unit.cell, cell) == 0;
}

static void list_candidates(BuildSites *sites, const int32_t *nearby_samples, bool builds_maze) {
    const Defense *game = sites->game;
    const Map *map = defense_get_map(game);
    sites->candidate_count = sites->ground_count = 0;
    RESERVE(sites->candidates, sites->candidate_capacity, map->width * map->height);
    for (Cell cell = {}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const Tile *tile = map_get_tile(map, cell.x, cell.y);
            BuildSite site = {cell, nearby_samples[cell.y * map->width + cell.x], 1,
                              terrain_is_clearable(tile->terrain) &&
                                  defense_get_obstacle_at(game, cell.x, cell.y)};
            const Tower *tower = defense_get_tower_at(game, cell.x, cell.y);
            if (site.nearby_samples < 0 || tile->terrain == TERRAIN_SKY || has_hero(game, cell))
                continue;
            if (tower && !(builds_maze && is_replaceable(game, tower))) continue;
            int32_t ring = wall_get_ring(map, cell);
            bool is_walkable = tile->terrain == TERRAIN_GROUND || tile->terrain == TERRAIN_MUD;
            if (builds_maze && is_walkable && !wall_occupies_ring(ring) && !tower) continue;
            /* A maze grows from its exit, which even enemies that avoid towers must reach. */
            if (map_is_maze(map)) site.score_factor += 6 / (6 + (float)ring);
            sites->candidates[sites->candidate_count++] = site;
            sites->ground_count += tile_is_buildable(tile);
        }
    }
}

void build_sites_update(BuildSites *sites, DefenseEvaluator *evaluator, bool builds_maze,
                        bool spreads_out) {
    sites->game = evaluator->routes.game;
    const Map *map = defense_get_map(sites->game);
    int32_t *nearby_samples = NEW(int32_t, map->width * map->height);
    for (int32_t index = 0; index < ROUTES_MAX; index++) {
        const SampledRoute *route = &evaluator->routes.routes[index];
        count_nearby_samples(map, route, map_is_maze(map) && !route_is_straight(index),
                             nearby_samples);
        evaluator->routes.work += 2 * route->sample_count;
    }
    list_candidates(sites, nearby_samples, builds_maze);
    free(nearby_samples);
    site_scorer_update(&sites->scorer, evaluator, spreads_out);
    evaluator->routes.work += map->width * map->height;
}

void build_sites_free(BuildSites *sites) {
    free(sites->candidates);
}

static bool is_suitable(const BuildSites *sites, const BuildSite *site, const TowerKind *kind) {
    if (site->has_obstacle) return kind->foundation_mask >> FOUNDATION_GROUND & 1;
    return map_get_foundation(defense_get_map(sites->game), kind, site->cell) != FOUNDATION_COUNT;
}

/* Whether the site is near a route, or has the height to reach one from further away. */
static bool is_promising(const BuildSites *sites, const BuildSite *site) {
    const Map *map = defense_get_map(sites->game);
    return site->nearby_samples > 0 ||
           ((map->rules.height_range_percent || map->rules.line_of_sight) &&
            map_get_tile(map, site->cell.x, site->cell.y)->level > 0);
}

RankedSites build_sites_rank_for_tower(BuildSites *sites, const TowerKind *kind) {
    RankedSites ranked = {};
    const int32_t *stat = kind->stats[0][0].values;
    bool is_unlimited = stat[STAT_RANGE] >= RANGE_WHOLE_MAP;
    if (is_unlimited && (stat[STAT_LOBBED] || !defense_get_map(sites->game)->rules.line_of_sight) &&
        !kind->second_stats[0][0].values[STAT_RATE]) {
        ranked.free_sites = build_sites_rank_least_useful(sites, kind);
        ranked.free_sites.count = min32(ranked.free_sites.count, 1);
        if (ranked.free_sites.count) return ranked;
    }
    const BuildSite *end = sites->candidates + sites->candidate_count;
    int32_t suitable_count = 0, promising_count = 0, considered_count = 0;
    for (const BuildSite *site = sites->candidates; site < end; site++) {
        if (!is_suitable(sites, site, kind)) continue;
        suitable_count++;
        promising_count += is_promising(sites, site) && !site->has_obstacle;
    }
    /* The distant sites of a tower with a blind zone may be its best. */
    bool skips_distant = promising_count > 0 && !is_unlimited && !stat[STAT_MIN_RANGE];
    /* On a large board only a subset is scored, which changes as towers fill the sites. */
    int32_t stride = 1 + (skips_distant ? promising_count : suitable_count) / SITES_SCORED_MAX;
    site_scorer_select(&sites->scorer, kind, (int32_t[BRANCH_COUNT]){});
    for (const BuildSite *site = sites->candidates; site < end; site++) {
        if (!is_suitable(sites, site, kind) || (skips_distant && !is_promising(sites, site)) ||
            considered_count++ % stride)
            continue;
        float score = site->score_factor * site_scorer_get_score(&sites->scorer, site->cell);
        if (is_unlimited || !sites->scorer.has_attack)
            score /= 1 + PENALTY_PER_NEARBY_SAMPLE * (float)site->nearby_samples;
        site_shortlist_insert(site->has_obstacle ? &ranked.obstacle_sites : &ranked.free_sites,
                              site->cell, score);
    }
    return ranked;
}

SiteShortlist build_sites_rank_least_useful(const BuildSites *sites, const TowerKind *kind) {
    SiteShortlist list = {};
    for (const BuildSite *site = sites->candidates;
         site < sites->candidates + sites->candidate_count; site++) {
        if (!site->has_obstacle && is_suitable(sites, site, kind))
            site_shortlist_insert(&list, site->cell, -(float)site->nearby_samples);
    }
    return list;
}

static bool is_solid(const Defense *game, int32_t x, int32_t y) {
    if (!map_contains(defense_get_map(game), x, y)) return true;
    const Tower *tower = defense_get_tower_at(game, x, y);
    if (tower) return !defense_get_pack(game)->towers[tower->kind].walk_weight_percent;
    Terrain terrain = map_get_tile(defense_get_map(game), x, y)->terrain;
    return terrain != TERRAIN_GROUND && terrain != TERRAIN_MUD;
}

SiteShortlist build_sites_rank_for_gate(const BuildSites *sites, const TowerKind *kind) {
    const Defense *game = sites->game;
    SiteShortlist list = {};
    for (int32_t index = 0; index < ROUTES_MAX; index++) {
        const SampledRoute *route = &sites->scorer.evaluator->routes.routes[index];
        for (int32_t i = 0; i < route->sample_count && !route_is_straight(index); i++) {
            Cell cell = sampled_route_get_cell(route, i);
            int32_t x = cell.x, y = cell.y;
            bool is_narrow = (is_solid(game, x - 1, y) && is_solid(game, x + 1, y)) ||
                             (is_solid(game, x, y - 1) && is_solid(game, x, y + 1));
            if (is_narrow && !defense_get_tower_at(game, x, y) && !has_hero(game, cell) &&
                map_get_foundation(defense_get_map(game), kind, cell) != FOUNDATION_COUNT)
                site_shortlist_insert(&list, cell, sites->scorer.damage_rates[index][i]);
        }
    }
    return list;
}

SiteShortlist build_sites_rank_for_hero(BuildSites *sites, const Hero *hero) {
    const Map *map = defense_get_map(sites->game);
    site_scorer_select(&sites->scorer, &defense_get_pack(sites->game)->towers[hero->unit.kind],
                       hero->unit.ranks);
    SiteShortlist list = {};
    int32_t cell_count = map->width * map->height, considered_count = 0;
    int32_t stride = 1 + cell_count / (4 * SITES_SCORED_MAX);
    for (int32_t i = 0; i < cell_count; i++) {
        Cell cell = {i % map->width, i / map->width};
        bool is_site = tile_is_buildable(&map->tiles[i]);
        if ((is_site && map_is_maze(map) && wall_occupies_ring(wall_get_ring(map, cell))) ||
            defense_validate_command(sites->game, (Command){COMMAND_MOVE, cell.x, cell.y})
                .rejection ||
            considered_count++ % stride)
            continue;
        float score = site_scorer_get_score(&sites->scorer, cell);
        site_shortlist_insert(&list, cell, is_site ? HERO_ON_SITE_FACTOR * score : score);
    }
    sites->scorer.evaluator->routes.work += cell_count;
    return list;
}
