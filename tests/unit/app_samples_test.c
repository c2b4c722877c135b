/* Values as released versions stored them. Never rewrite a sample: add one for each version. */
#include "app/storage/profile.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

static void put_sample(FakeBrowser *browser, const char *key, const char *path) {
    char bytes[SAMPLE_BYTES_MAX];
    fake_storage_put(&browser->local_storage, key, bytes, fixture_read_sample(path, bytes));
}

TEST(settings_of_version_49_open) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/settings", "tests/samples/settings-v49.stored");
    const Settings *settings = &tab_open(&browser, "")->services.view->settings;
    assert_int_equal(settings->values[SETTING_MUSIC_VOLUME], 13);
    assert_int_equal(settings->values[SETTING_COLOR_THEME], COLOR_THEME_DUSK);
    assert_int_equal(settings->values[SETTING_AIDS], 1);
    assert_string_equal(settings->keys[BINDING_SELL], "KeyJ");
    assert_string_equal(settings->keys[BINDING_HINT], "KeyK");
    assert_string_equal(settings->player_name, "Åsa");
    /* Its player has taken the default keys of towers 10 and 11. */
    for (Binding binding = 0; binding < BINDING_COUNT; binding++)
        assert_int_equal(settings_find_conflict(settings, binding), -1);
    assert_string_equal(settings->keys[BINDING_TENTH_TOWER], "KeyH");
    assert_string_equal(settings->keys[BINDING_TENTH_TOWER + 1], "KeyX");
    assert_string_equal(settings->keys[BINDING_TENTH_TOWER + 2], "KeyL");
    browser_free(&browser);
}

TEST(settings_of_version_63_open) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/settings", "tests/samples/settings-v63.stored");
    const Settings *settings = &tab_open(&browser, "")->services.view->settings;
    assert_int_equal(settings->values[SETTING_MUSIC_VOLUME], 13);
    assert_int_equal(settings->values[SETTING_HERO], 2);
    assert_int_equal(settings->values[SETTING_FINISHED_TIPS], 5);
    assert_string_equal(settings->keys[BINDING_SELL], "KeyJ");
    assert_string_equal(settings->keys[BINDING_HERO], "KeyO");
    assert_string_equal(settings->keys[BINDING_ABILITY + 7], "Slash");
    assert_string_equal(settings->player_name, "Åsa");
    browser_free(&browser);
}

TEST(progress_of_version_1_opens) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/progress/tiny/lane", "tests/samples/progress-v1.stored");
    MapRecord record = {};
    profile_sync_progress(tab_open(&browser, "")->services.store, "tiny", "lane", false, &record);
    assert_int_equal(record.medals[DIFFICULTY_NORMAL], MEDAL_GOLD);
    assert_int_equal(record.best_round[DIFFICULTY_HARD], 9);
    assert_int_equal(record.best_score[DIFFICULTY_NORMAL], 5000000000);
    browser_free(&browser);
}

TEST(a_run_and_its_pack_of_version_1_open) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/run/e220a8396e789e6b", "tests/samples/entry-v1.stored");
    put_sample(&browser, "parapet/pack/441820c83c42fbc2", "tests/samples/pack-v1.stored");
    Tab *tab = tab_open(&browser, "?clock=manual");
    assert_string_equal(tab->services.view->saved_runs[0].player, "Åsa");
    tab_click_button(tab, "Continue");
    assert_contains(tab_get_state(tab), "42864b3660cd757c");
    browser_free(&browser);
}

TEST(a_result_of_version_2_opens) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/run/06c45d18f88bb8a9", "tests/samples/entry-v2.stored");
    const RunArchive *archive = tab_open(&browser, "?clock=manual")->services.archive;
    assert_int_equal(archive->count, 1);
    assert_true(archive->entries[0].is_classified && archive->entries[0].endless);
    assert_string_equal(archive->entries[0].map_key, "lane");
    assert_string_equal(archive->entries[0].summary.player, "Survivor");
    browser_free(&browser);
}

TEST(a_reference_lists_its_result_and_loads_its_blob) {
    FakeBrowser browser = {};
    put_sample(&browser, "parapet/run/06c45d18f88bb8a9", "tests/samples/reference-v2.stored");
    char blob[SAMPLE_BYTES_MAX];
    fake_storage_put(&browser.blobs, "parapet/value/run/06c45d18f88bb8a9/06b49d200e220a83", blob,
                     fixture_read_sample("tests/samples/entry-v2.stored", blob));
    Tab *tab = tab_open(&browser, "?clock=manual");
    const RunArchive *archive = tab->services.archive;
    assert_int_equal(archive->count, 1);
    assert_true(archive->entries[0].endless);
    assert_string_equal(archive->entries[0].map_key, "lane");
    assert_string_equal(archive->entries[0].summary.player, "Survivor");

    RunEntry entry = {};
    StorageKey key = run_entry_get_key(0x06c45d18f88bb8a9);
    assert_int_equal(tab_load_value(tab, key, &RUN_ENTRY_FORMAT, &entry), STORE_OK);
    assert_true(entry.journal.length > 0);
    assert_int_equal(entry.journal_hash, archive->entries[0].journal_hash);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_version_49_open),
        cmocka_unit_test(settings_of_version_63_open),
        cmocka_unit_test(progress_of_version_1_opens),
        cmocka_unit_test(a_run_and_its_pack_of_version_1_open),
        cmocka_unit_test(a_result_of_version_2_opens),
        cmocka_unit_test(a_reference_lists_its_result_and_loads_its_blob),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
