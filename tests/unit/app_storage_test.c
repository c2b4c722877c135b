/* Stored data survives killed tabs, concurrent tabs and each kind of storage failure. */
#include "app/storage/profile.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";
static const char MID_WAVE[] = "game invaders\nhold fire\nwait 233";

static uint64_t hash_run(const Tab *tab) {
    assert_non_null(tab_get_run(tab));
    return run_hash_state(tab_get_run(tab));
}

/* Returns the hash of the newest stored run, as a new tab loads it. */
static uint64_t hash_continued_run(FakeBrowser *browser) {
    Tab *tab = tab_open(browser, MANUAL_CLOCK);
    tab_click_button(tab, "Continue");
    uint64_t hash = hash_run(tab);
    tab_kill(tab);
    return hash;
}

/* Plays in a tab that is then killed, and returns the hash. */
static uint64_t play_and_kill_tab(FakeBrowser *browser, const char *script) {
    Tab *tab = tab_open(browser, MANUAL_CLOCK);
    tab_run_script(tab, script);
    uint64_t hash = hash_run(tab);
    tab_kill(tab);
    return hash;
}

static void modify_values(FakeStorage *storage, const char *key_part,
                          void (*modify)(Buffer *value)) {
    for (int32_t i = 0; i < storage->count; i++)
        if (strstr(storage->items[i].key.data, key_part)) modify(&storage->items[i].value);
}

static void flip_bit(Buffer *value) {
    value->data[value->length / 2] ^= 1;
}

static void replace_with_newer_version(Buffer *value) {
    buffer_truncate(value, 0);
    Codec codec = codec_make_writer(value);
    codec_visit_i32(&codec, &(int32_t){9999}, 1, INT32_MAX);
    buffer_append_string(value, "unknown fields");
    uint64_t checksum = hash_bytes(value->data, value->length);
    buffer_append(value, &checksum, sizeof checksum);
}

static void set_music_volume(Tab *tab, int32_t volume) {
    tab_press_action(tab, (Action){ACTION_SET_SETTING, SETTING_MUSIC_VOLUME, .amount = volume}, "");
}

TEST(a_tab_killed_between_any_two_writes_keeps_the_old_state_or_the_new) {
    FakeBrowser reference_browser = {};
    uint64_t new_hash = play_and_kill_tab(&reference_browser, "game invaders\nhold fire\nwait 240");
    browser_free(&reference_browser);
    bool has_completed = false, has_new_state = false;
    for (int32_t write_count = 0; !has_completed; write_count++) {
        FakeBrowser browser = {};
        uint64_t old_hash = play_and_kill_tab(&browser, MID_WAVE);
        browser.crash_at_change = browser.change_count + 1 + write_count;
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        tab_click_button(tab, "Continue");
        browser.now_ms += 1000;
        tab_run_script(tab, "wait 7");
        has_completed = browser.change_count < browser.crash_at_change;
        tab_kill(tab);
        browser.crash_at_change = 0;
        uint64_t actual_hash = hash_continued_run(&browser);
        assert_true(actual_hash == new_hash || (actual_hash == old_hash && !has_new_state));
        has_new_state = actual_hash == new_hash;
        browser_free(&browser);
    }
    assert_true(has_new_state);
}

TEST(tabs_that_open_one_run_each_keep_their_own) {
    FakeBrowser browser = {};
    Tab *first = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(first, MID_WAVE);
    Tab *tabs[] = {first, tab_duplicate(first), tab_open(&browser, MANUAL_CLOCK)};
    tab_click_button(tabs[2], "Continue");
    tab_run_script(tabs[1], "wait 1");
    tab_run_script(tabs[2], "wait 2");
    for (int32_t i = 0; i < 3; i++) tab_run_until_idle(tabs[i]);
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/run/"), 3);
    for (int32_t i = 0; i < 3; i++) {
        tab_reload(tabs[i]);
        assert_int_equal(tab_get_run(tabs[i])->record.tick, 233 + i);
    }
    assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/run/"), 3);
    browser_free(&browser);
}

TEST(tabs_merge_progress_and_share_settings) {
    FakeBrowser browser = {};
    Tab *first = tab_open(&browser, MANUAL_CLOCK), *second = tab_open(&browser, MANUAL_CLOCK);
    MapRecord easy = {.best_round = {7}}, hard = {.medals = {[2] = MEDAL_GOLD}};
    const char *map = first->services.view->games[0].pack->maps[0].key;
    profile_sync_progress(first->services.store, "isles", map, false, &easy);
    profile_sync_progress(second->services.store, "isles", map, false, &hard);
    set_music_volume(second, 13);
    tab_run_until_idle(first);
    const View *view = first->services.view;
    assert_int_equal(view->games[0].records[0].best_round[0], 7);
    assert_int_equal(view->games[0].records[0].medals[2], MEDAL_GOLD);
    assert_int_equal(view->settings.values[SETTING_MUSIC_VOLUME], 13);
    browser_free(&browser);
}

TEST(blocked_storage_is_reported_and_saving_resumes_when_it_can) {
    FakeBrowser browser = {.blocked = true};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    assert_contains(tab_get_panel(tab, "notices"), "cannot save");
    browser.blocked = false;
    browser.now_ms += 1000;
    app_set_active(tab->app, false);
    uint64_t hash = hash_run(tab);
    tab_kill(tab);
    assert_true(hash_continued_run(&browser) == hash);
    browser_free(&browser);
}

TEST(full_storage_drops_the_second_copy_but_keeps_the_last_save) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    browser.web_storage_quota = fake_storage_get_size(&browser.local_storage);
    uint64_t saved_hash = 0;
    for (int32_t i = 0; i < 1000 && !*tab_get_panel(tab, "notices"); i++) {
        if (i == 20) browser.blob_quota = browser.web_storage_quota = 1;
        saved_hash = hash_run(tab);
        tab_run_script(tab, "hold left\nwait 1\nrelease left");
    }
    assert_contains(tab_get_panel(tab, "notices"), "cannot save");
    assert_true(tab_get_run(tab)->record.tick > 240);
    tab_kill(tab);
    assert_true(hash_continued_run(&browser) == saved_hash);
    browser_free(&browser);
}

TEST(a_corrupt_run_is_quarantined_once_and_restored) {
    static const char *const CORRUPT_KEYS[] = {"parapet/run/", "run/"}; /* One copy, then both. */
    for (int32_t i = 0; i < 2; i++) {
        FakeBrowser browser = {};
        uint64_t hash = play_and_kill_tab(&browser, MID_WAVE);
        modify_values(&browser.local_storage, CORRUPT_KEYS[i], flip_bit);
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        assert_contains(tab_get_panel(tab, "notices"), "last good copy");
        assert_int_equal(fake_storage_count_keys(&browser.local_storage, "parapet/damaged/run/"),
                         1);
        tab_reload(tab);
        assert_string_equal(tab_get_panel(tab, "notices"), "");
        tab_click_button(tab, "Continue");
        assert_true(hash_run(tab) == hash);
        browser_free(&browser);
    }
}

TEST(a_new_game_starts_when_every_value_is_corrupt) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    set_music_volume(tab, 13);
    tab_run_script(tab, "game isles\nwave\nwait wave");
    modify_values(&browser.local_storage, "", flip_bit);
    modify_values(&browser.blobs, "", flip_bit);
    modify_values(&tab->session_storage, "", flip_bit);
    tab_reload(tab);
    assert_contains(tab_get_panel(tab, "notices"), "damaged");
    assert_int_equal(play_and_kill_tab(&browser, MID_WAVE), hash_continued_run(&browser));
    browser_free(&browser);
}

TEST(data_from_a_newer_version_is_left_untouched) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    set_music_volume(tab, 13);
    tab_run_script(tab, "game isles\nwave\nwait wave");
    tab_kill(tab);
    modify_values(&browser.local_storage, "", replace_with_newer_version);
    FakeStorage newer = {};
    fake_storage_copy(&newer, &browser.local_storage);
    modify_values(&browser.local_storage, "parapet/settings", flip_bit);

    tab = tab_open(&browser, MANUAL_CLOCK);
    assert_contains(tab_get_panel(tab, "notices"), "newer version");
    set_music_volume(tab, 14);
    tab_run_script(tab, "game isles\nwave\nwait wave\nwave\nwait wave");
    assert_true(newer.count >= 8);
    for (int32_t i = 0; i < newer.count; i++) {
        const Buffer *stored = fake_storage_get(&browser.local_storage, newer.items[i].key.data);
        assert_non_null(stored);
        assert_memory_equal(stored->data, newer.items[i].value.data, stored->length);
    }
    fake_storage_free(&newer);
    browser_free(&browser);
}

TEST(an_untouched_run_of_a_custom_pack_survives_a_reload) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    RunOptions options = run_options_get_default(
        fixture_load_tiny_game(catalog_get_registry(tab->services.catalog)));
    session_controller_start_run(tab->services.session_controller, SESSION_PLAY, run_new(&options));
    app_invalidate(tab->app);
    tab_open(&browser, MANUAL_CLOCK); /* This tab removes the packs that no shared run uses. */
    tab_run_until_idle(tab);
    tab_reload(tab);
    assert_contains(tab_get_state(tab), "\"tiny\"");
    browser_free(&browser);
}

static void dismiss_notices(Tab *tab) {
    while (tab->services.view->notice_count) tab_click_button(tab, "Dismiss");
}

TEST(a_run_that_does_not_fit_is_shown_as_not_saved_until_a_deletion_makes_room) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, MID_WAVE);
    browser.quota = fake_storage_get_size(&browser.local_storage);
    browser.now_ms += 1000;
    assert_false(tab->has_leave_warning);
    tab_run_script(tab, "game invaders\nwait 50");
    uint64_t hash = hash_run(tab);
    dismiss_notices(tab);
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    assert_contains(tab_get_panel(tab, "menu"), "Not saved");
    assert_true(tab->has_leave_warning);
    assert_int_equal(tab->services.view->saved_run_count, 2);

    tab_press_action(tab, (Action){ACTION_DISCARD_RUN, .value = 1}, "");
    assert_null(strstr(tab_get_panel(tab, "menu"), "Not saved"));
    assert_false(tab->has_leave_warning);
    tab_kill(tab);
    assert_true(hash_continued_run(&browser) == hash);
    browser_free(&browser);
}

TEST(deferred_progress_never_lowers_that_of_another_tab) {
    FakeBrowser browser = {.quota = 1};
    Tab *first = tab_open(&browser, MANUAL_CLOCK), *second = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(first, "game isles\nwave\nwait wave");
    browser.quota = 0;
    const char *map = first->services.view->games[0].pack->maps[0].key;
    profile_sync_progress(second->services.store, "isles", map, false,
                          &(MapRecord){.best_round = {7}});
    tab_run_until_idle(first);
    assert_false(first->has_leave_warning);
    MapRecord stored = {};
    profile_sync_progress(second->services.store, "isles", map, false, &stored);
    assert_int_equal(stored.best_round[DIFFICULTY_EASY], 7);
    assert_int_equal(stored.best_round[DIFFICULTY_NORMAL], 1);
    browser_free(&browser);
}

TEST(every_game_requests_persistence_once_and_a_denial_offers_a_backup) {
    for (int32_t game = 0; game_get_built_in_key(game); game++) {
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        tab_run_script(tab, text_format("game %s", game_get_built_in_key(game)).text);
        assert_null(tab_find_request(tab, SERVICE_REQUEST_PERSISTENCE));
        const char *wave = tab->services.view->defense ? "wave\nwait wave" : "wait wave";
        tab_run_script(tab, wave);
        bool is_granted = game == 0;
        tab_respond(tab, SERVICE_REQUEST_PERSISTENCE, is_granted, nullptr, 0);
        tab_run_script(tab, wave);
        assert_null(tab_find_request(tab, SERVICE_REQUEST_PERSISTENCE));
        tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
        if (!is_granted) {
            tab_click_button(tab, "Backup");
            assert_contains(tab_get_panel(tab, "dialog"), "may erase it");
            tab_click_button(tab, "Export");
            assert_non_null(tab_find_request(tab, SERVICE_SAVE_FILE_CHUNKS));
        }
        assert_null(strstr(tab_get_panel(tab, "menu"), "Backup"));
        browser_free(&browser);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tab_killed_between_any_two_writes_keeps_the_old_state_or_the_new),
        cmocka_unit_test(tabs_that_open_one_run_each_keep_their_own),
        cmocka_unit_test(tabs_merge_progress_and_share_settings),
        cmocka_unit_test(blocked_storage_is_reported_and_saving_resumes_when_it_can),
        cmocka_unit_test(full_storage_drops_the_second_copy_but_keeps_the_last_save),
        cmocka_unit_test(a_corrupt_run_is_quarantined_once_and_restored),
        cmocka_unit_test(a_new_game_starts_when_every_value_is_corrupt),
        cmocka_unit_test(data_from_a_newer_version_is_left_untouched),
        cmocka_unit_test(an_untouched_run_of_a_custom_pack_survives_a_reload),
        cmocka_unit_test(a_run_that_does_not_fit_is_shown_as_not_saved_until_a_deletion_makes_room),
        cmocka_unit_test(deferred_progress_never_lowers_that_of_another_tab),
        cmocka_unit_test(every_game_requests_persistence_once_and_a_denial_offers_a_backup),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
