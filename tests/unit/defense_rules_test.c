/* Each pack in tests/cases, as the reference defines it and as a run stored by 0.1.0 replays it. */
#include "defense/load/pack_loader.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

#include <stdio.h>
#include <string.h>

static void start_pack(DefenseFixture *fixture, const char *text, bool is_released, int32_t map) {
    Error error = {};
    Pack *pack = is_released ? pack_load_released(text, strlen(text), &error)
                             : pack_load(text, strlen(text), &error);
    assert_string_equal(error.message, "");
    GameSetup setup = {.map = map, .difficulty = DIFFICULTY_NORMAL, .sandbox = true};
    *fixture = (DefenseFixture){.pack = pack, .game = defense_create(pack, setup)};
}

static void start_case(DefenseFixture *fixture, const char *name, bool is_released) {
    char path[100], text[SAMPLE_BYTES_MAX + 1] = {};
    snprintf(path, sizeof path, "tests/cases/%s.json", name);
    fixture_read_sample(path, text);
    start_pack(fixture, text, is_released, 0);
}

/* Builds one tower of each kind along row 0, and plays the first wave for `ticks`. */
static void play_case(DefenseFixture *fixture, const char *name, bool is_released, int32_t ticks) {
    start_case(fixture, name, is_released);
    for (int32_t kind = 0; kind < fixture->pack->tower_count; kind++)
        fixture_apply(fixture, make_cell_command(COMMAND_BUILD, kind, 0, kind));
    fixture_apply(fixture, (Command){.kind = COMMAND_WAVE});
    fixture_advance(fixture, ticks);
}

static int32_t to_hundredths(Fixed value) {
    return fixed_round(value * 100);
}

/* In each table, `expected` is indexed by `is_released`. */

TEST(cases_deal_the_expected_damage) {
    static const struct {
        const char *name;
        int32_t ticks, expected[2];
    } CASES[] = {
        {"burn-weak-lost", 300, {50, 3}},
        {"brittle-prolonged", 1200, {160, 6060}},
        {"burn-fraction", 399, {18, 0}},
        {"armour-bonus-only", 20, {15, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int is_released = 0; is_released < 2; is_released++) {
            DefenseFixture fixture;
            play_case(&fixture, CASES[i].name, is_released, CASES[i].ticks);
            assert_int_equal(defense_get_progress(fixture.game)->damage,
                             CASES[i].expected[is_released]);
            fixture_free(&fixture);
        }
    }
}

TEST(cases_reach_the_expected_position) {
    static const struct {
        const char *name;
        int32_t ticks, expected[2]; /* In hundredths of a cell. */
    } CASES[] = {{"slow-weak-lost", 201, {480, 955}}, {"boss-child-stunned", 101, {500, 0}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int is_released = 0; is_released < 2; is_released++) {
            DefenseFixture fixture;
            play_case(&fixture, CASES[i].name, is_released, CASES[i].ticks);
            assert_int_equal(to_hundredths(fixture_get_enemy(&fixture, 0).position.x),
                             CASES[i].expected[is_released]);
            fixture_free(&fixture);
        }
    }
}

TEST(haste_multiplies_spin_up) {
    for (int is_released = 0; is_released < 2; is_released++) {
        DefenseFixture fixture;
        play_case(&fixture, "haste-spin", is_released, 201);
        int64_t before = defense_get_progress(fixture.game)->damage;
        fixture_advance(&fixture, 200);
        assert_int_equal(defense_get_progress(fixture.game)->damage - before,
                         is_released ? 60 : 80);
        fixture_free(&fixture);
    }
}

static int32_t count_route_cells(const Defense *game) {
    Route route = {};
    defense_compute_route(game, 0, MOVE_WEIGHTED, &route);
    free(route.cells);
    return route.count;
}

TEST(weighted_movement_avoids_a_gate_that_does_not_slow_it) {
    for (int is_released = 0; is_released < 2; is_released++) {
        DefenseFixture fixture;
        start_case(&fixture, "shun-gate-100", is_released);
        fixture_build_tower(&fixture, "a", 5, 1);
        assert_int_equal(count_route_cells(fixture.game), is_released ? 30 : 32);
        fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 5, 1, 0));
        assert_int_equal(count_route_cells(fixture.game), 30);
        fixture_free(&fixture);
    }
}

TEST(growth_is_limited_only_as_documented) {
    for (int is_released = 0; is_released < 2; is_released++) {
        DefenseFixture fixture;
        start_case(&fixture, "growth", is_released);
        WavePreview preview;
        defense_preview_wave(fixture.game, 11, &preview);
        assert_int_equal(preview.enemy_count, is_released ? 50 : 110);
        assert_int_equal(preview.lines[0].speed, (is_released ? 2 : 6) * FIXED_ONE);

        defense_preview_wave(fixture.game, ROUND_MAX, &preview);
        assert_int_equal(preview.lines[0].speed, is_released ? 2 * FIXED_ONE : ENEMY_SPEED_MAX);
        fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, LIVES_MAX));
        fixture_apply(&fixture, make_amount_command(COMMAND_ROUND, ROUND_MAX));
        fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
        fixture_finish_wave(&fixture);
        assert_int_equal(defense_get_progress(fixture.game)->leaks, preview.enemy_count);
        fixture_free(&fixture);
    }
}

#define WAVE "{\"groups\": [{\"enemy\": \"e\"}]}"
#define MAP(key) "\"key\": \"" key "\", \"rows\": [\"S.E\"]"
#define UNEVEN_MAPS(rules)                                                                         \
    "{\"key\": \"t\", \"rules\": {" rules "}, \"towers\": [{\"key\": \"a\", \"cost\": 1}],"        \
    "\"enemies\": [{\"key\": \"e\", \"hp\": 1, \"speed\": 9}], \"waves\": [" WAVE "," WAVE "],"    \
    "\"maps\": [{" MAP("two") "}, {" MAP("one") ", \"waves\": [" WAVE "]},"                        \
                                                "{" MAP("three") ", \"waves\": [" WAVE "," WAVE    \
                                                                 "," WAVE "]}]}"

static int32_t count_waves_until_won(const char *text, bool is_released, int32_t map) {
    DefenseFixture fixture;
    start_pack(&fixture, text, is_released, map);
    const GameStatus *status = defense_get_status(fixture.game);
    while (status->phase == PHASE_READY) {
        fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
        fixture_finish_wave(&fixture);
    }
    assert_int_equal(status->phase, PHASE_WON);
    int32_t round = status->round;
    fixture_free(&fixture);
    return round;
}

TEST(each_map_is_won_after_its_own_waves_by_default) {
    static const int32_t LISTED_COUNTS[] = {2, 1, 3};
    for (int32_t map = 0; map < COUNT_OF(LISTED_COUNTS); map++) {
        assert_int_equal(count_waves_until_won(UNEVEN_MAPS(""), false, map), LISTED_COUNTS[map]);
        assert_int_equal(count_waves_until_won(UNEVEN_MAPS(""), true, map), LISTED_COUNTS[0]);
        for (int is_released = 0; is_released < 2; is_released++)
            assert_int_equal(
                count_waves_until_won(UNEVEN_MAPS("\"waves-to-win\": 5"), is_released, map), 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_deal_the_expected_damage),
        cmocka_unit_test(cases_reach_the_expected_position),
        cmocka_unit_test(haste_multiplies_spin_up),
        cmocka_unit_test(weighted_movement_avoids_a_gate_that_does_not_slow_it),
        cmocka_unit_test(growth_is_limited_only_as_documented),
        cmocka_unit_test(each_map_is_won_after_its_own_waves_by_default),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
