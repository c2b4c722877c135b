#include "app/storage/profile.h"
#include "features/backup/backup_format.h"
#include "features/editor/document/draft_store.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

#define LARGE_BLOB_KEY "parapet/model/large"

static Tab *open_tab(FakeBrowser *browser) {
    return tab_open(browser, "?clock=manual");
}

static void export_backup(Tab *tab, Buffer *file) {
    tab_click_button(tab, "Settings");
    tab_click_button(tab, "Export");
    for (const FakeRequest *request; (request = tab_find_request(tab, SERVICE_STAGE_FILE_CHUNK));) {
        buffer_append(file, request->bytes.data, request->bytes.length);
        tab_respond(tab, SERVICE_STAGE_FILE_CHUNK, 1, nullptr, 0);
    }
    tab_respond(tab, SERVICE_SAVE_FILE_CHUNKS, 1, nullptr, 0);
    tab_press_key(tab, "Escape");
}

/* Returns the markup of the notices. */
static const char *serve_file_ranges(Tab *tab, const char *bytes, size_t length) {
    for (const FakeRequest *request; (request = tab_find_request(tab, SERVICE_READ_FILE_RANGE));) {
        if (!bytes) abort();
        uint32_t offset;
        memcpy(&offset, request->bytes.data, sizeof offset);
        size_t remaining_bytes = length - offset;
        tab_respond(tab, SERVICE_READ_FILE_RANGE, 1, bytes + offset,
                    request->limit < remaining_bytes ? request->limit : remaining_bytes);
    }
    return tab_get_panel(tab, "notices");
}

static const char *import_backup(Tab *tab, const char *bytes, size_t length) {
    tab->services.view->notice_count = 0;
    tab_drop_file(tab, "a.backup", bytes, length);
    return serve_file_ranges(tab, bytes, length);
}

static void play_and_leave_run(Tab *tab, const char *script) {
    tab_run_script(tab, script);
    tab_press_action(tab, (Action){.kind = ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
}

static void set_setting(Tab *tab, Setting setting, int32_t value) {
    tab_press_action(
        tab, (Action){.kind = ACTION_SET_SETTING, .value = (int32_t)setting, .amount = value}, "");
}

/* Raises the stored best round to at least `round`, and returns the stored record. */
static MapRecord raise_best_round(Tab *tab, Difficulty difficulty, int32_t round) {
    MapRecord record = {};
    record.best_round[difficulty] = round;
    profile_sync_progress(tab->services.store, "isles", "clover-crossing", false, &record);
    return record;
}

static void put_large_blob(FakeBrowser *browser) {
    constexpr size_t SIZE = 300000;
    char *bytes = NEW(char, SIZE);
    fake_storage_put(&browser->blobs, LARGE_BLOB_KEY, bytes, SIZE);
    free(bytes);
}

TEST(importing_merges_and_is_idempotent) {
    FakeBrowser destination_browser = {}, source_browser = {.random = random_make(5, 0)};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    play_and_leave_run(source, "game isles\nwave\nwait 5");
    raise_best_round(source, DIFFICULTY_EASY, 9);
    raise_best_round(source, DIFFICULTY_HARD, 2);
    set_setting(source, SETTING_MUSIC_VOLUME, 5);
    set_setting(source, SETTING_EFFECTS_VOLUME, 10);
    fake_storage_put(&source_browser.blobs, "parapet/model/a", "theirs", 6);
    fake_storage_put(&source_browser.blobs, "another-site", "x", 1);
    put_large_blob(&source_browser);
    export_backup(source, &file);

    play_and_leave_run(destination, "game isles\nwave\nwait 7");
    raise_best_round(destination, DIFFICULTY_HARD, 4);
    set_setting(destination, SETTING_MUSIC_VOLUME, 15);
    fake_storage_put(&destination_browser.blobs, "parapet/model/a", "ours", 4);
    assert_contains(import_backup(destination, file.data, file.length), "left as they are: 1.");
    assert_int_equal(destination->services.view->saved_run_count, 2);
    assert_int_equal(destination->services.view->games[0].records[0].best_round[DIFFICULTY_EASY],
                     9);
    assert_int_equal(raise_best_round(destination, DIFFICULTY_HARD, 0).best_round[DIFFICULTY_HARD],
                     4);
    assert_int_equal(destination->services.view->settings.values[SETTING_MUSIC_VOLUME], 15);
    assert_int_equal(destination->services.view->settings.values[SETTING_EFFECTS_VOLUME], 10);
    assert_string_equal(fake_storage_get(&destination_browser.blobs, "parapet/model/a")->data,
                        "ours");
    assert_int_equal(fake_storage_get(&destination_browser.blobs, LARGE_BLOB_KEY)->length,
                     fake_storage_get(&source_browser.blobs, LARGE_BLOB_KEY)->length);
    /* The others are two runs and their pack. */
    assert_int_equal(fake_storage_count_keys(&destination_browser.blobs, "parapet/value/"), 3);
    assert_int_equal(destination_browser.blobs.count, 2 + 3);

    /* Opening a run gives it another id. */
    for (int32_t run = 0; run < 2; run++) {
        tab_press_action(destination, (Action){.kind = ACTION_CONTINUE, .value = 1}, "");
        play_and_leave_run(destination, "");
    }
    assert_contains(import_backup(destination, file.data, file.length), "added or improved: 0.");
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

TEST(an_earlier_state_of_a_run_is_imported_as_another_run) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    Buffer file = {};
    tab_run_script(tab, "game isles\nwave\nwait 5");
    tab_click_button(tab, "Menu");
    export_backup(tab, &file);
    tab_run_script(tab, "wait 5");
    import_backup(tab, file.data, file.length);
    assert_contains(tab_get_state(tab), "\"tick\":10,");
    play_and_leave_run(tab, "");
    assert_int_equal(tab->services.view->saved_run_count, 2);
    buffer_free(&file);
    browser_free(&browser);
}

TEST(a_conflicting_draft_is_imported_once_as_a_copy) {
    FakeBrowser browser = {};
    Tab *tab = open_tab(&browser);
    Store *store = tab->services.store;
    static const char PACK[] = "{\"key\":\"mine\",\"maps\":[{}]}";
    Document document = {};
    DraftEntry entry = {};
    Buffer file = {};
    assert_true(document_open(&document, "", PACK, strlen(PACK)));
    assert_true(draft_save(store, tab->services.platform, &entry, &document).is_saved);
    export_backup(tab, &file);
    browser.now_ms += 5000;
    assert_true(draft_save(store, tab->services.platform, &entry, &document).is_saved);
    import_backup(tab, file.data, file.length);
    import_backup(tab, file.data, file.length);

    DraftList list = {};
    draft_list_load(store, &list);
    assert_int_equal(list.count, 2);
    assert_int_equal(list.entries[0].id, entry.id);
    assert_int_not_equal(list.entries[1].id, entry.id);
    StoredDraft copy = {};
    assert_int_equal(tab_load_value(tab, draft_get_key(list.entries[1].id), &DRAFT_FORMAT, &copy),
                     STORE_OK);
    assert_int_equal(copy.entry.id, list.entries[1].id);
    assert_memory_equal(copy.text, document_get_text(&document)->data, copy.text_length);
    draft_list_free(&list);
    document_close(&document);
    buffer_free(&file);
    browser_free(&browser);
}

TEST(every_truncation_and_every_changed_byte_rejects_the_file) {
    FakeBrowser destination_browser = {}, source_browser = {};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    raise_best_round(source, DIFFICULTY_EASY, 9);
    fake_storage_put(&source_browser.blobs, "parapet/model/a", "theirs", 6);
    export_backup(source, &file);
    for (size_t offset = 0; offset < file.length; offset++) {
        assert_contains(import_backup(destination, file.data, offset), "is cut short");
        file.data[offset] ^= 4;
        assert_contains(import_backup(destination, file.data, file.length), "Nothing was changed.");
        file.data[offset] ^= 4;
    }
    assert_contains(import_backup(destination, file.data, file.length + 1), "is damaged");
    assert_contains(import_backup(destination, "{}", 2), "is not a Parapet backup");

    file.data[8]++;
    uint32_t checksum = (uint32_t)hash_bytes(file.data, 12);
    memcpy(file.data + 12, &checksum, sizeof checksum);
    assert_contains(import_backup(destination, file.data, file.length),
                    "comes from a newer version");
    assert_int_equal(destination_browser.local_storage.count + destination_browser.blobs.count, 0);
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

TEST(a_newer_value_in_the_last_part_rejects_the_whole_file) {
    FakeBrowser destination_browser = {}, source_browser = {};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    put_large_blob(&source_browser);
    assert_true(
        backup_save_item(source->services.store, &(BackupItem){SETTINGS_KEY, 9999, "?", 1}));
    export_backup(source, &file);
    assert_contains(import_backup(destination, file.data, file.length),
                    "comes from a newer version");
    assert_int_equal(destination_browser.local_storage.count + destination_browser.blobs.count, 0);
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

TEST(items_that_do_not_fit_are_counted_and_can_be_imported_later) {
    FakeBrowser destination_browser = {.quota = 100000}, source_browser = {};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    put_large_blob(&source_browser);
    assert_true(backup_save_item(source->services.store,
                                 &(BackupItem){{STORAGE_LOCAL, "model/large"}, 1, "?", 1}));
    raise_best_round(source, DIFFICULTY_EASY, 9);
    export_backup(source, &file);
    assert_contains(import_backup(destination, file.data, file.length),
                    "Items added: 1. Left out: 2.");
    assert_null(fake_storage_get(&destination_browser.local_storage, LARGE_BLOB_KEY));
    destination_browser.quota = 0;
    assert_contains(import_backup(destination, file.data, file.length), "added or improved: 2.");
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

TEST(validation_is_a_job_during_which_a_second_file_is_rejected) {
    FakeBrowser destination_browser = {}, source_browser = {};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    raise_best_round(source, DIFFICULTY_EASY, 9);
    export_backup(source, &file);
    tab_click_button(destination, "Settings");
    destination->are_jobs_held = true;
    import_backup(destination, file.data, file.length);
    assert_int_equal(tab_count_jobs(destination), 1);
    assert_contains(tab_get_panel(destination, "dialog"), "Checking… 100%");
    assert_contains(import_backup(destination, file.data, file.length), "one backup at a time");
    assert_int_equal(destination_browser.local_storage.count, 0);

    /* Closing the page cancels the job, and the sanitizer checks that nothing leaks. */
    tab_reload(destination);
    assert_int_equal(destination_browser.local_storage.count, 0);
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

TEST(a_backup_or_a_pack_whose_name_ends_in_txt_opens) {
    FakeBrowser destination_browser = {}, source_browser = {};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    Buffer file = {};
    raise_best_round(source, DIFFICULTY_EASY, 9);
    export_backup(source, &file);
    tab_drop_file(destination, "a.backup (1).txt", file.data, file.length);
    assert_contains(serve_file_ranges(destination, file.data, file.length), "improved: 1.");

    app_offer_file(destination->app, "large.backup.txt", 20e6);
    assert_non_null(tab_find_request(destination, SERVICE_READ_FILE_RANGE));

    char pack[SAMPLE_BYTES_MAX];
    tab_drop_file(destination, "tiny.json.txt", pack,
                  fixture_read_sample("tests/samples/tiny.json", pack));
    assert_contains(tab_get_panel(destination, "notices"), "Tiny is in your library.");
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

/* Adds a version of the pack "tiny" that has `lives`, and finishes a run of it. */
static void add_and_play_pack(Tab *tab, int32_t lives, Difficulty progress_difficulty) {
    Buffer text = {};
    buffer_printf(&text,
                  "{\"key\": \"tiny\", \"name\": \"Tiny\", \"rules\": {\"lives\": %d},"
                  "\"towers\": [{\"key\": \"bow\", \"cost\": 40,"
                  "  \"stats\": {\"damage\": 1, \"rate\": 1, \"range\": 3}}],"
                  "\"enemies\": [{\"key\": \"imp\", \"hp\": 2, \"speed\": 4}],"
                  "\"waves\": [{\"groups\": [{\"enemy\": \"imp\", \"count\": 1}]}],"
                  "\"maps\": [{\"key\": \"lane\", \"rows\": [\"....\", \"....\", \"....\"],"
                  "  \"roads\": [{\"corners\": [[0, 1], [3, 1]]}]}]}",
                  lives);
    tab_drop_file(tab, "tiny.json", text.data, text.length);
    buffer_free(&text);
    play_and_leave_run(tab, text_format("game pack=tiny difficulty=%s\nwave\nwait wave",
                                        DIFFICULTY_KEYS[progress_difficulty])
                                .text);
}

static bool has_hard_progress(const Tab *tab, const char *game_key) {
    MapRecord record = {};
    profile_sync_progress(tab->services.store, game_key, "lane", false, &record);
    return record.best_round[DIFFICULTY_HARD] > 0;
}

static int32_t count_results(const Tab *tab, const char *game_key) {
    int32_t count = 0;
    for (int32_t i = 0; i < tab->services.archive->count; i++)
        count += strcmp(tab->services.archive->entries[i].game_key, game_key) == 0;
    return count;
}

TEST(the_player_decides_whether_another_version_of_a_pack_shares_its_records) {
    static const struct {
        const char *button;
        const char *expected_key; /* Of the backup's records, or "" if they are left out. */
        int32_t expected_pack_count, expected_lives;
    } CASES[] = {
        {"Keep both", "tiny-2", 2, 50},
        {"Keep my Tiny", "tiny", 1, 50},
        {"Replace Tiny", "tiny", 1, 20},
        {"Close", "", 1, 50},
    };
    FakeBrowser source_browser = {.random = random_make(5, 0)};
    Tab *source = open_tab(&source_browser);
    Buffer file = {};
    add_and_play_pack(source, 20, DIFFICULTY_HARD);
    fake_storage_put(&source_browser.blobs, "parapet/model/tiny/tower/bow", "theirs", 6);
    export_backup(source, &file);

    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        FakeBrowser browser = {};
        Tab *tab = open_tab(&browser);
        add_and_play_pack(tab, 50, DIFFICULTY_EASY);
        import_backup(tab, file.data, file.length);
        assert_contains(tab_get_panel(tab, "dialog"), "Is it the same game?");
        assert_false(has_hard_progress(tab, "tiny"));
        tab_click_button(tab, CASES[i].button);
        serve_file_ranges(tab, file.data, file.length);

        const char *key = CASES[i].expected_key;
        bool is_merged = strcmp(key, "tiny") == 0, is_separate = strcmp(key, "tiny-2") == 0;
        if (is_separate)
            assert_contains(import_backup(tab, file.data, file.length), "added or improved: 0.");
        assert_int_equal(has_hard_progress(tab, "tiny"), is_merged);
        assert_int_equal(has_hard_progress(tab, "tiny-2"), is_separate);
        assert_int_equal(count_results(tab, "tiny"), 1 + is_merged);
        assert_int_equal(count_results(tab, "tiny-2"), is_separate);
        assert_int_equal(fake_storage_count_keys(&browser.blobs, "parapet/model/tiny/"), is_merged);
        assert_int_equal(fake_storage_count_keys(&browser.blobs, "parapet/model/tiny-2/"),
                         is_separate);
        assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/library/"),
                         CASES[i].expected_pack_count);
        tab_run_script(tab, "game pack=tiny");
        assert_int_equal(run_get_status(tab_get_run(tab))->lives, CASES[i].expected_lives);
        browser_free(&browser);
    }
    buffer_free(&file);
    browser_free(&source_browser);
}

TEST(a_pack_and_a_model_that_do_not_fit_are_exported_and_retried) {
    FakeBrowser destination_browser = {}, source_browser = {.blob_quota = 1};
    Tab *destination = open_tab(&destination_browser), *source = open_tab(&source_browser);
    char pack[SAMPLE_BYTES_MAX];
    tab_drop_file(source, "tiny.json", pack, fixture_read_sample("tests/samples/tiny.json", pack));
    Buffer model = {}, file = {};
    buffer_append_string(&model, "model");
    blob_store_save(store_get_blobs(source->services.store), &(StorageKey){.name = "model/a"},
                    &model, (ResponseHandler){});
    tab_run_until_idle(source);
    assert_contains(tab_get_panel(source, "menu"), "Not saved");
    assert_int_equal(fake_storage_count_keys(&source_browser.local_storage, "parapet/library/"), 0);
    export_backup(source, &file);
    import_backup(destination, file.data, file.length);

    source_browser.blob_quota = 0;
    source_browser.now_ms += 1000;
    app_invalidate(source->app);
    tab_run_until_idle(source);
    assert_false(source->has_leave_warning);
    assert_contains(tab_get_panel(source, "notices"), "is in your library");
    Tab *tabs[] = {source, destination};
    for (int32_t i = 0; i < COUNT_OF(tabs); i++) {
        tab_reload(tabs[i]);
        tab_run_script(tabs[i], "game pack=tiny");
        assert_non_null(fake_storage_get(&tabs[i]->browser->blobs, "parapet/model/a"));
    }
    buffer_free(&model);
    buffer_free(&file);
    browser_free(&destination_browser);
    browser_free(&source_browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(validation_is_a_job_during_which_a_second_file_is_rejected),
        cmocka_unit_test(importing_merges_and_is_idempotent),
        cmocka_unit_test(an_earlier_state_of_a_run_is_imported_as_another_run),
        cmocka_unit_test(a_conflicting_draft_is_imported_once_as_a_copy),
        cmocka_unit_test(every_truncation_and_every_changed_byte_rejects_the_file),
        cmocka_unit_test(a_newer_value_in_the_last_part_rejects_the_whole_file),
        cmocka_unit_test(items_that_do_not_fit_are_counted_and_can_be_imported_later),
        cmocka_unit_test(a_backup_or_a_pack_whose_name_ends_in_txt_opens),
        cmocka_unit_test(the_player_decides_whether_another_version_of_a_pack_shares_its_records),
        cmocka_unit_test(a_pack_and_a_model_that_do_not_fit_are_exported_and_retried),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
