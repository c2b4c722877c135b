/* The rules that a map overrides, its tower list, its goal, and what its rules hash covers. */
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/marked_pack.h"

#define GUN(key, cost)                                                                             \
    "{'key': '" key "', 'cost': " cost ", 'stats': {'damage': 9, 'rate': 20, 'range': 9}},"
#define TOWERS GUN("cheap", "1") GUN("middle", "2") GUN("dear", "3") GUN("dearest", "4")
#define MAP(key, members) "{'key': '" key "', 'rows': ['S...E', 'r....'], " members "},"
#define WAVE "{'groups': [{'enemy': 'a', 'count': 2}]},"
#define MEMBERS(rules, maps)                                                                       \
    "'rules': {" rules "}, 'towers': [" TOWERS "], 'waves': [" WAVE WAVE WAVE "],"                 \
    "'enemies': [{'key': 'a', 'hp': 1, 'speed': 1, 'bounty': 0}, {'key': 'b', 'hp': 1, 'speed': "  \
    "1}], 'maps': [" maps "]"
#define PACK(rules, maps) "{'key': 'p', " MEMBERS(rules, maps) "}"

TEST(map_overrides_members_at_any_depth) {
    Pack *pack = load_valid(
        PACK("'cash': 200, 'sell': 40, 'hard': {'cash': 50, 'hp': 120}, 'goal': {'cash': 900}",
             MAP("plain", "") MAP("own", "'rules': {'cash': 600, 'hard': {'hp': 150}, "
                                         "'waves-to-win': 2, 'goal': {'defeat': 'b'}}")
                 MAP("survival", "'rules': {'goal': {}}")));
    const Map *plain = &pack->maps[0], *own = &pack->maps[1];
    assert_int_equal(plain->rules.difficulties[DIFFICULTY_HARD].cash, 100);
    assert_int_equal(plain->rules.difficulties[DIFFICULTY_HARD].hp_percent, 120);
    assert_int_equal(plain->waves_to_win, 3);
    assert_int_equal(plain->rules.goal.kind, GOAL_CASH);
    assert_int_equal(own->rules.difficulties[DIFFICULTY_HARD].cash, 300);
    assert_int_equal(own->rules.difficulties[DIFFICULTY_HARD].hp_percent, 150);
    assert_int_equal(own->rules.sell_percent, 40);
    assert_int_equal(own->waves_to_win, 2);
    assert_int_equal(own->rules.goal.kind, GOAL_DEFEAT);
    assert_int_equal(pack->maps[2].rules.goal.kind, GOAL_WAVES);
    pack_destroy(pack);
}

TEST(invalid_overrides_and_obstacles_are_rejected_by_name) {
    assert_rejected(PACK("", MAP("m", "'rules': {^'csah': 1}")), PACK_ERROR_UNKNOWN_MEMBER, "cash");
    assert_rejected(PACK("", MAP("m", "'rules': {'sell': ^101}")), PACK_ERROR_OUT_OF_RANGE, "sell");
    assert_rejected(PACK("'gold': 60", MAP("m", "'rules': ^{'silver': 70}")),
                    PACK_ERROR_MEDAL_ORDER, "silver");
    assert_rejected(PACK("'waves-to-win': 0", MAP("m", "'rules': ^{'goal': {'cash': 5}}")),
                    PACK_ERROR_GOAL_WITHOUT_LAST_WAVE, "waves-to-win");
    assert_rejected(PACK("", MAP("m", "'obstacles': [{'at': ^[1, 1], 'cost': 1}]")),
                    PACK_ERROR_INVALID_OBSTACLE, "[1, 1] is an obstacle");
    assert_rejected(PACK("", MAP("m", "'obstacles': [{'at': ^[9, 9], 'cost': 1}]")),
                    PACK_ERROR_INVALID_OBSTACLE, "[9, 9] is an obstacle");
    assert_rejected(PACK("", MAP("m", "'obstacles': [{'at': [0, 1], 'cost': 1}, "
                                      "{'at': ^[0, 1], 'cost': 2}]")),
                    PACK_ERROR_INVALID_OBSTACLE, "twice");
}

TEST(tower_list_limits_building_and_the_daily_ban) {
    DefenseFixture fixture;
    fixture_init(&fixture, MEMBERS("", MAP("m", "'rules': {'towers': ['middle', 'dearest']}")));
    Command build = fixture_make_build_command(&fixture, "cheap", 2, 1);
    assert_int_equal(fixture_try_command(&fixture, build).rejection, REJECTION_TOWER_NOT_ON_MAP);
    fixture_build_tower(&fixture, "middle", 2, 1);
    /* The cheapest tower on the map is never banned, which leaves one candidate. */
    for (uint64_t seed = 0; seed < 6; seed++) {
        GameSetup setup = {.seed = seed, .modifier = MODIFIER_SHORT_HANDED};
        assert_int_equal(effective_rules_compute(fixture.pack, &setup).banned_tower,
                         pack_find_tower(fixture.pack, "dearest"));
    }
    fixture_free(&fixture);
}

/* Each of the three waves has two enemies and pays 100. The tower leaves 1 cash. */
#define GOAL(goal) MEMBERS("'prize': 100", MAP("m", "'rules': {'goal': " goal "}"))

TEST(goal_wins_early_or_loses_after_the_last_wave) {
    static const struct {
        const char *members;
        GamePhase expected_phase;
        int32_t expected_round;
    } CASES[] = {
        {GOAL("{'cash': 201}"), PHASE_WON, 2},
        {GOAL("{'cash': 202}"), PHASE_WON, 3},
        {GOAL("{'cash': 302}"), PHASE_LOST, 3},
        {GOAL("{'defeat': 'a', 'count': 3}"), PHASE_WON, 2},
        {GOAL("{'defeat': 'a', 'count': 7}"), PHASE_LOST, 3},
        {GOAL("{'defeat': 'b'}"), PHASE_LOST, 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, CASES[i].members);
        const GameStatus *status = defense_get_status(fixture.game);
        Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
        fixture_apply(&fixture, make_amount_command(COMMAND_CASH, 2));
        fixture_build_tower(&fixture, "cheap", 2, 1);
        while (status->phase == PHASE_READY) {
            fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
            fixture_finish_wave(&fixture);
            defense_copy(copy, fixture.game);
            assert_int_equal(defense_get_progress(copy)->goal_kill_count,
                             defense_get_progress(fixture.game)->goal_kill_count);
        }
        assert_int_equal(status->phase, CASES[i].expected_phase);
        assert_int_equal(status->round, CASES[i].expected_round);
        defense_destroy(copy);
        fixture_free(&fixture);
    }
}

/* `cell` and `level` are the characters of one cell. */
static uint64_t hash_map(const char *rules, const char *foundation, char cell, char level) {
    Buffer text = {};
    buffer_printf(&text,
                  "{'key': 'p', 'rules': {%s}, 'towers': [{'key': 't', 'cost': 1, 'builds-on': "
                  "['%s']}], 'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}], 'waves': [" WAVE "],"
                  "'maps': [{'key': 'm', 'rows': ['SE%c'], 'levels': ['00%c']}]}",
                  rules, foundation, cell, level);
    Pack *pack = load_valid(text.data);
    uint64_t hash = pack->maps[0].rules_hash;
    pack_destroy(pack);
    buffer_free(&text);
    return hash;
}

TEST(rules_hash_covers_terrain_only_where_a_rule_reads_it) {
    static const char HEIGHT[] = "'height-range': 10", SIGHT[] = "'line-of-sight': true";
    static const struct {
        const char *rules, *foundation, *first, *second;
        bool is_equal;
    } CASES[] = {
        {"", "ground", ".0", ".1", true},      {"", "ground", "r0", "~0", true},
        {"", "water", "r0", "~0", false},      {"", "water", "r0", "t2", true},
        {HEIGHT, "ground", ".0", ".1", false}, {HEIGHT, "ground", "r0", "t1", true},
        {SIGHT, "ground", "r0", "t0", false},  {SIGHT, "ground", "t0", "t1", false},
        {SIGHT, "ground", "t0", "h0", true},   {SIGHT, "ground", "~0", "~2", true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *first = CASES[i].first, *second = CASES[i].second;
        assert_int_equal(hash_map(CASES[i].rules, CASES[i].foundation, first[0], first[1]) ==
                             hash_map(CASES[i].rules, CASES[i].foundation, second[0], second[1]),
                         CASES[i].is_equal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_overrides_members_at_any_depth),
        cmocka_unit_test(invalid_overrides_and_obstacles_are_rejected_by_name),
        cmocka_unit_test(tower_list_limits_building_and_the_daily_ban),
        cmocka_unit_test(goal_wins_early_or_loses_after_the_last_wave),
        cmocka_unit_test(rules_hash_covers_terrain_only_where_a_rule_reads_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
