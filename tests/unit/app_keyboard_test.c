/* Keyboard layouts, input methods and rebinding. */
#include "base/integer_math.h"
#include "support/check.h"
#include "support/fake_tab.h"

/* Presses and releases a key, and returns whether the press was consumed. */
static bool press_key(Tab *tab, KeyEvent event) {
    tab_advance_frame(tab, 1000);
    bool is_consumed = app_handle_key(tab->app, &event);
    event.phase = KEY_UP;
    app_handle_key(tab->app, &event);
    tab_run_until_idle(tab);
    return is_consumed;
}

static void build_tower(Tab *tab) {
    tab_run_script(tab, "game isles");
    Command build = {.kind = COMMAND_BUILD, .y = 4};
    while (run_validate_command(tab_get_run(tab), build).rejection != REJECTION_NONE)
        assert_true(++build.x < 100);
    assert_true(session_apply_command(tab->services.session, build));
}

static void start_rebinding(Tab *tab, Binding binding) {
    View *view = tab->services.view;
    view_open_dialog(view, DIALOG_SETTINGS);
    view->tab = 1;
    view->rebinding = (int32_t)binding;
    app_invalidate(tab->app);
}

TEST(undo_shortcut_follows_the_layout) {
    static const struct {
        const char *code, *key;
        bool alt, is_undo;
    } CASES[] = {
        {"KeyZ", "z", false, true},  /* QWERTY */
        {"KeyZ", "Z", false, true},  /* Caps Lock */
        {"KeyW", "z", false, true},  /* AZERTY */
        {"KeyZ", "w", false, false}, /* AZERTY */
        {"KeyY", "z", false, true},  /* QWERTZ */
        {"KeyZ", "y", false, false}, /* QWERTZ */
        {"Slash", "z", false, true}, /* Dvorak */
        {"KeyZ", ";", false, false}, /* Dvorak */
        {"KeyZ", "я", false, true},  /* Russian */
        {"KeyZ", "z", true, false},  /* AltGr on Windows */
    };
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        build_tower(tab);
        KeyEvent event = {CASES[i].code, .command = true, .alt = CASES[i].alt, .key = CASES[i].key};
        assert_int_equal(press_key(tab, event), CASES[i].is_undo);
        assert_int_equal(defense_get_tower_count(tab->services.view->defense), !CASES[i].is_undo);
    }
    browser_free(&browser);
}

TEST(labels_follow_the_reported_layout_and_bindings_keep_their_positions) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    build_tower(tab);
    app_set_layout_key(tab->app, "KeyQ", "a");
    app_set_layout_key(tab->app, "KeyZ", "w");
    app_set_layout_key(tab->app, "Digit1", "&");
    assert_contains(tab_get_panel(tab, "camera"), ">A</kbd>");
    assert_contains(tab_get_panel(tab, "towers"), ">1</kbd>");
    assert_true(press_key(tab, (KeyEvent){"KeyZ", .key = "w"}));
    assert_int_equal(defense_get_tower_count(tab->services.view->defense), 0);

    tab_run_script(tab, "game invaders");
    app_set_layout_key(tab->app, "KeyP", "l");
    assert_contains(tab_get_panel(tab, "arcade"), "keycap>L<");
    browser_free(&browser);
}

TEST(labels_follow_unmodified_key_presses) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    start_rebinding(tab, BINDING_SELL);
    press_key(tab, (KeyEvent){"Semicolon", .key = "ö"});
    assert_string_equal(tab->services.view->settings.keys[BINDING_SELL], "Semicolon");
    const KeyEvent ignored_events[] = {
        {"Semicolon", .shift = true, .key = ":"},
        {"Semicolon", .alt = true, .key = "œ"},
        {"Semicolon", .key = "Dead"},
        {"Semicolon", .key = "ж"},
        {"Semicolon", .key = ""},
    };
    for (int i = 0; i < COUNT_OF(ignored_events); i++) {
        press_key(tab, ignored_events[i]);
        assert_contains(tab_get_panel(tab, "dialog"), "keycap>Ö<");
    }
    press_key(tab, (KeyEvent){"KeyZ", .key = "<"});
    assert_contains(tab_get_panel(tab, "dialog"), "keycap>&#60;<");
    browser_free(&browser);
}

TEST(one_letter_of_a_swapped_pair_implies_the_other) {
    KeyboardLayout layout = {};
    assert_true(keyboard_layout_set_key(&layout, "KeyY", "z"));
    assert_string_equal(keyboard_layout_resolve_key(&layout, "KeyZ"), "Y");
    assert_true(keyboard_layout_set_key(&layout, "KeyQ", "a"));
    assert_string_equal(keyboard_layout_resolve_key(&layout, "KeyA"), "Q");
    assert_true(keyboard_layout_set_key(&layout, "KeyA", "u"));
    assert_string_equal(keyboard_layout_resolve_key(&layout, "KeyA"), "U");
}

TEST(keys_during_composition_are_left_to_the_input_method) {
    static const char *const CODES[] = {"Escape", "ArrowDown", "ArrowUp", "Enter", "Space"};
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_click_button(tab, "Settings");
    for (int i = 0; i < COUNT_OF(CODES); i++)
        assert_false(press_key(tab, (KeyEvent){CODES[i], .is_composing = true}));
    assert_int_equal(view_get_dialog(tab->services.view), DIALOG_SETTINGS);
    assert_true(press_key(tab, (KeyEvent){.code = "Escape"}));
    assert_int_equal(view_get_dialog(tab->services.view), DIALOG_NONE);
    browser_free(&browser);
}

TEST(shift_is_not_bound_and_the_key_pressed_with_it_is) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    const char *bound_key = tab->services.view->settings.keys[BINDING_SELL];
    start_rebinding(tab, BINDING_SELL);
    press_key(tab, (KeyEvent){"ShiftLeft", .shift = true});
    press_key(tab, (KeyEvent){"ShiftRight", .shift = true});
    assert_string_equal(bound_key, "KeyX");
    press_key(tab, (KeyEvent){"KeyJ", .shift = true});
    assert_string_equal(bound_key, "KeyJ");
    browser_free(&browser);
}

TEST(a_stored_binding_to_shift_still_works) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    text_copy(tab->services.view->settings.keys[BINDING_START_WAVE], KEY_CODE_SIZE, "ShiftLeft");
    app_invalidate(tab->app);
    tab_reload(tab);
    tab_run_script(tab, "game isles");
    press_key(tab, (KeyEvent){"ShiftLeft", .shift = true, .key = "Shift"});
    assert_int_equal(run_get_status(tab_get_run(tab))->phase, PHASE_RUNNING);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_shortcut_follows_the_layout),
        cmocka_unit_test(labels_follow_the_reported_layout_and_bindings_keep_their_positions),
        cmocka_unit_test(labels_follow_unmodified_key_presses),
        cmocka_unit_test(one_letter_of_a_swapped_pair_implies_the_other),
        cmocka_unit_test(keys_during_composition_are_left_to_the_input_method),
        cmocka_unit_test(shift_is_not_bound_and_the_key_pressed_with_it_is),
        cmocka_unit_test(a_stored_binding_to_shift_still_works),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
