/* The filters that select one score table.
 *
 * Memory: ScoreFilters owns nothing. */
#pragma once

#include "app/session/catalog.h"
#include "app/storage/run_entry.h"

typedef enum : int32_t {
    /* These three are set by stepping. */
    SCORE_FILTER_GAME, /* An index into the catalog. */
    SCORE_FILTER_MAP,
    SCORE_FILTER_DAY, /* Days since 1970-01-01, in UTC. */

    SCORE_FILTER_DAILY, /* 1 for the daily challenge's table. */
    SCORE_FILTER_DIFFICULTY,
    SCORE_FILTER_ASSISTED,
    SCORE_FILTER_SERVER,  /* 1 for the server's table, and 0 for this browser's. */
    SCORE_FILTER_ENDLESS, /* 1 for the runs that continued after a win. */
    SCORE_FILTER_COUNT
} ScoreFilter;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    Catalog *catalog;
    Platform *platform;

    int32_t values[SCORE_FILTER_COUNT];
} ScoreFilters;

/* Returns the options of the selected table. */
RunOptions score_filters_get_run_options(const ScoreFilters *filters);

/* Sets every filter but SCORE_FILTER_SERVER. */
void score_filters_select_table(ScoreFilters *filters, const ResultTable *table);

/* Steps the game, map or day in the direction of the sign of `amount`, or sets any other filter to
 * `amount`. Returns false, and changes nothing, if `amount` is out of range. */
[[nodiscard]] bool score_filters_set(ScoreFilters *filters, ScoreFilter filter, int32_t amount);

/* Returns whether a step of the game, map or day by `direction`, -1 or 1, would change it. */
bool score_filters_can_step(const ScoreFilters *filters, ScoreFilter filter, int32_t direction);

/* Returns the options of today's challenge for `game`. */
RunOptions score_filters_get_daily_options(const ScoreFilters *filters, const Game *game);

/* Returns whether the selected map has a last wave, after which a run can continue. */
bool score_filters_has_endless_table(const ScoreFilters *filters);

ResultTable score_filters_get_table(const ScoreFilters *filters);
