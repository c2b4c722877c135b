/* What each kind of session stores, and how stored runs are loaded. */
#include "app/storage/run_archive.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";

/* Clears one wave of Isles, which is progress, and then loses. */
static const char LOSING_SCRIPT[] = "wave\nwait wave\nwave\nwait wave\nwave\nwait wave\n"
                                    "wave\nwait wave\nwave\nwait wave\nwave\nwait wave\n"
                                    "wave\nwait wave\nwave\nwait wave\nwave\nwait wave";

/* Takes more work to replay than is done on the main thread. */
static const char LONG_SCRIPT[] =
    "game classic sandbox\nlives 1000000\nspawn grunt 20000\nwait 250";

static int32_t count_keys(const Tab *tab, const char *prefix) {
    return fake_storage_count_keys(&tab->browser->local_storage, prefix);
}

static SessionKind get_kind(const Tab *tab) {
    return session_get_kind(tab->services.session);
}

static void start_run(Tab *tab, SessionKind kind, const Game *game) {
    RunOptions options = run_options_get_default(game);
    session_controller_start_run(tab->services.session_controller, kind, run_new(&options));
    app_invalidate(tab->app);
}

static void start_isles(Tab *tab, SessionKind kind) {
    start_run(tab, kind, catalog_get_game(tab->services.catalog, 0));
}

static void start_custom_game(Tab *tab) {
    start_run(tab, SESSION_PLAY,
              fixture_load_tiny_game(catalog_get_registry(tab->services.catalog)));
    tab_run_script(tab, "wave\nwait 9");
}

static void lose_run(Tab *tab) {
    tab_run_script(tab, LOSING_SCRIPT);
    assert_int_equal(run_get_status(tab_get_run(tab))->phase, PHASE_LOST);
}

static void show_title(Tab *tab) {
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
}

static void remove_keys(FakeStorage *storage, const char *substring) {
    for (int32_t i = storage->count - 1; i >= 0; i--)
        if (strstr(storage->items[i].key.data, substring))
            fake_storage_remove(storage, storage->items[i].key.data);
}

/* ---- Kinds ---- */

TEST(play_writes_progress_and_keeps_the_results_beyond_the_table) {
    FakeBrowser browser = {.has_no_features = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    for (int32_t i = 0; i < RESULTS_PER_TABLE_MAX + 3; i++) {
        browser.now_ms += 1000;
        start_isles(tab, SESSION_PLAY);
        lose_run(tab);
    }
    assert_int_equal(count_keys(tab, "parapet/progress/isles/"), 1);
    assert_int_equal(tab->services.view->result_count, RESULTS_PER_TABLE_MAX);
    /* The latest run ranks last. */
    assert_int_equal(tab->services.view->own_result_index, -1);
    assert_int_equal(count_keys(tab, "parapet/run/"), RESULTS_PER_TABLE_MAX + 3);
    browser_free(&browser);
}

TEST(an_editor_test_shows_its_result_and_leaves_nothing_stored) {
    FakeBrowser browser = {.has_no_features = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    start_isles(tab, SESSION_EDITOR_TEST);
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(get_kind(tab), SESSION_EDITOR_TEST);
    lose_run(tab);
    assert_int_equal(tab->services.view->result_count, 1);
    assert_int_equal(tab->services.view->own_result_index, 0);
    assert_int_equal(count_keys(tab, "parapet/run/"), 0);
    assert_int_equal(count_keys(tab, "parapet/progress/"), 0);
    show_title(tab);
    assert_int_equal(count_keys(tab, "parapet/pack/"), 0);
    assert_int_equal(tab->session_storage.count, 0);
    browser_free(&browser);
}

TEST(a_replay_writes_nothing_and_returns_to_the_suspended_run) {
    FakeBrowser browser = {.has_no_features = true};
    Tab *tab = tab_open(&browser, "");
    SessionController *controller = tab->services.session_controller;
    Run *recorded = fixture_play_script(catalog_get_registry(tab->services.catalog),
                                        "game isles\nbuild needler 14 6\nwave\nwait wave");
    tab_run_script(tab, "game classic\nwave\nwait 5");
    tab_press_action(tab, (Action){ACTION_SET_SPEED, .value = 3}, "");
    uint64_t suspended_hash = run_hash_state(tab_get_run(tab));

    session_controller_start_replay(controller, &recorded->record);
    int32_t change_count = browser.change_count;
    tab_press_action(tab, (Action){ACTION_SET_SPEED, .value = 10}, "");
    for (int32_t frame = 0; !session_is_at_end(tab->services.session); frame++) {
        assert_true(frame < 1000);
        tab_advance_frame(tab, 250);
    }
    assert_true(run_hash_state(tab_get_run(tab)) == run_hash_state(recorded));
    assert_int_equal(browser.change_count, change_count);

    assert_true(session_controller_resume_suspended(controller));
    assert_false(session_controller_resume_suspended(controller));
    assert_int_equal(get_kind(tab), SESSION_PLAY);
    assert_true(run_hash_state(tab_get_run(tab)) == suspended_hash);
    assert_true(tab->services.view->paused);
    assert_int_equal(tab->services.view->speed, 3);
    run_free(recorded);
    browser_free(&browser);
}

TEST(the_demo_of_each_game_keeps_drawing_and_writes_nothing) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?quality=low");
    for (int32_t game = 0; game < tab->services.view->game_count; game++) {
        tab_press_action(tab, (Action){ACTION_SELECT_GAME, .value = game}, "");
        int32_t frames_drawn = tab->frames_drawn;
        for (int32_t frame = 0; frame < 20; frame++) tab_advance_frame(tab, 250);
        assert_int_equal(tab->frames_drawn, frames_drawn + 20);
    }
    assert_int_equal(get_kind(tab), SESSION_NONE);
    assert_int_equal(browser.change_count, 0);
    browser_free(&browser);
}

/* ---- Loading ---- */

TEST(a_short_run_of_a_built_in_game_loads_without_a_job) {
    FakeBrowser browser = {.are_jobs_held = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, "game invaders\nhold fire\nwait 100");
    tab_reload(tab);
    assert_int_equal(tab_get_run(tab)->record.tick, 100);
    assert_true(tab->progress == 1);
    browser_free(&browser);
}

TEST(the_page_is_not_ready_until_a_job_has_loaded_the_pack) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    start_custom_game(tab);
    uint64_t hash = run_hash_state(tab_get_run(tab));
    tab->are_jobs_held = true;
    tab_reload(tab);
    assert_true(tab->progress < 1);

    /* Input is ignored meanwhile, and does not replace the run. */
    tab_press_action(tab, (Action){.kind = ACTION_PLAY_QUICK}, "");
    tab_press_key(tab, "Space");
    app_handle_gamepad(tab->app, &(GamepadState){.buttons = PAD_BIT(PAD_A)});
    assert_null(tab_get_run(tab));

    while (tab->progress < 1) assert_true(tab_step_job(tab));
    assert_true(run_hash_state(tab_get_run(tab)) == hash);
    assert_true(tab->services.view->paused);
    browser_free(&browser);
}

/* Reloads `tab`, and returns how many job steps pass until its run is back. */
static int32_t count_reload_steps(Tab *tab) {
    tab->are_jobs_held = true;
    tab_reload(tab);
    int32_t step_count = 0;
    for (float previous = 0; tab->progress < 1; step_count++) {
        assert_true(tab->progress >= previous);
        previous = tab->progress;
        assert_true(tab_step_job(tab));
    }
    tab_run_until_idle(tab);
    return step_count;
}

TEST(a_long_run_loads_in_a_job_that_its_snapshot_shortens) {
    FakeBrowser browser = {.has_no_features = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, LONG_SCRIPT);
    int32_t tick = tab_get_run(tab)->record.tick;
    int32_t steps_with_snapshot = count_reload_steps(tab);
    assert_int_equal(tab_get_run(tab)->record.tick, tick);
    uint64_t hash = run_hash_state(tab_get_run(tab));

    fake_storage_free(&browser.blobs);
    int32_t steps_without_snapshot = count_reload_steps(tab);
    assert_true(run_hash_state(tab_get_run(tab)) == hash);
    assert_in_range(steps_with_snapshot, 1, steps_without_snapshot - 1);
    browser_free(&browser);
}

TEST(a_script_cancels_a_pending_load) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    start_custom_game(tab);
    tab->are_jobs_held = true;
    tab_reload(tab);
    tab_run_script(tab, "game maze");
    assert_true(tab->progress == 1);
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    assert_string_equal(run_get_game(tab_get_run(tab))->key, "maze");
    browser_free(&browser);
}

TEST(a_run_whose_pack_is_missing_is_reported_and_kept) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    start_custom_game(tab);
    remove_keys(&browser.local_storage, "pack/");
    tab_reload(tab);
    assert_true(tab->progress == 1);
    assert_null(tab_get_run(tab));
    assert_contains(tab_get_panel(tab, "notices"), "a pack that this browser no longer has");
    assert_int_equal(tab->services.view->saved_run_count, 1);
    browser_free(&browser);
}

TEST(the_first_frame_waits_for_the_island) {
    FakeBrowser browser = {.are_jobs_held = true};
    Tab *tab = tab_open(&browser, "?clock=manual");
    assert_int_equal(tab->frames_drawn, 0);
    assert_true(tab->progress < 1);
    assert_string_equal(tab_get_panel(tab, "menu"), "");
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    assert_int_equal(tab->frames_drawn, 1);
    assert_true(tab->progress == 1);
    assert_contains(tab_get_panel(tab, "menu"), "Quick Play");
    browser_free(&browser);
}

TEST(a_script_before_the_first_frame_does_not_bring_the_loading_screen_back) {
    FakeBrowser browser = {.are_jobs_held = true};
    Tab *tab = tab_open(&browser, "");
    assert_false(tab->is_frame_requested);
    while (tab->progress < 1) assert_true(tab_step_job(tab));
    assert_int_equal(tab->frames_drawn, 0);
    assert_true(tab->is_frame_requested);
    tab_run_script(tab, "game maze");
    assert_true(tab->progress == 1);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frame_waits_for_the_island),
        cmocka_unit_test(a_script_before_the_first_frame_does_not_bring_the_loading_screen_back),
        cmocka_unit_test(play_writes_progress_and_keeps_the_results_beyond_the_table),
        cmocka_unit_test(an_editor_test_shows_its_result_and_leaves_nothing_stored),
        cmocka_unit_test(a_replay_writes_nothing_and_returns_to_the_suspended_run),
        cmocka_unit_test(the_demo_of_each_game_keeps_drawing_and_writes_nothing),
        cmocka_unit_test(a_short_run_of_a_built_in_game_loads_without_a_job),
        cmocka_unit_test(the_page_is_not_ready_until_a_job_has_loaded_the_pack),
        cmocka_unit_test(a_long_run_loads_in_a_job_that_its_snapshot_shortens),
        cmocka_unit_test(a_script_cancels_a_pending_load),
        cmocka_unit_test(a_run_whose_pack_is_missing_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
