/* Plays many bot runs of one pack: each strategy on each map and difficulty, with each hero, over
 * several seeds.
 *
 * Set `game`, `seed_count` and `last_round` in a zeroed BalanceStudy, add series, run it, and
 * format it with balance_report.h. The study owns its series and borrows `game`. */
#pragma once

#include "bot/bot.h"
#include "cli/balance/usage_statistics.h"

typedef struct {
    bool won; /* Also true if it cleared the study's last round. */
    int32_t round, lives, ticks;
} StudyOutcome;

typedef struct {
    GameSetup setup; /* Without the seed. */
    Buffer name;
    Strategy strategy;
    StudyOutcome *outcomes; /* One for each seed, from 1. */
    UsageStatistics usage;
} StudySeries;

typedef struct {
    const Game *game;
    int32_t seed_count, last_round;
    StudySeries *series;
    int32_t series_count, series_capacity;
    /* Over the runs of the skilled style that cast, and exclude at most one tower kind. */
    UsageStatistics usage;
} BalanceStudy;

/* Adds a series for each strategy in the comma-separated `names` or, if that is nullptr, for each
 * from strategy_get_name(). Returns false, with `error` set, at an invalid name. */
[[nodiscard]] bool balance_study_add_series(BalanceStudy *study, GameSetup setup, const char *names,
                                            Error *error);

/* Plays every run. The results do not depend on the number of threads. `on_progress` may be
 * nullptr, and is called on one thread at a time. */
void balance_study_run(BalanceStudy *study, int32_t thread_count,
                       void (*on_progress)(int32_t done, int32_t total));

void balance_study_free(BalanceStudy *study);
