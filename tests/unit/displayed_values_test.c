/* The numbers that the panels show equal those of the simulation and of storage. */
#include "support/check.h"
#include "support/fake_tab.h"
#include "ui/format.h"

#include <string.h>

/* An Orchard that heals 3 lives and gives 40% haste. */
#define ORCHARD "cash 99999\nbuild orchard 14 6\nupgrade 14 6 2\nupgrade 14 6 2\nupgrade 14 6 2\n"

static FakeBrowser browser;

static Tab *open_run(const char *script) {
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, script);
    return tab;
}

static void assert_stat(const char *markup, const char *label, Text value) {
    assert_contains(markup, text_format("<dt>%s</dt><dd>%s</dd>", label, value.text).text);
}

TEST(the_inspector_includes_haste_in_the_rate) {
    Tab *tab = open_run("game isles sandbox\n" ORCHARD);
    View *view = tab->services.view;
    const Tower *tower = nullptr;
    for (int32_t i = 0; !tower && i < 9; i++) {
        tab_run_script(tab, text_format("build needler %d %d", 13 + i % 3, 5 + i / 3).text);
        if (defense_get_tower_count(view->defense) > 1) tower = defense_get_tower(view->defense, 1);
    }
    assert_non_null(tower);
    view->has_selection = true;
    view->selection = tower->cell;
    app_invalidate(tab->app);
    int32_t listed_rate = defense_get_tower_stats(view->defense, tower)->values[STAT_RATE];
    assert_stat(tab_get_panel(tab, "inspector-body"), "Rate",
                format_stat_value(nullptr, STAT_RATE, listed_rate * 140 / 100));
    browser_free(&browser);
}

static void assert_almanac_matches(Tab *tab, const WavePreviewLine *line) {
    tab_press_action(tab, (Action){ACTION_OPEN_DIALOG, .value = DIALOG_ALMANAC}, "");
    tab_press_action(tab, (Action){ACTION_SELECT_TAB, .amount = 1}, "");
    tab_press_action(tab, (Action){ACTION_SELECT_ENTRY, .value = line->kind}, "");
    const char *markup = tab_get_panel(tab, "dialog");
    assert_stat(markup, "Hit points", locale_format_compact(line->hp));
    assert_stat(markup, "Speed", locale_format_decimal(line->speed, FIXED_ONE));
}

TEST(the_almanac_shows_enemies_as_the_preview_does) {
    Tab *tab = open_run("game classic sandbox difficulty=hard\nround 9");
    WavePreview first, ninth;
    defense_preview_wave(tab->services.view->defense, 1, &first);
    defense_preview_wave(tab->services.view->defense, 9, &ninth);
    assert_almanac_matches(tab, &ninth.lines[0]);

    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    tab_click_button(tab, "Quick Play");
    tab_click_button(tab, ">Hard<");
    assert_almanac_matches(tab, &first.lines[0]);
    browser_free(&browser);
}

TEST(only_a_campaign_win_announces_a_medal) {
    static const char PACK[] =
        "{\"key\": \"short\", \"extends\": \"isles\", \"rules\": {\"waves-to-win\": 1}}";
    for (int32_t is_campaign = 0; is_campaign < 2; is_campaign++) {
        browser = (FakeBrowser){};
        Tab *tab = tab_open(&browser, "?clock=manual");
        tab_drop_file(tab, "short.json", PACK, strlen(PACK));
        tab_press_action(
            tab, (Action){.kind = is_campaign ? ACTION_PLAY_CAMPAIGN : ACTION_PLAY_QUICK}, "");
        tab_run_script(tab, "wave\nwait wave");
        const View *view = tab->services.view;
        bool is_kept = view->games[view->game].records[0].medals[DIFFICULTY_NORMAL] != MEDAL_NONE;
        assert_int_equal(is_kept, is_campaign);
        assert_contains(tab_get_panel(tab, "dialog"), "Victory");
        assert_int_equal(strstr(tab_get_panel(tab, "dialog"), "medal") != nullptr, is_kept);
        browser_free(&browser);
    }
}

TEST(the_forecast_includes_healing) {
    Tab *tab = open_run("game isles sandbox assisted\n" ORCHARD);
    Buffer forecast = {};
    buffer_append_string(&forecast, tab_get_panel(tab, "forecast"));
    const GameStatus *status = run_get_status(tab_get_run(tab));
    int32_t initial_lives = status->lives;
    tab_run_script(tab, "wave\nwait wave");
    assert_contains(forecast.data,
                    text_format("Loses %d lives", initial_lives - status->lives).text);
    assert_contains(forecast.data, "3 healed");
    buffer_free(&forecast);
    browser_free(&browser);
}

TEST(a_saved_run_lists_the_round_that_the_hud_shows) {
    static const char *const SCRIPTS[] = {"game isles\nwave\nwait wave",
                                          "game isles\nwave\nwait wave\nwave\nwait 5"};
    for (int32_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Tab *tab = open_run(SCRIPTS[i]);
        assert_contains(tab_get_panel(tab, "round"), "Round: 2");
        tab_click_button(tab, "Menu");
        tab_click_button(tab, "Home");
        tab_click_button(tab, "Saved runs");
        assert_contains(tab_get_panel(tab, "dialog"), "round 2");
        browser_free(&browser);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inspector_includes_haste_in_the_rate),
        cmocka_unit_test(the_almanac_shows_enemies_as_the_preview_does),
        cmocka_unit_test(only_a_campaign_win_announces_a_medal),
        cmocka_unit_test(the_forecast_includes_healing),
        cmocka_unit_test(a_saved_run_lists_the_round_that_the_hud_shows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
