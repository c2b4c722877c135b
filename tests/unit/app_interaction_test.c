/* Input events that are easily dropped, or triggered unintentionally. */
#include "support/check.h"
#include "support/fake_tab.h"

static const char MID_WAVE[] = "game isles\nbuild needler 14 6\nwave\nwait 200";

TEST(restarting_a_run_with_a_score_takes_two_presses) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, MID_WAVE);
    for (int32_t visit = 0; visit < 2; visit++) {
        tab_press_key(tab, "Escape");
        tab_click_button(tab, "Restart");
        assert_int_equal(run_get_status(tab_get_run(tab))->tick, 200);
        if (visit == 0) tab_click_button(tab, "Resume");
    }
    tab_click_button(tab, "Lose this run?");
    assert_int_equal(run_get_status(tab_get_run(tab))->tick, 0);
    browser_free(&browser);
}

TEST(the_start_button_resumes_a_wave_after_a_reload) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, MID_WAVE);
    tab_reload(tab);
    tab_run_until_idle(tab);
    assert_true(tab->services.view->paused);
    tab_click_button(tab, "Resume");
    assert_false(tab->services.view->paused);
    assert_contains(tab_get_panel(tab, "start"), "left");
    browser_free(&browser);
}

TEST(a_tap_zooms_into_a_small_maze_until_the_tower_is_built) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab->layout.width = tab->layout.stage.width = 390;
    tab->layout.stage.height = 350;
    tab_run_script(tab, "game maze");
    tab_click_button(tab, "Machine Gun");
    const Camera *camera = scene_get_camera(tab->services.scene);
    float initial_scale = camera->pixels_per_cell;
    Cell cell = {12, 5};
    PointerEvent touch_event = {.position = app_cell_to_screen(tab->app, cell), .touch = true};
    app_handle_pointer(tab->app, &touch_event);
    touch_event.phase = POINTER_UP;
    app_handle_pointer(tab->app, &touch_event);
    tab_run_until_idle(tab);
    assert_true(camera->pixels_per_cell > 2 * initial_scale);
    assert_float_equal(app_cell_to_screen(tab->app, cell).x, touch_event.position.x, 14);

    tab_click_button(tab, "Build here");
    tab_run_until_idle(tab);
    assert_non_null(defense_get_tower_at(tab->services.view->defense, cell.x, cell.y));
    assert_float_equal(camera->pixels_per_cell, initial_scale, 0.01);
    browser_free(&browser);
}

TEST(the_inspector_closes_before_the_hint_that_it_hides) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, "game classic assisted");
    tab_press_key(tab, "KeyH");
    tab_press_key(tab, "Digit1");
    tab_click_button(tab, "Close");
    assert_int_equal(tab->services.view->placement.kind, -1);
    assert_contains(tab_get_panel(tab, "forecast"), "Dismiss the hint");
    browser_free(&browser);
}

TEST(the_title_shows_the_whole_island_after_a_zoomed_run) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    const Camera *camera = scene_get_camera(tab->services.scene);
    tab_run_script(tab, MID_WAVE);
    tab_click_button(tab, "Zoom in");
    assert_true(camera->target_pose.zoom > 1);
    tab_press_key(tab, "Escape");
    tab_click_button(tab, "Home");
    assert_true(camera->target_pose.zoom == 1);
    browser_free(&browser);
}

TEST(the_undo_button_takes_back_a_sale_after_a_reload) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, MID_WAVE);
    uint64_t hash = run_hash_state(tab_get_run(tab));
    tab_run_script(tab, "sell 14 6");
    tab_reload(tab);
    Run *copy = run_copy(tab_get_run(tab));
    assert_int_equal(run_apply_command(copy, (Command){.kind = COMMAND_UNSELL}).rejection,
                     REJECTION_NONE);
    run_free(copy);
    tab_click_button(tab, "Undo");
    assert_int_equal(run_hash_state(tab_get_run(tab)), hash);
    tab_reload(tab);
    assert_int_equal(run_hash_state(tab_get_run(tab)), hash);

    tab_run_script(tab, "sell 14 6\nwait 1\nunsell");
    assert_int_equal(defense_get_tower_count(tab->services.view->defense), 0);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restarting_a_run_with_a_score_takes_two_presses),
        cmocka_unit_test(the_start_button_resumes_a_wave_after_a_reload),
        cmocka_unit_test(a_tap_zooms_into_a_small_maze_until_the_tower_is_built),
        cmocka_unit_test(the_inspector_closes_before_the_hint_that_it_hides),
        cmocka_unit_test(the_title_shows_the_whole_island_after_a_zoomed_run),
        cmocka_unit_test(the_undo_button_takes_back_a_sale_after_a_reload),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
