/* The application under a real clock: speeds, refresh rates, inactivity and long runs. */
#include "base/integer_math.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <sanitizer/allocator_interface.h>
#include <string.h>

static const char *const GAMES[] = {"isles", "classic", "maze", "invaders"};

/* Starts a sandbox run with extra lives, and the towers that the bot has after four rounds. */
static void start_defended_run(Tab *tab, const char *key) {
    RunOptions options = run_options_get_default(
        game_registry_find_built_in(catalog_get_registry(tab->services.catalog), key));
    options.setup.sandbox = true;
    Run *run = options.game->pack ? fixture_play_with_bot(&options, 4) : run_new(&options);
    session_controller_start_run(tab->services.session_controller, SESSION_PLAY, run);
    /* Invaders blocks its first tick while the aliens arrive. */
    tab_run_script(tab, options.game->pack ? "lives 1000000" : "wait 1");
}

/* Returns the hash that the record of `run` reaches when it is replayed without a clock. */
static uint64_t hash_replayed_run(const Run *run) {
    Run *replay = run_new(run_get_options(run));
    int64_t work = WORK_UNLIMITED;
    assert_int_equal(run_replay_to(replay, &run->record, record_get_end(&run->record), &work),
                     STEP_DONE);
    uint64_t hash = run_hash_state(replay);
    run_free(replay);
    return hash;
}

static void play_half_second(Tab *tab, int32_t speed, int32_t frame_rate) {
    const Run *run = tab_get_run(tab);
    if (run_is_idle(run)) tab_run_script(tab, "round 12\nwave");
    tab_press_action(tab, (Action){ACTION_SET_SPEED, .value = speed}, "");
    tab_advance_frame(tab, 0);
    int32_t start_tick = run->record.tick,
            expected_ticks = speed * run_get_game(run)->engine->ticks_per_second / 2;
    for (int32_t frame = 0; frame < frame_rate / 2; frame++)
        tab_advance_frame(tab, 1000.0 / frame_rate);
    if (!run_is_idle(run))
        assert_in_range(run->record.tick - start_tick, expected_ticks - 1, expected_ticks + 1);
}

TEST(the_refresh_rate_changes_neither_the_tick_rate_nor_the_outcome) {
    static const int32_t FRAME_RATES[] = {30, 60, 144, 240};
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?quality=low");
    for (int32_t game = 0; game < COUNT_OF(GAMES); game++) {
        start_defended_run(tab, GAMES[game]);
        const Run *run = tab_get_run(tab);
        int32_t start_tick = run->record.tick;
        for (int32_t speed = 0; speed < (run_get_defense(run) ? SPEED_COUNT : 1); speed++)
            for (int32_t i = 0; i < COUNT_OF(FRAME_RATES); i++)
                play_half_second(tab, SPEEDS[speed], FRAME_RATES[i]);
        assert_true(run->record.tick >= start_tick + 100);
        assert_true(run_hash_state(run) == hash_replayed_run(run));
    }
    browser_free(&browser);
}

TEST(an_hour_in_the_background_passes_no_time) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "");
    tab_run_script(tab, "game isles\nwave");
    for (int32_t frame = 0; frame < 30; frame++) tab_advance_frame(tab, 16);
    int32_t tick = tab_get_run(tab)->record.tick;
    app_set_active(tab->app, false);
    tab_advance_frame(tab, 3600e3);
    app_set_active(tab->app, true);
    tab_advance_frame(tab, 16);
    assert_int_equal(tab_get_run(tab)->record.tick, tick);

    /* A machine that suspends sends no event. */
    tab_press_action(tab, (Action){.kind = ACTION_TOGGLE_PAUSE}, "");
    tab_advance_frame(tab, 16);
    tab_advance_frame(tab, 3600e3);
    assert_in_range(tab_get_run(tab)->record.tick, tick + 1, tick + 6);
    browser_free(&browser);
}

static void play_waves(Tab *tab, int32_t wave_count) {
    for (int32_t wave = 0; wave < wave_count; wave++) {
        tab_run_script(tab, "round 31\nwave");
        assert_false(run_is_idle(tab_get_run(tab)));
        while (!run_is_idle(tab_get_run(tab))) {
            tab_advance_frame(tab, 250);
            tab_run_until_idle(tab);
        }
    }
}

/* Later waves are bigger, so the same wave is repeated. Only the journal may grow. */
TEST(memory_stays_flat_over_a_long_endless_run) {
    constexpr size_t GROWTH_BYTES_MAX = (size_t)64 * 1024;
    for (int32_t game = 0; game < 3; game++) {
        /* The timeline grows up to a limit, which has a test of its own. */
        FakeBrowser browser = {.has_no_features = true};
        Tab *tab = tab_open(&browser, "?quality=low");
        start_defended_run(tab, GAMES[game]);
        tab_press_action(tab, (Action){ACTION_SET_SPEED, .value = SPEEDS[SPEED_COUNT - 1]}, "");
        play_waves(tab, 4);
        size_t baseline_bytes = __sanitizer_get_current_allocated_bytes();
        play_waves(tab, 16);
        assert_in_range(__sanitizer_get_current_allocated_bytes(), 0,
                        baseline_bytes + GROWTH_BYTES_MAX);
        browser_free(&browser);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_refresh_rate_changes_neither_the_tick_rate_nor_the_outcome),
        cmocka_unit_test(an_hour_in_the_background_passes_no_time),
        cmocka_unit_test(memory_stays_flat_over_a_long_endless_run),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
