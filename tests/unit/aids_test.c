/* Rewind, forecast and hint in the whole application: what marks a run as assisted, and that no
 * progress is lost. */
#include "base/integer_math.h"
#include "features/aids/aids_actions.h"
#include "features/aids/aids_feature.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"
#include "ui/campaign.h"

#include <string.h>

#define TWO_WAVES "game isles seed=3\nbuild pinwheel 9 4\nwave\nwait wave\nwave\nwait wave\n"
#define DEFEAT "game isles seed=3 difficulty=hard\nwave\nwait wave\n"

static FakeBrowser browser;

static Tab *open_run(const char *script) {
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_run_script(tab, script);
    return tab;
}

static const GameStatus *get_status(const Tab *tab) {
    return run_get_status(tab_get_run(tab));
}

static bool is_assisted(const Tab *tab) {
    return run_get_options(tab_get_run(tab))->assisted;
}

static void drag_to(Tab *tab, int32_t tick) {
    tab_press_action(tab, aids_make_action(AIDS_VERB_DRAG), text_format("%d", tick).text);
}

static Tab *open_lost_run(void) {
    Tab *tab = open_run(DEFEAT);
    while (get_status(tab)->phase != PHASE_LOST) tab_run_script(tab, "wave\nwait wave");
    return tab;
}

static void confirm_aid(Tab *tab) {
    assert_false(is_assisted(tab));
    assert_contains(tab_get_panel(tab, "dialog"), "This run will be marked");
    tab_press_action(tab, aids_make_action(AIDS_VERB_CONFIRM), "");
    assert_true(is_assisted(tab));
}

TEST(viewing_the_past_keeps_the_present_and_does_not_mark_the_run) {
    Tab *tab = open_run("game isles seed=3\nbuild pinwheel 9 4\nwave\nwait 300");
    uint64_t past_hash = run_hash_state(tab_get_run(tab));
    tab_run_script(tab, "wait wave\nwave\nwait wave");
    uint64_t present_hash = run_hash_state(tab_get_run(tab));
    drag_to(tab, 300);
    assert_int_equal(run_hash_state(tab_get_run(tab)), past_hash);
    tab_reload(tab);
    assert_int_equal(run_hash_state(tab_get_run(tab)), past_hash);
    tab_click_button(tab, "Back to now");
    assert_int_equal(run_hash_state(tab_get_run(tab)), present_hash);

    drag_to(tab, 300);
    tab_click_button(tab, "Menu");
    tab_click_button(tab, "Watch");
    tab_click_button(tab, "Leave the replay");
    tab_click_button(tab, "Resume");
    assert_int_equal(run_hash_state(tab_get_run(tab)), present_hash);

    drag_to(tab, 300);
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    tab_click_button(tab, "Continue");
    assert_int_equal(run_hash_state(tab_get_run(tab)), present_hash);
    assert_false(is_assisted(tab));
    browser_free(&browser);
}

TEST(resuming_from_the_past_needs_confirmation_and_declining_changes_nothing) {
    static const Action ACTIONS[] = {
        {.kind = ACTION_TOGGLE_PAUSE},
        {ACTION_COMMAND, .command = {.kind = COMMAND_WAVE}},
        {ACTION_COMMAND, .command = {COMMAND_SELL, .x = 9, .y = 4}},
        {ACTION_FEATURE, .feature = FEATURE_AIDS, .verb = AIDS_VERB_RESUME},
    };
    Tab *tab = open_run(TWO_WAVES);
    int32_t end_tick = get_status(tab)->tick;
    drag_to(tab, 300);
    uint64_t past_hash = run_hash_state(tab_get_run(tab));
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        tab_press_action(tab, ACTIONS[i], "");
        tab_click_button(tab, "No, thanks");
        assert_int_equal(run_hash_state(tab_get_run(tab)), past_hash);
        assert_true(tab->services.view->paused && !is_assisted(tab));
        assert_int_equal(session_get_latest_run(tab->services.session)->record.tick, end_tick);
    }
    tab_press_action(tab, ACTIONS[2], "");
    confirm_aid(tab);
    tab_reload(tab);
    assert_true(is_assisted(tab) && !session_is_rewound(tab->services.session));
    assert_int_equal(get_status(tab)->tick, 300);
    assert_int_equal(defense_get_tower_count(run_get_defense(tab_get_run(tab))), 0);
    browser_free(&browser);
}

TEST(a_retry_waits_before_the_wave_and_keeps_the_defeat_as_a_result) {
    Tab *tab = open_lost_run();
    int32_t round = get_status(tab)->round;
    tab_press_action(tab, (Action){ACTION_TOGGLE_SETTING, .value = SETTING_AUTO_START}, "");
    tab->are_jobs_held = true; /* The retry has to wait for the wave markers. */
    tab_reload(tab);
    while (!tab_get_run(tab)) assert_true(tab_step_job(tab));
    tab_finish_start_up(tab);
    tab_click_button(tab, "Retry this round");
    assert_true(tab_count_jobs(tab) > 0);
    tab->are_jobs_held = false;
    confirm_aid(tab);
    assert_int_equal(get_status(tab)->phase, PHASE_READY);
    assert_int_equal(get_status(tab)->round, round - 1);
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    const RunArchive *archive = tab->services.archive;
    assert_int_equal(archive->count, 2);
    assert_true(archive->entries[0].assisted && !archive->entries[0].finished);
    assert_true(!archive->entries[1].assisted && archive->entries[1].finished);
    browser_free(&browser);
}

TEST(restarting_from_the_past_of_a_finished_run_keeps_its_result) {
    Tab *tab = open_lost_run();
    drag_to(tab, 100);
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/run/"), 1);
    browser_free(&browser);
}

TEST(the_forecast_needs_confirmation_and_equals_the_wave) {
    Tab *tab = open_run("game isles seed=3\nwave\nwait wave");
    assert_string_equal(tab_get_panel(tab, "forecast"), "");
    tab_press_key(tab, "KeyG");
    tab_click_button(tab, "No, thanks");
    assert_string_equal(tab_get_panel(tab, "forecast"), "");
    tab_press_key(tab, "KeyG");
    confirm_aid(tab);
    tab_reload(tab);
    Buffer before = {};
    buffer_append_string(&before, tab_get_panel(tab, "forecast"));
    int32_t lives = get_status(tab)->lives;
    tab_run_script(tab, "wave\nwait wave");
    assert_contains(before.data,
                    text_format("Loses %d lives", lives - get_status(tab)->lives).text);
    buffer_free(&before);
    browser_free(&browser);
}

TEST(a_long_forecast_shows_its_progress) {
    Tab *tab = open_run("game isles assisted");
    tab->are_jobs_held = true;
    tab_run_script(tab, "game isles sandbox assisted\nlives 900000\nround 30");
    assert_contains(tab_get_panel(tab, "forecast"), "<progress");
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    assert_contains(tab_get_panel(tab, "forecast"), "Loses");
    browser_free(&browser);
}

TEST(a_hint_marks_its_cell_and_buying_it_gives_the_forecast_result) {
    static const char *const GAMES[] = {"game isles", "game classic", "game maze"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Tab *tab = open_run(GAMES[i]);
        tab_press_key(tab, "KeyH");
        confirm_aid(tab);
        const AidsFeature *aids = tab_get_feature(tab, FEATURE_AIDS);
        OptionalCell pointed = placer_get_overlays(tab->services.placer)->highlighted;
        GameStatus forecast = aids_get_forecast(aids, SCENARIO_HINT)->final_status;
        tab_click_button(tab, ">Buy<");
        assert_true(pointed.present &&
                    !placer_get_overlays(tab->services.placer)->highlighted.present);
        assert_non_null(
            defense_get_tower_at(tab->services.view->defense, pointed.cell.x, pointed.cell.y));
        tab_run_script(tab, "wave\nwait wave");
        assert_int_equal(get_status(tab)->tick, forecast.tick);
        assert_int_equal(get_status(tab)->lives, forecast.lives);
        browser_free(&browser);
    }
}

TEST(a_hint_can_be_to_clear_an_obstacle) {
    static const char PACK[] =
        "{\"key\": \"cliff\", \"rules\": {\"cash\": 130, \"line-of-sight\": true},"
        "\"towers\": [{\"key\": \"gun\", \"cost\": 100,"
        "\"stats\": {\"damage\": 5, \"rate\": 2, \"range\": 4}}],"
        "\"enemies\": [{\"key\": \"imp\", \"hp\": 30, \"speed\": 2}],"
        "\"maps\": [{\"key\": \"m\", \"rows\": [\"....\", \"..r.\", \"....\", \"....\"],"
        "\"roads\": [{\"corners\": [[0, 2], [3, 2]]}],"
        "\"obstacles\": [{\"at\": [2, 1], \"cost\": 30}]}],"
        "\"waves\": [{\"groups\": [{\"enemy\": \"imp\"}]}]}";
    browser = (FakeBrowser){};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_drop_file(tab, "cliff.json", PACK, sizeof PACK - 1);
    tab_run_script(tab, "game pack=cliff\nbuild gun 2 0");
    tab_press_key(tab, "KeyH");
    confirm_aid(tab);
    const SceneOverlays *overlays = placer_get_overlays(tab->services.placer);
    assert_true(overlays->highlighted.present && overlays->highlighted.cell.y == 1);
    assert_int_equal(overlays->ghost_count, 0);
    tab_click_button(tab, ">Buy<");
    assert_null(defense_get_obstacle_at(tab->services.view->defense, 2, 1));
    browser_free(&browser);
}

TEST(with_the_aids_off_nothing_can_mark_a_run) {
    Tab *tab = open_run(TWO_WAVES);
    uint64_t present_hash = run_hash_state(tab_get_run(tab));
    drag_to(tab, 300);
    tab_press_action(tab, (Action){ACTION_SET_SETTING, .value = SETTING_AIDS}, "");
    static const char *const KEYS[] = {"KeyG", "KeyH", "Comma"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) tab_press_key(tab, KEYS[i]);
    assert_int_equal(run_hash_state(tab_get_run(tab)), present_hash);
    assert_string_equal(tab_get_panel(tab, "timeline"), "");
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    while (get_status(tab)->phase != PHASE_LOST) tab_run_script(tab, "wave\nwait wave");
    assert_null(strstr(tab_get_panel(tab, "dialog"), "Retry"));
    assert_false(is_assisted(tab));
    browser_free(&browser);
}

TEST(invaders_rewinds_only_while_it_is_stopped) {
    Tab *tab = open_run("game invaders\nhold fire\nwait 100");
    uint64_t past_hash = run_hash_state(tab_get_run(tab));
    tab_run_script(tab, "wait 200");
    assert_string_equal(tab_get_panel(tab, "timeline"), "");
    tab_click_button(tab, "Menu");
    tab_click_button(tab, "Rewind");
    assert_contains(tab_get_panel(tab, "timeline"), "data-focus");
    drag_to(tab, 100);
    assert_int_equal(run_hash_state(tab_get_run(tab)), past_hash);
    tab_press_key(tab, "ArrowLeft");
    confirm_aid(tab);
    assert_int_equal(get_status(tab)->tick, 100);
    assert_string_equal(tab_get_panel(tab, "timeline"), "");
    browser_free(&browser);
}

TEST(an_assisted_medal_is_stored_separately_and_unlocks_the_next_map) {
    char script[SAMPLE_BYTES_MAX] = {};
    fixture_read_sample("tests/runs/isles.txt", script);
    Tab *tab = open_run(script);
    RunOptions *options = &session_get_mutable_run(tab->services.session)->record.options;
    int32_t map = options->setup.map;
    Difficulty difficulty = options->setup.difficulty;
    options->campaign = options->assisted = true;
    catalog_record_progress(tab->services.catalog, tab_get_run(tab));
    tab = tab_open(&browser, "?clock=manual");
    const GameEntry *game = &tab->services.view->games[0];
    assert_int_equal(game->records[map].medals[difficulty], MEDAL_NONE);
    assert_true(campaign_is_map_unlocked(game, map + 1));
    tab->services.view->settings.values[SETTING_DIFFICULTY] = (int32_t)difficulty;
    ((MapRecord *)catalog_get_entry(tab->services.catalog, 0)->records)[map - 1]
        .medals[difficulty] = MEDAL_GOLD;
    tab_click_button(tab, "Campaign");
    assert_contains(tab_get_panel(tab, "menu"), "Assisted: <span class='medal");
    browser_free(&browser);
}

TEST(a_stored_rewind_position_of_version_1_loads) {
    Tab *tab = open_run("game invaders seed=1\nhold fire\nwait 200");
    char sample[SAMPLE_BYTES_MAX];
    size_t length = fixture_read_sample("tests/samples/looking-v1.stored", sample);
    fake_storage_put(&tab->session_storage, "parapet/looking", sample, length);
    fake_storage_put(&tab->session_storage, "parapet/copy/looking", sample, length);
    tab_reload(tab);
    assert_int_equal(get_status(tab)->tick, 120);
    browser_free(&browser);
}

TEST(playing_on_from_the_past_keeps_the_future_as_a_saved_run) {
    Tab *tab = open_run(TWO_WAVES);
    uint64_t future_hash = run_hash_state(tab_get_run(tab));
    drag_to(tab, 300);
    browser.now_ms += 1000;
    tab_click_button(tab, "Play from here");
    confirm_aid(tab);
    tab_run_script(tab, "wait 5");
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    assert_int_equal(tab->services.view->saved_run_count, 2);
    tab_press_action(tab, (Action){ACTION_CONTINUE, .value = 1}, "");
    assert_int_equal(run_hash_state(tab_get_run(tab)), future_hash);
    assert_false(is_assisted(tab));
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(viewing_the_past_keeps_the_present_and_does_not_mark_the_run),
        cmocka_unit_test(resuming_from_the_past_needs_confirmation_and_declining_changes_nothing),
        cmocka_unit_test(a_retry_waits_before_the_wave_and_keeps_the_defeat_as_a_result),
        cmocka_unit_test(restarting_from_the_past_of_a_finished_run_keeps_its_result),
        cmocka_unit_test(the_forecast_needs_confirmation_and_equals_the_wave),
        cmocka_unit_test(a_long_forecast_shows_its_progress),
        cmocka_unit_test(a_hint_marks_its_cell_and_buying_it_gives_the_forecast_result),
        cmocka_unit_test(a_hint_can_be_to_clear_an_obstacle),
        cmocka_unit_test(with_the_aids_off_nothing_can_mark_a_run),
        cmocka_unit_test(invaders_rewinds_only_while_it_is_stopped),
        cmocka_unit_test(an_assisted_medal_is_stored_separately_and_unlocks_the_next_map),
        cmocka_unit_test(a_stored_rewind_position_of_version_1_loads),
        cmocka_unit_test(playing_on_from_the_past_keeps_the_future_as_a_saved_run),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
