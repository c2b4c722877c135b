/* The Back button and the screen wake lock. */
#include "support/check.h"
#include "support/fake_tab.h"

static const char LOST_RUN[] = "game isles sandbox\nlives 1\nwave\nwait wave";

static void click_button(Tab *tab, const char *label) {
    tab_advance_frame(tab, 1000);
    tab_click_button(tab, label);
}

/* Presses Back, and asserts what is then on top. */
static void press_back(Tab *tab, Screen expected_screen, Dialog expected_dialog) {
    assert_true(tab->is_back_intercepted);
    app_handle_back(tab->app);
    tab_run_until_idle(tab);
    assert_int_equal(tab->services.view->screen, expected_screen);
    assert_int_equal(view_get_dialog(tab->services.view), expected_dialog);
    assert_int_equal(tab->is_back_intercepted,
                     expected_screen != SCREEN_TITLE || expected_dialog != DIALOG_NONE);
}

TEST(back_closes_menus) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    assert_false(tab->is_back_intercepted);
    click_button(tab, "Settings");
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    click_button(tab, "Quick Play");
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    browser_free(&browser);
}

TEST(back_closes_dialogs_then_the_inspector_then_saves_the_run) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, "game isles\nwave\nwait 40");
    uint64_t hash = run_hash_state(tab_get_run(tab));
    tab_reload(tab);
    click_button(tab, "Mortar");
    click_button(tab, "Menu");
    click_button(tab, "Settings");
    press_back(tab, SCREEN_PLAY, DIALOG_MENU);
    press_back(tab, SCREEN_PLAY, DIALOG_NONE);
    assert_true(view_is_inspecting(tab->services.view));
    press_back(tab, SCREEN_PLAY, DIALOG_NONE);
    assert_false(view_is_inspecting(tab->services.view));
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    click_button(tab, "Continue");
    assert_true(run_hash_state(tab_get_run(tab)) == hash);

    tab_run_script(tab, "game invaders\nwait 10");
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    browser_free(&browser);
}

TEST(back_returns_from_a_replay_and_the_heat_map) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, LOST_RUN);
    click_button(tab, "Watch");
    assert_int_equal(session_get_kind(tab->services.session), SESSION_REPLAY);
    press_back(tab, SCREEN_PLAY, DIALOG_RESULTS);
    click_button(tab, "Debrief");
    click_button(tab, "Heat map");
    press_back(tab, SCREEN_PLAY, dialog_from_feature(FEATURE_DEBRIEF));
    press_back(tab, SCREEN_PLAY, DIALOG_RESULTS);
    press_back(tab, SCREEN_PLAY, DIALOG_NONE);
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    browser_free(&browser);
}

TEST(back_returns_from_a_test_run_then_a_form_page_then_the_editor) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    click_button(tab, "Create");
    click_button(tab, "Maze");
    click_button(tab, "Towers");
    click_button(tab, "Machine Gun");
    click_button(tab, "Play");
    assert_int_equal(session_get_kind(tab->services.session), SESSION_EDITOR_TEST);
    press_back(tab, SCREEN_EDITOR, DIALOG_NONE);
    press_back(tab, SCREEN_EDITOR, DIALOG_NONE);
    assert_contains(tab_get_panel(tab, "menu"), "Hellgate");
    press_back(tab, SCREEN_TITLE, DIALOG_NONE);
    browser_free(&browser);
}

static void play_until_wake_lock_is_released(Tab *tab) {
    assert_true(tab->is_wake_lock_held);
    for (int32_t i = 0; tab->is_wake_lock_held; i++) {
        assert_true(i < 1000);
        tab_advance_frame(tab, 250);
        tab_run_until_idle(tab);
    }
}

TEST(wake_lock_is_held_only_while_time_passes) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "");
    tab_advance_frame(tab, 100);
    assert_false(tab->is_wake_lock_held);
    tab_run_script(tab, "game isles");
    assert_false(tab->is_wake_lock_held);
    tab_run_script(tab, "wave");
    assert_true(tab->is_wake_lock_held);
    static const char *const TOGGLE_CODES[] = {"KeyP", "KeyP", "Escape", "Escape"};
    for (int i = 0; i < 4; i++) {
        tab_advance_frame(tab, 1000);
        tab_press_key(tab, TOGGLE_CODES[i]);
        assert_int_equal(tab->is_wake_lock_held, i % 2);
    }
    tab->services.view->speed = 10;
    play_until_wake_lock_is_released(tab);
    assert_int_equal(run_get_status(tab_get_run(tab))->phase, PHASE_READY);

    click_button(tab, "Menu");
    click_button(tab, "Watch");
    tab->services.view->speed = 10;
    play_until_wake_lock_is_released(tab);
    assert_true(session_is_at_end(tab->services.session));

    tab_run_script(tab, "game invaders\nwait 10");
    assert_true(tab->is_wake_lock_held);
    app_set_active(tab->app, false);
    assert_false(tab->is_wake_lock_held);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_closes_menus),
        cmocka_unit_test(back_closes_dialogs_then_the_inspector_then_saves_the_run),
        cmocka_unit_test(back_returns_from_a_replay_and_the_heat_map),
        cmocka_unit_test(back_returns_from_a_test_run_then_a_form_page_then_the_editor),
        cmocka_unit_test(wake_lock_is_held_only_while_time_passes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
