/* The sandbox's controls in the whole application. */
#include "features/sandbox/sandbox_panel.h"
#include "support/check.h"
#include "support/fake_tab.h"

static Tab *open_sandbox(FakeBrowser *browser) {
    Tab *tab = tab_open(browser, "?clock=manual");
    tab_click_button(tab, "Quick Play");
    tab_click_button(tab, "Sandbox");
    tab_click_button(tab, "Clover Crossing");
    tab_click_button(tab, "Sandbox");
    return tab;
}

static int64_t get_cash(const Tab *tab) {
    return run_get_status(tab_get_run(tab))->cash;
}

static void type_cash(Tab *tab, const char *text) {
    tab_press_action(
        tab, action_make_for_feature(FEATURE_SANDBOX, SANDBOX_SET_TEXT, SANDBOX_FIELD_CASH), text);
}

TEST(only_a_new_sandbox_is_granted_resources) {
    FakeBrowser browser = {};
    Tab *tab = open_sandbox(&browser);
    assert_int_equal(get_cash(tab), 1'000'000);
    type_cash(tab, "5");
    tab_reload(tab);
    assert_int_equal(get_cash(tab), 5);
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(get_cash(tab), 1'000'000);
    browser_free(&browser);
}

TEST(steppers_move_between_powers_of_ten) {
    static const struct {
        const char *start, *button;
        int64_t expected;
    } CASES[] = {{"250", "Cash: more", 1000}, {"250", "Cash: less", 100},
                 {"100", "Cash: more", 1000}, {"100", "Cash: less", 10},
                 {"1", "Cash: less", 0},      {"0", "Cash: more", 1}};
    FakeBrowser browser = {};
    Tab *tab = open_sandbox(&browser);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        type_cash(tab, CASES[i].start);
        tab_click_button(tab, CASES[i].button);
        assert_int_equal(get_cash(tab), CASES[i].expected);
    }
    browser_free(&browser);
}

TEST(invalid_numbers_change_nothing) {
    static const char *const TEXTS[] = {"", "-1", "1.5", "1e3", "99999999999999999999999"};
    FakeBrowser browser = {};
    Tab *tab = open_sandbox(&browser);
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        type_cash(tab, "12, 345");
        type_cash(tab, TEXTS[i]);
        assert_int_equal(get_cash(tab), 12'345);
        assert_contains(tab_get_panel(tab, "dialog"), "Type a whole number from 0 to ");
    }
    browser_free(&browser);
}

/* Groups only the last three digits, which is enough to show the separator. */
static void format_with_periods(LocaleStyle, double value, Buffer *out) {
    buffer_printf(out, "%d.%03d", (int)value / 1000, (int)value % 1000);
}

static void format_no_list(ListStyle, const char *, Buffer *) {}

TEST(a_number_may_be_grouped_as_the_locale_displays_it) {
    FakeBrowser browser = {};
    Tab *tab = open_sandbox(&browser);
    locale_set_host(&(LocaleHost){format_with_periods, format_no_list});
    type_cash(tab, "12.345");
    assert_int_equal(get_cash(tab), 12'345);
    assert_contains(tab_get_panel(tab, "dialog"), "value='12.345'");
    locale_set_host(nullptr);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_new_sandbox_is_granted_resources),
        cmocka_unit_test(steppers_move_between_powers_of_ten),
        cmocka_unit_test(invalid_numbers_change_nothing),
        cmocka_unit_test(a_number_may_be_grouped_as_the_locale_displays_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
