/* The hero, abilities, early calls and obstacles, as each input device plays them. */
#include "base/integer_math.h"
#include "features/replays/replays_feature.h"
#include "support/check.h"
#include "support/editor_fixture.h"
#include "support/run_fixtures.h"
#include "ui/dock.h"

#include <stdio.h>
#include <string.h>

/* Indexes into the abilities of the pack. */
enum { GUST = 2, FLARE };
constexpr int32_t TOWER_COUNT = 12;
constexpr int32_t DEVICE_COUNT = DEVICE_GAMEPAD + 1;

constexpr Cell GROUND_CELL = {6, 6};
constexpr Cell ROAD_CELL = {8, 4};
constexpr Cell OBSTACLE_CELL = {2, 2};

static const char MID_WAVE[] = "game pack=dock hero=ranger\nwave\nwait 10";

typedef struct {
    FakeBrowser browser;
    Tab *tab;
    View *view;
    InputDevice device;
} Player;

/* Opens the title with the pack selected, and then plays `script` unless it is nullptr. */
static void open_page(Player *player, InputDevice device, const char *script) {
    static char json[16384];
    FILE *file = fopen("tests/support/full_dock.json", "rb");
    if (!file) abort();
    size_t length = fread(json, 1, sizeof json, file);
    fclose(file);
    *player = (Player){.device = device};
    player->tab = tab_open(&player->browser, "?clock=manual");
    player->view = player->tab->services.view;
    tab_drop_file(player->tab, "dock.json", json, length);
    if (script) tab_run_script(player->tab, script);
}

static const char *get_panel(const Player *player, const char *id) {
    return tab_get_panel(player->tab, id);
}

static int32_t count_commands(const Player *player) {
    return record_get_end(&tab_get_run(player->tab)->record).command_count;
}

static int32_t count_casts(const Player *player, int32_t ability) {
    return defense_get_ability_status(player->view->defense, ability).cast_count;
}

static int32_t count_waves(const Player *player) {
    return defense_get_running_wave_count(player->view->defense);
}

static const SceneOverlays *get_overlays(const Player *player) {
    return placer_get_overlays(player->tab->services.placer);
}

static void assert_same_cell(Cell actual, Cell expected) {
    assert_int_equal(actual.x, expected.x);
    assert_int_equal(actual.y, expected.y);
}

/* ---- Input. No function here advances the clock. ---- */

static void send_key(const Player *player, const char *code, KeyPhase phase) {
    app_handle_key(player->tab->app, &(KeyEvent){.code = code, .phase = phase});
}

static void press_key(const Player *player, const char *code) {
    send_key(player, code, KEY_DOWN);
    send_key(player, code, KEY_UP);
}

static void press_pad(const Player *player, PadButton button) {
    app_handle_gamepad(player->tab->app, &(GamepadState){.buttons = PAD_BIT(button)});
    app_handle_gamepad(player->tab->app, &(GamepadState){});
}

/* Clicks or taps the button of `panel` that contains `text`, even if it is disabled. */
static void press_button(const Player *player, const char *panel, const char *text) {
    const char *markup = get_panel(player, panel);
    assert_contains(markup, text);
    const char *button = strstr(markup, text);
    while (strncmp(button, "<button", strlen("<button")) != 0) button--;
    const char *action = strstr(button, "data-action='") + strlen("data-action='");
    Text action_text = text_format("%.*s", (int)strcspn(action, "'"), action);
    app_handle_press(player->tab->app, action_text.text, "",
                     player->device == DEVICE_TOUCH ? PRESS_SOURCE_TOUCH : PRESS_SOURCE_MOUSE);
}

static void send_pointer(const Player *player, Cell cell, PointerPhase phase,
                         PointerButton button) {
    PointerEvent event = {.phase = phase,
                          .position = app_cell_to_screen(player->tab->app, cell),
                          .button = button,
                          .touch = player->device == DEVICE_TOUCH};
    app_handle_pointer(player->tab->app, &event);
}

static void press_cell(const Player *player, Cell cell, PointerButton button) {
    send_pointer(player, cell, POINTER_DOWN, button);
    send_pointer(player, cell, POINTER_UP, button);
}

static bool has_pointer(const Player *player) {
    return player->device == DEVICE_MOUSE || player->device == DEVICE_TOUCH;
}

static void move_cursor_to(const Player *player, Cell cell) {
    static const char *const CODES[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    const View *view = player->view;
    for (int32_t step = 0; !view->has_cursor || cell_distance_squared(view->cursor, cell); step++) {
        assert_true(step < 40);
        Direction direction = view->cursor.y < cell.y ? DIRECTION_DOWN : DIRECTION_UP;
        if (view->cursor.x != cell.x)
            direction = view->cursor.x < cell.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
        if (player->device == DEVICE_KEYBOARD)
            press_key(player, CODES[direction]);
        else
            press_pad(player, (PadButton)(PAD_UP + (int)direction));
    }
}

/* Points at `cell` without committing. */
static void point_at(const Player *player, Cell cell) {
    if (player->device == DEVICE_MOUSE)
        send_pointer(player, cell, POINTER_MOVE, BUTTON_PRIMARY);
    else if (player->device == DEVICE_TOUCH)
        press_cell(player, cell, BUTTON_PRIMARY);
    else
        move_cursor_to(player, cell);
}

/* Commits at `cell`, which is already pointed at. */
static void confirm(const Player *player, Cell cell) {
    switch (player->device) {
    case DEVICE_MOUSE: press_cell(player, cell, BUTTON_PRIMARY); break;
    case DEVICE_TOUCH: press_button(player, "inspector-body", "primary confirm"); break;
    case DEVICE_KEYBOARD: press_key(player, "Enter"); break;
    case DEVICE_GAMEPAD: press_pad(player, PAD_A); break;
    }
}

static void select_cell(const Player *player, Cell cell) {
    point_at(player, cell);
    if (player->device != DEVICE_TOUCH) confirm(player, cell);
}

/* Picks the tile with `name` and the hotkey `code`. A gamepad cycles until the inspector shows it.
 */
static void pick_tile(const Player *player, const char *name, const char *code) {
    if (has_pointer(player)) press_button(player, "abilities", name);
    if (player->device == DEVICE_KEYBOARD) press_key(player, code);
    for (int32_t step = 0;
         player->device == DEVICE_GAMEPAD && !strstr(get_panel(player, "inspector-head"), name);
         step++) {
        assert_true(step < 5);
        press_pad(player, PAD_LEFT_BUMPER);
    }
}

/* ---- Abilities ---- */

TEST(every_device_aims_and_casts_while_paused_and_gets_the_same_refusal) {
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) {
        Player player;
        open_page(&player, device, MID_WAVE);
        press_key(&player, "KeyP");
        for (int32_t attempt = 0; attempt < 2; attempt++) {
            pick_tile(&player, "Headwind", "KeyR");
            assert_contains(get_panel(&player, "inspector-body"), "Blows the balloons back.");
            point_at(&player, ROAD_CELL);
            assert_int_equal(count_casts(&player, GUST), attempt);
            AimCircle circle = get_overlays(&player)->aim;
            assert_same_cell(circle.center, ROAD_CELL);
            assert_int_equal(circle.radius, 2 * FIXED_ONE);
            assert_int_equal(circle.is_rejected, attempt);
            player.view->rejection = (TransientMessage){};
            confirm(&player, ROAD_CELL);
            assert_int_equal(count_casts(&player, GUST), 1);
            assert_int_equal(view_is_inspecting(player.view), attempt);
        }
        assert_string_equal(player.view->rejection.text,
                            rejection_get_message(REJECTION_ABILITY_COOLING_DOWN));
        int32_t zone_count;
        const Zone *zones = defense_get_zones(player.view->defense, &zone_count);
        assert_int_equal(zone_count, 1);
        assert_same_cell(cell_from_point(zones[0].center), ROAD_CELL);
        assert_true(player.view->paused);
        browser_free(&player.browser);
    }
}

TEST(every_device_casts_an_instant_ability_and_gets_the_same_refusal) {
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) {
        Player player;
        open_page(&player, device, MID_WAVE);
        for (int32_t attempt = 0; attempt < 2; attempt++) {
            pick_tile(&player, "Signal Flare", "KeyC");
            if (device == DEVICE_GAMEPAD) {
                assert_int_equal(count_casts(&player, FLARE), attempt);
                press_pad(&player, PAD_A);
            }
            assert_int_equal(count_casts(&player, FLARE), 1);
        }
        assert_string_equal(player.view->rejection.text,
                            rejection_get_message(REJECTION_ABILITY_COOLING_DOWN));
        if (device == DEVICE_TOUCH)
            assert_contains(get_panel(&player, "inspector-body"), "Lights up the sky.");
        browser_free(&player.browser);
    }
}

TEST(escape_back_b_and_a_right_click_cancel_an_aim) {
    Player player;
    open_page(&player, DEVICE_MOUSE, MID_WAVE);
    for (int32_t i = 0; i < 8; i++) {
        press_key(&player, i % 2 ? "KeyR" : "KeyW");
        point_at(&player, GROUND_CELL);
        /* An ability shows its zone, and the hero its ghost. */
        assert_true(i % 2 ? get_overlays(&player)->aim.radius > 0
                          : get_overlays(&player)->ghost_count == 1);
        if (i / 2 == 0) press_key(&player, "Escape");
        if (i / 2 == 1) app_handle_back(player.tab->app);
        if (i / 2 == 2) press_pad(&player, PAD_B);
        if (i / 2 == 3) press_cell(&player, GROUND_CELL, BUTTON_SECONDARY);
        assert_false(view_is_inspecting(player.view) || view_is_in_menus(player.view));
        assert_int_equal(get_overlays(&player)->aim.radius, 0);
        assert_int_equal(get_overlays(&player)->ghost_count, 0);
        assert_int_equal(count_commands(&player), 1);
    }
    browser_free(&player.browser);
}

TEST(an_upgrade_unlocks_its_tile_without_moving_any) {
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock hero=ranger\nbuild mortar 6 6");
    const char *bar = get_panel(&player, "abilities");
    assert_contains(bar, "Upgrade Mortar to Great Mortar");
    assert_contains(bar, "Place the hero to unlock it");
    assert_contains(bar, "Unlocks at hero level 2");
    assert_contains(bar, "#i-bow-arrow");
    Dock before = dock_make(player.view->defense);
    assert_int_equal(before.ability_count, 8);
    tab_run_script(player.tab, "upgrade 6 6 1");
    Dock after = dock_make(player.view->defense);
    assert_memory_equal(&before, &after, sizeof before);
    assert_null(strstr(get_panel(&player, "abilities"), "Upgrade Mortar"));
    assert_contains(get_panel(&player, "announcement"), "Barrage is ready.");
    browser_free(&player.browser);
}

TEST(a_cooldown_counts_down_and_its_end_is_announced) {
    Player player;
    open_page(&player, DEVICE_MOUSE, MID_WAVE);
    tab_run_script(player.tab, "cast gust 8 4");
    assert_contains(get_panel(&player, "abilities"), "Ready in 2 s");
    tab_run_script(player.tab, text_format("wait %d", 2 * DEFENSE_TICKS_PER_SECOND - 1).text);
    assert_contains(get_panel(&player, "abilities"), "Ready in 1 s");
    assert_null(strstr(get_panel(&player, "announcement"), "is ready"));
    tab_run_script(player.tab, "wait 1");
    assert_contains(get_panel(&player, "announcement"), "Headwind is ready.");
    browser_free(&player.browser);
}

TEST(a_boss_warning_is_announced_beside_later_events) {
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock sandbox\nround 2\nwave");
    tab_run_script(player.tab,
                   text_format("wait %d\ncast flare", 5 * DEFENSE_TICKS_PER_SECOND).text);
    assert_contains(get_panel(&player, "announcement"), "Warning from Skiff: <span>Full sail");
    assert_contains(get_panel(&player, "announcement"), "Signal Flare used");
    assert_contains(get_panel(&player, "banner"), "Full sail");
    browser_free(&player.browser);
}

/* ---- The hero ---- */

TEST(every_device_places_selects_and_moves_the_hero) {
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) {
        Player player;
        open_page(&player, device, "game pack=dock hero=ranger\nbuild mortar 9 7");
        const Hero *hero = defense_get_hero(player.view->defense);
        pick_tile(&player, "Ranger", "KeyW");
        point_at(&player, GROUND_CELL);
        assert_false(hero->is_placed);
        assert_int_equal(get_overlays(&player)->ghost_kind, hero->unit.kind);
        assert_int_equal(cell_distance_squared(*get_overlays(&player)->ghost_cells, GROUND_CELL),
                         0);
        confirm(&player, GROUND_CELL);
        assert_true(hero->is_placed);
        assert_null(view_get_selected_hero(player.view));

        tab_run_script(player.tab, "wave\nwait 1");
        press_key(&player, "KeyP");
        select_cell(&player, GROUND_CELL);
        assert_ptr_equal(view_get_selected_hero(player.view), hero);
        assert_contains(get_panel(&player, "inspector-totals"), "Level 1</b> · Experience 0/40");
        point_at(&player, (Cell){9, 7});
        confirm(&player, (Cell){9, 7});
        assert_same_cell(hero->unit.cell, GROUND_CELL);
        Command move = {.kind = COMMAND_MOVE, .x = 9, .y = 7};
        assert_string_equal(
            player.view->rejection.text,
            rejection_get_message(defense_validate_command(player.view->defense, move).rejection));
        point_at(&player, (Cell){4, 3});
        confirm(&player, (Cell){4, 3});
        assert_same_cell(hero->unit.cell, (Cell){4, 3});
        browser_free(&player.browser);
    }
}

TEST(the_targeting_key_applies_to_the_selected_hero) {
    Player player;
    open_page(&player, DEVICE_KEYBOARD, "game pack=dock hero=ranger\nmove 6 6");
    press_key(&player, "KeyW");
    press_key(&player, "KeyT");
    assert_int_equal(defense_get_hero(player.view->defense)->unit.targeting, TARGET_LAST);
    browser_free(&player.browser);
}

TEST(a_replay_inspects_the_hero_but_commands_nothing) {
    Player player;
    open_page(&player, DEVICE_MOUSE, MID_WAVE);
    replays_watch_record(tab_get_feature(player.tab, FEATURE_REPLAYS), "",
                         &tab_get_run(player.tab)->record);
    app_invalidate(player.tab->app);
    int32_t command_count = count_commands(&player);
    press_key(&player, "KeyW");
    assert_non_null(view_get_selected_hero(player.view));
    select_cell(&player, GROUND_CELL);
    press_key(&player, "KeyC");
    assert_string_equal(player.view->rejection.text, "Take over to play");
    assert_int_equal(count_commands(&player), command_count);
    browser_free(&player.browser);
}

static int32_t get_hero_number(const Player *player) {
    return defense_get_setup(player->tab->services.view->defense)->hero_number;
}

TEST(the_chosen_hero_is_remembered_and_kept_by_restart_and_the_next_map) {
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock");
    Tab *tab = player.tab;
    Action show_maps = {.kind = ACTION_SHOW_SCREEN, .value = SCREEN_QUICK_PLAY};
    tab_press_action(tab, show_maps, "");
    tab_click_button(tab, "Lane");
    assert_int_equal(get_hero_number(&player), 1);

    tab_press_action(tab, show_maps, "");
    tab_click_button(tab, "Hero: Ranger");
    tab_click_button(tab, "Drake");
    tab_click_button(tab, "Close");
    tab_click_button(tab, "Sandbox");
    tab_click_button(tab, "Lane");
    assert_int_equal(get_hero_number(&player), 3);
    tab_reload(tab);
    assert_int_equal(tab->services.view->settings.values[SETTING_HERO], 2);

    tab_run_script(tab, "game pack=dock hero=tinker");
    tab_press_action(tab, (Action){.kind = ACTION_RESTART}, "");
    assert_int_equal(get_hero_number(&player), 2);
    tab_press_action(tab, (Action){.kind = ACTION_PLAY_QUICK, .value = 1}, "");
    assert_int_equal(get_hero_number(&player), 2);
    browser_free(&player.browser);
}

TEST(the_editor_tests_a_draft_with_the_chosen_hero) {
    char json[SAMPLE_BYTES_MAX];
    json[fixture_read_sample("tests/samples/heroes.json", json)] = '\0';
    Player player = {};
    player.tab = fixture_open_editor(&player.browser, json);
    tab_click_button(player.tab, ">Test<");
    assert_contains(get_panel(&player, "menu"), "hero-names");
    tab_click_button(player.tab, ">scout<");
    tab_click_button(player.tab, ">Play<");
    assert_int_equal(session_get_kind(player.tab->services.session), SESSION_EDITOR_TEST);
    assert_int_equal(get_hero_number(&player), 2);
    browser_free(&player.browser);
}

TEST(the_date_alone_chooses_the_hero_of_a_daily_challenge) {
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock");
    uint32_t hero_mask = 0;
    for (int32_t date = 20270101; date <= 20270131; date++) {
        RunOptions first = *run_get_options(tab_get_run(player.tab)), second = first;
        second.setup.hero_number = 2;
        run_options_set_daily(&first, date);
        run_options_set_daily(&second, date);
        assert_int_equal(first.setup.hero_number, second.setup.hero_number);
        hero_mask |= 1u << first.setup.hero_number;
    }
    assert_int_equal(hero_mask, 0b1110);
    browser_free(&player.browser);
}

/* ---- Early calls ---- */

static void wait_past_guard(Player *player) {
    player->browser.now_ms += PRESS_GUARD_INTERVAL_MS;
}

TEST(the_wave_button_calls_for_the_bonus_that_it_shows) {
    Player player;
    open_page(&player, DEVICE_TOUCH, MID_WAVE);
    const GameStatus *status = defense_get_status(player.view->defense);
    int64_t cash = status->cash;
    Text shown = text_from_string(strstr(get_panel(&player, "start"), "#coin"));
    press_button(&player, "start", "Call");
    assert_true(status->cash > cash);
    assert_contains(shown.text, text_format("</svg>%d<", (int)(status->cash - cash)).text);
    assert_contains(get_panel(&player, "round"), "Wave: 1 to 2");
    assert_contains(get_panel(&player, "announcement"), "Called early");
    browser_free(&player.browser);
}

TEST(a_repeated_or_held_key_calls_no_wave) {
    Player player;
    open_page(&player, DEVICE_KEYBOARD, "game pack=dock");
    for (int32_t i = 0; i < 10; i++) {
        press_key(&player, "Space");
        player.browser.now_ms += 200;
    }
    assert_int_equal(count_waves(&player), 1);

    wait_past_guard(&player);
    send_key(&player, "Space", KEY_DOWN);
    for (int32_t i = 0; i < 3; i++) {
        wait_past_guard(&player);
        send_key(&player, "Space", KEY_REPEAT);
    }
    assert_int_equal(count_waves(&player), 2);

    press_key(&player, "KeyP");
    for (int32_t i = 0; i < 2; i++) press_key(&player, "Space");
    assert_false(player.view->paused);
    assert_int_equal(count_waves(&player), 2);
    browser_free(&player.browser);
}

TEST(a_double_click_or_the_gamepad_s_speed_button_calls_no_wave) {
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock");
    for (int32_t wave_count = 1; wave_count <= 2; wave_count++) {
        for (int32_t click_count = 1; click_count <= 3; click_count++) {
            app_begin_pointer_press(
                player.tab->app,
                &(PointerPress){.time_ms = player.browser.now_ms, .click_count = click_count});
            wait_past_guard(&player); /* The button is released late. */
            press_button(&player, "start", "<kbd");
        }
        assert_int_equal(count_waves(&player), wave_count);
    }
    press_pad(&player, PAD_X);
    assert_int_equal(player.view->speed, 2);
    assert_int_equal(count_waves(&player), 2);
    browser_free(&player.browser);
}

TEST(auto_start_calls_no_wave_and_absorbs_a_late_start) {
    Player player;
    open_page(&player, DEVICE_KEYBOARD, "game pack=dock\nwave\nwait wave");
    press_key(&player, "KeyA");
    assert_int_equal(count_waves(&player), 1);
    press_key(&player, "Space");
    tab_run_script(player.tab, "wait 20");
    assert_int_equal(count_waves(&player), 1);
    wait_past_guard(&player);
    press_key(&player, "Space");
    assert_int_equal(count_waves(&player), 2);
    browser_free(&player.browser);
}

TEST(the_end_of_an_overlapped_wave_is_announced_and_recorded) {
    Player player;
    open_page(
        &player, DEVICE_MOUSE,
        text_format("game pack=dock\nwave\nwait %d\nwave", 20 * DEFENSE_TICKS_PER_SECOND).text);
    while (count_waves(&player) == 2) tab_run_script(player.tab, "wait 100");
    assert_int_equal(count_waves(&player), 1);
    assert_string_equal(player.view->banner.text, "Wave 1 cleared");
    const GameEntry *game = &player.view->games[player.view->game];
    assert_int_equal(game->records[0].best_round[DIFFICULTY_NORMAL], 1);
    browser_free(&player.browser);
}

TEST(overlapping_waves_survive_a_reload_and_a_rewind_stops_before_the_call) {
    Player player;
    open_page(&player, DEVICE_KEYBOARD, "game pack=dock\nwave\nwait 30\nwave\nwait 30");
    uint64_t hash = run_hash_state(tab_get_run(player.tab));
    tab_reload(player.tab);
    player.view = player.tab->services.view;
    assert_int_equal(run_hash_state(tab_get_run(player.tab)), hash);
    assert_int_equal(count_waves(&player), 2);
    tab_press_key(player.tab, "Comma");
    assert_int_equal(view_get_status(player.view)->tick, 30);
    assert_int_equal(count_waves(&player), 1);
    browser_free(&player.browser);
}

/* ---- Terrain, the tower list and tips ---- */

TEST(every_device_clears_an_obstacle_at_its_price) {
    for (InputDevice device = 0; device < DEVICE_COUNT; device++) {
        Player player;
        open_page(&player, device, "game pack=dock");
        select_cell(&player, OBSTACLE_CELL);
        assert_contains(get_panel(&player, "inspector-body"), "</svg>75<");
        assert_int_equal(count_commands(&player), 0);
        if (has_pointer(&player)) press_button(&player, "inspector-body", ">Clear<");
        if (device == DEVICE_KEYBOARD) press_key(&player, "KeyU");
        if (device == DEVICE_GAMEPAD) press_pad(&player, PAD_RIGHT_BUMPER);
        assert_null(
            defense_get_obstacle_at(player.view->defense, OBSTACLE_CELL.x, OBSTACLE_CELL.y));
        assert_int_equal(defense_get_status(player.view->defense)->cash, 5000 - 75);
        assert_false(view_is_inspecting(player.view));
        browser_free(&player.browser);
    }
}

TEST(the_grid_marks_the_cells_that_the_tower_can_be_built_on) {
    static const char *const CODES[] = {"Digit1", "Digit8", "KeyL"}; /* Ground, water and road. */
    Player player;
    open_page(&player, DEVICE_MOUSE, "game pack=dock\nbuild cutter 10 7");
    for (int32_t i = 0; i < COUNT_OF(CODES); i++) {
        press_key(&player, CODES[i]);
        SceneFrame frame = {.overlays = *get_overlays(&player)};
        TextureImage cells = scene_draw_frame(player.tab->services.scene, &frame)->cells;
        int32_t marked_count = 0;
        for (int32_t index = 0; index < cells.width * cells.height; index++) {
            Command build = {COMMAND_BUILD, index % cells.width, index / cells.width,
                             .choice = player.view->placement.kind};
            bool is_marked = cells.pixels[index].r || cells.pixels[index].a;
            assert_int_equal(is_marked,
                             !defense_validate_command(player.view->defense, build).rejection);
            marked_count += is_marked;
        }
        assert_true(marked_count > 0);
    }
    browser_free(&player.browser);
}

TEST(hotkeys_follow_the_dock_which_lists_only_the_map_s_towers) {
    Player player;
    open_page(&player, DEVICE_KEYBOARD, "game pack=dock");
    for (int32_t kind = 0; kind < TOWER_COUNT; kind++) {
        press_key(&player, view_find_action_key(player.view, ACTION_PICK_TOWER, kind));
        assert_int_equal(player.view->placement.kind, kind);
    }
    tab_run_script(player.tab, "game pack=dock map=duel");
    assert_null(strstr(get_panel(&player, "towers"), "Pinwheel"));
    press_key(&player, "Digit2");
    assert_contains(get_panel(&player, "inspector-head"), "Bramble");
    press_pad(&player, PAD_LEFT_BUMPER);
    assert_contains(get_panel(&player, "inspector-head"), "Mortar");
    assert_null(strstr(get_panel(&player, "abilities"), "Deep Freeze"));
    assert_contains(get_panel(&player, "score"), "Defeat Skiff ×2: 0 of 2");
    browser_free(&player.browser);
}

TEST(a_tip_ends_when_it_is_followed_or_after_one_wave) {
    Player player;
    open_page(&player, DEVICE_MOUSE, nullptr);
    player.view->settings.values[SETTING_TUTORIAL_STEP] = TUTORIAL_STEP_COUNT;
    tab_run_script(player.tab, "game pack=dock hero=ranger sandbox");
    assert_contains(get_panel(&player, "prompt"), "place it");
    tab_run_script(player.tab, "move 6 6\nround 4\nwave");
    assert_contains(get_panel(&player, "prompt"), "An ability is ready");
    tab_run_script(player.tab, "cast flare");
    assert_contains(get_panel(&player, "prompt"), "to move it");
    tab_run_script(player.tab, "wait wave");
    assert_string_equal(get_panel(&player, "prompt"), "");
    tab_run_script(player.tab, "wave");
    assert_contains(get_panel(&player, "prompt"), "pays a bonus");
    tab_click_button(player.tab, "Skip the tips");
    tab_reload(player.tab);
    assert_string_equal(get_panel(&player, "prompt"), "");
    browser_free(&player.browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_aims_and_casts_while_paused_and_gets_the_same_refusal),
        cmocka_unit_test(every_device_casts_an_instant_ability_and_gets_the_same_refusal),
        cmocka_unit_test(escape_back_b_and_a_right_click_cancel_an_aim),
        cmocka_unit_test(an_upgrade_unlocks_its_tile_without_moving_any),
        cmocka_unit_test(a_cooldown_counts_down_and_its_end_is_announced),
        cmocka_unit_test(a_boss_warning_is_announced_beside_later_events),
        cmocka_unit_test(every_device_places_selects_and_moves_the_hero),
        cmocka_unit_test(the_targeting_key_applies_to_the_selected_hero),
        cmocka_unit_test(a_replay_inspects_the_hero_but_commands_nothing),
        cmocka_unit_test(the_chosen_hero_is_remembered_and_kept_by_restart_and_the_next_map),
        cmocka_unit_test(the_editor_tests_a_draft_with_the_chosen_hero),
        cmocka_unit_test(the_date_alone_chooses_the_hero_of_a_daily_challenge),
        cmocka_unit_test(the_wave_button_calls_for_the_bonus_that_it_shows),
        cmocka_unit_test(a_repeated_or_held_key_calls_no_wave),
        cmocka_unit_test(a_double_click_or_the_gamepad_s_speed_button_calls_no_wave),
        cmocka_unit_test(auto_start_calls_no_wave_and_absorbs_a_late_start),
        cmocka_unit_test(the_end_of_an_overlapped_wave_is_announced_and_recorded),
        cmocka_unit_test(overlapping_waves_survive_a_reload_and_a_rewind_stops_before_the_call),
        cmocka_unit_test(every_device_clears_an_obstacle_at_its_price),
        cmocka_unit_test(the_grid_marks_the_cells_that_the_tower_can_be_built_on),
        cmocka_unit_test(hotkeys_follow_the_dock_which_lists_only_the_map_s_towers),
        cmocka_unit_test(a_tip_ends_when_it_is_followed_or_after_one_wave),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
