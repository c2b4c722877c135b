/* The editor while its jobs are pending: nothing is lost or reordered, no stale result is shown as
 * current, and Play, Test and the exports act on the latest text. */
#include "support/check.h"
#include "support/editor_fixture.h"

#include <string.h>

/* Opens `pack`, and from then on runs jobs only on request. */
static Tab *open_with_jobs_held(FakeBrowser *browser, const char *pack) {
    Tab *tab = fixture_open_editor(browser, pack);
    tab->are_jobs_held = true;
    return tab;
}

static void finish_jobs(Tab *tab) {
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    tab->are_jobs_held = true;
}

static const ValidationResult *get_validation(const Tab *tab) {
    return workspace_get_validation(fixture_get_workspace(tab));
}

static void wait_for_validation(Tab *tab) {
    while (!get_validation(tab)) assert_true(tab_step_job(tab));
}

static int32_t get_validated_cash(const Tab *tab) {
    return get_validation(tab)->pack->rules.difficulties[DIFFICULTY_NORMAL].cash;
}

static bool screen_contains(const Tab *tab, const char *text) {
    return strstr(tab_get_panel(tab, "menu"), text) != nullptr;
}

static bool is_stored(Tab *tab, const char *text) {
    StoredDraft draft = {};
    StorageKey key = draft_get_key(workspace_get_draft_id(fixture_get_workspace(tab)));
    assert_int_equal(tab_load_value(tab, key, &DRAFT_FORMAT, &draft), STORE_OK);
    Buffer copy = {};
    buffer_append(&copy, draft.text, draft.text_length);
    bool is_found = strstr(buffer_get_string(&copy), text) != nullptr;
    buffer_free(&copy);
    return is_found && !store_is_deferred(tab->services.store, &key);
}

/* ---- Edits ---- */

TEST(edits_and_undo_apply_in_order_before_any_job_runs) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "rules cash", "111");
    fixture_type(tab, "name", "Kept");
    fixture_type(tab, "rules cash", "222");
    fixture_type(tab, "name", "Undone");
    tab_click_button(tab, "Undo");
    tab_click_button(tab, "Undo");
    tab_click_button(tab, "Redo");
    assert_int_equal(tab_count_jobs(tab), 1);
    assert_null(get_validation(tab));
    assert_int_equal(fixture_get_document(tab)->history.count, 5);
    assert_true(is_stored(tab, "\"cash\":222},\"name\":\"Kept\""));
    finish_jobs(tab);
    assert_int_equal(get_validated_cash(tab), 222);
    assert_string_equal(get_validation(tab)->pack->name, "Kept");
    browser_free(&browser);
}

TEST(a_result_does_not_interrupt_a_stroke) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "name", "Mine");
    tab_click_button(tab, ">Water<");
    tab_click_button(tab, ">Box<");
    tab_press_key(tab, "Enter");
    tab_press_key(tab, "Enter");
    finish_jobs(tab);
    tab_press_key(tab, "ArrowRight");
    assert_int_equal(fixture_get_document(tab)->history.count, 2);
    tab_press_key(tab, "Enter");
    assert_contains(document_get_text(fixture_get_document(tab))->data, "~~");
    browser_free(&browser);
}

/* ---- Stale results ---- */

TEST(an_error_is_not_shown_as_current_after_an_edit) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    tab_click_button(tab, ">Game<");
    fixture_type(tab, "rules cash", "-7");
    assert_true(screen_contains(tab, "aria-invalid=true"));
    assert_false(screen_contains(tab, "triangle-alert"));
    finish_jobs(tab);
    assert_true(screen_contains(tab, "triangle-alert"));

    fixture_type(tab, "rules cash", "7");
    assert_false(screen_contains(tab, "triangle-alert"));
    assert_false(screen_contains(tab, "aria-invalid=true"));
    assert_true(screen_contains(tab, "class=field-error tabindex=-1 aria-busy=true"));
    finish_jobs(tab);
    assert_false(screen_contains(tab, "field-error"));
    assert_false(screen_contains(tab, "aria-busy=true"));
    browser_free(&browser);
}

TEST(the_upgrade_summary_is_marked_until_its_edit_is_validated) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    tab_click_button(tab, ">Towers<");
    tab_click_button(tab, "bow");
    tab_click_button(tab, "Add branch");
    tab_click_button(tab, "Stronger");
    assert_true(screen_contains(tab, "upgrade-summary aria-busy=false"));
    tab->are_jobs_held = true;
    fixture_type(tab, "towers 0 branches 0 ranks 0 add range", "1.25");
    assert_true(screen_contains(tab, "upgrade-summary aria-busy=true"));
    finish_jobs(tab);
    assert_true(screen_contains(tab, "upgrade-summary aria-busy=false"));
    assert_true(screen_contains(tab, "3.25"));
    browser_free(&browser);
}

TEST(nothing_pending_for_one_draft_applies_to_the_next) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "name", "First");
    tab_click_button(tab, "Share");
    tab_click_button(tab, "Home");
    editor_import_pack(tab_get_feature(tab, FEATURE_EDITOR), TINY_PACK, strlen(TINY_PACK));
    tab_click_button(tab, "Create");
    tab_click_button(tab, "Maze");
    assert_null(workspace_get_latest_validation(fixture_get_workspace(tab))->pack);
    finish_jobs(tab);
    assert_string_equal(fixture_get_draft_name(tab), "My Maze");
    assert_string_equal(get_validation(tab)->pack->name, "My Maze");
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    browser_free(&browser);
}

TEST(an_invalid_import_keeps_the_open_draft) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    editor_import_pack(tab_get_feature(tab, FEATURE_EDITOR), "[]", 2);
    fixture_type(tab, "name", "Mine");
    finish_jobs(tab);
    assert_contains(tab_get_panel(tab, "notices"), "a pack is an object");
    assert_string_equal(fixture_get_draft_name(tab), "Mine");
    browser_free(&browser);
}

/* ---- Play ---- */

TEST(play_waits_for_the_latest_text) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "rules cash", "111");
    tab_click_button(tab, ">Play<");
    assert_null(tab_get_run(tab));
    fixture_type(tab, "rules cash", "222");
    finish_jobs(tab);
    assert_int_equal(run_get_status(tab_get_run(tab))->cash, 222);
    browser_free(&browser);
}

TEST(play_shows_the_error_of_the_latest_text_and_is_then_dropped) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "towers 0 cost", "-1");
    tab_click_button(tab, ">Play<");
    finish_jobs(tab);
    assert_null(tab_get_run(tab));
    assert_true(screen_contains(tab, "data-focus aria-invalid=true"));
    fixture_type(tab, "towers 0 cost", "1");
    finish_jobs(tab);
    assert_null(tab_get_run(tab));
    browser_free(&browser);
}

TEST(play_waits_for_a_stroke_in_progress) {
    for (int32_t is_finished = 0; is_finished <= 1; is_finished++) {
        FakeBrowser browser = {};
        Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
        fixture_type(tab, "name", "Mine");
        tab_click_button(tab, ">Water<");
        tab_click_button(tab, ">Box<");
        tab_click_button(tab, ">Play<");
        tab_press_key(tab, "Enter");
        tab_press_key(tab, "Enter");
        Cell cursor = tab->services.view->cursor;
        finish_jobs(tab);
        assert_null(tab_get_run(tab));
        tab_press_key(tab, is_finished ? "Enter" : "Escape");
        finish_jobs(tab);
        assert_non_null(tab_get_run(tab));
        const Map *map = defense_get_map(run_get_defense(tab_get_run(tab)));
        assert_int_equal(map_get_tile(map, cursor.x, cursor.y)->terrain,
                         is_finished ? TERRAIN_WATER : TERRAIN_GROUND);
        browser_free(&browser);
    }
}

TEST(leaving_the_editor_drops_a_waiting_play) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    fixture_type(tab, "name", "Mine");
    tab_click_button(tab, ">Play<");
    tab_click_button(tab, "Home");
    finish_jobs(tab);
    assert_null(tab_get_run(tab));
    assert_int_equal(tab->services.view->screen, SCREEN_TITLE);
    browser_free(&browser);
}

/* ---- The level test ---- */

TEST(a_level_test_waits_for_the_latest_text_and_can_be_cancelled_meanwhile) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    const LevelTest *test = fixture_get_level_test(tab);
    tab_click_button(tab, ">Test<");
    fixture_type(tab, "name", "Mine");
    tab_click_button(tab, "Test my level");
    tab_click_button(tab, "Cancel");
    finish_jobs(tab);
    assert_null(test->report.waves);

    fixture_type(tab, "enemies 0 hp", "1");
    tab_click_button(tab, "Test my level");
    fixture_type(tab, "enemies 0 hp", "100000");
    finish_jobs(tab);
    assert_int_equal(test->report.outcome, LEVEL_TEST_LOST);
    assert_false(screen_contains(tab, "before your last change"));
    browser_free(&browser);
}

TEST(a_level_test_shows_partial_results_and_an_edit_stops_it) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, "{\"key\":\"long\",\"extends\":\"isles\"}");
    const LevelTest *test = fixture_get_level_test(tab);
    tab_click_button(tab, ">Test<");
    tab_click_button(tab, "Test my level");
    while (test->report.wave_count < 2) assert_true(tab_step_job(tab));
    int32_t wave_count = test->report.wave_count;
    assert_true(level_test_is_running(test));
    assert_true(test->report.waves[0].reach_percent > 0);
    assert_true(screen_contains(tab, text_format("Wave %d of 30", wave_count).text));

    fixture_type(tab, "name", "Mine");
    finish_jobs(tab);
    assert_true(screen_contains(tab, text_format("Stopped in wave %d.", wave_count).text));
    assert_true(screen_contains(tab, "before your last change"));
    assert_false(screen_contains(tab, "Watch it"));
    browser_free(&browser);
}

TEST(a_level_test_counts_a_leak_that_is_healed_in_the_same_tick) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    fixture_type(tab, "towers 0 stats heal", "5");
    fixture_type(tab, "enemies 0 hp", "1000");
    fixture_type(tab, "waves 0 groups 0 count", "1");
    tab_click_button(tab, ">Test<");
    tab_click_button(tab, "Test my level");
    const LevelTestReport *report = &fixture_get_level_test(tab)->report;
    assert_int_equal(report->outcome, LEVEL_TEST_WON);
    assert_int_equal(report->lives,
                     get_validation(tab)->pack->rules.difficulties[DIFFICULTY_NORMAL].lives);
    assert_int_equal(report->waves[0].lives_lost, 1);
    assert_int_equal(report->waves[0].reach_percent, 100);
    browser_free(&browser);
}

/* ---- Exports ---- */

static bool is_in_library(const Tab *tab, const char *name) {
    for (int32_t i = 0; i < catalog_count_games(tab->services.catalog); i++) {
        const GameEntry *entry = catalog_get_entry(tab->services.catalog, i);
        if (entry->listed && strcmp(entry->name, name) == 0) return true;
    }
    return false;
}

TEST(an_edit_during_an_export_restarts_it_even_after_leaving) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    tab_click_button(tab, ">Game<");
    fixture_type(tab, "name", "Stale");
    tab_click_button(tab, "Add to library");
    wait_for_validation(tab);
    assert_int_equal(tab_count_jobs(tab), 1);
    fixture_type(tab, "name", "Latest");
    tab_click_button(tab, "Home");
    finish_jobs(tab);
    assert_true(is_in_library(tab, "Latest"));
    assert_false(is_in_library(tab, "Stale"));
    browser_free(&browser);
}

TEST(an_export_is_dropped_if_an_edit_makes_the_text_invalid) {
    FakeBrowser browser = {};
    Tab *tab = open_with_jobs_held(&browser, TINY_PACK);
    tab_click_button(tab, "Share");
    fixture_type(tab, "rules lives", "0");
    finish_jobs(tab);
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    assert_true(screen_contains(tab, "data-focus aria-invalid=true"));
    browser_free(&browser);
}

/* ---- Large drafts ---- */

/* Opens a draft that is too large for a write-ahead copy at each edit. */
static Tab *open_large_draft(FakeBrowser *browser) {
    Buffer pack = {};
    buffer_append_string(&pack, "{\"key\":\"large\",\"extends\":\"maze\",\"waves\":[");
    while (pack.length <= DRAFT_WRITE_AHEAD_BYTES_MAX * 9 / 8) {
        buffer_append_string(&pack, "{\"groups\":[");
        for (int32_t group = 0; group < 20; group++)
            buffer_append_string(&pack, "{\"enemy\":\"mite\",\"count\":2,\"gap\":0.5},");
        buffer_append_string(&pack, "]},");
    }
    buffer_append_string(&pack, "]}");
    Tab *tab = open_with_jobs_held(browser, pack.data);
    buffer_free(&pack);
    return tab;
}

TEST(a_large_draft_is_saved_at_once_and_reaches_web_storage_only_if_the_page_may_close) {
    FakeBrowser browser = {};
    Tab *tab = open_large_draft(&browser);
    fixture_type(tab, "name", "Not validated");
    assert_true(is_stored(tab, "Not validated"));

    browser.are_blobs_held = true;
    fixture_type(tab, "name", "Superseded");
    fixture_type(tab, "name", "Reloaded");
    assert_true(fake_storage_get_size(&browser.local_storage) < 1000);
    assert_true(tab->has_leave_warning);
    assert_null(strstr(tab_get_panel(tab, "menu"), "Not saved"));
    browser.are_blobs_held = false;
    tab_reload(tab);
    assert_string_equal(fixture_get_draft_name(tab), "Reloaded");
    tab_finish_start_up(tab);

    fixture_type(tab, "name", "Left");
    tab_click_button(tab, "Home");
    assert_true(is_stored(tab, "Left"));
    browser_free(&browser);
}

TEST(a_large_draft_is_saved_before_an_import_replaces_it) {
    FakeBrowser browser = {};
    Tab *tab = open_large_draft(&browser);
    editor_import_pack(tab_get_feature(tab, FEATURE_EDITOR), TINY_PACK, strlen(TINY_PACK));
    fixture_type(tab, "name", "Replaced");
    finish_jobs(tab);
    assert_string_equal(document_get_text(fixture_get_document(tab))->data, TINY_PACK);
    tab_click_button(tab, "Home");
    tab_click_button(tab, "Create");
    assert_contains(tab_get_panel(tab, "dialog"), "Replaced");
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_and_undo_apply_in_order_before_any_job_runs),
        cmocka_unit_test(a_result_does_not_interrupt_a_stroke),
        cmocka_unit_test(an_error_is_not_shown_as_current_after_an_edit),
        cmocka_unit_test(the_upgrade_summary_is_marked_until_its_edit_is_validated),
        cmocka_unit_test(nothing_pending_for_one_draft_applies_to_the_next),
        cmocka_unit_test(an_invalid_import_keeps_the_open_draft),
        cmocka_unit_test(play_waits_for_the_latest_text),
        cmocka_unit_test(play_shows_the_error_of_the_latest_text_and_is_then_dropped),
        cmocka_unit_test(play_waits_for_a_stroke_in_progress),
        cmocka_unit_test(leaving_the_editor_drops_a_waiting_play),
        cmocka_unit_test(a_level_test_waits_for_the_latest_text_and_can_be_cancelled_meanwhile),
        cmocka_unit_test(a_level_test_shows_partial_results_and_an_edit_stops_it),
        cmocka_unit_test(a_level_test_counts_a_leak_that_is_healed_in_the_same_tick),
        cmocka_unit_test(an_edit_during_an_export_restarts_it_even_after_leaving),
        cmocka_unit_test(an_export_is_dropped_if_an_edit_makes_the_text_invalid),
        cmocka_unit_test(
            a_large_draft_is_saved_at_once_and_reaches_web_storage_only_if_the_page_may_close),
        cmocka_unit_test(a_large_draft_is_saved_before_an_import_replaces_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
