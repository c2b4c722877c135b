/* The panels' output for the built-in games, and the actions that change the View. */
#include "base/integer_math.h"
#include "defense/load/pack_loader.h"
#include "support/check.h"
#include "support/test_catalog.h"
#include "ui/announcer.h"
#include "ui/campaign.h"
#include "ui/pack_text.h"
#include "ui/ui.h"

#include <string.h>

typedef struct {
    Pack *pack;
    Defense *defense;
    EventBuffer events;
    MapRecord records[2 * 3];
    GameEntry game;
    View view;
    Ui *ui;
    Buffer patched_ids, markup; /* The panel ids and the HTML that the last refresh patched. */
} UiFixture;

static void on_event(void *context, const Event *event) {
    announcer_on_event(context, event);
}

static UiFixture *fixture_new(Pack *pack) {
    UiFixture *fixture = NEW(UiFixture, 1);
    assert_non_null(pack);
    fixture->pack = pack;
    fixture->defense =
        defense_create(pack, (GameSetup){.difficulty = DIFFICULTY_NORMAL, .sandbox = true});
    fixture->game = (GameEntry){.name = pack->name,
                                .description = pack->description,
                                .pack = pack,
                                .records = fixture->records};
    fixture->ui = ui_new();
    view_init(&fixture->view);
    fixture->view.games = &fixture->game;
    fixture->view.game_count = 1;
    fixture->view.defense = fixture->defense;
    view_show_screen(&fixture->view, SCREEN_PLAY);
    defense_set_event_buffer(fixture->defense, &fixture->events);
    return fixture;
}

static void fixture_free(UiFixture *fixture) {
    ui_free(fixture->ui);
    defense_destroy(fixture->defense);
    event_buffer_free(&fixture->events);
    pack_destroy(fixture->pack);
    buffer_free(&fixture->patched_ids);
    buffer_free(&fixture->markup);
    free(fixture);
}

static void record_patch(void *context, const char *id, const char *markup, size_t length) {
    UiFixture *fixture = context;
    buffer_printf(&fixture->patched_ids, "%s ", id);
    buffer_append(&fixture->markup, markup, length);
}

static const char *refresh_panels(UiFixture *fixture) {
    buffer_truncate(&fixture->patched_ids, 0);
    buffer_truncate(&fixture->markup, 0);
    ui_refresh(fixture->ui, &fixture->view, record_patch, fixture);
    return buffer_get_string(&fixture->markup);
}

static void apply_action(UiFixture *fixture, ActionKind kind, int32_t value, const char *text) {
    assert_true(view_apply_action(&fixture->view, &(Action){.kind = kind, .value = value}, text));
}

static void apply_command(UiFixture *fixture, CommandKind kind, int32_t choice, int64_t amount) {
    Cell cell = fixture->view.selection;
    CommandResult result =
        defense_apply_command(fixture->defense, (Command){kind, cell.x, cell.y, choice, amount});
    event_buffer_dispatch(&fixture->events, (EventListener){on_event, &fixture->view});
    assert_int_equal(result.rejection, REJECTION_NONE);
}

static void build_and_select(UiFixture *fixture, int32_t kind) {
    const Map *map = defense_get_map(fixture->defense);
    int32_t i = 0;
    while (!tile_is_buildable(&map->tiles[i])) i++;
    fixture->view.selection = (Cell){i % map->width, i / map->width};
    fixture->view.has_selection = true;
    apply_command(fixture, COMMAND_CASH, 0, 1000000);
    apply_command(fixture, COMMAND_BUILD, kind, 0);
}

TEST(only_changed_panels_are_patched) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    apply_command(fixture, COMMAND_CASH, 0, 50000);
    refresh_panels(fixture);
    assert_string_equal(refresh_panels(fixture), "");
    apply_command(fixture, COMMAND_CASH, 0, 50001);
    assert_contains(refresh_panels(fixture), "Cash: 50,001");
    assert_string_equal(fixture->patched_ids.data, "cash ");
    fixture_free(fixture);
}

TEST(the_inspector_shows_the_next_rank_or_why_the_branch_is_locked) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    const TowerKind *kind = &fixture->pack->towers[0];
    build_and_select(fixture, 0);
    assert_contains(refresh_panels(fixture), kind->branches[0].ranks[0].name);
    assert_contains(fixture->markup.data, kind->branches[1].ranks[0].name);
    for (int i = 0; i < 5; i++) apply_command(fixture, COMMAND_UPGRADE, i % 2, 0);
    assert_contains(refresh_panels(fixture), rejection_get_message(REJECTION_OTHER_BRANCH_MAXED));
    assert_null(strstr(fixture->markup.data, kind->branches[1].ranks[2].name));
    fixture_free(fixture);
}

TEST(the_preview_follows_the_round_and_uses_the_pack_terminology) {
    UiFixture *fixture = fixture_new(pack_load_built_in("maze"));
    assert_contains(refresh_panels(fixture), "Next: wave 1<");
    apply_command(fixture, COMMAND_ROUND, 0, 20);
    assert_contains(refresh_panels(fixture), "Next: wave 20<");
    assert_contains(fixture->markup.data, "Rating");
    fixture_free(fixture);
}

/* Overwrites the start of `text` in place, so its length is unchanged. */
static void inject_markup(const char *text) {
    if (strlen(text) >= 2) memcpy((char *)text, (char[]){'<', '!'}, 2);
}

static void inject_markup_into_pack(const Pack *pack) {
    inject_markup(pack->description);
    inject_markup(pack->terminology.wave);
    for (int32_t i = 0; i < pack->map_count; i++) inject_markup(pack->maps[i].name);
    for (int32_t i = 0; i < pack->enemy_count; i++) inject_markup(pack->enemies[i].name);
    for (int32_t i = 0; i < pack->tower_count; i++) {
        inject_markup(pack->towers[i].name);
        inject_markup(pack->towers[i].branches[0].ranks[0].name);
    }
}

TEST(pack_text_is_escaped_on_every_screen) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    RunSummary run = {.player = "<!", .game = "<!", .map = "<!"};
    inject_markup_into_pack(fixture->pack);
    build_and_select(fixture, 0);
    fixture->view.saved_runs = fixture->view.results = &run;
    fixture->view.saved_run_count = fixture->view.result_count = 1;
    view_show_error(&fixture->view, MSG_VERBATIM("<!"));
    for (int i = 0; i < (int)SCREEN_COUNT * DIALOG_COUNT * 2; i++) {
        fixture->view.screen = (Screen)(SCREEN_COUNT - 1 - i / (DIALOG_COUNT * 2));
        fixture->view.dialog_depth = 0;
        view_open_dialog(&fixture->view, (Dialog)(i / 2 % DIALOG_COUNT));
        fixture->view.tab = i % 2;
        assert_null(strstr(refresh_panels(fixture), "<!"));
        if (i == 0) assert_contains(fixture->markup.data, "&#60;!");
    }
    fixture_free(fixture);
}

TEST(game_events_advance_the_tutorial) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    assert_contains(refresh_panels(fixture), "Pick a tower");
    build_and_select(fixture, 0);
    assert_contains(refresh_panels(fixture), "Start the round");
    apply_command(fixture, COMMAND_WAVE, 0, 0);
    fixture->view.has_selection = false;
    assert_contains(refresh_panels(fixture), "Select a tower");
    assert_contains(fixture->markup.data, "has started");
    apply_command(fixture, COMMAND_UPGRADE, 0, 0);
    assert_int_equal(fixture->view.settings.values[SETTING_TUTORIAL_STEP], TUTORIAL_STEP_COUNT);
    fixture_free(fixture);
}

TEST(a_medal_unlocks_the_next_map) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    assert_false(campaign_is_map_unlocked(&fixture->game, 1));
    fixture->records[0].medals[DIFFICULTY_EASY] = MEDAL_BRONZE;
    assert_true(campaign_is_map_unlocked(&fixture->game, 1));
    assert_false(campaign_is_map_unlocked(&fixture->game, 2));
    assert_int_equal(campaign_get_next_map(&fixture->game), 1);
    fixture->records[map_record_get_index(fixture->game.pack, 1, true)].medals[DIFFICULTY_HARD] =
        MEDAL_GOLD;
    assert_true(campaign_is_map_unlocked(&fixture->game, 2));
    fixture_free(fixture);
}

TEST(rebinding_shows_conflicts_and_escape_keeps_the_old_key) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    const Settings *settings = &fixture->view.settings;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++)
        assert_int_equal(settings_find_conflict(settings, binding), -1);
    apply_action(fixture, ACTION_REBIND, BINDING_SELL, "");
    assert_true(view_capture_key(&fixture->view, "Escape"));
    assert_string_equal(settings->keys[BINDING_SELL], "KeyX");
    apply_action(fixture, ACTION_REBIND, BINDING_SELL, "");
    assert_true(view_capture_key(&fixture->view, "KeyP"));
    assert_false(view_capture_key(&fixture->view, "KeyP"));
    assert_int_equal(settings_find_conflict(settings, BINDING_SELL), BINDING_PAUSE);
    assert_int_equal(settings_find_conflict(settings, BINDING_PAUSE), BINDING_SELL);
    fixture_free(fixture);
}

TEST(settings_stay_in_range_and_notices_do_not_repeat) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    apply_action(fixture, ACTION_SET_SETTING, SETTING_MUSIC_VOLUME, "250");
    apply_action(fixture, ACTION_SET_SETTING, SETTING_MUSIC_VOLUME, "loud");
    apply_action(fixture, ACTION_SET_SETTING, SETTING_COUNT, "1");
    assert_int_equal(fixture->view.settings.values[SETTING_MUSIC_VOLUME], 100);
    view_show_error(&fixture->view, MSG_VERBATIM("Cannot save"));
    view_show_error(&fixture->view, MSG_VERBATIM("Cannot save"));
    assert_int_equal(fixture->view.notice_count, 1);
    apply_action(fixture, ACTION_DISMISS_NOTICE, fixture->view.notices[0].id, "");
    assert_int_equal(fixture->view.notice_count, 0);
    fixture_free(fixture);
}

TEST(a_success_notice_is_replaced_by_the_next_notice) {
    View view;
    view_init(&view);
    view_show_success(&view, MSG_VERBATIM("Copied"));
    for (int i = 0; i <= NOTICES_MAX; i++) {
        view_show_error(&view, MSG_VERBATIM(text_format("Error %d", i).text));
        assert_false(view.notices[0].is_success);
    }
    assert_int_equal(view.notice_count, NOTICES_MAX);
    assert_string_equal(view.notices[0].text, "Error 1");
}

TEST(leak_announcements_are_rate_limited) {
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    Event leak = {.kind = EVENT_ENEMY_LEAKED, .leak = {.lives_lost = 1200, .count = 1}};
    announcer_on_event(&fixture->view, &leak);
    assert_contains(refresh_panels(fixture), " got through <span>Lives lost: 1,200</span>");
    announcer_on_event(&fixture->view, &leak);
    assert_string_equal(refresh_panels(fixture), "");
    fixture_free(fixture);
}

static const TestTranslation GERMAN[] = {
    {"Invaders", "Invasoren"},
    {NC_("Invaders", "Round"), "Stufe"},
    {NC_("Isles", "Isles"), "Inseln"},
    {NC_("Isles", "Needler"), "Nadler"},
    {NC_("Isles", "Round"), "RUNDE"},
    {NC_("Isles", "balloon"), "Ballon|Ballons"},
    {NC_("Isles", "round"), "Runde"},
    {"Start<wide> {wave} {round}</wide>", "<wide>{round}. {wave} </wide>starten"},
    {NC_("custom pack", "Wave"), "Welle"},
    {NC_("custom pack, counted", "enemy"), "Feind|Feinde"},
};

static int unload_catalog(void **) {
    i18n_unload_catalog();
    return 0;
}

TEST(a_built_in_pack_is_translated_only_on_display) {
    test_catalog_install(GERMAN, COUNT_OF(GERMAN));
    UiFixture *fixture = fixture_new(pack_load_built_in("isles"));
    const char *markup = refresh_panels(fixture);
    assert_contains(markup, ">Nadler<");
    assert_contains(markup, "title='RUNDE'");
    assert_contains(markup, "<span class='large-screen-only'>1. Runde </span>starten");
    assert_string_equal(pack_text_get_enemy_term(fixture->pack, 1), "Ballon");
    assert_string_equal(pack_text_get_enemy_term(fixture->pack, 2), "Ballons");
    assert_string_equal(fixture->pack->towers[pack_find_tower(fixture->pack, "needler")].name,
                        "Needler");
    assert_string_equal(pack_text_translate_stored("Isles", "Isles"), "Inseln");
    assert_string_equal(pack_text_translate_stored("Invaders", "Invaders"), "Invasoren");
    assert_string_equal(pack_text_translate_stored("My pack", "Invaders"), "Invaders");
    assert_string_equal(pack_text_get_label(nullptr, PACK_TERM_WAVE).text, "Stufe");
    fixture_free(fixture);
}

TEST(a_custom_pack_is_displayed_as_typed) {
    static const char TEXT[] = "{\"key\": \"mine\", \"name\": \"Isles\", \"extends\": \"isles\"}";
    test_catalog_install(GERMAN, COUNT_OF(GERMAN));
    UiFixture *fixture = fixture_new(pack_load(TEXT, strlen(TEXT), &(Error){}));
    const char *markup = refresh_panels(fixture);
    assert_contains(markup, ">Needler<");
    assert_contains(markup, "title='Round'");
    assert_contains(markup, "1. round </span>starten");
    assert_string_equal(pack_text_get_enemy_term(fixture->pack, 2), "balloons");
    fixture_free(fixture);
}

TEST(the_default_terms_of_a_custom_pack_are_translated) {
    static const char TEXT[] = "{\"key\": \"mine\", \"extends\": \"maze\"}";
    test_catalog_install(GERMAN, COUNT_OF(GERMAN));
    Pack *pack = pack_load(TEXT, strlen(TEXT), &(Error){});
    assert_string_equal(pack_text_get_label(pack, PACK_TERM_WAVE).text, "Welle");
    assert_string_equal(pack_text_get_enemy_term(pack, 1), "Feind");
    assert_string_equal(pack_text_get_enemy_term(pack, 3), "Feinde");
    pack_destroy(pack);
}

TEST(an_endless_map_does_not_block_the_campaign) {
    Map maps[] = {
        {.waves_to_win = 0}, {.waves_to_win = 3}, {.waves_to_win = 0}, {.waves_to_win = 5}};
    MapRecord records[2 * COUNT_OF(maps)] = {};
    Pack pack = {.maps = maps, .map_count = COUNT_OF(maps)};
    GameEntry game = {.pack = &pack, .records = records};
    assert_true(campaign_exists(&game));
    assert_int_equal(campaign_get_next_map(&game), 1);
    assert_true(campaign_is_map_unlocked(&game, 1));
    assert_false(campaign_is_map_unlocked(&game, 3));

    records[1].medals[DIFFICULTY_NORMAL] = MEDAL_BRONZE;
    assert_true(campaign_is_map_unlocked(&game, 3));
    assert_int_equal(campaign_get_next_map(&game), 3);

    pack.map_count = 1;
    assert_false(campaign_exists(&game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_changed_panels_are_patched),
        cmocka_unit_test(the_inspector_shows_the_next_rank_or_why_the_branch_is_locked),
        cmocka_unit_test(the_preview_follows_the_round_and_uses_the_pack_terminology),
        cmocka_unit_test(pack_text_is_escaped_on_every_screen),
        cmocka_unit_test(game_events_advance_the_tutorial),
        cmocka_unit_test(a_medal_unlocks_the_next_map),
        cmocka_unit_test(rebinding_shows_conflicts_and_escape_keeps_the_old_key),
        cmocka_unit_test(settings_stay_in_range_and_notices_do_not_repeat),
        cmocka_unit_test(a_success_notice_is_replaced_by_the_next_notice),
        cmocka_unit_test(leak_announcements_are_rate_limited),
        cmocka_unit_test_teardown(a_built_in_pack_is_translated_only_on_display, unload_catalog),
        cmocka_unit_test_teardown(a_custom_pack_is_displayed_as_typed, unload_catalog),
        cmocka_unit_test_teardown(the_default_terms_of_a_custom_pack_are_translated,
                                  unload_catalog),
        cmocka_unit_test(an_endless_map_does_not_block_the_campaign),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
