/* What the bot bought and cast over several runs of one pack, and the damage that each dealt. */
#pragma once

#include "run/run.h"

/* A zeroed UsageStatistics is empty. Heroes are indexed as in Pack.towers. */
typedef struct {
    int32_t run_count;
    int32_t built[TOWER_KINDS_MAX]; /* For a hero, its runs. */
    int32_t upgraded[TOWER_KINDS_MAX][BRANCH_COUNT][RANK_MAX];
    int64_t spent[TOWER_KINDS_MAX], damage[TOWER_KINDS_MAX]; /* Of those left at the end. */
    /* The part of `damage` from the towers that ended with at least that rank. */
    int64_t upgrade_damage[TOWER_KINDS_MAX][BRANCH_COUNT][RANK_MAX];
    int32_t hero_level_sums[HEROES_MAX];
    int64_t cast_counts[ABILITIES_MAX];
    int64_t ability_damage[ABILITIES_MAX]; /* It is also counted for the ability's source. */
    int64_t keep_damage, sold_tower_damage, total_damage;
} UsageStatistics;

/* `run` must be a tower defense. */
void usage_statistics_add_run(UsageStatistics *usage, const Run *run);
