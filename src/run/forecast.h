/* Simulates a tower defense's wave on a disposable run. The result is exactly what happens if the
 * player does nothing more. A caller that displays it must mark the real run as assisted.
 *
 * The page uses jobs/forecast_job.h. */
#pragma once

#include "run/run.h"

/* Plain data. */
typedef struct {
    Rejection rejection;            /* If not REJECTION_NONE, there is no forecast. */
    GameStatus final_status;        /* After the wave: ready, won or lost. */
    int64_t lives_lost;             /* To leaks. */
    int64_t lives_restored;         /* By towers, at the end of the wave. */
    int32_t leaks[ENEMY_KINDS_MAX]; /* The number that reach an exit, by enemy kind. */
    int32_t start_tick;
} ForecastResult;

typedef struct Forecast Forecast;

/* Starts a forecast of all running waves, or else the next, after the `trial_count` commands of
 * `trial`. The forecast modifies `run` and replaces its listener, so pass a copy, which must
 * outlive it. The result has a rejection if a trial command or the wave is rejected, or if the game
 * is not a tower defense. */
[[nodiscard]] Forecast *forecast_new(Run *run, const Command *trial, int32_t trial_count);
void forecast_free(Forecast *forecast);

/* Makes the forecast go on through one more wave, which starts once all others have ended. That is
 * the alternative to calling it early. Call it before the first step. */
void forecast_include_next_wave(Forecast *forecast);

/* Plays for about `work`. Returns true once it has set `result`. */
[[nodiscard]] bool forecast_step(Forecast *forecast, int64_t work, ForecastResult *result);

/* Returns an estimate from 0 to 1: the length of the wave is unknown until it ends. */
float forecast_get_progress(const Forecast *forecast);
