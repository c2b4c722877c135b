/* Importing, storing and removing packs, in the whole application. */
#include "base/integer_math.h"
#include "features/common/file_input.h"
#include "features/library/library_actions.h"
#include "features/library/library_feature.h"
#include "support/check.h"
#include "support/fake_tab.h"

#include <string.h>

#define PACK_KEY_PREFIX "parapet/" PACK_COLLECTION_PREFIX
#define WINNING_SCRIPT "build bow 2 0\nbuild bow 3 2\nwave\nwait wave\nwave\nwait wave"

static Tab *open_tab(FakeBrowser *browser) {
    return tab_open(browser, "?clock=manual");
}

static void drop_pack(Tab *tab, const char *file, const char *key, const char *name, int cash) {
    Buffer text = {};
    buffer_printf(&text,
                  "{\"key\": \"%s\", \"name\": \"%s\", \"rules\": {\"cash\": %d, \"lives\": 10},"
                  "\"towers\": [{\"key\": \"bow\", \"cost\": 40,"
                  "  \"stats\": {\"damage\": 9, \"rate\": 9, \"range\": 3}}],"
                  "\"enemies\": [{\"key\": \"imp\", \"hp\": 2, \"speed\": 2}],"
                  "\"waves\": [{\"groups\": [{\"enemy\": \"imp\", \"count\": 4}]},"
                  "  {\"groups\": [{\"enemy\": \"imp\", \"count\": 6}]}],"
                  "\"maps\": [{\"key\": \"lane\", \"rows\": [\"......\", \"......\", \"......\"],"
                  "  \"roads\": [{\"corners\": [[0, 1], [5, 1]]}]}]}",
                  key, name, cash);
    tab_drop_file(tab, file, text.data, text.length);
    buffer_free(&text);
}

static const Game *get_selected_game(const Tab *tab) {
    return catalog_get_game(tab->services.catalog, tab->services.view->game);
}

static Medal get_selected_medal(const Tab *tab) {
    return tab->services.view->games[tab->services.view->game].records[0].medals[DIFFICULTY_NORMAL];
}

static const PackCollection *get_collection(const Tab *tab) {
    return library_get_collection(tab_get_feature(tab, FEATURE_LIBRARY));
}

static void show_title(Tab *tab) {
    tab_press_action(tab, (Action){.kind = ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
}

static void win_campaign(Tab *tab) {
    tab_press_action(tab, (Action){.kind = ACTION_PLAY_CAMPAIGN}, "");
    tab_run_script(tab, WINNING_SCRIPT);
    show_title(tab);
}

static void remove_newest_pack(Tab *tab) {
    tab_press_action(tab, library_make_action(LIBRARY_VERB_REMOVE, get_collection(tab)->packs->id),
                     "");
}

TEST(a_new_version_keeps_medals_and_old_saves_keep_their_rules) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    win_campaign(tab);
    tab_run_script(tab, "game pack=lane\nbuild bow 2 0");
    show_title(tab);
    drop_pack(tab, "b.json", "lane", "Lane", 500);
    tab_click_button(tab, "Replace Lane");
    assert_int_equal(get_selected_medal(tab), MEDAL_GOLD);
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, PACK_KEY_PREFIX), 1);
    assert_int_equal(fake_storage_count_keys(&browser.blobs, PACK_KEY_PREFIX), 1);

    tab_reload(tab);
    tab_click_button(tab, "Continue");
    assert_contains(tab_get_state(tab), "\"cash\":60,");
    tab_run_script(tab, "game pack=lane");
    assert_contains(tab_get_state(tab), "\"cash\":500,");
    browser_free(&browser);
}

TEST(two_packs_with_one_key_share_nothing) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    win_campaign(tab);
    drop_pack(tab, "b.json", "lane", "Lane", 500);
    tab_click_button(tab, "Keep both");
    assert_string_equal(get_selected_game(tab)->key, "lane-2");
    assert_string_equal(get_selected_game(tab)->name, "Lane 2");
    assert_int_equal(get_selected_medal(tab), MEDAL_NONE);

    tab_reload(tab);
    drop_pack(tab, "again.json", "lane", "Lane", 500);
    assert_contains(tab_get_panel(tab, "notices"), "You already have Lane 2.");
    drop_pack(tab, "b.json", "lane", "Lane", 600);
    tab_click_button(tab, "Replace Lane 2");
    assert_string_equal(get_selected_game(tab)->key, "lane-2");
    assert_int_equal(get_collection(tab)->count, 2);
    browser_free(&browser);
}

TEST(the_medals_of_a_removed_pack_are_inherited_only_on_request) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    win_campaign(tab);
    remove_newest_pack(tab);
    drop_pack(tab, "b.json", "lane", "Stranger", 500);
    tab_click_button(tab, "Start afresh");
    assert_string_equal(get_selected_game(tab)->key, "lane-2");
    assert_int_equal(get_selected_medal(tab), MEDAL_NONE);
    remove_newest_pack(tab);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    tab_click_button(tab, "Carry on");
    assert_int_equal(get_selected_medal(tab), MEDAL_GOLD);
    browser_free(&browser);
}

TEST(closing_the_conflict_dialog_rejects_the_import) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    drop_pack(tab, "b.json", "lane", "Lane", 500);
    drop_pack(tab, "c.json", "other", "Other", 500);
    tab_press_key(tab, "Escape");
    assert_string_equal(get_selected_game(tab)->key, "other");
    assert_int_equal(get_collection(tab)->count, 2);
    browser_free(&browser);
}

TEST(a_pack_never_takes_a_built_in_key) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    const EmbeddedFile *isles = pack_find_built_in_file("isles");
    tab_drop_file(tab, "isles.json", isles->text, isles->length);
    assert_contains(tab_get_panel(tab, "notices"), "You already have Isles.");
    drop_pack(tab, "Mine.JSON", "isles", "Isles", 100);
    assert_string_equal(get_selected_game(tab)->key, "isles-2");
    win_campaign(tab);
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/progress/isles/"), 0);
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/progress/isles-2/"),
                     1);
    tab_reload(tab);
    static const char *const NAMES[] = {"isles-2", "isles-2.json", "\"Isles 2\"",
                                        "packs/mine.json"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        tab_run_script(tab, text_format("game pack=%s", NAMES[i]).text);
        assert_contains(tab_get_state(tab), "\"game\":\"isles-2\"");
    }
    browser_free(&browser);
}

TEST(tabs_synchronize_and_a_run_outlives_its_pack) {
    FakeBrowser browser = {};
    Tab *first_tab = open_tab(&browser), *second_tab = open_tab(&browser);
    drop_pack(first_tab, "a.json", "lane", "Lane", 100);
    tab_run_until_idle(second_tab);
    tab_run_script(second_tab, "game pack=lane\nbuild bow 2 0");
    remove_newest_pack(first_tab);
    assert_string_equal(get_selected_game(first_tab)->key, "isles");
    tab_run_until_idle(second_tab);
    assert_int_equal(get_collection(second_tab)->count, 0);
    assert_int_equal(fake_storage_count_keys(&browser.blobs, PACK_KEY_PREFIX), 0);
    tab_reload(second_tab);
    assert_contains(tab_get_state(second_tab), "\"game\":\"lane\"");
    browser_free(&browser);
}

TEST(full_storage_keeps_the_old_version_and_plays_the_new) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    browser.quota = fake_storage_get_size(&browser.blobs) + 10;
    drop_pack(tab, "b.json", "lane", "Lane", 500);
    tab_click_button(tab, "Replace Lane");
    assert_contains(tab_get_panel(tab, "notices"), "Lane could not be stored");
    tab_press_action(tab, (Action){.kind = ACTION_PLAY_QUICK}, "");
    assert_contains(tab_get_state(tab), "\"cash\":500,");
    show_title(tab);
    tab_reload(tab);
    tab_run_script(tab, "game pack=lane");
    assert_contains(tab_get_state(tab), "\"cash\":100,");
    browser_free(&browser);
}

static void corrupt_packs(FakeStorage *storage) {
    for (int32_t i = 0; i < storage->count; i++)
        if (strstr(storage->items[i].key.data, PACK_COLLECTION_PREFIX))
            storage->items[i].value.data[3] ^= 1;
}

TEST(corrupt_metadata_is_rebuilt_and_a_corrupt_text_can_be_imported_again) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    corrupt_packs(&browser.local_storage);
    tab_reload(tab);
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, PACK_KEY_PREFIX), 1);
    corrupt_packs(&browser.blobs);
    tab_reload(tab);
    assert_int_equal(get_collection(tab)->packs->error.code, LIBRARY_ERROR_TEXT_LOST);
    tab_click_button(tab, "Library");
    assert_contains(tab_get_panel(tab, "dialog"), "Lane <small>This browser has lost its text.");
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    tab_reload(tab);
    assert_int_equal(get_collection(tab)->count, 1);
    tab_run_script(tab, "game pack=lane");
    browser_free(&browser);
}

TEST(only_the_whole_last_extension_matches_ignoring_case) {
    assert_true(file_has_extension("run.2.TXT", ".txt,.script,.save"));
    assert_true(file_has_extension(".save", ".txt,.script,.save"));
    assert_false(file_has_extension("run.saved", ".txt,.script,.save"));
    assert_false(file_has_extension("run.scr", ".txt,.script,.save"));
    assert_false(file_has_extension("run.txt.zip", ".txt"));
    assert_false(file_has_extension("txt", ".txt"));
    assert_false(file_has_extension("run.", ".txt"));
}

TEST(a_pack_opens_in_the_editor) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    tab_click_button(tab, "Library");
    tab_click_button(tab, "Edit Lane");
    assert_int_equal(tab->services.view->screen, SCREEN_EDITOR);
    assert_contains(tab_get_panel(tab, "menu"), ">Lane</b>");
    browser_free(&browser);
}

static void release_jobs(Tab *tab) {
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
}

TEST(packs_are_loaded_by_jobs_and_added_in_the_order_offered) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    int32_t game_count = catalog_get_registry(tab->services.catalog)->count;
    tab->are_jobs_held = true;
    /* The first needs a second job, for its new key, so the last is ready before it. */
    drop_pack(tab, "a.json", "isles", "First", 100);
    tab_drop_file(tab, "invalid.json", "{", 1);
    drop_pack(tab, "b.json", "last", "Last", 100);
    assert_int_equal(catalog_get_registry(tab->services.catalog)->count, game_count);
    assert_int_equal(tab_count_jobs(tab), 3);
    release_jobs(tab);
    assert_contains(tab_get_panel(tab, "notices"), "invalid.json:1:");
    assert_int_equal(get_collection(tab)->count, 2);
    assert_string_equal(get_collection(tab)->packs->metadata.name, "Last");
    assert_string_equal(get_selected_game(tab)->key, "last");
    browser_free(&browser);
}

TEST(an_import_waits_for_the_stored_packs_to_load) {
    FakeBrowser browser = {};
    Tab *importing = open_tab(&browser), *other = open_tab(&browser);
    importing->are_jobs_held = true;
    drop_pack(importing, "b.json", "lane", "Lane", 500);
    drop_pack(other, "a.json", "lane", "Lane", 100);
    tab_run_until_idle(importing);
    assert_true(tab_step_job(importing));
    assert_true(pack_collection_is_loading(get_collection(importing)));
    assert_int_equal(get_collection(importing)->count, 1);
    release_jobs(importing);
    assert_contains(tab_get_panel(importing, "dialog"), "Replace Lane");
    browser_free(&browser);
}

TEST(removing_a_pack_that_is_loading_cancels_its_job) {
    FakeBrowser browser = {};
    Tab *owner = open_tab(&browser), *observer = open_tab(&browser);
    observer->are_jobs_held = true;
    drop_pack(owner, "a.json", "lane", "Lane", 100);
    tab_run_until_idle(observer);
    assert_int_equal(tab_count_jobs(observer), 1);
    remove_newest_pack(owner);
    tab_run_until_idle(observer);
    assert_int_equal(tab_count_jobs(observer), 0);
    assert_int_equal(get_collection(observer)->count, 0);
    browser_free(&browser);
}

TEST(an_import_continues_when_the_pack_that_it_waits_for_is_removed) {
    FakeBrowser browser = {};
    Tab *importing = open_tab(&browser), *other = open_tab(&browser);
    importing->are_jobs_held = true;
    drop_pack(importing, "b.json", "other", "Other", 100);
    drop_pack(other, "a.json", "lane", "Lane", 100);
    tab_run_until_idle(importing);
    assert_true(tab_step_job(importing));
    tab_run_until_idle(importing);
    remove_newest_pack(other);
    tab_run_until_idle(importing);
    assert_string_equal(get_selected_game(importing)->key, "other");
    browser_free(&browser);
}

TEST(an_import_that_finishes_during_a_run_leaves_the_run_on_screen) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    tab->are_jobs_held = true;
    drop_pack(tab, "a.json", "lane", "Lane", 100);
    tab_run_script(tab, "game maze");
    release_jobs(tab);
    assert_int_equal(get_collection(tab)->count, 1);
    assert_int_equal(tab->services.view->screen, SCREEN_PLAY);
    assert_string_equal(get_selected_game(tab)->key, "maze");
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_version_keeps_medals_and_old_saves_keep_their_rules),
        cmocka_unit_test(two_packs_with_one_key_share_nothing),
        cmocka_unit_test(the_medals_of_a_removed_pack_are_inherited_only_on_request),
        cmocka_unit_test(closing_the_conflict_dialog_rejects_the_import),
        cmocka_unit_test(a_pack_never_takes_a_built_in_key),
        cmocka_unit_test(tabs_synchronize_and_a_run_outlives_its_pack),
        cmocka_unit_test(full_storage_keeps_the_old_version_and_plays_the_new),
        cmocka_unit_test(corrupt_metadata_is_rebuilt_and_a_corrupt_text_can_be_imported_again),
        cmocka_unit_test(only_the_whole_last_extension_matches_ignoring_case),
        cmocka_unit_test(a_pack_opens_in_the_editor),
        cmocka_unit_test(packs_are_loaded_by_jobs_and_added_in_the_order_offered),
        cmocka_unit_test(an_import_waits_for_the_stored_packs_to_load),
        cmocka_unit_test(removing_a_pack_that_is_loading_cancels_its_job),
        cmocka_unit_test(an_import_continues_when_the_pack_that_it_waits_for_is_removed),
        cmocka_unit_test(an_import_that_finishes_during_a_run_leaves_the_run_on_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
