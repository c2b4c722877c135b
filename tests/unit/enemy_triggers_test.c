/* Triggers and their actions. */
#include "defense/defense_state.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#define STEP (FIXED_ONE / 16)
#define GUN(stats) "'towers': [{'key': 'gun', 'cost': 1, 'stats': {'range': 200, " stats "}}]"
#define ENEMY(key, members) "{'key': '" key "', 'speed': 1.25, " members "},"
#define TRIGGER(members, actions) "'triggers': [{" members ", 'actions': [" actions "]}]"
#define PACK(gun, enemies) STRAIGHT_ROAD ", " GUN(gun) ", 'enemies': [" enemies "]"
#define EVERY_TICK "'damage': 1, 'rate': 20"

/* The enemy `a` is on the board from tick 0. */
static void start_combat(DefenseFixture *fixture, const char *members, bool with_gun) {
    fixture_init(fixture, members);
    if (with_gun) fixture_build_tower(fixture, "gun", 1, 0);
    fixture_spawn_enemies(fixture, "a", 1);
}

TEST(a_timer_warns_and_then_summons_a_limited_number_of_times) {
    DefenseFixture fixture;
    start_combat(
        &fixture,
        PACK(EVERY_TICK,
             ENEMY("a", "'hp': 1, 'bounty': 7, 'score': 7, " TRIGGER(
                            "'when': 'timer', 'first': 1, 'every': 2, 'times': 3, 'warning': 0.5",
                            "{'do': 'summon', 'enemy': 'b', 'count': 100}"))
                 ENEMY("b", "'hp': 1, 'bounty': 50, 'score': 50, 'children': [{'enemy': 'c'}]")
                     ENEMY("c", "'hp': 1, 'bounty': 50, 'score': 50")),
        false);
    for (int32_t tick = 1; tick <= 200; tick++) {
        fixture_advance(&fixture, 1);
        int32_t fired_count = (tick >= 20) + (tick >= 60) + (tick >= 100);
        bool is_warning = tick < 100 && tick % 40 >= 10 && tick % 40 < 20;
        EnemySnapshot enemy = fixture_get_enemy(&fixture, 0);
        assert_int_equal(defense_get_enemy_count(fixture.game), 1 + 100 * fired_count);
        assert_int_equal(enemy.warned_trigger, is_warning ? 0 : NO_TRIGGER);
        assert_int_equal(enemy.warning_ticks, is_warning ? 20 - tick % 40 : 0);
        assert_int_equal(fixture.event_counts[EVENT_TRIGGER_WARNED], fired_count + is_warning);
    }
    /* Neither the summoned enemies nor their children pay. */
    for (int32_t x = 0; x < 10; x++) fixture_build_tower(&fixture, "gun", x, 0);
    int64_t cash = defense_get_status(fixture.game)->cash;
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_progress(fixture.game)->kills, 601);
    assert_int_equal(defense_get_status(fixture.game)->cash, cash + 7);
    assert_int_equal(defense_get_status(fixture.game)->score, 7);
    fixture_free(&fixture);
}

TEST(a_health_trigger_fires_once_after_its_warning) {
    DefenseFixture fixture;
    start_combat(
        &fixture,
        PACK(EVERY_TICK,
             ENEMY("a", "'hp': 100, " TRIGGER(
                            "'when': 'health', 'below': 50, 'warning': 0.5",
                            "{'do': 'shield', 'amount': 5}, {'do': 'heal', 'amount': 30}"))),
        true);
    /* It is at 50 after tick 50, warns in tick 51, and acts in tick 61 before it is hit. */
    fixture_advance(&fixture, 61);
    assert_int_equal(fixture.last_events[EVENT_TRIGGER_WARNED].tick, 51);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 70);
    assert_int_equal(fixture_get_enemy(&fixture, 0).shield, 4);
    assert_int_equal(fixture_advance(&fixture, 1000), 74);
    assert_int_equal(fixture.event_counts[EVENT_TRIGGER_FIRED], 1);
    fixture_free(&fixture);
}

TEST(a_dash_lasts_its_time) {
    DefenseFixture fixture;
    start_combat(&fixture,
                 PACK(EVERY_TICK,
                      ENEMY("a", "'hp': 1, " TRIGGER("'when': 'timer', 'every': 1, 'times': 1",
                                                     "{'do': 'dash', 'speed': 300, 'time': 0.5}"))),
                 false);
    fixture_advance(&fixture, 50);
    assert_int_equal(fixture_get_enemy(&fixture, 0).position.x, (40 + 10 * 4) * STEP);
    fixture_free(&fixture);
}

TEST(a_death_trigger_disables_towers_in_range) {
    DefenseFixture fixture;
    start_combat(&fixture,
                 PACK(EVERY_TICK,
                      ENEMY("a", "'hp': 1, 'children': [{'enemy': 'b'}], " TRIGGER(
                                     "'when': 'death'", "{'do': 'disable', 'range': 3, 'time': 1}"))
                          ENEMY("b", "'hp': 1000")),
                 true);
    fixture_build_tower(&fixture, "gun", 9, 0);
    fixture_advance(&fixture, 15);
    assert_int_equal(defense_get_tower(fixture.game, 0)->damage, 1);
    assert_int_equal(defense_get_tower(fixture.game, 1)->damage, 15);
    fixture_advance(&fixture, 10);
    assert_true(defense_get_tower(fixture.game, 0)->damage > 1);
    fixture_free(&fixture);
}

#define PHASES                                                                                     \
    ENEMY("a",                                                                                     \
          "'hp': 100, " TRIGGER("'when': 'timer', 'every': 1", "{'do': 'form', 'enemy': 'b'}"))    \
    ENEMY("b", "'hp': 1000, 'movement': 'air', " TRIGGER("'when': 'timer', 'every': 2",            \
                                                         "{'do': 'form', 'enemy': 'a'}"))

TEST(a_change_of_form_keeps_the_health_fraction_and_can_take_off_and_land) {
    DefenseFixture fixture;
    start_combat(&fixture, PACK(EVERY_TICK, PHASES), true);
    fixture_advance(&fixture, 59);
    EnemySnapshot enemy = fixture_get_enemy(&fixture, 0);
    assert_int_equal(enemy.hp, 810);
    assert_int_equal(enemy.traits, 1U << TRAIT_FLYING | 1U << TRAIT_TRIGGERS);
    fixture_advance(&fixture, 1);
    enemy = fixture_get_enemy(&fixture, 0);
    assert_int_equal(enemy.hp, 80);
    assert_int_equal(enemy.position.x, 60 * STEP);
    fixture_free(&fixture);
}

TEST(a_walker_lands_only_on_a_cell_with_a_route) {
    DefenseFixture fixture;
    start_combat(
        &fixture,
        "'maps': [{'key': 'm', 'rows': ['..........', '..rrrrr...', 'S.r.r.r..E', '..rrrrr...']}],"
        "'waves': [{'groups': [{'enemy': 'a'}]}], " GUN(EVERY_TICK) ", 'enemies': [" ENEMY(
            "a", "'hp': 1, 'flying': true, " TRIGGER("'when': 'timer', 'every': 2",
                                                     "{'do': 'form', 'enemy': 'b'}"))
            ENEMY("b", "'hp': 1") "]",
        false);
    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    /* It changes form at x = 2.5, and the first cell with a route begins at x = 6.5. */
    for (int32_t tick = 1; tick < 9 * 16; tick++) {
        fixture_advance(&fixture, 1);
        EnemySnapshot enemy = fixture_get_enemy(&fixture, 0);
        assert_int_equal(enemy.traits >> TRAIT_FLYING & 1, tick < 104);
        assert_int_equal(enemy.position.x, tick * STEP);
        defense_copy(copy, fixture.game);
        assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
    }
    defense_destroy(copy);
    fixture_free(&fixture);
}

/* The route from the entry leads away from the exit, and in the mud each flight undoes the walk
 * before it. */
#define DETOUR_MAZE(enemies)                                                                       \
    "'maps': [{'key': 'm', 'rows': ['........', '.rrrrrr.', '.mm.S.rE', 'rrrrrrrr', "              \
    "'........']}],"                                                                               \
    "'rules': {'mud': 1000},"                                                                      \
    "'waves': [{'groups': [{'enemy': 'a'}]}], " GUN(                                               \
        "'damage': 1, 'rate': 2, 'hits-air': true") ", 'enemies': [" enemies "]"
#define BECOME(key, seconds)                                                                       \
    TRIGGER("'when': 'timer', 'every': " seconds, "{'do': 'form', 'enemy': '" key "'}")

TEST(a_cycle_of_forms_cannot_keep_a_walker_in_a_maze) {
    DefenseFixture fixture;
    start_combat(&fixture,
                 DETOUR_MAZE(ENEMY("a", "'hp': 1, " BECOME("b", "1"))
                                 ENEMY("b", "'hp': 1, 'flying': true, " BECOME("a", "0.5"))),
                 false);
    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    fixture_advance(&fixture, 30 * DEFENSE_TICKS_PER_SECOND);
    defense_copy(copy, fixture.game);
    /* The 50 changes take 37.5 seconds. It then walks 2 cells of mud, and 11 to 14 of ground. */
    int32_t ticks = fixture_advance(&fixture, 10000);
    assert_in_range(ticks - 150, 2 * 160 + 11 * 16, 2 * 160 + 14 * 16);
    assert_int_equal(defense_advance(copy, 10000), ticks);
    defense_destroy(copy);
    fixture_free(&fixture);
}

/* The gun removes the flying layer, and cannot target the one under it. */
TEST(regrowth_cannot_keep_a_walker_in_a_maze) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 DETOUR_MAZE(ENEMY("a", "'hp': 2, 'flying': true, 'children': [{'enemy': 'b'}]")
                                 ENEMY("b", "'hp': 1, 'regrow': 1, 'stealth': true")));
    fixture_build_tower(&fixture, "gun", 0, 4);
    fixture_spawn_enemies(&fixture, "a", 1);
    assert_in_range(fixture_advance(&fixture, 10000), 1, 2000);
    assert_int_equal(fixture.event_counts[EVENT_ENEMY_REGREW], 50);
    fixture_free(&fixture);
}

/* The inner layer has its trigger at index 1. */
#define REGROWING_PACK                                                                             \
    PACK("'damage': 1, 'rate': 20",                                                                \
         ENEMY("a", "'hp': 1, 'children': [{'enemy': 'b'}]")                                       \
             ENEMY("b", "'hp': 100, 'regrow': 0.5, 'triggers': [{'when': 'timer', 'every': 600,"   \
                        "'actions': [{'do': 'heal', 'amount': 1}]}, {'when': 'health', 'below':"   \
                        "90, 'warning': 2, 'actions': [{'do': 'heal', 'amount': 1}]}]"))

TEST(a_health_trigger_that_regrowth_cancels_can_start_again) {
    DefenseFixture fixture;
    start_combat(&fixture, REGROWING_PACK, true);
    fixture_advance(&fixture, 15);
    assert_int_equal(fixture.event_counts[EVENT_TRIGGER_WARNED], 1);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 1, 0, 0));
    fixture_advance(&fixture, 50);
    assert_int_equal(fixture.event_counts[EVENT_ENEMY_REGREW], 1);
    assert_int_equal(fixture.event_counts[EVENT_TRIGGER_FIRED], 0);
    fixture_build_tower(&fixture, "gun", 1, 0);
    fixture_advance(&fixture, 60);
    assert_int_equal(fixture.event_counts[EVENT_TRIGGER_FIRED], 1);
    fixture_free(&fixture);
}

static bool can_reload(Defense *game) {
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    defense_visit(game, &writer);
    Defense *copy = defense_create(game->pack, game->setup);
    Codec reader = codec_make_reader(bytes.data, bytes.length);
    defense_visit(copy, &reader);
    defense_destroy(copy);
    buffer_free(&bytes);
    return !reader.failed;
}

TEST(a_snapshot_with_a_pending_trigger_that_cannot_fire_is_rejected) {
    DefenseFixture fixture;
    start_combat(&fixture, REGROWING_PACK, true);
    fixture_advance(&fixture, 15);
    assert_true(can_reload(fixture.game));
    fixture.game->enemies.pool.trait_states[0].pending_trigger = 0;
    assert_false(can_reload(fixture.game));
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timer_warns_and_then_summons_a_limited_number_of_times),
        cmocka_unit_test(a_health_trigger_fires_once_after_its_warning),
        cmocka_unit_test(a_dash_lasts_its_time),
        cmocka_unit_test(a_death_trigger_disables_towers_in_range),
        cmocka_unit_test(a_change_of_form_keeps_the_health_fraction_and_can_take_off_and_land),
        cmocka_unit_test(a_walker_lands_only_on_a_cell_with_a_route),
        cmocka_unit_test(a_cycle_of_forms_cannot_keep_a_walker_in_a_maze),
        cmocka_unit_test(regrowth_cannot_keep_a_walker_in_a_maze),
        cmocka_unit_test(a_health_trigger_that_regrowth_cancels_can_start_again),
        cmocka_unit_test(a_snapshot_with_a_pending_trigger_that_cannot_fire_is_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
