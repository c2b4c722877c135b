/* The editor in the whole application: drafts, browser tabs, test play and the level test. */
#include "features/editor/panels/field_labels.h"
#include "support/check.h"
#include "support/editor_fixture.h"
#include "support/run_fixtures.h"
#include "support/test_catalog.h"

#include <ctype.h>
#include <string.h>

static int32_t count_stored(const FakeBrowser *browser, const char *prefix) {
    return fake_storage_count_keys(&browser->local_storage, prefix);
}

TEST(two_tabs_never_overwrite_each_others_draft) {
    FakeBrowser browser = {};
    Tab *first = fixture_open_editor(&browser, TINY_PACK), *second = tab_duplicate(first);
    fixture_type(first, "name", "<b>First");
    fixture_type(second, "name", "Second");
    assert_contains(tab_get_panel(second, "notices"), "goes on as a copy");
    fixture_type(first, "rules lives", "0");
    assert_int_equal(count_stored(&browser, "parapet/draft/"), 2);
    tab_reload(first);
    tab_reload(second);
    assert_string_equal(fixture_get_draft_name(first), "<b>First");
    assert_string_equal(fixture_get_draft_name(second), "Second");
    assert_null(strstr(tab_get_panel(first, "menu"), "<b>First"));
    assert_contains(tab_get_panel(first, "menu"), "must be a whole number");
    browser_free(&browser);
}

TEST(an_unedited_draft_is_removed_and_an_edited_one_is_found_again) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    assert_int_equal(count_stored(&browser, "parapet/draft/"), 1);
    tab_click_button(tab, "Home");
    assert_int_equal(count_stored(&browser, "parapet/draft/"), 0);

    Tab *editing = fixture_open_editor(&browser, TINY_PACK);
    fixture_type(editing, "name", "Mine");
    tab_click_button(editing, "Undo");
    tab_click_button(editing, "Home");
    Tab *importing = fixture_open_editor(&browser, TINY_PACK);
    assert_int_equal(workspace_get_draft_id(fixture_get_workspace(importing)),
                     workspace_get_draft_id(fixture_get_workspace(editing)));
    tab_click_button(importing, "Home");
    assert_int_equal(count_stored(&browser, "parapet/draft/"), 1);
    browser_free(&browser);
}

TEST(every_invalid_field_of_a_form_is_marked) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    tab_click_button(tab, ">Game<");
    fixture_type(tab, "towers 0 cost", "-1");
    fixture_type(tab, "key", "No Key");
    fixture_type(tab, "rules cash", "-7");
    fixture_type(tab, "rules lives", "0");
    assert_contains(tab_get_panel(tab, "menu"), "lower-case letters");
    assert_contains(tab_get_panel(tab, "menu"), "not -7");
    assert_contains(tab_get_panel(tab, "menu"), "not 0");
    browser_free(&browser);
}

TEST(repeated_test_play_accumulates_no_games_or_runs) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    int32_t game_count = catalog_get_registry(tab->services.catalog)->count;
    for (int cash = 101; cash < 104; cash++) {
        fixture_type(tab, "rules cash", text_format("%d", cash).text);
        tab_click_button(tab, ">Play<");
        assert_int_equal(session_get_kind(tab->services.session), SESSION_EDITOR_TEST);
        assert_int_equal(run_get_status(tab_get_run(tab))->cash, cash);
        tab_run_script(tab, "wave\nwait 5");
        assert_int_equal(count_stored(&browser, "parapet/run/"), 1);
        tab_click_button(tab, "Back to the editor");
    }
    const TestPlay *play = editor_get_test_play(tab_get_feature(tab, FEATURE_EDITOR));
    assert_int_equal(catalog_get_registry(tab->services.catalog)->count, game_count);
    assert_int_equal(test_play_get_registry(play)->count, 1);
    tab_click_button(tab, ">Play<");
    tab_run_script(tab, "wave\nwait 5");
    tab_reload(tab);
    assert_int_equal(session_get_kind(tab->services.session), SESSION_EDITOR_TEST);
    tab_click_button(tab, "Back to the editor");
    assert_int_equal(count_stored(&browser, "parapet/run/"), 0);
    assert_int_equal(count_stored(&browser, "parapet/pack/"), 0);
    browser_free(&browser);
}

TEST(the_level_test_reports_pressure_and_its_win_can_be_watched) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    const LevelTestReport *report = &fixture_get_level_test(tab)->report;
    tab_click_button(tab, ">Test<");
    tab->are_jobs_held = true;
    tab_click_button(tab, "Test my level");
    tab_click_button(tab, "Cancel");
    tab->are_jobs_held = false;
    assert_contains(tab_get_panel(tab, "menu"), "Stopped in wave 0");
    tab_click_button(tab, "Test my level");
    assert_in_range(report->waves[0].reach_percent, 0, 99);
    tab_click_button(tab, ">Hard<");
    assert_null(strstr(tab_get_panel(tab, "menu"), "The bot held"));
    assert_contains(tab_get_panel(tab, "menu"), "Choose Normal");
    tab_click_button(tab, ">Normal<");
    tab_click_button(tab, "Watch it win");
    assert_int_equal(session_get_kind(tab->services.session), SESSION_REPLAY);
    tab_press_action(tab, (Action){.kind = ACTION_SHOW_SCREEN}, "");
    fixture_type(tab, "enemies 0 hp", "100000");
    assert_contains(tab_get_panel(tab, "menu"), "before your last change");
    tab_click_button(tab, "Test my level");
    assert_contains(tab_get_panel(tab, "menu"), "The bot lost 3 times");
    assert_int_equal(report->waves[0].lives_lost, 20);
    assert_int_equal(report->waves[0].reach_percent, 100);
    browser_free(&browser);
}

TEST(a_draft_that_cannot_be_saved_stays_reachable) {
    FakeBrowser browser = {.blocked = true};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    fixture_type(tab, "name", "Mine");
    tab_click_button(tab, "Home");
    tab_click_button(tab, "Create");
    tab_click_button(tab, "could not be saved");
    assert_string_equal(fixture_get_draft_name(tab), "Mine");
    browser_free(&browser);
}

TEST(a_gamepad_paints_and_plays) {
    static const PadButton PRESSES[] = {PAD_LEFT_BUMPER, PAD_LEFT_BUMPER, PAD_LEFT_BUMPER, PAD_A,
                                        PAD_UP,          PAD_A,           PAD_START};
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        app_handle_gamepad(tab->app, &(GamepadState){.buttons = 1U << PRESSES[i]});
        app_handle_gamepad(tab->app, &(GamepadState){});
    }
    tab_run_until_idle(tab);
    const Defense *defense = tab->services.view->defense;
    assert_non_null(defense);
    assert_int_equal(map_get_tile(defense_get_map(defense), 3, 0)->terrain, TERRAIN_SKY);
    browser_free(&browser);
}

static void put_sample(FakeStorage *storage, const char *key, const char *path) {
    char sample[SAMPLE_BYTES_MAX];
    size_t length = fixture_read_sample(path, sample);
    fake_storage_put(storage, key, sample, length);
}

TEST(a_draft_of_format_version_1_opens) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    put_sample(&browser.local_storage, "parapet/draft/000000000000002a",
               "tests/samples/draft-v1.stored");
    put_sample(&tab->session_storage, "parapet/editing", "tests/samples/editing-v1.stored");
    tab_reload(tab);
    assert_string_equal(fixture_get_draft_name(tab), "Frozen");
    browser_free(&browser);
}

/* "machine-gun" gives "Machine gun". */
static Text format_key_as_label(const char *key) {
    Text label = text_from_string(strcmp(key, "hp") == 0 ? "hit points" : key);
    label.text[0] = (char)toupper(label.text[0]);
    for (char *hyphen; (hyphen = strchr(label.text, '-'));) *hyphen = ' ';
    return label;
}

/* Returns the number of options that were checked. */
static int32_t check_labels(const ObjectSchema *schema, const FieldPath *path) {
    int32_t option_count = 0;
    for (int32_t i = 0; i < schema->field_count; i++) {
        FieldRef ref = {schema_get_field(schema, i), .path = field_path_get_child(path, i)};
        const SchemaField *field = &ref.field;
        if (field_is_hidden(&ref) && !field_has_page(&ref)) continue;
        assert_string_equal(field_get_title(&ref).text, format_key_as_label(field->key).text);
        if (field->kind == FIELD_OBJECT) option_count += check_labels(field->schema, &ref.path);
        if (field_is_set(field)) {
            field = field->item;
        } else if (field->kind == FIELD_ARRAY) {
            assert_string_equal(field_get_add_label(&ref),
                                text_format("Add %s", field->item->schema->name).text);
            option_count += check_labels(field->item->schema, &ref.path);
        }
        if (field->kind != FIELD_ENUM && field->kind != FIELD_ENUM_STRING) continue;
        for (int32_t option = 0; option < field->maximum; option++, option_count++)
            assert_string_equal(field_get_option_label(&ref, field->choices[option]),
                                format_key_as_label(field->choices[option]).text);
    }
    return option_count;
}

TEST(every_field_item_and_option_of_the_schema_has_a_label) {
    assert_true(check_labels(&PACK_SCHEMA, &(FieldPath){}) > 100);
}

TEST(labels_of_fields_items_and_options_are_translated) {
    static const TestTranslation CATALOG[] = {
        {"Add tower", "Turm bauen"}, {"Cost", "Kosten"}, {"model\004Needler", "Nadler"}};
    test_catalog_install(CATALOG, COUNT_OF(CATALOG));
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    tab_click_button(tab, ">Towers<");
    assert_contains(tab_get_panel(tab, "menu"), "Turm bauen");
    tab_click_button(tab, "bow");
    assert_contains(tab_get_panel(tab, "menu"), "More Kosten");
    tab_click_button(tab, "Model: ");
    assert_contains(tab_get_panel(tab, "menu"), "Nadler");
    browser_free(&browser);
    i18n_unload_catalog();
}

TEST(a_trigger_shows_only_the_fields_of_its_event_and_action) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    tab_click_button(tab, ">Enemies<");
    tab_click_button(tab, "imp");
    tab_click_button(tab, "Add trigger");
    assert_contains(tab_get_panel(tab, "menu"), "More Every");
    assert_null(strstr(tab_get_panel(tab, "menu"), "More Below"));
    assert_null(strstr(tab_get_panel(tab, "menu"), "More Amount"));
    tab_click_button(tab, "When: ");
    tab_click_button(tab, ">Health<");
    tab_click_button(tab, "Do: ");
    tab_click_button(tab, ">Shield<");
    assert_contains(tab_get_panel(tab, "menu"), "More Below");
    assert_contains(tab_get_panel(tab, "menu"), "More Amount");
    assert_null(strstr(tab_get_panel(tab, "menu"), "More Every"));
    assert_null(strstr(tab_get_panel(tab, "menu"), "More Range"));
    tab_click_button(tab, "Back");
    fixture_type(tab, "enemies 0 aura heal", "2");
    assert_contains(tab_get_panel(tab, "menu"), "Aura <small>Range · Heal</small>");
    browser_free(&browser);
}

TEST(heroes_and_abilities_open_from_the_game_page) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    tab_click_button(tab, ">Game<");
    tab_click_button(tab, ">Abilities <");
    tab_click_button(tab, "Add ability");
    tab_click_button(tab, "A plain ability");
    tab_click_button(tab, "Make a copy");
    tab_click_button(tab, ">Game<");
    tab_click_button(tab, ">Heroes <");
    tab_click_button(tab, "Add hero");
    tab_click_button(tab, "A plain hero");
    tab_click_button(tab, "Abilities: ");
    tab_click_button(tab, ">My ability<");
    tab_click_button(tab, ">My ability 2<");
    tab_click_button(tab, "Back");
    assert_contains(tab_get_panel(tab, "menu"), "2 of 2");
    tab_click_button(tab, "Add level");
    assert_contains(tab_get_panel(tab, "menu"), "<h2>Level 2</h2>");
    browser_free(&browser);
}

static Action choose_random_action(const char *markup, Random *random) {
    static const char ATTRIBUTE[] = "data-action='";
    const char *chosen = "";
    for (int32_t seen_count = 1; (markup = strstr(markup, ATTRIBUTE)); seen_count++) {
        markup += strlen(ATTRIBUTE);
        if (random_next_below(random, seen_count) == 0) chosen = markup;
    }
    Action action;
    assert_true(action_parse(text_format("%.*s", (int)strcspn(chosen, "'"), chosen).text, &action));
    return action;
}

/* Presses any control that keeps the editor on screen, while jobs complete at random times. */
TEST(random_actions_can_all_be_undone) {
    static const char *const TEXTS[] = {"", "0", "7", "-1e99", "\xE5\xA1\x94<"};
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    Random random = random_make(1, 0);
    for (int i = 0; i < 500; i++) {
        Action action = choose_random_action(tab_get_panel(tab, "menu"), &random);
        if (action.verb == EDITOR_LEAVE ||
            (action.verb >= EDITOR_PLAY && action.verb <= EDITOR_ADD_TO_LIBRARY))
            continue;
        action_dispatch(tab->services.dispatcher, &action,
                        TEXTS[random_next_below(&random, COUNT_OF(TEXTS))]);
        app_invalidate(tab->app);
        for (int32_t steps = random_next_below(&random, 3); steps > 0; steps--) tab_step_job(tab);
    }
    const Document *document = fixture_get_document(tab);
    assert_true(document->history.current > 5);
    tab->are_jobs_held = true;
    while (edit_history_can_step(&document->history, HISTORY_UNDO)) tab_click_button(tab, "Undo");
    assert_string_equal(document_get_text(document)->data, TINY_PACK);
    browser_free(&browser);
}

TEST(the_first_edit_requests_persistence_and_a_denial_offers_a_backup) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    fixture_type(tab, "name", "Mine");
    tab_respond(tab, SERVICE_REQUEST_PERSISTENCE, 0, nullptr, 0);
    tab_click_button(tab, "Backup");
    assert_contains(tab_get_panel(tab, "dialog"), "may erase it");
    browser_free(&browser);
}

TEST(edits_that_do_not_fit_are_saved_once_there_is_room) {
    FakeBrowser browser = {};
    Tab *tab = fixture_open_editor(&browser, TINY_PACK);
    browser.quota = 1;
    fixture_type(tab, "name", "A longer name");
    tab_click_button(tab, "Dismiss");
    fixture_type(tab, "name", "The longest name of all");
    assert_int_equal(tab->services.view->notice_count, 0);
    assert_contains(tab_get_panel(tab, "menu"), "Not saved");
    assert_true(tab->has_leave_warning);

    browser.quota = 0;
    browser.now_ms += 1000;
    app_set_active(tab->app, false);
    assert_false(tab->has_leave_warning);
    tab_reload(tab);
    assert_string_equal(fixture_get_draft_name(tab), "The longest name of all");
    assert_int_equal(count_stored(&browser, "parapet/draft/"), 1);
    browser_free(&browser);
}

TEST(a_deferred_draft_that_another_tab_saves_is_kept_as_a_copy) {
    FakeBrowser browser = {};
    Tab *first = fixture_open_editor(&browser, TINY_PACK), *second = tab_duplicate(first);
    browser.quota = 1;
    fixture_type(first, "name", "Deferred in the first tab");
    browser.quota = 0;
    fixture_type(second, "name", "Saved in the second tab");
    tab_run_until_idle(first);
    tab_click_button(second, "Home");
    tab_click_button(second, "Create");
    assert_contains(tab_get_panel(second, "dialog"), "Deferred in the first tab");
    assert_contains(tab_get_panel(second, "dialog"), "Saved in the second tab");
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_tabs_never_overwrite_each_others_draft),
        cmocka_unit_test(an_unedited_draft_is_removed_and_an_edited_one_is_found_again),
        cmocka_unit_test(every_invalid_field_of_a_form_is_marked),
        cmocka_unit_test(repeated_test_play_accumulates_no_games_or_runs),
        cmocka_unit_test(the_level_test_reports_pressure_and_its_win_can_be_watched),
        cmocka_unit_test(a_draft_that_cannot_be_saved_stays_reachable),
        cmocka_unit_test(a_gamepad_paints_and_plays),
        cmocka_unit_test(a_draft_of_format_version_1_opens),
        cmocka_unit_test(every_field_item_and_option_of_the_schema_has_a_label),
        cmocka_unit_test(labels_of_fields_items_and_options_are_translated),
        cmocka_unit_test(a_trigger_shows_only_the_fields_of_its_event_and_action),
        cmocka_unit_test(heroes_and_abilities_open_from_the_game_page),
        cmocka_unit_test(random_actions_can_all_be_undone),
        cmocka_unit_test(the_first_edit_requests_persistence_and_a_denial_offers_a_backup),
        cmocka_unit_test(edits_that_do_not_fit_are_saved_once_there_is_room),
        cmocka_unit_test(a_deferred_draft_that_another_tab_saves_is_kept_as_a_copy),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
