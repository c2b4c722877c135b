/* The daily challenge, the tables and submissions, through the whole application. */
#include "features/scores/score_actions.h"
#include "features/scores/score_protocol.h"
#include "run/script/script_player.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";

static void respond_to_detection(Tab *tab, bool has_server) {
    tab_respond(tab, SERVICE_DETECT_SCORE_SERVER, has_server, nullptr, 0);
}

static void respond_from_server(Tab *tab, int32_t status, const char *body) {
    tab_respond(tab, SERVICE_FETCH_SCORES, status, body, strlen(body));
}

static void play_to_defeat(Tab *tab, const char *name) {
    while (run_get_status(tab_get_run(tab))->phase != PHASE_LOST)
        tab_run_script(tab, tab->services.view->defense ? "wave\nwait wave" : "wait wave");
    tab_press_action(tab, (Action){.kind = ACTION_SET_NAME}, name);
}

static void finish_run(Tab *tab, const char *game_line, const char *name) {
    tab_run_script(tab, game_line);
    play_to_defeat(tab, name);
}

static void open_tables(Tab *tab) {
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    tab_click_button(tab, "Scores and replays");
}

/* Returns the names in the displayed table, concatenated. */
static Text join_table_names(const Tab *tab) {
    Text names = {};
    for (const char *cursor = tab_get_panel(tab, "dialog"); (cursor = strstr(cursor, "<bdi>"));) {
        cursor += strlen("<bdi>");
        names = text_format("%s%.*s", names.text, (int)strcspn(cursor, "<"), cursor);
    }
    return names;
}

TEST(the_date_determines_the_challenge_of_each_game) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    int32_t today = date_from_unix_seconds((int64_t)platform_get_unix_ms(tab) / 1000);
    for (int32_t i = 0; game_get_built_in_key(i); i++) {
        tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
        tab_press_action(tab, (Action){ACTION_SELECT_GAME, .value = i}, "");
        RunOptions expected = run_options_get_default(catalog_get_game(tab->services.catalog, i));
        run_options_set_daily(&expected, today);
        expected.setup.difficulty = DIFFICULTY_HARD;
        if (expected.game->pack) {
            assert_contains(tab_get_panel(tab, "menu"),
                            expected.game->pack->maps[expected.setup.map].name);
            assert_contains(tab_get_panel(tab, "menu"),
                            modifier_get_text(expected.setup.modifier).name);
        }
        tab_click_button(tab, "Daily");
        tab_click_button(tab, "Hard");
        tab_click_button(tab, "Play the challenge");
        assert_true(run_options_are_equivalent(run_get_options(tab_get_run(tab)), &expected));
        assert_int_equal(run_get_options(tab_get_run(tab))->daily, today);
    }
    browser_free(&browser);
}

TEST(tables_are_filtered_by_game_map_difficulty_day_and_assistance) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    finish_run(tab, "game maze", "Maze");
    finish_run(tab, "game invaders", "Ship");
    finish_run(tab, "game isles", "Plain");
    finish_run(tab, "game isles map=sunspoke-mesa", "Mesa");
    finish_run(tab, "game isles difficulty=hard", "Hard");
    finish_run(tab, "game isles assisted", "Aided");
    for (int day = 0; day < 2; day++) {
        browser.now_ms += 24 * 3600e3;
        tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
        tab_click_button(tab, "Daily");
        tab_click_button(tab, "Play the challenge");
        play_to_defeat(tab, day ? "Today" : "Yesterday");
        assert_int_equal(tab->services.view->result_count, 1);
    }
    open_tables(tab);
    static const char *const STEPS[][2] = {
        {"Regular", "Plain"},   {"Assisted", "Aided"},         {"Hard", ""},
        {"Unassisted", "Hard"}, {"Normal", "Plain"},           {"Next map", "Mesa"},
        {"Daily", "Today"},     {"Previous day", "Yesterday"}, {"Previous day", ""},
        {"Regular", "Mesa"},    {"Previous game", "Ship"},     {"Previous game", "Maze"},
    };
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        tab_click_button(tab, STEPS[i][0]);
        assert_string_equal(join_table_names(tab).text, STEPS[i][1]);
    }
    tab_click_button(tab, "Watch Maze");
    assert_true(session_get_kind(tab->services.session) == SESSION_REPLAY);
    assert_string_equal(run_get_game(tab_get_run(tab))->key, "maze");
    tab_click_button(tab, "Leave the replay");
    assert_string_equal(join_table_names(tab).text, "Maze");
    browser_free(&browser);
}

TEST(only_a_ranked_run_on_a_server_can_be_submitted) {
    static const char *const GAMES[] = {"game classic", "game classic sandbox",
                                        "game classic twist=tailwind"};
    for (int has_server = 0; has_server < 2; has_server++) {
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        respond_to_detection(tab, has_server);
        for (int i = 0; i < 3; i++) {
            finish_run(tab, GAMES[i], "Ada");
            assert_int_equal(strstr(tab_get_panel(tab, "dialog"), "Submit") != nullptr,
                             has_server && !i);
        }
        open_tables(tab);
        assert_int_equal(strstr(tab_get_panel(tab, "dialog"), "Everyone") != nullptr, has_server);
        assert_null(tab_find_request(tab, SERVICE_FETCH_SCORES));
        browser_free(&browser);
    }
}

TEST(a_submission_stays_stored_until_the_server_lists_it) {
    static const struct {
        int32_t status;
        const char *body, *expected_text;
    } FAILURES[] = {
        {0, "", "could not be reached. The result is kept"},
        {502, "<html>Bad gateway", "could not be reached"},
        {201, "<html>Log in to the network", "could not be reached"},
        {429, "{\"error\": \"Wait <b>\"}", "Wait &#60;b&#62;. The result is kept"},
    };
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    finish_run(tab, "game classic", "A\"da");
    tab_click_button(tab, "Submit");
    assert_null(tab_find_request(tab, SERVICE_FETCH_SCORES));
    tab_click_button(tab, "Send");
    Text sent = text_format("%s", tab_find_request(tab, SERVICE_FETCH_SCORES)->bytes.data);
    assert_contains(sent.text, "{\"name\":\"A\\\"da\",\"script\":\"game classic ");

    /* The first reload comes before any response. */
    for (size_t i = 0; i <= sizeof FAILURES / sizeof *FAILURES; i++) {
        tab_reload(tab);
        respond_to_detection(tab, true);
        open_tables(tab);
        assert_null(tab_find_request(tab, SERVICE_FETCH_SCORES));
        tab_click_button(tab, "Not sent yet");
        tab_click_button(tab, "Send again");
        assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->bytes.data, sent.text);
        if (i == sizeof FAILURES / sizeof *FAILURES) break;
        respond_from_server(tab, FAILURES[i].status, FAILURES[i].body);
        assert_contains(tab_get_panel(tab, "dialog"), FAILURES[i].expected_text);
    }
    respond_from_server(tab, 201, "{\"score\": 0, \"rank\": 2, \"id\": 7}");
    assert_contains(tab_get_panel(tab, "dialog"), "place 2");
    assert_null(strstr(tab_get_panel(tab, "dialog"), "Not sent yet"));
    assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->text.data, "?game=classic&map=");
    respond_from_server(
        tab, 200, "{\"scores\": [{\"id\": 1, \"name\": \"<i>\"}, {\"id\": 7, \"name\": 5}, []]}");
    assert_string_equal(join_table_names(tab).text, "&#60;i&#62;NamelessNameless");
    browser_free(&browser);
}

TEST(a_stale_response_never_fills_another_table) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    open_tables(tab);
    tab_click_button(tab, "Everyone");
    tab_click_button(tab, "Hard");
    respond_from_server(tab, 200, "{\"scores\": [{\"id\": 1, \"name\": \"Normal\"}]}");
    assert_string_equal(join_table_names(tab).text, "");
    respond_from_server(tab, 0, "");
    assert_contains(tab_get_panel(tab, "dialog"), "could not be reached");
    tab_click_button(tab, "Try again");
    respond_from_server(tab, 200, "{\"scores\": [{\"id\": 2, \"name\": \"Hard\"}]}");
    assert_string_equal(join_table_names(tab).text, "Hard");
    browser_free(&browser);
}

TEST(a_submission_is_stored_before_its_job_encodes_it) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    finish_run(tab, "game classic", "Ada");
    tab_click_button(tab, "Submit");
    tab->are_jobs_held = true;
    tab_click_button(tab, "Send");
    assert_contains(tab_get_panel(tab, "dialog"), "Checking");
    assert_null(tab_find_request(tab, SERVICE_FETCH_SCORES));
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/unsent/"), 1);

    tab_press_action(tab, score_make_action(SCORE_VERB_SEND, 0), "");
    assert_int_equal(tab_count_jobs(tab), 1);
    tab->are_jobs_held = false;
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    respond_from_server(tab, 201, "{\"rank\": 1, \"id\": 7}");
    assert_contains(tab_get_panel(tab, "notices"), "in place 1.");
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/unsent/"), 0);
    browser_free(&browser);
}

TEST(the_server_table_offers_each_earlier_version_of_the_rules) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    open_tables(tab);
    tab_click_button(tab, "Everyone");
    static const char *const STEPS[][2] = {{"Earlier rules 2", "&rules=00000000000000bb"},
                                           {"Current rules", "&rules=current"}};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        respond_from_server(tab, 200,
                            "{\"scores\": [], \"rules\": \"00000000000000aa\","
                            " \"earlier\": [\"00000000000000aa\", \"00000000000000bb\"]}");
        tab_click_button(tab, STEPS[i][0]);
        assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->text.data, STEPS[i][1]);
    }
    browser_free(&browser);
}

TEST(the_server_table_and_the_reported_rank_use_the_best_run_of_each_name) {
    static const struct {
        const char *response, *expected_text;
    } CASES[] = {
        {"{\"rank\": 9, \"id\": 7, \"best\": {\"rank\": 2, \"id\": 7}}", "listed, in place 2."},
        {"{\"rank\": 9, \"id\": 8, \"best\": {\"rank\": 2, \"id\": 7}}", "still in place 2."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        respond_to_detection(tab, true);
        finish_run(tab, "game classic", "Ada");
        tab_click_button(tab, "Submit");
        tab_press_action(tab, score_make_action(SCORE_VERB_SEND, 0), "");
        respond_from_server(tab, 201, CASES[i].response);
        assert_contains(tab_get_panel(tab, "dialog"), CASES[i].expected_text);
        assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->text.data, "&best=1");
        respond_from_server(tab, 200, "{\"scores\": [{\"id\": 7, \"name\": \"Ada\"}]}");
        assert_contains(tab_get_panel(tab, "dialog"), "own-result");
        browser_free(&browser);
    }
}

TEST(a_submitted_endless_run_shows_the_endless_table_of_the_server) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    char victory[SAMPLE_BYTES_MAX] = {};
    fixture_read_sample("tests/runs/isles.txt", victory);
    tab_run_script(tab, victory);
    tab_click_button(tab, "Endless");
    play_to_defeat(tab, "Ada");
    tab_click_button(tab, "Submit");
    tab_press_action(tab, score_make_action(SCORE_VERB_SEND, 0), "");
    respond_from_server(tab, 201, "{\"rank\": 1, \"id\": 7}");
    assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->text.data, "&endless=1");
    respond_from_server(tab, 200, "{\"scores\": []}");
    tab_click_button(tab, "Standard");
    assert_contains(tab_find_request(tab, SERVICE_FETCH_SCORES)->text.data, "&endless=0");
    browser_free(&browser);
}

TEST(only_the_latest_server_replay_opens_and_only_from_the_open_dialog) {
    static const char MAZE[] = "{\"name\": \"Ada\", \"script\": \"game maze\"}";
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    respond_to_detection(tab, true);
    open_tables(tab);
    tab_press_action(tab, score_make_action(SCORE_VERB_WATCH_SERVER, 1), "");
    tab->are_jobs_held = true;
    respond_from_server(tab, 200, MAZE);
    tab->are_jobs_held = false;
    tab_click_button(tab, "Close");
    assert_null(tab_get_run(tab));

    open_tables(tab);
    for (int32_t id = 1; id <= 2; id++)
        tab_press_action(tab, score_make_action(SCORE_VERB_WATCH_SERVER, id), "");
    respond_from_server(tab, 200, MAZE);
    respond_from_server(tab, 404, "{\"error\": \"No such entry\"}");
    assert_null(tab_get_run(tab));
    assert_contains(tab_get_panel(tab, "notices"), "No such entry.");

    tab_press_action(tab, score_make_action(SCORE_VERB_WATCH_SERVER, 1), "");
    respond_from_server(tab, 200, MAZE);
    assert_string_equal(run_get_game(tab_get_run(tab))->key, "maze");
    assert_contains(tab_get_panel(tab, "timeline"), "Ada");
    browser_free(&browser);
}

TEST(a_server_replay_may_be_as_large_as_any_script) {
    Buffer entry = {};
    buffer_append_string(&entry, "{\"name\": \"Ada\", \"script\": \"");
    memset(buffer_extend(&entry, SCRIPT_BYTES_MAX), '#', SCRIPT_BYTES_MAX);
    buffer_append_string(&entry, "\"}");
    Arena arena = {};
    assert_non_null(score_protocol_parse(entry.data, entry.length, &arena));
    arena_free(&arena);
    buffer_free(&entry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_date_determines_the_challenge_of_each_game),
        cmocka_unit_test(tables_are_filtered_by_game_map_difficulty_day_and_assistance),
        cmocka_unit_test(only_a_ranked_run_on_a_server_can_be_submitted),
        cmocka_unit_test(a_submission_stays_stored_until_the_server_lists_it),
        cmocka_unit_test(a_stale_response_never_fills_another_table),
        cmocka_unit_test(a_submission_is_stored_before_its_job_encodes_it),
        cmocka_unit_test(the_server_table_offers_each_earlier_version_of_the_rules),
        cmocka_unit_test(the_server_table_and_the_reported_rank_use_the_best_run_of_each_name),
        cmocka_unit_test(a_server_replay_may_be_as_large_as_any_script),
        cmocka_unit_test(a_submitted_endless_run_shows_the_endless_table_of_the_server),
        cmocka_unit_test(only_the_latest_server_replay_opens_and_only_from_the_open_dialog),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
