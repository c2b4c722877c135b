#include "run/forecast.h"

#include "base/integer_math.h"

/* The typical time from a wave's last spawn to its end. */
static constexpr int32_t LAST_ENEMY_LIFETIME_TICKS = 15 * DEFENSE_TICKS_PER_SECOND;

struct Forecast {
    Run *run;
    ForecastResult result;
    int32_t expected_ticks;
    bool has_pending_wave; /* It starts one more wave once the run is idle. */
};

static void count_lives(void *context, const Event *event) {
    ForecastResult *result = context;
    if (event->kind == EVENT_LIVES_RESTORED) result->lives_restored += event->heal.lives;
    if (event->kind != EVENT_ENEMY_LEAKED) return;
    result->leaks[event->enemy_kind] += event->leak.count;
    result->lives_lost = amount_add(result->lives_lost, event->leak.lives_lost);
}

static Rejection start_wave(Run *run, const Command *trial, int32_t trial_count) {
    if (!run_get_defense(run)) return REJECTION_UNSUPPORTED_COMMAND;
    for (int32_t i = 0; i < trial_count; i++) {
        Rejection rejection = run_apply_command(run, trial[i]).rejection;
        if (rejection) return rejection;
    }
    if (run_get_status(run)->phase == PHASE_RUNNING) return REJECTION_NONE;
    return run_apply_command(run, (Command){.kind = COMMAND_WAVE}).rejection;
}

Forecast *forecast_new(Run *run, const Command *trial, int32_t trial_count) {
    Forecast *forecast = NEW(Forecast, 1);
    forecast->run = run;
    forecast->result.start_tick = run->record.tick;
    run_set_listener(
        run, (EventListener){count_lives, &forecast->result,
                             ~(EVENT_BIT(EVENT_ENEMY_LEAKED) | EVENT_BIT(EVENT_LIVES_RESTORED))});
    forecast->result.rejection = start_wave(run, trial, trial_count);
    if (forecast->result.rejection) return forecast;
    WavePreview preview;
    defense_preview_wave(run_get_defense(run), max32(1, run_get_status(run)->round), &preview);
    forecast->expected_ticks = preview.last_spawn_tick + LAST_ENEMY_LIFETIME_TICKS;
    return forecast;
}

void forecast_free(Forecast *forecast) {
    run_set_listener(forecast->run, (EventListener){});
    free(forecast);
}

void forecast_include_next_wave(Forecast *forecast) {
    forecast->has_pending_wave = true;
    forecast->expected_ticks *= 2;
}

bool forecast_step(Forecast *forecast, int64_t work, ForecastResult *result) {
    while (!forecast->result.rejection) {
        if (!run_finish_wave(forecast->run, &work)) return false;
        if (!forecast->has_pending_wave || game_status_is_over(run_get_status(forecast->run)))
            break;
        forecast->has_pending_wave = false;
        forecast->result.rejection = start_wave(forecast->run, nullptr, 0);
    }
    *result = forecast->result;
    result->final_status = *run_get_status(forecast->run);
    return true;
}

float forecast_get_progress(const Forecast *forecast) {
    if (forecast->result.rejection || run_is_idle(forecast->run)) return 1;
    int32_t played_ticks = forecast->run->record.tick - forecast->result.start_tick;
    return (float)played_ticks /
           (float)max32(forecast->expected_ticks, played_ticks + LAST_ENEMY_LIFETIME_TICKS / 4);
}
