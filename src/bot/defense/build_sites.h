/* Lists and ranks the cells on which to build, so that only a few are evaluated for each tower
 * kind.
 */
#pragma once

#include "bot/defense/site_score.h"

typedef struct {
    Cell cell;
    int32_t nearby_samples; /* The number of route samples within a short range. */
    float score_factor;     /* Multiplies every score of this site. */
    bool has_obstacle;
} BuildSite;

/* A zeroed BuildSites is ready. It owns `candidates`. */
typedef struct {
    const Defense *game;   /* Borrowed. */
    BuildSite *candidates; /* Cells where a new tower would not change any route. */
    int32_t candidate_count, candidate_capacity;
    int32_t ground_count; /* The candidates that are free ground. */
    SiteScorer scorer;
} BuildSites;

typedef struct {
    SiteShortlist free_sites;
    SiteShortlist obstacle_sites; /* They must be cleared first. */
} RankedSites;

/* Lists the candidates in the game for which `evaluator` is up to date. With `builds_maze` those on
 * the ground are on the rings of wall_plan.h, and include existing walls. These functions add to
 * the work of `evaluator`. */
void build_sites_update(BuildSites *sites, DefenseEvaluator *evaluator, bool builds_maze,
                        bool spreads_out);
void build_sites_free(BuildSites *sites);

RankedSites build_sites_rank_for_tower(BuildSites *sites, const TowerKind *kind);

/* Returns the free candidates for `kind` that have the fewest nearby samples. */
SiteShortlist build_sites_rank_least_useful(const BuildSites *sites, const TowerKind *kind);

/* Returns the cells of one-cell-wide corridors that have the highest damage rates. */
SiteShortlist build_sites_rank_for_gate(const BuildSites *sites, const TowerKind *kind);

/* Returns the cells on which `hero` covers the most danger. It keeps off the rings of a maze. */
SiteShortlist build_sites_rank_for_hero(BuildSites *sites, const Hero *hero);
