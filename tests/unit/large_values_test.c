/* Runs, their packs and drafts move to IndexedDB, and no interruption or failure loses one. */
#include "app/storage/run_entry.h"
#include "app/storage/stored_pack.h"
#include "base/memory.h"
#include "features/editor/document/draft_store.h"
#include "support/check.h"
#include "support/fake_tab.h"

#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";
static const char MID_WAVE[] = "game invaders\nhold fire\nwait 233";

constexpr size_t MEGABYTE = (size_t)1024 * 1024;
constexpr double DAY_MS = 24.0 * 60 * 60 * 1000;

static int32_t count_value_blobs(const FakeBrowser *browser) {
    return fake_storage_count_keys(&browser->blobs, "parapet/value/");
}

static Buffer *find_value_blob(const FakeBrowser *browser) {
    const FakeStorageItem *item = browser->blobs.items;
    while (!strstr(item->key.data, "parapet/value/")) item++;
    return fake_storage_get(&browser->blobs, item->key.data);
}

static int32_t get_continued_tick(FakeBrowser *browser) {
    Tab *tab = tab_open(browser, MANUAL_CLOCK);
    tab_click_button(tab, "Continue");
    assert_non_null(tab_get_run(tab));
    int32_t tick = tab_get_run(tab)->record.tick;
    tab_kill(tab);
    return tick;
}

static void save_draft(Tab *tab, uint64_t id, char filler, size_t length) {
    char *text = NEW(char, length);
    memset(text, filler, length);
    StorageKey key = draft_get_key(id);
    store_save_or_defer(tab->services.store, &key, &DRAFT_FORMAT,
                        &(StoredDraft){{.id = id}, .text = text, .text_length = length});
    free(text);
}

static char load_draft_filler(Tab *tab, uint64_t id) {
    StoredDraft draft = {};
    assert_int_equal(tab_load_value(tab, draft_get_key(id), &DRAFT_FORMAT, &draft), STORE_OK);
    return ((const char *)draft.text)[draft.text_length - 1];
}

TEST(a_command_survives_a_tab_that_is_killed_before_indexeddb_answers) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    browser.are_blobs_held = true;
    tab_run_script(tab, "wait 7");
    assert_false(tab->has_leave_warning);
    tab_kill(tab);
    browser.are_blobs_held = false;
    assert_int_equal(get_continued_tick(&browser), 240);
    browser_free(&browser);
}

TEST(several_values_of_two_megabytes_fit_and_leave_only_summaries_in_web_storage) {
    FakeBrowser browser = {.web_storage_quota = 5 * MEGABYTE};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    char *source = NEW(char, 2 * MEGABYTE);
    for (uint64_t id = 1; id <= 3; id++) {
        save_draft(tab, id, (char)id, 2 * MEGABYTE);
        StorageKey key = stored_pack_get_key(id);
        store_save_or_defer(tab->services.store, &key, &STORED_PACK_FORMAT,
                            &(StoredPack){id, {source, 2 * MEGABYTE}});
    }
    free(source);
    tab_run_until_idle(tab);
    assert_false(tab->has_leave_warning);
    assert_int_equal(count_value_blobs(&browser), 6);
    assert_true(fake_storage_get_size(&browser.local_storage) < 2000);
    tab_reload(tab);
    assert_int_equal(load_draft_filler(tab, 3), 3);
    browser_free(&browser);
}

TEST(the_title_lists_runs_without_reading_them) {
    FakeBrowser browser = {};
    tab_run_script(tab_open(&browser, MANUAL_CLOCK), MID_WAVE);
    browser.are_blobs_held = true;
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    assert_int_equal(tab->services.view->saved_run_count, 1);
    assert_null(tab_find_request(tab, SERVICE_GET_BLOB));
    browser_free(&browser);
}

TEST(a_run_that_another_tab_replaces_during_its_fetch_opens) {
    FakeBrowser browser = {};
    Tab *player = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(player, MID_WAVE);
    Tab *reader = tab_open(&browser, MANUAL_CLOCK);
    browser.are_blobs_held = true;
    tab_click_button(reader, "Continue");
    browser.are_blobs_held = false;
    tab_run_script(player, "wait 7");
    assert_int_equal(count_value_blobs(&browser), 1);
    tab_run_until_idle(reader);
    assert_non_null(tab_get_run(reader));
    assert_int_equal(tab_get_run(reader)->record.tick, 240);
    browser_free(&browser);
}

TEST(two_tabs_that_write_a_large_draft_at_once_keep_both_versions) {
    FakeBrowser browser = {};
    Tab *first = tab_open(&browser, MANUAL_CLOCK), *second = tab_open(&browser, MANUAL_CLOCK);
    save_draft(first, 1, 'a', DRAFT_WRITE_AHEAD_BYTES_MAX);
    save_draft(second, 1, 'b', DRAFT_WRITE_AHEAD_BYTES_MAX);
    tab_run_until_idle(first);
    tab_run_until_idle(second);
    DraftList list = {};
    draft_list_load(first->services.store, &list);
    assert_int_equal(list.count, 2);
    assert_int_equal(load_draft_filler(first, 1), 'a');
    assert_int_equal(load_draft_filler(first, list.entries[list.entries[0].id == 1].id), 'b');
    assert_int_equal(count_value_blobs(&browser), 2);
    draft_list_free(&list);
    browser_free(&browser);
}

TEST(blocked_indexeddb_shows_not_saved_and_the_write_ahead_copy_keeps_the_run) {
    FakeBrowser browser = {.are_blobs_blocked = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    assert_contains(tab_get_panel(tab, "status"), "Not saved");
    tab_kill(tab);
    tab = tab_open(&browser, MANUAL_CLOCK);
    tab_click_button(tab, "Continue");
    assert_int_equal(tab_get_run(tab)->record.tick, 233);

    browser.are_blobs_blocked = false;
    browser.now_ms += 1000;
    app_invalidate(tab->app);
    tab_run_until_idle(tab);
    assert_string_equal(tab_get_panel(tab, "status"), "");
    assert_int_equal(count_value_blobs(&browser), 1);
    browser_free(&browser);
}

TEST(an_unreadable_run_is_kept_and_a_corrupt_one_is_rebuilt_from_its_snapshot) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    tab_kill(tab);
    tab = tab_open(&browser, MANUAL_CLOCK);
    browser.are_blobs_blocked = true;
    tab_click_button(tab, "Continue");
    assert_contains(tab_get_panel(tab, "notices"), "could not be read");

    browser.are_blobs_blocked = false;
    find_value_blob(&browser)->data[20] ^= 1;
    tab_click_button(tab, "Continue");
    assert_contains(tab_get_panel(tab, "notices"), "last good copy");
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/damaged/run/"), 1);
    assert_int_equal(get_continued_tick(&browser), 233);
    browser_free(&browser);
}

TEST(a_blob_without_a_reference_is_removed_after_a_day) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    save_draft(tab, 1, 'a', 100);
    tab_run_until_idle(tab);
    save_draft(tab, 1, 'b', 100);
    browser.crash_at_change = browser.change_count + 2; /* Only the blob is written. */
    tab_run_until_idle(tab);
    tab_kill(tab);
    browser.crash_at_change = 0;
    tab = tab_open(&browser, MANUAL_CLOCK);
    assert_int_equal(count_value_blobs(&browser), 2);
    browser.now_ms += 2 * DAY_MS;
    tab_reload(tab);
    assert_int_equal(count_value_blobs(&browser), 1);
    assert_int_equal(load_draft_filler(tab, 1), 'b');
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_survives_a_tab_that_is_killed_before_indexeddb_answers),
        cmocka_unit_test(
            several_values_of_two_megabytes_fit_and_leave_only_summaries_in_web_storage),
        cmocka_unit_test(the_title_lists_runs_without_reading_them),
        cmocka_unit_test(a_run_that_another_tab_replaces_during_its_fetch_opens),
        cmocka_unit_test(two_tabs_that_write_a_large_draft_at_once_keep_both_versions),
        cmocka_unit_test(blocked_indexeddb_shows_not_saved_and_the_write_ahead_copy_keeps_the_run),
        cmocka_unit_test(an_unreadable_run_is_kept_and_a_corrupt_one_is_rebuilt_from_its_snapshot),
        cmocka_unit_test(a_blob_without_a_reference_is_removed_after_a_day),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
