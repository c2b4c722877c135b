/* The statistics behind the charts that are shown after a run, computed by replaying its record.
 *
 * Memory: a Debrief owns `towers` and `kills_by_cell`, and refers to no run or game. The page gets
 * one from jobs/debrief_job.h. */
#pragma once

#include "run/run.h"

constexpr int32_t DEBRIEF_SAMPLES_MAX = 240;

typedef struct {
    int32_t played_ticks; /* Excludes the ticks between waves, so it suits a chart's axis. */
    GameStatus status;
} DebriefSample;

/* The TowerStatistics.kind of the keep, which deals damage through its abilities. */
constexpr int32_t DEBRIEF_KIND_KEEP = -1;

/* Of one tower, of all the towers of a kind, of the hero or of the keep. The damage includes that
 * of their abilities. */
typedef struct {
    int32_t kind; /* An index into Pack.towers, or DEBRIEF_KIND_KEEP. */
    int32_t count;
    Cell cell;     /* Only for one tower. */
    bool sold;     /* Only for one tower. */
    int64_t spent; /* Less refunds. */
    int64_t earned, damage, kills;
} TowerStatistics;

/* The damage of a run, in parts that sum to `total`. */
typedef struct {
    int64_t abilities[ABILITIES_MAX]; /* Of their strikes. */
    /* All else, which includes the burns and the poison that their abilities leave. */
    int64_t towers, hero, keep;
    int64_t total;
    int32_t cast_counts[ABILITIES_MAX];
} DamageBreakdown;

typedef struct {
    /* One for each `ticks_per_sample` of played time from 0, and then one at the end. */
    DebriefSample samples[DEBRIEF_SAMPLES_MAX + 1];
    int32_t sample_count, ticks_per_sample;
    int32_t played_ticks; /* The total, as in DebriefSample. */

    /* The rest is zero unless the game is a tower defense. */
    TowerStatistics *towers; /* By descending damage, with sold ones, the hero and the keep. */
    int32_t tower_count;
    TowerStatistics kinds[TOWER_KINDS_MAX + 1]; /* Their sums, by descending damage. */
    int32_t kind_count;
    DamageBreakdown damage;
    int32_t *kills_by_cell; /* `width` by `height`, in row-major order. */
    int32_t width, height;
    int32_t max_kills; /* On any one cell. */
} Debrief;

void debrief_free(Debrief *debrief); /* Accepts nullptr. */

/* Returns the damage dealt for each 100 of cash spent. */
int64_t tower_statistics_get_damage_per_hundred(const TowerStatistics *statistics);

typedef struct DebriefBuilder DebriefBuilder;

/* `record` must outlive the builder. */
[[nodiscard]] DebriefBuilder *debrief_builder_new(const Record *record);
void debrief_builder_free(DebriefBuilder *builder);

/* Replays for about `work`. On STEP_DONE it sets `*debrief`, which the caller frees. After that or
 * STEP_FAILED, the builder can only be freed. */
[[nodiscard]] StepStatus debrief_builder_step(DebriefBuilder *builder, int64_t work,
                                              Debrief **debrief);

/* The fraction of the record's ticks that has been replayed, from 0 to 1. */
float debrief_builder_get_progress(const DebriefBuilder *builder);
