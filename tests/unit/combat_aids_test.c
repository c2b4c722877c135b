/* The forecast, the timeline, the results and the debrief in the whole application, with
 * overlapping waves, a hero, abilities, obstacles and goals. */
#include "features/aids/aids_actions.h"
#include "features/aids/aids_feature.h"
#include "features/aids/hint_panel.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

/* The Gun fires once in 10 s and kills an Ant with each shot. An Ant walks for 7 s. */
static const char PACK[] =
    "{'key': 'mix', 'rules': {'cash': 100, 'lives': 20, 'prize': 0, 'early-call': 10,"
    "  'abilities': ['zap']},"
    "'abilities': ["
    " {'key': 'zap', 'name': 'Zap', 'cooldown': 99,"
    "  'strike': {'damage': 5, 'poison': 2, 'poison-time': 2}},"
    " {'key': 'jab', 'name': 'Jab', 'cooldown': 99, 'strike': {'damage': 11}},"
    " {'key': 'ram', 'name': 'Ram', 'cooldown': 99, 'strike': {'damage': 17}}],"
    "'towers': ["
    " {'key': 'gun', 'name': 'Gun', 'cost': 10, 'stats': {'damage': 3, 'rate': 0.1, 'range': 200},"
    "  'branches': [{'ranks': [{'name': 'Ram', 'cost': 5, 'ability': 'ram'}]}]},"
    " {'key': 'thorn', 'cost': 10, 'stats': {'damage': 2, 'rate': 1, 'range': 3, 'traps': 2}}],"
    "'heroes': [{'key': 'ace', 'name': 'Ace', 'abilities': ['jab'],"
    "  'stats': {'damage': 7, 'rate': 0.1, 'range': 200}}],"
    "'enemies': [{'key': 'ant', 'name': 'Ant', 'hp': 3, 'speed': 1},"
    " {'key': 'ox', 'name': 'Ox', 'hp': 900, 'speed': 1, 'lives': 20},"
    " {'key': 'hen', 'hp': 60, 'speed': 1, 'triggers': [{'when': 'timer', 'every': 2, 'times': 3,"
    "  'actions': [{'do': 'summon', 'enemy': 'ant', 'count': 3}]}]}],"
    "'maps': [{'key': 'ants', 'rows': ['.......r', '........', '........'],"
    "  'obstacles': [{'at': [7, 0], 'cost': 9}], 'roads': [{'corners': [[0, 2], [7, 2]]}],"
    "  'waves': [{'groups': [{'enemy': 'ant'}]}, {'groups': [{'enemy': 'ant'}]},"
    "   {'groups': [{'enemy': 'hen'}]}, {'groups': [{'enemy': 'ox'}]},"
    "   {'groups': [{'enemy': 'ant'}]}]},"
    " {'key': 'ox', 'like': 'ants', 'waves': [{'groups': [{'enemy': 'ox'}]}]},"
    " {'key': 'goal', 'like': 'ants', 'rules': {'goal': {'defeat': 'ant'}},"
    "  'waves': [{'groups': [{'enemy': 'ant'}]}]}]}";

static FakeBrowser browser;

static Tab *open_run(const char *script) {
    char json[sizeof PACK];
    for (size_t i = 0; i < sizeof PACK; i++) json[i] = PACK[i] == '\'' ? '"' : PACK[i];
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_drop_file(tab, "mix.json", json, sizeof json - 1);
    tab_run_script(tab, script);
    return tab;
}

static const GameStatus *get_status(const Tab *tab) {
    return run_get_status(tab_get_run(tab));
}

static const ForecastResult *get_forecast(const Tab *tab, ForecastScenario scenario) {
    const ForecastResult *result = aids_get_forecast(tab_get_feature(tab, FEATURE_AIDS), scenario);
    assert_non_null(result);
    return result;
}

static void press_action(Tab *tab, ActionKind kind, int32_t value) {
    tab_press_action(tab, (Action){.kind = kind, .value = value}, "");
}

TEST(the_forecast_equals_overlapping_waves_with_a_hero_traps_and_a_zone) {
    Tab *tab = open_run("game pack=mix hero=ace assisted\nmove 1 0\nbuild thorn 4 1\n"
                        "wave\nwait 10\nwave\nwait 10\nwave\nwait 50\ncast zap");
    GameStatus expected = get_forecast(tab, SCENARIO_BASELINE)->final_status;
    assert_contains(tab_get_panel(tab, "forecast"), "<small>Assumes no casts</small>");
    tab_run_script(tab, "wait wave");
    assert_int_equal(get_status(tab)->phase, PHASE_READY);
    assert_int_equal(get_status(tab)->round, 3);
    assert_true(get_status(tab)->lives < 20);
    assert_int_equal(get_status(tab)->lives, expected.lives);
    assert_int_equal(get_status(tab)->cash, expected.cash);
    assert_int_equal(get_status(tab)->tick, expected.tick);
    browser_free(&browser);
}

TEST(an_early_call_is_compared_with_the_same_wave_started_later) {
    Tab *tab = open_run("game pack=mix assisted\nbuild gun 1 0\nwave");
    tab->services.view->paused = false;
    app_invalidate(tab->app);
    tab_run_until_idle(tab);
    assert_contains(tab_get_panel(tab, "forecast"), "Pause to see");
    press_action(tab, ACTION_TOGGLE_PAUSE, 0);
    /* The Gun cannot reload for a second Ant, but it starts a later wave loaded. */
    assert_int_equal(get_forecast(tab, SCENARIO_EARLY_CALL)->final_status.lives, 19);
    assert_int_equal(get_forecast(tab, SCENARIO_LATER_START)->final_status.lives, 20);
    assert_int_equal(get_forecast(tab, SCENARIO_LATER_START)->final_status.round, 2);
    assert_contains(tab_get_panel(tab, "forecast"), "Costs 1 life");
    browser_free(&browser);
}

TEST(a_missed_goal_is_forecast_and_explained) {
    Tab *tab = open_run("game pack=mix map=goal assisted");
    assert_contains(tab_get_panel(tab, "forecast"), "Misses the goal");
    tab_run_script(tab, "wave\nwait wave");
    assert_contains(tab_get_panel(tab, "dialog"), "Goal missed");
    assert_contains(tab_get_panel(tab, "dialog"),
                    "Defeat Ant<small>The last wave ended with 0 of 1.</small>");
    browser_free(&browser);
}

TEST(a_retry_returns_to_before_the_oldest_running_wave) {
    Tab *tab = open_run("game pack=mix assisted\nbuild gun 1 0\nwave\nwait wave\nwave\nwait wave\n"
                        "wave\nwait wave\nwave\nwait 20\nwave\nwait wave");
    assert_int_equal(get_status(tab)->phase, PHASE_LOST);
    assert_int_equal(get_status(tab)->round, 5);
    tab_press_action(tab, aids_make_action(AIDS_VERB_RETRY), "");
    assert_int_equal(get_status(tab)->phase, PHASE_READY);
    assert_int_equal(get_status(tab)->round, 3);
    browser_free(&browser);
}

TEST(a_skip_stops_before_the_first_of_the_waves_of_one_tick) {
    Tab *tab = open_run("game pack=mix\nwave\nwait wave\nwave\nwave\nwait 20");
    press_action(tab, ACTION_SEEK_WAVE, -1);
    assert_int_equal(get_status(tab)->phase, PHASE_READY);
    assert_int_equal(get_status(tab)->round, 1);
    browser_free(&browser);
}

TEST(clearing_an_obstacle_is_a_purchase) {
    Tab *tab = open_run("game pack=mix assisted");
    View *view = tab->services.view;
    view->has_selection = true;
    view->selection = (Cell){7, 0};
    app_invalidate(tab->app);
    tab_run_until_idle(tab);
    assert_int_equal(get_forecast(tab, SCENARIO_HOVERED)->final_status.cash, 100 - 9);

    Command commands[] = {{.kind = COMMAND_CLEAR, .x = 7}, {.kind = COMMAND_BUILD, .x = 7}};
    static const char *const EXPECTED[] = {"Clear the obstacle",
                                           "Clears an obstacle to make room."};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Buffer markup = {};
        hint_write_panel(&markup, view,
                         &(ActiveHint){.state = ACTIVE_HINT_READY, .hint = {commands, i + 1, 9}},
                         &(AsyncForecast){}, &(AsyncForecast){});
        assert_contains(markup.data, EXPECTED[i]);
        buffer_free(&markup);
    }

    tab_run_script(tab, "clear 7 0");
    Timeline *timeline = timeline_new(&tab_get_run(tab)->record, TIMELINE_DEFAULT_BYTES_MAX);
    assert_int_equal(fixture_index_timeline(timeline, WORK_SLICE), STEP_DONE);
    int32_t marker_count;
    const TimelineMarker *markers = timeline_get_markers(timeline, &marker_count);
    assert_int_equal(marker_count, 1);
    assert_int_equal(markers[0].amount, 9);
    timeline_free(timeline);
    browser_free(&browser);
}

TEST(the_debrief_splits_the_damage_by_source) {
    Tab *tab = open_run("game pack=mix map=ox hero=ace\nmove 2 0\nbuild gun 1 0\nupgrade 1 0 1\n"
                        "wave\nwait 5\ncast zap\ncast jab\ncast ram\nwait wave");
    Debrief *debrief = fixture_compute_debrief(&tab_get_run(tab)->record, WORK_SLICE);
    const DamageBreakdown *damage = &debrief->damage;
    assert_int_equal(damage->towers, 3);
    assert_int_equal(damage->hero, 7);
    assert_int_equal(damage->abilities[0], 5);
    assert_int_equal(damage->abilities[1], 11);
    assert_int_equal(damage->abilities[2], 17);
    assert_int_equal(damage->keep, 2 * 2);
    assert_int_equal(damage->total, 47);
    /* The Gun with its ability, the hero with its own, and the keep. */
    assert_int_equal(debrief->kind_count, 3);
    assert_int_equal(debrief->kinds[0].damage, 3 + 17);
    assert_int_equal(debrief->kinds[1].damage, 7 + 11);
    assert_int_equal(debrief->kinds[2].damage, 5 + 4);
    debrief_free(debrief);

    tab_click_button(tab, "Debrief");
    tab_click_button(tab, "By tower");
    assert_contains(tab_get_panel(tab, "dialog"), "Ace <small>Level 1</small>");
    tab_click_button(tab, "By kind");
    assert_contains(tab_get_panel(tab, "dialog"),
                    "Jab <small>1 cast</small></span></span></th><td class=damage>11<");
    assert_contains(tab_get_panel(tab, "dialog"), "Total</th><td>47</td>");
    browser_free(&browser);
}

TEST(the_targeting_key_changes_the_selected_hero) {
    Tab *tab = open_run("game pack=mix hero=ace\nmove 2 0");
    press_action(tab, ACTION_PICK_HERO, 0);
    tab_press_key(tab, "KeyT");
    assert_contains(tab_get_panel(tab, "inspector-body"), "</span>Last");
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_equals_overlapping_waves_with_a_hero_traps_and_a_zone),
        cmocka_unit_test(an_early_call_is_compared_with_the_same_wave_started_later),
        cmocka_unit_test(a_missed_goal_is_forecast_and_explained),
        cmocka_unit_test(a_retry_returns_to_before_the_oldest_running_wave),
        cmocka_unit_test(a_skip_stops_before_the_first_of_the_waves_of_one_tick),
        cmocka_unit_test(clearing_an_obstacle_is_a_purchase),
        cmocka_unit_test(the_debrief_splits_the_damage_by_source),
        cmocka_unit_test(the_targeting_key_changes_the_selected_hero),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
