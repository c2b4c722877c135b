/* Opening, watching, taking over and sharing replays, in the whole application. */
#include "base/integer_math.h"
#include "features/link/link_codec.h"
#include "features/replays/replay_actions.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include <string.h>

static const char MANUAL_CLOCK[] = "?clock=manual";
static const char OWN_RUN[] = "game classic seed=5\nbuild gun 0 0\nwave\nwait 30";

static GameRegistry registry;

static Run *play_with_bot(const char *game, int32_t rounds) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, game));
    options.campaign = true;
    return fixture_play_with_bot(&options, rounds);
}

/* The fake browser's compression only copies. */
static void open_link(Tab *tab, const Record *record) {
    Buffer save = {}, link = {};
    save_write_link(record, &save);
    link_encode(&link, "replay", save.data, save.length);
    app_offer_link(tab->app, link.data);
    tab_run_until_idle(tab);
    buffer_free(&save);
    buffer_free(&link);
}

static void drop_script(Tab *tab, const char *script) {
    tab_drop_file(tab, "Run.TXT", script, strlen(script));
}

static void drag_to(Tab *tab, int32_t tick) {
    tab_press_action(tab, replay_make_action(REPLAY_VERB_DRAG, 0), text_format("%d", tick).text);
}

static uint64_t hash_displayed_run(const Tab *tab) {
    return run_hash_state(tab_get_run(tab));
}

static uint64_t hash_storage(const FakeStorage *storage) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < storage->count; i++)
        sum += hash_bytes(storage->items[i].value.data, storage->items[i].value.length);
    return sum;
}

TEST(a_replay_of_any_game_ignores_commands_and_stores_nothing) {
    static const char *const KEYS[] = {"Digit1", "Enter", "ArrowLeft", "KeyU",
                                       "KeyX",   "KeyZ",  "KeyH"};
    for (int32_t i = 0; game_get_built_in_key(i); i++) {
        Run *run = play_with_bot(game_get_built_in_key(i), 1);
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, "?");
        open_link(tab, &run->record);
        tab_press_action(tab, (Action){ACTION_SET_SPEED, .value = 10}, "");
        for (int frame = 0; frame < 2000 && !session_is_at_end(tab->services.session); frame++) {
            tab_press_key(tab, KEYS[frame % COUNT_OF(KEYS)]);
            tab_advance_frame(tab, 200);
        }
        assert_true(session_get_kind(tab->services.session) == SESSION_REPLAY);
        assert_int_equal(hash_displayed_run(tab), run_hash_state(run));
        assert_contains(tab_get_panel(tab, "timeline"), "Watch again");
        tab_click_button(tab, "Leave the replay");
        assert_int_equal(tab->services.view->screen, SCREEN_TITLE);
        assert_int_equal(
            browser.local_storage.count + browser.blobs.count + tab->session_storage.count, 0);
        browser_free(&browser);
        run_free(run);
    }
}

TEST(pause_and_speed_set_the_tick_rate) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?");
    Run *run = fixture_play_script(&registry, "game classic\nwave\nwait 100");
    open_link(tab, &run->record);
    const int32_t *tick = &tab_get_run(tab)->record.tick;
    while (*tick == 0) tab_advance_frame(tab, 50);
    static const struct {
        const char *button;
        int32_t ticks;
    } STEPS[] = {{"Speed", 20}, {"Pause", 0}, {"Speed", 0}, {"Play", 30}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        int32_t before = *tick;
        tab_click_button(tab, STEPS[i].button);
        for (int frame = 0; frame < 10; frame++) tab_advance_frame(tab, 50);
        /* The first frame after a pause counts for a sixtieth of a second. */
        assert_in_range(*tick - before, max32(STEPS[i].ticks - 3, 0), STEPS[i].ticks);
    }
    browser_free(&browser);
    run_free(run);
}

TEST(the_suspended_run_resumes_after_replays_and_after_a_reload) {
    Run *other = play_with_bot("isles", 2);
    for (int blocked = 0; blocked < 2; blocked++) {
        FakeBrowser browser = {.blocked = blocked};
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        tab_run_script(tab, OWN_RUN);
        uint64_t own_hash = hash_displayed_run(tab), stored = hash_storage(&browser.local_storage);
        open_link(tab, &other->record);
        drag_to(tab, other->record.tick);
        assert_int_equal(hash_displayed_run(tab), run_hash_state(other));
        drop_script(tab, "game invaders\nhold fire\nwait 90");
        assert_non_null(tab->services.view->invaders);
        assert_int_equal(hash_storage(&browser.local_storage), stored);
        tab_click_button(tab, "Leave the replay");
        assert_int_equal(hash_displayed_run(tab), own_hash);
        assert_false(session_get_kind(tab->services.session) == SESSION_REPLAY ||
                     run_get_options(tab_get_run(tab))->assisted);
        open_link(tab, &other->record);
        tab_reload(tab);
        if (!blocked) assert_int_equal(hash_displayed_run(tab), own_hash);
        browser_free(&browser);
    }
    run_free(other);
}

TEST(a_rewound_run_is_suspended_at_its_latest_position) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, OWN_RUN);
    uint64_t own_hash = hash_displayed_run(tab);
    tab_press_action(tab, (Action){ACTION_SEEK_WAVE, .value = -1}, "");
    assert_true(session_is_rewound(tab->services.session));
    tab_press_action(tab, replay_make_action(REPLAY_VERB_WATCH_CURRENT, 0), "");
    drag_to(tab, 30);
    assert_int_equal(hash_displayed_run(tab), own_hash);
    tab_click_button(tab, "Leave the replay");
    assert_int_equal(hash_displayed_run(tab), own_hash);
    browser_free(&browser);
}

TEST(taking_over_starts_an_assisted_run_and_keeps_the_suspended_one) {
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, OWN_RUN);
    Run *other = play_with_bot("isles", 2), *prefix = run_new(run_get_options(other));
    assert_int_equal(run_replay_to(prefix, &other->record, replay_position_at_tick(77),
                                   &(int64_t){WORK_UNLIMITED}),
                     STEP_DONE);
    open_link(tab, &other->record);
    drag_to(tab, 77);
    tab_click_button(tab, "Take over");
    tab_reload(tab);
    assert_int_equal(hash_displayed_run(tab), run_hash_state(prefix));
    assert_true(run_get_options(tab_get_run(tab))->assisted);
    assert_false(run_get_options(tab_get_run(tab))->campaign);
    tab_press_action(tab, (Action){ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
    assert_int_equal(tab->services.view->saved_run_count, 2);

    /* A saved run is watched from the list, and stays saved. */
    tab_click_button(tab, "Scores and replays");
    tab_click_button(tab, "Replays");
    tab_click_button(tab, "Clover Crossing");
    drag_to(tab, 77);
    assert_int_equal(hash_displayed_run(tab), run_hash_state(prefix));
    tab_click_button(tab, "Leave the replay");
    assert_contains(tab_get_panel(tab, "dialog"), "Clover Crossing");
    assert_int_equal(tab->services.view->saved_run_count, 2);
    browser_free(&browser);
    run_free(other);
    run_free(prefix);
}

TEST(a_link_and_a_save_contain_their_custom_pack) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = fixture_play_with_bot(&options, 2);
    FakeBrowser browser = {}, other = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK), *other_tab = tab_open(&other, MANUAL_CLOCK);
    open_link(tab, &run->record);
    tab_click_button(tab, "Share");
    tab_click_button(tab, "Save with its pack");
    const FakeRequest *file = tab_find_request(tab, SERVICE_SAVE_FILE);
    tab_drop_file(other_tab, file->text.data, file->bytes.data, file->bytes.length);
    drag_to(other_tab, run->record.tick);
    assert_int_equal(hash_displayed_run(other_tab), run_hash_state(run));
    /* A finished replay cannot be taken over, or its result would become the viewer's. */
    tab_press_action(other_tab, replay_make_action(REPLAY_VERB_TAKE_OVER, 0), "");
    assert_true(session_get_kind(other_tab->services.session) == SESSION_REPLAY);
    browser_free(&browser);
    browser_free(&other);
    run_free(run);
}

TEST(a_link_whose_checkpoint_differs_is_closed_with_an_error) {
    Run *run = fixture_play_script(&registry, "game classic\nwave\nwait wave\nwave\nwait 20");
    run->record.checkpoints[0].state_hash++;
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    open_link(tab, &run->record);
    assert_contains(tab_get_panel(tab, "notices"), "cannot be reproduced");
    assert_null(tab_get_run(tab));
    browser_free(&browser);
    run_free(run);
}

TEST(an_invalid_replay_shows_its_error_and_leaves_the_run_unchanged) {
    static const char *const FILES[][2] = {
        {"", "script is empty"},
        {"game isles\r\nwave\r\nwiat 5", "Run.TXT, line 3: "},
        {"game isles\nexpect 0000000000000000", "line 2: expected"},
        {"game pack=lost.json", "lost.json"},
        {"PRPT and then nothing sensible", "is damaged"},
    };
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, MANUAL_CLOCK);
    tab_run_script(tab, OWN_RUN);
    uint64_t own_hash = hash_displayed_run(tab);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        drop_script(tab, FILES[i][0]);
        assert_contains(tab_get_panel(tab, "notices"), FILES[i][1]);
    }
    app_offer_file(tab->app, "huge.txt", 300e6);
    assert_contains(tab_get_panel(tab, "notices"), "over the 16 MB");
    assert_null(tab_find_request(tab, SERVICE_READ_FILE));

    Record invalid_record = {
        .options = run_options_get_default(game_registry_find_built_in(&registry, "isles"))};
    record_append_command(&invalid_record, (Command){.kind = COMMAND_SELL, 3, 3});
    open_link(tab, &invalid_record);
    assert_contains(tab_get_panel(tab, "notices"), "do not play");
    assert_false(session_get_kind(tab->services.session) == SESSION_REPLAY);
    assert_int_equal(hash_displayed_run(tab), own_hash);

    drop_script(tab, "game isles\nsell 3 3\nwave");
    assert_contains(tab_get_panel(tab, "notices"), "line 2: ");
    assert_true(session_get_kind(tab->services.session) == SESSION_REPLAY);
    record_free(&invalid_record);
    browser_free(&browser);
}

static Tab *open_tab_with_held_jobs(FakeBrowser *browser) {
    Tab *tab = tab_open(browser, MANUAL_CLOCK);
    tab->are_jobs_held = true;
    return tab;
}

static void release_jobs(Tab *tab) {
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
}

TEST(a_long_script_shows_its_progress_and_can_be_cancelled) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_held_jobs(&browser);
    drop_script(tab, "game isles sandbox\nlives 1000000\nspawn rose 20000\nwave\nwait 9999");
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    while (!*tab_get_panel(tab, "dialog")) assert_true(tab_step_job(tab));
    assert_contains(tab_get_panel(tab, "dialog"), "<progress");
    tab_click_button(tab, "Close");
    assert_int_equal(tab_count_jobs(tab), 0);
    assert_null(tab_get_run(tab));
    browser_free(&browser);
}

TEST(opening_a_replay_cancels_one_that_is_still_loading) {
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_held_jobs(&browser);
    Run *linked = fixture_play_script(&registry, "game classic\nwave\nwait 10");
    drop_script(tab, "game isles sandbox\nlives 1000000\nspawn rose 20000\nwave\nwait 9999");
    while (!*tab_get_panel(tab, "dialog")) assert_true(tab_step_job(tab));
    open_link(tab, &linked->record);
    assert_string_equal(tab_get_panel(tab, "dialog"), "");
    drop_script(tab, "game invaders\nwait 5");
    assert_int_equal(tab_count_jobs(tab), 1);
    release_jobs(tab);
    assert_string_equal(run_get_game(tab_get_run(tab))->key, "invaders");
    browser_free(&browser);
    run_free(linked);
}

TEST(the_pack_in_a_link_is_loaded_by_a_job) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    FakeBrowser browser = {};
    Tab *tab = open_tab_with_held_jobs(&browser);
    const GameRegistry *games = catalog_get_registry(tab->services.catalog);
    open_link(tab, &(Record){.options = options});
    assert_null(game_registry_find_loaded(games, options.game->fingerprint));
    release_jobs(tab);
    assert_ptr_equal(run_get_game(tab_get_run(tab)),
                     game_registry_find_loaded(games, options.game->fingerprint));
    browser_free(&browser);
}

TEST(a_script_that_is_saved_before_its_job_ends_is_saved_afterward) {
    RunOptions custom = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *runs[] = {
        fixture_play_with_bot(&custom, 2),
        fixture_play_script(&registry, "game isles map=sunspoke-mesa\nwave\nwait 40"),
        fixture_play_script(&registry, "game maze daily=2027-03-14\nwave\nwait 40"),
        fixture_play_script(&registry, "game invaders\nhold fire\nwait 40"),
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, MANUAL_CLOCK);
        open_link(tab, &runs[i]->record);
        tab->are_jobs_held = true;
        tab_click_button(tab, "Share");
        tab_click_button(tab, "Save as a script");
        assert_null(tab_find_request(tab, SERVICE_SAVE_FILE));
        release_jobs(tab);
        Buffer expected = {};
        script_write_record(&runs[i]->record, nullptr, &expected);
        assert_string_equal(tab_find_request(tab, SERVICE_SAVE_FILE)->bytes.data, expected.data);
        buffer_free(&expected);
        browser_free(&browser);
        run_free(runs[i]);
    }
}

TEST(a_script_played_in_steps_equals_one_played_at_once) {
    static const char *const SCRIPTS[] = {
        "game classic\nbuild gun 0 0\nwave\nwait 170\nsell 9 9\nwait wave\nwait 9\nwave\nwait wave",
        "game invaders\nhold fire\nwait 333\nhold left\nwait wave\nwait 5\n",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Run *whole = fixture_play_script(&registry, SCRIPTS[i]);
        ScriptPlayer player = {.registry = &registry, .work_limit = 50};
        ScriptCursor cursor = {};
        int step_count = 1;
        while (script_resume(&player, SCRIPTS[i], strlen(SCRIPTS[i]), &cursor, &(Error){}) ==
               SCRIPT_WORK_EXHAUSTED)
            step_count++;
        assert_true(step_count > 10);
        assert_int_equal(run_hash_state(player.run), run_hash_state(whole));
        if (i == 0) assert_int_equal(player.rejected->line, 5);
        run_free(whole);
        run_free(player.run);
        script_player_free(&player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_any_game_ignores_commands_and_stores_nothing),
        cmocka_unit_test(pause_and_speed_set_the_tick_rate),
        cmocka_unit_test(the_suspended_run_resumes_after_replays_and_after_a_reload),
        cmocka_unit_test(a_rewound_run_is_suspended_at_its_latest_position),
        cmocka_unit_test(taking_over_starts_an_assisted_run_and_keeps_the_suspended_one),
        cmocka_unit_test(a_link_and_a_save_contain_their_custom_pack),
        cmocka_unit_test(a_link_whose_checkpoint_differs_is_closed_with_an_error),
        cmocka_unit_test(an_invalid_replay_shows_its_error_and_leaves_the_run_unchanged),
        cmocka_unit_test(a_long_script_shows_its_progress_and_can_be_cancelled),
        cmocka_unit_test(opening_a_replay_cancels_one_that_is_still_loading),
        cmocka_unit_test(the_pack_in_a_link_is_loaded_by_a_job),
        cmocka_unit_test(a_script_that_is_saved_before_its_job_ends_is_saved_afterward),
        cmocka_unit_test(a_script_played_in_steps_equals_one_played_at_once),
    };
    int failed = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failed;
}
