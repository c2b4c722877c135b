/* Races between the player's actions and the jobs of forecasts, hints, rewinding and the debrief.
 */
#include "features/aids/aids_actions.h"
#include "features/aids/aids_feature.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

static const char ASSISTED_RUN[] = "game isles seed=3 assisted\nwave\nwait wave";
static const char BUILD_TOWER[] = "build pinwheel 9 4";

static FakeBrowser browser;

/* Plays `script` and finishes its jobs. Later jobs are held. */
static Tab *open_run(const char *script) {
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, script);
    tab->are_jobs_held = true;
    return tab;
}

static Tab *open_lost_run(void) {
    Tab *tab = open_run("game isles seed=3 difficulty=hard");
    while (run_get_status(tab_get_run(tab))->phase != PHASE_LOST)
        tab_run_script(tab, "wave\nwait wave");
    return tab;
}

static void finish_jobs(Tab *tab) {
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    tab->are_jobs_held = true;
}

static const char *get_forecast_panel(const Tab *tab) {
    return tab_get_panel(tab, "forecast");
}

/* Returns a copy of the card's content, without its attributes. */
static Buffer copy_forecast_content(const Tab *tab) {
    Buffer content = {};
    buffer_append_string(&content, strchr(get_forecast_panel(tab), '>'));
    return content;
}

TEST(a_superseded_forecast_is_cancelled_and_an_unchanged_one_is_not) {
    GameRegistry registry = {};
    Run *run = fixture_play_script(&registry, ASSISTED_RUN);
    InlineJobs *executor = inline_jobs_new();
    JobQueue *jobs = inline_jobs_get_queue(executor);
    AsyncForecast forecast = {};

    async_forecast_request(&forecast, jobs, (AsyncForecastInput){.run = run});
    JobId first_job = forecast.job;
    async_forecast_request(&forecast, jobs, (AsyncForecastInput){.run = run});
    assert_true(job_queue_is_pending(jobs, first_job));

    Command build = {.kind = COMMAND_BUILD, .x = 9, .y = 4};
    async_forecast_request(&forecast, jobs,
                           (AsyncForecastInput){.run = run, .trial = &build, .trial_count = 1});
    assert_false(job_queue_is_pending(jobs, first_job));
    assert_int_equal(job_queue_count_pending(jobs), 1);
    assert_null(async_forecast_get_result(&forecast));

    inline_jobs_finish(executor);
    assert_int_equal(run_apply_command(run, build).rejection, REJECTION_NONE);
    assert_int_equal(run_apply_command(run, (Command){.kind = COMMAND_WAVE}).rejection,
                     REJECTION_NONE);
    assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
    assert_int_equal(async_forecast_get_result(&forecast)->final_status.tick, run->record.tick);
    assert_int_equal(forecast.result.final_status.lives, run_get_status(run)->lives);

    /* The cell is occupied, so this trial is rejected without a job. */
    async_forecast_request(&forecast, jobs,
                           (AsyncForecastInput){.run = run, .trial = &build, .trial_count = 1});
    assert_int_equal(forecast.state, ASYNC_FORECAST_NONE);
    assert_int_equal(job_queue_count_pending(jobs), 0);
    inline_jobs_free(executor);
    run_free(run);
    game_registry_free(&registry);
}

TEST(a_pending_forecast_keeps_the_previous_card_and_marks_it_stale) {
    Tab *tab = open_run(ASSISTED_RUN);
    assert_contains(get_forecast_panel(tab), "aria-busy=false");
    Buffer previous = copy_forecast_content(tab);

    tab_run_script(tab, BUILD_TOWER);
    assert_contains(get_forecast_panel(tab), previous.data);
    assert_contains(get_forecast_panel(tab), "stale");
    assert_contains(get_forecast_panel(tab), "aria-busy=true");
    assert_null(aids_get_forecast(tab_get_feature(tab, FEATURE_AIDS), SCENARIO_BASELINE));

    finish_jobs(tab);
    assert_null(strstr(get_forecast_panel(tab), previous.data));
    assert_null(strstr(get_forecast_panel(tab), "stale"));
    assert_contains(get_forecast_panel(tab), "aria-busy=false");
    buffer_free(&previous);
    browser_free(&browser);
}

TEST(a_slow_forecast_replaces_the_stale_card_with_its_progress) {
    Tab *tab = open_run("game isles sandbox assisted\nlives 900000");
    tab_run_script(tab, "spawn rose 5000");
    assert_contains(get_forecast_panel(tab), "stale");
    browser.now_ms += FORECAST_STALE_MS_MAX;
    while (strstr(get_forecast_panel(tab), "stale")) assert_true(tab_step_job(tab));
    assert_contains(get_forecast_panel(tab), "<progress");
    assert_null(strstr(get_forecast_panel(tab), "Loses"));
    finish_jobs(tab);
    assert_contains(get_forecast_panel(tab), "Loses");
    browser_free(&browser);
}

TEST(a_new_run_never_shows_the_forecast_of_the_previous_one) {
    Tab *tab = open_run(ASSISTED_RUN);
    assert_contains(get_forecast_panel(tab), "Loses");
    tab_run_script(tab, "game isles seed=4 assisted");
    assert_null(strstr(get_forecast_panel(tab), "Loses"));
    assert_contains(get_forecast_panel(tab), "aria-busy=true");
    browser_free(&browser);
}

TEST(a_command_during_the_search_cancels_the_hint) {
    Tab *tab = open_run(ASSISTED_RUN);
    tab_press_key(tab, "KeyH");
    assert_contains(get_forecast_panel(tab), "Thinking");
    tab_run_script(tab, BUILD_TOWER);
    finish_jobs(tab);
    assert_null(strstr(get_forecast_panel(tab), "hint card"));
    assert_false(placer_get_overlays(tab->services.placer)->highlighted.present);
    browser_free(&browser);
}

TEST(ending_the_run_cancels_its_forecast_hint_and_indexing) {
    Tab *tab = open_run(ASSISTED_RUN);
    tab_run_script(tab, "wave\nwait 50");
    tab_press_key(tab, "KeyH");
    /* The forecast has three: the baseline, the early call and its alternative. */
    assert_int_equal(tab_count_jobs(tab), 5);
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(tab_count_jobs(tab), 0);
    assert_string_equal(get_forecast_panel(tab), "");
    browser_free(&browser);
}

TEST(returning_to_the_present_during_a_retry_leaves_the_run_unassisted) {
    Tab *tab = open_lost_run();
    tab_click_button(tab, "Retry this round");
    tab_press_action(tab, aids_make_action(AIDS_VERB_CONFIRM), "");
    assert_true(session_is_seeking(tab->services.session));
    tab_click_button(tab, "Back to now");
    finish_jobs(tab);
    assert_int_equal(run_get_status(tab_get_run(tab))->phase, PHASE_LOST);
    assert_false(session_is_rewound(tab->services.session));
    assert_false(run_get_options(tab_get_run(tab))->assisted);
    browser_free(&browser);
}

TEST(switching_the_aids_off_during_a_long_seek_returns_to_the_present) {
    Tab *tab = open_run("game isles sandbox\nlives 900000");
    tab_run_script(tab, "spawn rose 4000\nwave\nwait wave\nspawn rose 4000\nwave\nwait wave");
    uint64_t present_hash = run_hash_state(tab_get_run(tab));
    tab_press_action(tab, aids_make_action(AIDS_VERB_DRAG), "10");
    tab_press_action(tab, (Action){.kind = ACTION_SET_SETTING, .value = SETTING_AIDS}, "");
    assert_true(session_is_seeking(tab->services.session));
    finish_jobs(tab);
    assert_false(session_is_rewound(tab->services.session));
    assert_int_equal(run_hash_state(tab_get_run(tab)), present_hash);
    browser_free(&browser);
}

TEST(with_the_aids_off_a_run_is_not_indexed) {
    Tab *tab = open_run(ASSISTED_RUN);
    tab_press_action(tab, (Action){.kind = ACTION_SET_SETTING, .value = SETTING_AIDS}, "");
    tab_run_script(tab, ASSISTED_RUN);
    assert_int_equal(tab_count_jobs(tab), 0);
    browser_free(&browser);
}

TEST(the_debrief_and_its_heat_map_wait_for_their_job) {
    Tab *tab = open_lost_run();
    tab_click_button(tab, "Debrief");
    assert_contains(tab_get_panel(tab, "dialog"), "<progress");
    tab_click_button(tab, "Heat map");
    assert_contains(get_forecast_panel(tab), "<progress");
    assert_null(placer_get_overlays(tab->services.placer)->heat);
    finish_jobs(tab);
    assert_non_null(placer_get_overlays(tab->services.placer)->heat);
    tab_click_button(tab, "Back to the charts");
    assert_contains(tab_get_panel(tab, "dialog"), "Lives went from");
    browser_free(&browser);
}

TEST(ending_the_run_cancels_its_debrief) {
    Tab *tab = open_lost_run();
    finish_jobs(tab);
    tab_click_button(tab, "Debrief");
    assert_int_equal(tab_count_jobs(tab), 1);
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(tab_count_jobs(tab), 0);
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    browser_free(&browser);
}

TEST(a_skip_before_the_first_frame_of_a_run_is_not_cancelled) {
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "");
    tab->are_jobs_held = true;
    tab_run_script(tab, "game isles seed=3\nwave\nwait wave\nwave\nwait wave");
    tab_press_key(tab, "Comma");
    tab_advance_frame(tab, 16);
    finish_jobs(tab);
    assert_int_equal(run_get_status(tab_get_run(tab))->round, 1);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skip_before_the_first_frame_of_a_run_is_not_cancelled),
        cmocka_unit_test(a_superseded_forecast_is_cancelled_and_an_unchanged_one_is_not),
        cmocka_unit_test(a_pending_forecast_keeps_the_previous_card_and_marks_it_stale),
        cmocka_unit_test(a_slow_forecast_replaces_the_stale_card_with_its_progress),
        cmocka_unit_test(a_new_run_never_shows_the_forecast_of_the_previous_one),
        cmocka_unit_test(a_command_during_the_search_cancels_the_hint),
        cmocka_unit_test(ending_the_run_cancels_its_forecast_hint_and_indexing),
        cmocka_unit_test(returning_to_the_present_during_a_retry_leaves_the_run_unassisted),
        cmocka_unit_test(switching_the_aids_off_during_a_long_seek_returns_to_the_present),
        cmocka_unit_test(with_the_aids_off_a_run_is_not_indexed),
        cmocka_unit_test(the_debrief_and_its_heat_map_wait_for_their_job),
        cmocka_unit_test(ending_the_run_cancels_its_debrief),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
