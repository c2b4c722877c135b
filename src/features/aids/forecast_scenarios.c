#include "features/aids/forecast_scenarios.h"

#include "app/modes/defense/aim.h"

static Command make_tower_command(const Tower *tower, CommandKind kind, int32_t choice) {
    return (Command){.kind = kind, .x = tower->cell.x, .y = tower->cell.y, .choice = choice};
}

/* Returns the number of commands written, which is at most BOARD_SIDE_MAX. */
static int32_t list_placement_commands(const ForecastScenarios *scenarios, Command *commands) {
    const SceneOverlays *overlays = placer_get_overlays(scenarios->placer);
    int32_t count = 0;
    for (int32_t i = 0; i < overlays->ghost_count; i++)
        if (!overlays->ghost_rejected[i])
            commands[count++] = (Command){.kind = COMMAND_BUILD,
                                          .x = overlays->ghost_cells[i].x,
                                          .y = overlays->ghost_cells[i].y,
                                          .choice = scenarios->view->placement.kind};
    return count;
}

/* Returns the number of commands written, which is at most BOARD_SIDE_MAX. */
static int32_t list_hovered_commands(const ForecastScenarios *scenarios, Command *commands) {
    const View *view = scenarios->view;
    if (view->placement.has_cell) return list_placement_commands(scenarios, commands);
    const Aim *aim = &view->aim;
    if (aim->has_cell || (aim->kind == AIM_KIND_ABILITY && !aim->needs_cell)) {
        commands[0] = aim_make_command(aim);
        return 1;
    }
    if (view_get_selected_obstacle(view)) {
        commands[0] =
            (Command){.kind = COMMAND_CLEAR, .x = view->selection.x, .y = view->selection.y};
        return 1;
    }
    /* With touch input, the hovered action is only the button that was last pressed. */
    if (view->device == DEVICE_TOUCH) return 0;

    const Action *action = &scenarios->input->hovered_action;
    const Tower *tower = view_get_selected_tower(view);
    if (action->kind == ACTION_COMMAND && action->command.kind != COMMAND_WAVE)
        commands[0] = defense_resolve_undo(view->defense, action->command);
    else if (tower && action->kind == ACTION_UPGRADE)
        commands[0] = make_tower_command(tower, COMMAND_UPGRADE, action->value);
    else if (tower && action->kind == ACTION_SELL)
        commands[0] = make_tower_command(tower, COMMAND_SELL, 0);
    else
        return 0;
    return 1;
}

static bool is_wave_advancing(const ForecastScenarios *scenarios) {
    return view_is_time_running(scenarios->view) &&
           !run_is_idle(session_get_run(scenarios->session));
}

/* While the wave advances, the result of a trial would be outdated one tick later. */
static void request_trial(ForecastScenarios *scenarios, int32_t scenario, const Command *commands,
                          int32_t command_count) {
    AsyncForecast *forecast = &scenarios->forecasts[scenario];
    if (command_count == 0 || is_wave_advancing(scenarios)) {
        async_forecast_clear(forecast, scenarios->jobs);
        return;
    }
    async_forecast_request(forecast, scenarios->jobs,
                           (AsyncForecastInput){.run = session_get_run(scenarios->session),
                                                .trial = commands,
                                                .trial_count = command_count});
}

static bool can_call_early(const ForecastScenarios *scenarios) {
    const Run *run = session_get_run(scenarios->session);
    return !run_is_idle(run) &&
           !run_validate_command(run, (Command){.kind = COMMAND_WAVE}).rejection;
}

/* Both forecasts end after the same wave, so their difference is the cost of the call. */
static void request_early_call(ForecastScenarios *scenarios) {
    bool is_compared = can_call_early(scenarios) && !is_wave_advancing(scenarios);
    request_trial(scenarios, SCENARIO_EARLY_CALL, &(Command){.kind = COMMAND_WAVE}, is_compared);
    AsyncForecast *later_start = &scenarios->forecasts[SCENARIO_LATER_START];
    if (is_compared)
        async_forecast_request(later_start, scenarios->jobs,
                               (AsyncForecastInput){.run = session_get_run(scenarios->session),
                                                    .includes_next_wave = true});
    else
        async_forecast_clear(later_start, scenarios->jobs);
}

static void request_forecasts(ForecastScenarios *scenarios, const Hint *hint) {
    async_forecast_request(&scenarios->forecasts[SCENARIO_BASELINE], scenarios->jobs,
                           (AsyncForecastInput){.run = session_get_run(scenarios->session),
                                                .is_wave_advancing = is_wave_advancing(scenarios)});
    Command commands[BOARD_SIDE_MAX];
    request_trial(scenarios, SCENARIO_HOVERED, commands,
                  list_hovered_commands(scenarios, commands));
    request_trial(scenarios, SCENARIO_HINT, hint->commands, hint->command_count);
    request_early_call(scenarios);

    /* Touch input cannot hover over an upgrade, so every branch is forecast. */
    const Tower *tower = view_get_selected_tower(scenarios->view);
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        if (tower) commands[0] = make_tower_command(tower, COMMAND_UPGRADE, branch);
        request_trial(scenarios, SCENARIO_FIRST_BRANCH + branch, commands, tower ? 1 : 0);
    }
}

static void clear_forecasts(ForecastScenarios *scenarios) {
    for (int i = 0; i < SCENARIO_COUNT; i++)
        async_forecast_clear(&scenarios->forecasts[i], scenarios->jobs);
}

/* The hint's forecast is displayed with the hint, and does not delay the snapshot. */
static bool is_snapshot_incomplete(const ForecastScenarios *scenarios) {
    for (int i = 0; i < SCENARIO_COUNT; i++)
        if (i != SCENARIO_HINT && scenarios->forecasts[i].state == ASYNC_FORECAST_PENDING)
            return true;
    return session_is_seeking(scenarios->session);
}

static void take_snapshot(ForecastScenarios *scenarios) {
    const Tower *tower = view_get_selected_tower(scenarios->view);
    scenarios->has_snapshot = true;
    scenarios->snapshot = (ForecastSnapshot){
        .status = *run_get_status(session_get_run(scenarios->session)),
        .selected_tower_kind = tower ? tower->kind : -1,
        .is_placing = scenarios->view->placement.has_cell || scenarios->view->aim.has_cell,
        .can_call_early = can_call_early(scenarios),
    };
    for (int i = 0; i < SCENARIO_COUNT; i++)
        scenarios->snapshot.forecasts[i] = scenarios->forecasts[i];
}

void forecast_scenarios_update(ForecastScenarios *scenarios, const Hint *hint) {
    if (session_is_seeking(scenarios->session))
        clear_forecasts(scenarios);
    else
        request_forecasts(scenarios, hint);

    bool was_waiting = scenarios->is_waiting;
    scenarios->is_waiting = is_snapshot_incomplete(scenarios);
    if (scenarios->is_waiting) {
        double now_ms = platform_get_monotonic_ms(scenarios->platform);
        if (!was_waiting) scenarios->waiting_since_ms = now_ms;
        if (scenarios->has_snapshot &&
            now_ms - scenarios->waiting_since_ms < FORECAST_STALE_MS_MAX) {
            scenarios->snapshot.is_stale = true;
            return;
        }
    }
    take_snapshot(scenarios);
}

void forecast_scenarios_clear(ForecastScenarios *scenarios) {
    clear_forecasts(scenarios);
    scenarios->has_snapshot = false;
    scenarios->is_waiting = false;
}
