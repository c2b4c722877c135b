/* A whole profile, as the page of Parapet 0.1.0 wrote it, opens and migrates. */
#include "app/storage/run_entry.h"
#include "app/storage/stored_pack.h"
#include "features/editor/document/draft_store.h"
#include "features/workshop/user_model_format.h"
#include "support/check.h"
#include "support/editor_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";
static const char *const LARGE_PREFIXES[] = {"run/", "pack/", "draft/", "unsent/"};

/* Each record is a line of its area, key and length, then that many bytes and a newline. */
static void load_profile(FakeBrowser *browser, FakeStorage *session_storage) {
    FILE *file = fopen("tests/samples/0.1.0/profile.dump", "rb");
    if (!file) abort();
    char line[256];
    while (fgets(line, sizeof line, file)) {
        char *key = strchr(line, ' ') + 1, *key_end = strchr(key, ' ');
        *key_end = '\0';
        size_t length = strtoul(key_end + 1, nullptr, 10);
        Buffer bytes = {};
        if (fread(buffer_extend(&bytes, length + 1), 1, length + 1, file) != length + 1) abort();
        FakeStorage *storage = *line == 'l' ? &browser->local_storage : &browser->blobs;
        if (*line == 's') storage = session_storage;
        if (storage) fake_storage_put(storage, key, bytes.data, length);
        buffer_free(&bytes);
    }
    fclose(file);
}

/* The expected hashes and scores are those that the released page reported. */
TEST(the_profile_opens_whole) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    load_profile(&browser, &tab->session_storage);
    tab_reload(tab);
    assert_contains(tab_get_state(tab), "5ecdd7be10e46056");
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    tab_reload(tab);
    assert_true(fake_storage_get_size(&browser.local_storage) < 6000);

    const View *view = tab->services.view;
    const RunArchive *archive = tab->services.archive;
    assert_string_equal(view->settings.player_name, "Åsa");
    assert_int_equal(view->games[0].records[0].best_score[DIFFICULTY_NORMAL], 43192);
    assert_contains(tab_get_panel(tab, "menu"), "Duck");
    assert_int_equal(archive->count, 5);
    assert_int_equal(archive->unfinished_count, 4);
    assert_int_equal(archive->entries[4].summary.score, 43192);
    assert_string_equal(archive->entries[4].map_key, "clover-crossing");
    const Buffer *model = fake_storage_get(&browser.blobs, "parapet/model/isles/enemy/rose");
    UserModel *decoded = user_model_format_decode(model->data, model->length, &(Error){});
    assert_string_equal(decoded->name, "column.glb");
    user_model_free(decoded);

    /* The maze run was saved after round 3 and before round 4. */
    int32_t maze_index = 0;
    while (strcmp(archive->entries[maze_index].game_key, "maze") != 0) maze_index++;
    assert_int_equal(view->saved_runs[maze_index].round, 4);
    session_controller_continue_saved_run(tab->services.session_controller, maze_index);
    tab_run_until_idle(tab);
    assert_contains(tab_get_state(tab), "b7ba88b5daee79f7");

    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    tab_click_button(tab, "Create");
    tab_click_button(tab, "Frozen draft");
    assert_string_equal(fixture_get_draft_name(tab), "Frozen draft");
    assert_string_equal(tab_get_panel(tab, "notices"), "");
    browser_free(&browser);
}

/* ---- The migration alone, on a store without an application ---- */

static const StorageFormat *find_format(const char *name) {
    if (*name == 'p') return &STORED_PACK_FORMAT;
    return *name == 'd' ? &DRAFT_FORMAT : &RUN_ENTRY_FORMAT;
}

static void migrate_profile(FakeBrowser *browser) {
    Platform platform = {.browser = browser};
    RequestQueue *requests = request_queue_new(&platform);
    Store *store = store_new(&platform, requests);
    for (int32_t i = 0; i < COUNT_OF(LARGE_PREFIXES); i++)
        store_migrate(store, LARGE_PREFIXES[i], find_format(LARGE_PREFIXES[i]));
    while (platform.request_count) tab_serve_blob_request(&platform, requests, 0);
    assert_false(store_has_unsaved_data(store) || store_has_failed_write(store));
    store_free(store);
    request_queue_free(requests);
    free(platform.requests);
}

/* Checks that each value of `original` has the same bytes in localStorage or in the blob that it
 * refers to. Returns the number of references. */
static int32_t check_values(const FakeBrowser *browser, const FakeStorage *original) {
    int32_t reference_count = 0;
    for (int32_t i = 0; i < original->count; i++) {
        const FakeStorageItem *item = &original->items[i];
        const char *name = item->key.data + strlen("parapet/");
        if (strstr(name, SECONDARY_PREFIX)) continue;
        const Buffer *value = fake_storage_get(&browser->local_storage, item->key.data);
        ValueHeader header;
        assert_true(value_decode_header(value->data, value->length, &header));
        if (header.blob_id) {
            StorageKey key =
                storage_key_from_id(text_format("value/%s/", name).text, header.blob_id);
            value = fake_storage_get(&browser->blobs, storage_key_qualify("", &key).text);
            reference_count++;
        }
        assert_int_equal(value->length, item->value.length);
        assert_memory_equal(value->data, item->value.data, value->length);
    }
    return reference_count;
}

TEST(the_migration_survives_full_storage_and_an_interruption_at_each_write) {
    FakeBrowser original = {};
    load_profile(&original, nullptr);
    bool has_completed = false;
    for (int32_t change = 1; !has_completed; change++) {
        FakeBrowser browser = {.crash_at_change = change, .web_storage_quota = 1};
        fake_storage_copy(&browser.local_storage, &original.local_storage);
        migrate_profile(&browser);
        has_completed = browser.change_count < change;
        check_values(&browser, &original.local_storage);
        browser.crash_at_change = 0;
        migrate_profile(&browser);
        assert_int_equal(check_values(&browser, &original.local_storage), 10);
        assert_true(fake_storage_get_size(&browser.local_storage) < 6000);
        browser_free(&browser);
    }
    browser_free(&original);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_profile_opens_whole),
        cmocka_unit_test(the_migration_survives_full_storage_and_an_interruption_at_each_write),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
