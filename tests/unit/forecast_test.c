#include "run/forecast.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

static GameRegistry registry;

/* Forecasts in small steps on a copy of `run`, and sets `*final_hash` to the hash of the copy. */
static ForecastResult compute_forecast(const Run *run, const Command *trial, uint64_t *final_hash) {
    Run *copy = run_copy(run);
    Forecast *forecast = forecast_new(copy, trial, trial != nullptr);
    ForecastResult result;
    for (float progress = 0; !forecast_step(forecast, 400, &result);) {
        assert_true(forecast_get_progress(forecast) >= progress &&
                    forecast_get_progress(forecast) < 1);
        progress = forecast_get_progress(forecast);
    }
    *final_hash = run_hash_state(copy);
    forecast_free(forecast);
    run_free(copy);
    return result;
}

static void count_leak(void *context, const Event *event) {
    if (event->kind == EVENT_ENEMY_LEAKED) ((int32_t *)context)[event->enemy_kind]++;
}

/* Returns whether there was a wave to compare. */
static bool compare_with_play(Run *run, const Command *trial) {
    uint64_t initial_hash = run_hash_state(run);
    uint64_t final_hash;
    ForecastResult result = compute_forecast(run, trial, &final_hash);
    if (result.rejection) return false;
    assert_int_equal(run_hash_state(run), initial_hash);

    int32_t leaks[ENEMY_KINDS_MAX] = {};
    run_set_listener(run, (EventListener){count_leak, leaks});
    if (trial) assert_int_equal(run_apply_command(run, *trial).rejection, REJECTION_NONE);
    if (run_is_idle(run)) run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
    while (!run_is_idle(run)) run_advance(run, 1);
    run_set_listener(run, (EventListener){});
    assert_memory_equal(result.leaks, leaks, sizeof leaks);
    assert_int_equal(result.final_status.lives, run_get_status(run)->lives);
    assert_int_equal(final_hash, run_hash_state(run));
    return true;
}

TEST(the_forecast_equals_the_wave_then_played) {
    int compared_count = 0;
    for (int32_t seed = 0; seed < 12; seed++) {
        Run *run = fixture_new_sandbox_run(&registry, seed);
        Random random = random_make((uint64_t)seed, 1);
        for (int wave = 0; run_get_defense(run) && wave < 10; wave++) {
            for (int i = 0; i < 12; i++) fixture_play_random_action(run, &random);
            Command trial = make_random_command(run_get_defense(run), &random);
            compared_count += compare_with_play(run, wave % 2 ? &trial : nullptr);
        }
        run_free(run);
    }
    assert_in_range(compared_count, 45, 120);
}

TEST(a_trial_shows_what_a_purchase_would_change) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);

    ForecastResult result = compute_forecast(run, nullptr, &(uint64_t){});
    assert_int_equal(result.rejection, REJECTION_NONE);
    assert_int_equal(result.lives_lost, 4);
    assert_int_equal(result.leaks[0], 4);
    Command build = make_cell_command(COMMAND_BUILD, 2, 0, 0);
    result = compute_forecast(run, &build, &(uint64_t){});
    assert_int_equal(result.rejection, REJECTION_NONE);
    assert_in_range(result.lives_lost, 0, 3);
    build.y = 1;
    assert_int_equal(compute_forecast(run, &build, &(uint64_t){}).rejection, REJECTION_ON_ROAD);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_equals_the_wave_then_played),
        cmocka_unit_test(a_trial_shows_what_a_purchase_would_change),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
