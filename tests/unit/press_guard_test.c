/* A second press must not reach a control that has replaced the target of the first. */
#include "support/check.h"
#include "support/fake_tab.h"

static const char MID_WAVE[] = "game isles\nbuild needler 14 6\nwave\nwait 200";
static const Cell TOWER_CELL = {14, 6};

static FakeBrowser browser;

static Tab *open_run(const char *query, const char *script) {
    browser = (FakeBrowser){.now_ms = 10000};
    Tab *tab = tab_open(&browser, query);
    tab_run_script(tab, script);
    return tab;
}

static int32_t get_tick(const Tab *tab) {
    return run_get_status(tab_get_run(tab))->tick;
}

static void begin_press(Tab *tab, ScreenPoint position, double delay_ms, int32_t click_count) {
    browser.now_ms += delay_ms;
    app_begin_pointer_press(tab->app, &(PointerPress){position, browser.now_ms, click_count});
}

static void click_button(Tab *tab, const char *label, int32_t click_count) {
    begin_press(tab, (ScreenPoint){}, 100, click_count);
    tab_click_button(tab, label);
}

static void tap_board(Tab *tab, ScreenPoint position, bool touch) {
    PointerEvent event = {.position = position, .touch = touch};
    app_handle_pointer(tab->app, &event);
    event.phase = POINTER_UP;
    app_handle_pointer(tab->app, &event);
}

/* Sends `code`, and then as a browser does, the focused button's `action` unless the key was
 * consumed. */
static void press_focused_button(Tab *tab, const char *code, KeyPhase phase, double delay_ms,
                                 Action action) {
    browser.now_ms += delay_ms;
    if (app_handle_key(tab->app, &(KeyEvent){.code = code, .phase = phase})) return;
    Buffer markup = {};
    action_write_attribute(&markup, &action);
    buffer_truncate(&markup, markup.length - 1);
    app_handle_press(tab->app, markup.data + sizeof " data-action='" - 1, "",
                     PRESS_SOURCE_KEYBOARD);
    buffer_free(&markup);
}

TEST(a_double_or_triple_click_does_not_confirm_a_restart) {
    Tab *tab = open_run("?clock=manual", MID_WAVE);
    tab_press_key(tab, "Escape");
    click_button(tab, "Restart", 1);
    click_button(tab, "Lose this run?", 2);
    click_button(tab, "Lose this run?", 3);
    assert_int_equal(get_tick(tab), 200);
    click_button(tab, "Lose this run?", 1);
    assert_int_equal(get_tick(tab), 0);
    browser_free(&browser);
}

TEST(a_repeated_or_held_key_does_not_confirm_a_restart) {
    Tab *tab = open_run("?clock=manual", MID_WAVE);
    Action restart = {.kind = ACTION_RESTART};
    tab_press_key(tab, "Escape");
    press_focused_button(tab, "Enter", KEY_DOWN, 0, (Action){ACTION_SELECT_ENTRY, .value = 1});
    assert_contains(tab_get_panel(tab, "dialog"), "Lose this run?");
    press_focused_button(tab, "Enter", KEY_DOWN, 150, restart);
    press_focused_button(tab, "Enter", KEY_REPEAT, 900, restart);
    assert_int_equal(get_tick(tab), 200);
    press_focused_button(tab, "Enter", KEY_DOWN, 600, restart);
    assert_int_equal(get_tick(tab), 0);
    browser_free(&browser);
}

TEST(a_double_tap_on_a_tower_does_not_reach_the_inspector) {
    Tab *tab = open_run("?clock=manual", MID_WAVE);
    ScreenPoint position = app_cell_to_screen(tab->app, TOWER_CELL);
    begin_press(tab, position, 0, 0);
    tap_board(tab, position, true);
    begin_press(tab, (ScreenPoint){position.x + 8, position.y - 8}, 150, 0);
    tab_click_button(tab, "Sell");
    assert_int_equal(defense_get_tower_count(tab->services.view->defense), 1);
    begin_press(tab, (ScreenPoint){position.x + 80, position.y}, 50, 0);
    tab_click_button(tab, "Sell");
    assert_int_equal(defense_get_tower_count(tab->services.view->defense), 0);
    browser_free(&browser);
}

TEST(a_double_click_that_closes_a_dialog_does_not_build) {
    Tab *tab = open_run("?clock=manual", "game isles");
    ScreenPoint position = app_cell_to_screen(tab->app, TOWER_CELL);
    tab_click_button(tab, "Needler");
    tab_click_button(tab, "Menu");
    click_button(tab, "Resume", 1);
    for (int32_t click_count = 2; click_count > 0; click_count--) {
        begin_press(tab, position, 100, click_count);
        tap_board(tab, position, false);
        assert_int_equal(defense_get_tower_count(tab->services.view->defense), 2 - click_count);
    }
    browser_free(&browser);
}

TEST(one_control_accepts_rapid_presses) {
    Tab *tab = open_run("?clock=manual", "game isles sandbox\ncash 99999\nbuild needler 14 6");
    tap_board(tab, app_cell_to_screen(tab->app, TOWER_CELL), false);
    for (int32_t i = 1; i <= 2; i++) click_button(tab, "class=branch", i);
    for (int32_t i = 1; i <= 2; i++) click_button(tab, "Targeting", i);
    const Tower *tower = view_get_selected_tower(tab->services.view);
    assert_int_equal(tower->ranks[0], 2);
    assert_int_equal(tower->targeting, TARGET_NEAR);
    browser_free(&browser);
}

static Tab *open_game_over(void) {
    Tab *tab = open_run("?clock=manual", "game invaders\nwait 30000");
    assert_int_equal(view_get_dialog(tab->services.view), DIALOG_RESULTS);
    return tab;
}

TEST(fire_input_does_not_dismiss_the_results_until_it_has_stopped) {
    Tab *tab = open_game_over();
    Action restart = {.kind = ACTION_RESTART};
    for (int32_t i = 0; i < 10; i++) press_focused_button(tab, "Space", KEY_DOWN, 200, restart);
    for (int32_t i = 0; i < 10; i++) {
        begin_press(tab, (ScreenPoint){(float)i * 50, 0}, 200, 0);
        tab_click_button(tab, "Play again");
    }
    app_handle_gamepad(tab->app, &(GamepadState){.buttons = PAD_BIT(PAD_B)});
    assert_int_equal(view_get_dialog(tab->services.view), DIALOG_RESULTS);
    press_focused_button(tab, "Space", KEY_DOWN, 600, restart);
    assert_int_equal(get_tick(tab), 0);
    browser_free(&browser);
}

TEST(results_that_open_in_real_time_ignore_every_key_briefly) {
    Tab *tab = open_run("", "game isles sandbox\nlives 1\nwave\nwait wave");
    for (int32_t i = 0; view_get_dialog(tab->services.view) != DIALOG_RESULTS; i++) {
        assert_true(i < 20);
        tab_advance_frame(tab, 200);
    }
    Action restart = {.kind = ACTION_RESTART};
    press_focused_button(tab, "Enter", KEY_DOWN, 100, restart);
    press_focused_button(tab, "Space", KEY_DOWN, 300, restart);
    press_focused_button(tab, "Space", KEY_DOWN, 300, restart);
    assert_true(get_tick(tab) > 0);
    press_focused_button(tab, "Enter", KEY_DOWN, 0, restart);
    assert_int_equal(get_tick(tab), 0);
    browser_free(&browser);
}

static void assert_restart_asks(Tab *tab, const char *label) {
    tab_click_button(tab, "Menu");
    tab_click_button(tab, label);
    assert_contains(tab_get_panel(tab, "dialog"), "Lose this run?");
    browser_free(&browser);
}

TEST(restart_asks_exactly_when_there_is_something_to_lose) {
    assert_restart_asks(open_run("?clock=manual", "game isles\nbuild needler 14 6"), "Restart");

    Tab *tab = open_run("?clock=manual", "game isles\nwave\nwait 50");
    tab_press_action(tab, (Action){.kind = ACTION_SEEK_WAVE, .value = -1}, "");
    assert_int_equal(get_tick(tab), 0);
    assert_restart_asks(tab, "Restart");

    tab = open_run("?clock=manual", "game isles");
    tab_click_button(tab, "Menu");
    tab_click_button(tab, "Restart");
    assert_int_equal(view_get_dialog(tab->services.view), DIALOG_NONE);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_or_triple_click_does_not_confirm_a_restart),
        cmocka_unit_test(a_repeated_or_held_key_does_not_confirm_a_restart),
        cmocka_unit_test(a_double_tap_on_a_tower_does_not_reach_the_inspector),
        cmocka_unit_test(a_double_click_that_closes_a_dialog_does_not_build),
        cmocka_unit_test(one_control_accepts_rapid_presses),
        cmocka_unit_test(fire_input_does_not_dismiss_the_results_until_it_has_stopped),
        cmocka_unit_test(results_that_open_in_real_time_ignore_every_key_briefly),
        cmocka_unit_test(restart_asks_exactly_when_there_is_something_to_lose),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
