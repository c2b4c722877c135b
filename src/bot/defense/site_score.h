/* A quick score of how well a cell suits a tower or the hero, by which a few cells are selected for
 * the evaluator. */
#pragma once

#include "bot/defense/estimate/evaluator.h"

constexpr int32_t SHORTLIST_LENGTH = 3;

/* The best cells, by descending score. A zeroed SiteShortlist is empty. */
typedef struct {
    Cell cells[SHORTLIST_LENGTH];
    float scores[SHORTLIST_LENGTH];
    int32_t count;
} SiteShortlist;

void site_shortlist_insert(SiteShortlist *list, Cell cell, float score);

typedef struct {
    DefenseEvaluator *evaluator; /* Borrowed. */
    bool spreads_out;            /* Whether to prefer samples that no tower covers. */
    float class_weights[THREAT_CLASSES_MAX];
    /* The relative damage per second that existing towers deal at each sample. */
    float damage_rates[ROUTES_MAX][ROUTE_SAMPLES_MAX];

    /* Of the selected tower: */
    TowerStats attacks[ATTACK_COUNT];
    bool has_attack;
    Fixed aura_range; /* At the lowest ranks that have an aura, or 0. */
    /* By attack, route and whether the enemies fly: the value of reaching each sample. */
    float sample_values[ATTACK_COUNT][ROUTES_MAX][2][ROUTE_SAMPLES_MAX];
    bool hits_route[ATTACK_COUNT][ROUTES_MAX];
} SiteScorer;

/* `evaluator` must be up to date. These functions add to its work. */
void site_scorer_update(SiteScorer *scorer, DefenseEvaluator *evaluator, bool spreads_out);

/* Selects the tower that site_scorer_get_score() places. */
void site_scorer_select(SiteScorer *scorer, const TowerKind *kind, const int32_t *ranks);

/* Returns the danger that the tower covers from `cell` or, for a support tower, the other towers'
 * damage. */
float site_scorer_get_score(const SiteScorer *scorer, Cell cell);
