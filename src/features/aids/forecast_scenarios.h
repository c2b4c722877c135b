/* Selects the forecasts to compute, and the results to display.
 *
 * Jobs finish a few milliseconds after each change, so displaying their state directly would
 * flicker. The panels read a snapshot instead, which is replaced as a whole once no job is pending.
 * Until then it is marked as stale, for at most FORECAST_STALE_MS_MAX.
 *
 * Memory: a ForecastScenarios holds the contexts of its jobs, so it must not move. Clear it before
 * the session's run ends. */
#pragma once

#include "app/input/input_state.h"
#include "app/modes/defense/placer.h"
#include "app/platform/platform.h"
#include "app/session/session.h"
#include "bot/hint.h"
#include "features/aids/async_forecast.h"
#include "ui/view.h"

constexpr double FORECAST_STALE_MS_MAX = 250;

typedef enum : int32_t {
    SCENARIO_BASELINE,     /* The player does nothing. */
    SCENARIO_HOVERED,      /* The previewed placement or aim, or the hovered button's command. */
    SCENARIO_HINT,         /* The hint's commands. */
    SCENARIO_EARLY_CALL,   /* The next wave is called now. */
    SCENARIO_LATER_START,  /* The next wave starts when the running ones have ended. */
    SCENARIO_FIRST_BRANCH, /* The next rank of each branch of the selected tower. */
    SCENARIO_COUNT = SCENARIO_FIRST_BRANCH + BRANCH_COUNT
} ForecastScenario;

/* Forecasts that all belong to one state of the run and of the input. */
typedef struct {
    AsyncForecast forecasts[SCENARIO_COUNT]; /* Copies, which own no job. */
    GameStatus status;                       /* Of the run. */
    int32_t selected_tower_kind;             /* -1 without a selection. */
    bool is_placing;                         /* SCENARIO_HOVERED is a previewed placement or aim. */
    bool can_call_early;
    bool is_stale; /* That state has changed since. */
} ForecastSnapshot;

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    const View *view;
    const InputState *input;
    const Session *session;
    Placer *placer;
    Platform *platform;
    JobQueue *jobs;

    AsyncForecast forecasts[SCENARIO_COUNT]; /* Always for the current state. */
    bool has_snapshot;
    ForecastSnapshot snapshot;
    bool is_waiting; /* The forecasts have been incomplete since `waiting_since_ms`. */
    double waiting_since_ms;
} ForecastScenarios;

/* Requests the forecasts for the current state and refreshes the snapshot. The session's run is an
 * unfinished tower defense. `hint` may have no commands. Nothing is forecast during a seek. */
void forecast_scenarios_update(ForecastScenarios *scenarios, const Hint *hint);

/* Cancels the jobs and discards the snapshot. */
void forecast_scenarios_clear(ForecastScenarios *scenarios);
