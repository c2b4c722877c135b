/* Where towers lay traps, and what springs them. */
#include "support/check.h"
#include "support/defense_fixture.h"

/* Each tower lays one trap in each tick. `slow` takes 20 seconds for a cell, and `rocket` crosses 2
 * cells in a tick. */
#define TRAPPER(key, stats)                                                                        \
    "{'key': '" key "', 'cost': 10, 'stats': {'damage': 3, 'rate': 20, " stats "}},"
#define TOWERS                                                                                     \
    TRAPPER("one", "'range': 2.5, 'traps': 1")                                                     \
    TRAPPER("seven", "'range': 2.5, 'traps': 7")                                                   \
    TRAPPER("bomb", "'range': 1, 'traps': 1, 'splash': 1, 'slow': 50, 'slow-time': 9")
#define PACK(map)                                                                                  \
    "'towers': [" TOWERS "{'key': 'wall', 'cost': 1}], 'waves': [{'groups': [{'enemy': 'a'}]}],"   \
    "'enemies': [{'key': 'a', 'hp': 999, 'speed': 2.5}, {'key': 'slow', 'speed': 0.05, 'hp': 1},"  \
    "{'key': 'rocket', 'hp': 999, 'speed': 40}, {'key': 'ghost', 'hp': 999, 'stealth': true, "     \
    "'speed': 2.5}, {'key': 'bird', 'hp': 999, 'flying': true, 'speed': 2.5}],"                    \
    "'maps': [{'key': 'm', " map "}]"
#define ROW "'.............'"
#define ROAD PACK("'rows': [" ROW "," ROW "," ROW "], 'roads': [{'corners': [[0, 1], [12, 1]]}]")
#define MAZE PACK("'rows': [" ROW ", 'S...........E'," ROW "]")

static const char *const LAYOUTS[] = {ROAD, MAZE};

static int32_t count_traps(const DefenseFixture *fixture) {
    int32_t count;
    defense_get_traps(fixture->game, &count);
    return count;
}

static Cell get_trap_cell(const DefenseFixture *fixture, int32_t index) {
    int32_t count;
    const Trap *traps = defense_get_traps(fixture->game, &count);
    assert_true(index < count);
    return traps[index].cell;
}

/* From (6, 0), a range of 2.5 covers the route from x = 4 to 8. */
TEST(traps_spread_in_the_order_of_the_targeting) {
    static const struct {
        Targeting targeting;
        int32_t expected_xs[7];
    } CASES[] = {{TARGET_FIRST, {8, 7, 6, 5, 4, 8, 7}},
                 {TARGET_LAST, {4, 5, 6, 7, 8, 4, 5}},
                 {TARGET_NEAR, {6, 5, 7, 4, 8, 6, 5}}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, LAYOUTS[i % 2]);
        fixture_build_tower(&fixture, "seven", 6, 0);
        fixture_apply(&fixture, make_cell_command(COMMAND_TARGET, 6, 0, CASES[i / 2].targeting));
        fixture_advance(&fixture, 100);
        assert_int_equal(count_traps(&fixture), 0);
        fixture_spawn_enemies(&fixture, "slow", 1);
        fixture_advance(&fixture, 3);
        assert_int_equal(count_traps(&fixture), 3);
        fixture_advance(&fixture, 20);
        assert_int_equal(count_traps(&fixture), 7);
        for (int32_t trap = 0; trap < 7; trap++) {
            assert_int_equal(get_trap_cell(&fixture, trap).x, CASES[i / 2].expected_xs[trap]);
            assert_int_equal(get_trap_cell(&fixture, trap).y, 1);
        }
        fixture_free(&fixture);
    }
}

TEST(strong_targeting_lays_just_ahead_of_its_target) {
    DefenseFixture fixture;
    fixture_init(&fixture, ROAD);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 8 * 5);
    fixture_build_tower(&fixture, "one", 6, 0);
    fixture_apply(&fixture, make_cell_command(COMMAND_TARGET, 6, 0, TARGET_STRONG));
    fixture_advance(&fixture, 1);
    assert_int_equal(get_trap_cell(&fixture, 0).x, 6);
    fixture_free(&fixture);
}

TEST(trap_hits_any_enemy_on_the_ground_at_any_speed) {
    static const struct {
        const char *enemy;
        int32_t expected_tick; /* In which it would pass x = 10.5; 0 for never. */
    } CASES[] = {{"a", 84}, {"ghost", 84}, {"rocket", 6}, {"bird", 0}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, LAYOUTS[i % 2]);
        const Tower *tower = fixture_build_tower(&fixture, "one", 10, 0);
        fixture_spawn_enemies(&fixture, "slow", 1);
        fixture_advance(&fixture, 1);
        assert_int_equal(get_trap_cell(&fixture, 0).x, 11);
        fixture_spawn_enemies(&fixture, CASES[i / 2].enemy, 1);
        int32_t ticks = 0;
        while (tower->damage == 0 && ticks < 120) ticks += fixture_advance(&fixture, 1);
        int32_t expected_tick = CASES[i / 2].expected_tick;
        assert_int_equal(ticks, expected_tick ? expected_tick : 120);
        assert_int_equal(tower->damage, expected_tick ? 3 : 0);
        fixture_free(&fixture);
    }
}

TEST(trap_has_the_splash_and_effects_of_its_tower) {
    DefenseFixture fixture;
    fixture_init(&fixture, ROAD);
    const Tower *tower = fixture_build_tower(&fixture, "bomb", 6, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 4);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 40);
    assert_int_equal(fixture.event_counts[EVENT_TRAP_SPRUNG], 1);
    assert_int_equal(fixture.last_events[EVENT_TRAP_SPRUNG].enemy_id, 1);
    assert_int_equal(tower->damage, 2 * 3);
    assert_true(fixture_get_enemy(&fixture, 0).slowed && fixture_get_enemy(&fixture, 1).slowed);
    fixture_free(&fixture);
}

TEST(traps_outlast_a_wave_and_go_with_their_tower) {
    DefenseFixture fixture;
    fixture_init(&fixture, ROAD);
    fixture_build_tower(&fixture, "seven", 6, 0);
    fixture_spawn_enemies(&fixture, "bird", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(count_traps(&fixture), 7);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 6, 0, 0));
    assert_int_equal(count_traps(&fixture), 0);
    fixture_apply(&fixture, (Command){.kind = COMMAND_UNSELL});
    assert_int_equal(count_traps(&fixture), 7);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 6, 0, 0));
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_progress(fixture.game)->damage, 0);
    fixture_free(&fixture);
}

TEST(trap_follows_a_maze_route_that_changes) {
    DefenseFixture fixture;
    fixture_init(&fixture, MAZE);
    fixture_build_tower(&fixture, "one", 6, 0);
    fixture_spawn_enemies(&fixture, "slow", 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(get_trap_cell(&fixture, 0).y, 1);
    fixture_build_tower(&fixture, "wall", 7, 1);
    fixture_build_tower(&fixture, "wall", 9, 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(count_traps(&fixture), 1);
    assert_int_equal(get_trap_cell(&fixture, 0).y, 2);
    fixture_free(&fixture);
}

TEST(game_that_is_loaded_in_every_tick_equals_unbroken_play) {
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, LAYOUTS[i]);
        fixture_build_tower(&fixture, "seven", 6, 0);
        fixture_build_tower(&fixture, "bomb", 9, 2);
        fixture_spawn_enemies(&fixture, "a", 3);
        for (int tick = 0; tick < 80; tick++) {
            Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
            defense_copy(copy, fixture.game);
            defense_advance(copy, 1);
            fixture_advance(&fixture, 1);
            assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
            defense_destroy(copy);
        }
        assert_true(fixture.event_counts[EVENT_TRAP_SPRUNG] > 7);
        fixture_free(&fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traps_spread_in_the_order_of_the_targeting),
        cmocka_unit_test(strong_targeting_lays_just_ahead_of_its_target),
        cmocka_unit_test(trap_hits_any_enemy_on_the_ground_at_any_speed),
        cmocka_unit_test(trap_has_the_splash_and_effects_of_its_tower),
        cmocka_unit_test(traps_outlast_a_wave_and_go_with_their_tower),
        cmocka_unit_test(trap_follows_a_maze_route_that_changes),
        cmocka_unit_test(game_that_is_loaded_in_every_tick_equals_unbroken_play),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
