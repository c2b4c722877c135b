/* Results stay stored and stay in the right table: through Endless, full tables and new versions of
 * a pack. */
#include "features/backup/backup_format.h"
#include "support/check.h"
#include "support/fake_tab.h"

#include <string.h>

#define MAP(key, name)                                                                             \
    "{\"key\": \"" key "\", \"name\": \"" name "\", \"rows\": [\"....\", \"....\", \"....\"],"     \
    "\"roads\": [{\"corners\": [[0, 1], [3, 1]]}]}"

static void drop_pack(Tab *tab, const char *maps) {
    Buffer text = {};
    buffer_printf(&text,
                  "{\"key\": \"tiny\", \"name\": \"Tiny\", \"rules\": {\"lives\": 6},"
                  "\"towers\": [{\"key\": \"bow\", \"cost\": 40,"
                  "  \"stats\": {\"damage\": 1, \"rate\": 1, \"range\": 3}}],"
                  "\"enemies\": [{\"key\": \"imp\", \"hp\": 2, \"speed\": 4}],"
                  "\"waves\": [{\"groups\": [{\"enemy\": \"imp\", \"count\": 4}]}],"
                  "\"maps\": [%s]}",
                  maps);
    tab_drop_file(tab, "tiny.json", text.data, text.length);
    buffer_free(&text);
}

static Tab *open_tab_with_pack(FakeBrowser *browser) {
    Tab *tab = tab_open(browser, "?clock=manual");
    drop_pack(tab, MAP("lane", "Lane"));
    return tab;
}

static GamePhase get_phase(const Tab *tab) {
    return run_get_status(tab_get_run(tab))->phase;
}

static void play_wave(Tab *tab, GamePhase expected_phase, const char *player_name) {
    tab->browser->now_ms += 1000;
    tab_run_script(tab, "wave\nwait wave");
    assert_int_equal(get_phase(tab), expected_phase);
    tab_press_action(tab, (Action){.kind = ACTION_SET_NAME}, player_name);
}

static void win_run(Tab *tab, const char *player_name) {
    tab_run_script(tab, "game pack=tiny map=lane");
    play_wave(tab, PHASE_WON, player_name);
}

static void show_title(Tab *tab) {
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
}

static void open_tables(Tab *tab) {
    show_title(tab);
    tab_click_button(tab, "Tiny");
    tab_click_button(tab, "Scores and replays");
}

static void open_replays(Tab *tab) {
    open_tables(tab);
    tab_click_button(tab, "Replays");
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

static int32_t count_in_dialog(const Tab *tab, const char *text) {
    int32_t count = 0;
    for (const char *cursor = tab_get_panel(tab, "dialog"); (cursor = strstr(cursor, text));
         cursor++)
        count++;
    return count;
}

static void win_and_lose_endless(Tab *tab) {
    win_run(tab, "Winner");
    tab_click_button(tab, "Endless");
    play_wave(tab, PHASE_LOST, "Survivor");
}

static void expect_separate_tables(Tab *tab) {
    assert_string_equal(join_table_names(tab).text, "Winner");
    tab_click_button(tab, "Endless");
    assert_string_equal(join_table_names(tab).text, "Survivor");
}

/* Replaces the pack with a version that inserts a map before "lane", under the name of "lane". */
static void insert_map(Tab *tab) {
    show_title(tab);
    drop_pack(tab, MAP("first", "Lane") "," MAP("lane", "Renamed"));
    tab_click_button(tab, "Replace Tiny");
}

static void expect_results_on_second_map(Tab *tab) {
    open_tables(tab);
    assert_string_equal(join_table_names(tab).text, "");
    tab_click_button(tab, "Next map");
    expect_separate_tables(tab);
}

TEST(endless_keeps_the_victory_and_has_its_own_table) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    win_and_lose_endless(tab);
    assert_int_equal(tab->services.view->result_count, 1);
    assert_int_equal(tab->services.view->own_result_index, 0);
    open_tables(tab);
    expect_separate_tables(tab);
    tab_click_button(tab, "Replays");
    assert_int_equal(count_in_dialog(tab, "Won, round 1"), 1);
    assert_int_equal(count_in_dialog(tab, "Endless, round 2"), 1);
    browser_free(&browser);
}

TEST(restarting_an_endless_run_keeps_the_victory) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    win_run(tab, "Winner");
    tab_reload(tab);
    tab_click_button(tab, "Endless");
    session_controller_restart_run(tab->services.session_controller);
    open_tables(tab);
    assert_string_equal(join_table_names(tab).text, "Winner");
    assert_int_equal(tab->services.archive->count, 1);
    browser_free(&browser);
}

TEST(a_victory_can_be_continued_after_a_reload) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    win_run(tab, "Winner");
    show_title(tab);
    tab_reload(tab);
    open_replays(tab);
    tab_click_button(tab, "Play on in Endless");
    assert_int_equal(get_phase(tab), PHASE_READY);
    assert_false(run_get_options(tab_get_run(tab))->assisted);
    play_wave(tab, PHASE_LOST, "Survivor");
    open_tables(tab);
    expect_separate_tables(tab);
    browser_free(&browser);
}

TEST(results_beyond_a_table_stay_among_the_replays_until_deleted) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    for (int32_t i = 0; i < RESULTS_PER_TABLE_MAX + 3; i++) win_run(tab, "A");
    open_tables(tab);
    assert_int_equal(count_in_dialog(tab, "<bdi>"), RESULTS_PER_TABLE_MAX);
    tab_click_button(tab, "Replays");
    tab_click_button(tab, "Older");
    assert_int_equal(count_in_dialog(tab, "Won, round 1"), 3);
    tab_click_button(tab, "Delete");
    tab_click_button(tab, "Keep");
    assert_int_equal(count_in_dialog(tab, "Won, round 1"), 3);
    tab_click_button(tab, "Delete");
    tab_click_button(tab, "Delete for good");
    assert_int_equal(count_in_dialog(tab, "Won, round 1"), 2);
    tab_click_button(tab, "Won, round 1");
    assert_int_equal(session_get_kind(tab->services.session), SESSION_REPLAY);
    browser_free(&browser);
}

TEST(results_follow_their_map_key_into_a_new_version_of_the_pack) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    win_and_lose_endless(tab);
    insert_map(tab);
    expect_results_on_second_map(tab);
    win_run(tab, "Second");
    assert_int_equal(tab->services.view->result_count, 2);
    browser_free(&browser);
}

/* Removes the fields that version 2 appends: two flags and the key "lane" with its length. */
static void convert_to_version_1(void *context, const StorageKey *key) {
    Tab *tab = context;
    Store *store = tab->services.store;
    RunEntry stored = {};
    assert_int_equal(tab_load_value(tab, *key, &RUN_ENTRY_FORMAT, &stored), STORE_OK);
    Buffer fields = {};
    Codec writer = codec_make_writer(&fields);
    RUN_ENTRY_FORMAT.visit(&stored, &writer);
    store_remove(store, key, &RUN_ENTRY_FORMAT);
    assert_true(backup_save_item(
        store, &(BackupItem){*key, 1, fields.data, fields.length - 3 - strlen("lane")}));
    buffer_free(&fields);
    RunEntry entry = {};
    assert_int_equal(store_load(store, key, &RUN_ENTRY_FORMAT, &entry), STORE_OK);
    assert_false(entry.is_classified);
}

TEST(results_of_version_1_are_classified_by_their_journals) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_pack(&browser);
    win_and_lose_endless(tab);
    insert_map(tab);
    store_for_each_key(tab->services.store, RUN_ENTRY_PREFIX, convert_to_version_1, tab);
    tab_reload(tab);
    assert_string_equal(tab_get_panel(tab, "notices"), "");
    expect_results_on_second_map(tab);
    browser_free(&browser);
}

TEST(a_script_that_wins_and_plays_endless_stores_the_victory_once) {
    static const char *const SCRIPTS[][2] = {
        {"game pack=tiny\nwave\nwait wave\nendless", "wait 1"},
        {"game pack=tiny\nwave\nwait 1", "wait wave\nendless"},
        {"game pack=tiny\nwave\nwait wave", "endless"},
    };
    for (int32_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        FakeBrowser browser = {};
        Tab *tab = open_tab_with_pack(&browser);
        tab_run_script(tab, SCRIPTS[i][0]);
        tab_run_script(tab, SCRIPTS[i][1]);
        show_title(tab);
        const RunArchive *archive = tab->services.archive;
        assert_int_equal(archive->count, 2);
        assert_true(archive->entries[0].endless && !archive->entries[0].finished);
        assert_true(run_entry_is_won(&archive->entries[1]) && !archive->entries[1].endless);
        browser_free(&browser);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endless_keeps_the_victory_and_has_its_own_table),
        cmocka_unit_test(restarting_an_endless_run_keeps_the_victory),
        cmocka_unit_test(a_victory_can_be_continued_after_a_reload),
        cmocka_unit_test(results_beyond_a_table_stay_among_the_replays_until_deleted),
        cmocka_unit_test(results_follow_their_map_key_into_a_new_version_of_the_pack),
        cmocka_unit_test(results_of_version_1_are_classified_by_their_journals),
        cmocka_unit_test(a_script_that_wins_and_plays_endless_stores_the_victory_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
