/* Targeting, damage and status effects. */
#include "support/check.h"
#include "support/defense_fixture.h"

#define SLOW_SPEED "'speed': 0.06"
#define TARGET_DUMMY "{'key': 'a', 'hp': 100000, " SLOW_SPEED "}"
#define WALKER "{'key': 'a', 'hp': 100000, 'speed': 1.25}"
#define WALKER_STEP (FIXED_ONE / 16)
#define TOWER(key, stats) "{'key': '" key "', 'cost': 1, 'stats': {" stats "}}"
#define GUN(stats) TOWER("gun", stats)
#define PACK(towers, enemies) STRAIGHT_ROAD ", 'towers': [" towers "], 'enemies': [" enemies "]"

/* Builds one gun next to the entry, and spreads `count` enemies of kind `a` along the road. */
static void init_gun_and_enemies(DefenseFixture *fixture, const char *members, int32_t count) {
    fixture_init(fixture, members);
    fixture_build_tower(fixture, "gun", 0, 1);
    fixture_spawn_enemies(fixture, "a", count);
}

static int64_t advance_and_get_damage(DefenseFixture *fixture, int32_t ticks) {
    fixture_advance(fixture, ticks);
    return defense_get_progress(fixture->game)->damage;
}

static Fixed measure_movement(DefenseFixture *fixture, int32_t ticks) {
    Fixed before = fixture_get_enemy(fixture, 0).position.x;
    fixture_advance(fixture, ticks);
    return fixture_get_enemy(fixture, 0).position.x - before;
}

TEST(average_fire_rate_equals_the_rate_stat) {
    static const struct {
        const char *members;
        int64_t shot_count;
    } CASES[] = {
        {PACK(GUN("'damage': 1, 'rate': 6, 'range': 9"), TARGET_DUMMY), 360},
        {PACK(GUN("'damage': 1, 'rate': 0.35, 'range': 9"), TARGET_DUMMY), 21},
        {PACK(GUN("'damage': 1, 'rate': 47, 'range': 9"), TARGET_DUMMY), 2820},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        init_gun_and_enemies(&fixture, CASES[i].members, 1);
        assert_int_equal(advance_and_get_damage(&fixture, 1), 1);
        assert_int_equal(advance_and_get_damage(&fixture, 60 * 20), 1 + CASES[i].shot_count);
        fixture_free(&fixture);
    }
}

TEST(armor_applies_once_and_excess_damage_reaches_first_children) {
    DefenseFixture fixture;
    init_gun_and_enemies(&fixture,
                         PACK(GUN("'damage': 10, 'rate': 0.1, 'range': 9"),
                              "{'key': 'a', 'hp': 2, 'armour': 3, " SLOW_SPEED
                              ", 'children': [{'enemy': 'b', 'count': 2}]},"
                              "{'key': 'b', 'hp': 3, 'armour': 5, " SLOW_SPEED
                              ", 'children': [{'enemy': 'c', 'count': 2}]},"
                              "{'key': 'c', 'hp': 9, " SLOW_SPEED "}"),
                         1);
    assert_int_equal(advance_and_get_damage(&fixture, 1), 7);
    assert_int_equal(defense_get_enemy_count(fixture.game), 3);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 9 - 2);
    assert_int_equal(fixture_get_enemy(&fixture, 1).hp, 3);
    assert_int_equal(fixture_get_enemy(&fixture, 2).hp, 9);
    assert_int_equal(fixture.event_counts[EVENT_ENEMY_KILLED], 2);
    fixture_free(&fixture);
}

TEST(every_fourth_blocked_hit_deals_one_damage) {
    DefenseFixture fixture;
    init_gun_and_enemies(&fixture,
                         PACK(GUN("'damage': 2, 'rate': 20, 'range': 9"),
                              "{'key': 'a', 'hp': 99, 'armour': 2, " SLOW_SPEED "}"),
                         1);
    assert_int_equal(advance_and_get_damage(&fixture, 8), 2);
    assert_int_equal(fixture.event_counts[EVENT_HIT_BLOCKED], 6);
    fixture_free(&fixture);
}

TEST(pierce_ignores_armor_and_the_bonus_requires_armor) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 PACK(GUN("'damage': 5, 'rate': 0.1, 'range': 9, 'targets': 2, 'pierce': 3, "
                          "'armour-bonus': 10"),
                      TARGET_DUMMY ", {'key': 'b', 'hp': 100, 'armour': 4, " SLOW_SPEED "}"));
    fixture_build_tower(&fixture, "gun", 0, 1);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_spawn_enemies(&fixture, "b", 1);
    assert_int_equal(advance_and_get_damage(&fixture, 1), 5 + (5 + 10 - 1));
    fixture_free(&fixture);
}

TEST(attack_hits_each_enemy_once_and_not_its_new_children) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 0.1, 'range': 99, 'targets': 3, 'splash': 16, "
                 "'chain': 5, 'chain-range': 16, 'skewer': 5"),
             "{'key': 'a', 'hp': 1, 'bounty': 7, " SLOW_SPEED
             ", 'children': [{'enemy': 'b', 'count': 2}]},"
             "{'key': 'b', 'hp': 1, " SLOW_SPEED "}"),
        4);
    int64_t cash = defense_get_status(fixture.game)->cash;
    assert_int_equal(advance_and_get_damage(&fixture, 1), 4);
    assert_int_equal(defense_get_enemy_count(fixture.game), 8);
    assert_int_equal(defense_get_status(fixture.game)->cash - cash, 4 * 7);
    fixture_free(&fixture);
}

TEST(instant_shots_never_target_a_dead_enemy) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 1, 'range': 99"), "{'key': 'a', 'hp': 1, " SLOW_SPEED "}"),
        3);
    fixture_build_tower(&fixture, "gun", 1, 1);
    assert_int_equal(advance_and_get_damage(&fixture, 1), 2);
    assert_int_equal(defense_get_enemy_count(fixture.game), 1);
    fixture_free(&fixture);
}

TEST(splash_chain_and_skewer_hit_the_expected_number) {
    /* The 100 enemies are 0.351 cells apart. */
    static const struct {
        const char *members;
        int64_t hit_enemy_count;
    } CASES[] = {
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'splash': 1"), TARGET_DUMMY), 5},
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'splash': 3, 'splash-limit': 6"),
              TARGET_DUMMY),
         7},
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'targets': 8"), TARGET_DUMMY), 8},
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'chain': 4"), TARGET_DUMMY), 5},
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'skewer': 3"), TARGET_DUMMY), 4},
        {PACK(GUN("'damage': 1, 'rate': 1, 'range': 1.01, 'skewer': 3"), TARGET_DUMMY), 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        init_gun_and_enemies(&fixture, CASES[i].members, 100);
        assert_int_equal(advance_and_get_damage(&fixture, 1), CASES[i].hit_enemy_count);
        fixture_free(&fixture);
    }
}

TEST(area_queries_stop_at_the_cost_limit_of_a_tick) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 1, 'range': 200, 'targets': 200, 'chain': 50, "
                 "'chain-range': 16"),
             TARGET_DUMMY),
        100000);
    assert_in_range(advance_and_get_damage(&fixture, 1), 200 + 100, 200 + 300);
    assert_true(defense_get_area_query_cost(fixture.game) >= 10000000);
    advance_and_get_damage(&fixture, 1);
    assert_int_equal(defense_get_area_query_cost(fixture.game), 0);
    fixture_free(&fixture);
}

TEST(only_the_strongest_slow_applies) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 0.01, 'range': 9, 'slow': 75, 'slow-time': 1") "," TOWER(
                 "weak", "'damage': 1, 'rate': 20, 'range': 9, 'slow': 25, 'slow-time': 5"),
             WALKER),
        1);
    fixture_build_tower(&fixture, "weak", 1, 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(measure_movement(&fixture, 20), 20 * WALKER_STEP / 4);
    assert_int_equal(measure_movement(&fixture, 20), 20 * WALKER_STEP * 3 / 4);
    fixture_free(&fixture);
}

TEST(wave_ends_despite_slows_stuns_and_knockback) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 20, 'range': 200, 'slow': 90, 'slow-time': 60, "
                 "'stun-time': 2, 'knockback': 16"),
             WALKER),
        1);
    fixture_build_tower(&fixture, "gun", 1, 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(measure_movement(&fixture, 40), 0);
    assert_true(measure_movement(&fixture, 80) > 0);
    fixture_finish_wave(&fixture);
    assert_int_equal(fixture.event_counts[EVENT_ENEMY_LEAKED], 1);
    fixture_free(&fixture);
}

TEST(knockback_applies_once_and_never_to_a_boss) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 PACK(GUN("'damage': 1, 'rate': 20, 'range': 9, 'targets': 2, 'knockback': 2"),
                      WALKER ", {'key': 'b', 'hp': 999, 'speed': 1.25, 'boss': true}"));
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_spawn_enemies(&fixture, "b", 1);
    fixture_advance(&fixture, 80);
    fixture_build_tower(&fixture, "gun", 5, 1);
    assert_int_equal(measure_movement(&fixture, 10), 10 * WALKER_STEP - 2 * FIXED_ONE);
    assert_int_equal(fixture_get_enemy(&fixture, 1).position.x, 90 * WALKER_STEP);
    fixture_free(&fixture);
}

TEST(burn_deals_its_full_damage_through_armor) {
    DefenseFixture fixture;
    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 0.01, 'range': 9, 'burn': 7, 'burn-time': 3"),
             "{'key': 'a', 'hp': 99, 'armour': 50, " SLOW_SPEED "}"),
        1);
    assert_int_equal(advance_and_get_damage(&fixture, 200), 21);
    assert_int_equal(defense_get_tower(fixture.game, 0)->damage, 21);
    fixture_free(&fixture);
}

TEST(criticals_brittle_spin_up_and_haste_add_their_stats) {
    DefenseFixture fixture;
    init_gun_and_enemies(&fixture,
                         PACK(GUN("'damage': 1, 'rate': 20, 'range': 9, 'critical-every': 3, "
                                  "'critical-damage': 100"),
                              TARGET_DUMMY),
                         1);
    assert_int_equal(advance_and_get_damage(&fixture, 7), 7 + 200);
    fixture_free(&fixture);

    init_gun_and_enemies(
        &fixture,
        PACK(GUN("'damage': 1, 'rate': 20, 'range': 9, 'slow': 10, 'slow-time': 1, "
                 "'brittle': 2"),
             TARGET_DUMMY),
        1);
    assert_int_equal(advance_and_get_damage(&fixture, 3), 1 + 3 + 3);
    fixture_free(&fixture);

    init_gun_and_enemies(&fixture,
                         PACK(GUN("'damage': 1, 'rate': 4, 'range': 9, 'spin-up': 100") "," TOWER(
                                  "drum", "'haste': 50, 'range': 2"),
                              TARGET_DUMMY),
                         1);
    fixture_build_tower(&fixture, "drum", 1, 1);
    fixture_build_tower(&fixture, "drum", 1, 0);
    int64_t warm_up_damage = advance_and_get_damage(&fixture, 100);
    assert_int_equal(advance_and_get_damage(&fixture, 200) - warm_up_damage, 10 * (4 + 2) * 2);
    fixture_free(&fixture);
}

TEST(shot_hits_at_any_shot_or_target_speed) {
    static const char *const CASES[] = {
        PACK(GUN("'damage': 1, 'rate': 0.01, 'range': 9, 'shot-speed': 200"), WALKER),
        PACK(GUN("'damage': 1, 'rate': 0.01, 'range': 9, 'shot-speed': 1"),
             "{'key': 'a', 'hp': 9, 'speed': 9}"),
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        init_gun_and_enemies(&fixture, CASES[i], 1);
        assert_int_equal(advance_and_get_damage(&fixture, 1), 0);
        assert_int_equal(advance_and_get_damage(&fixture, 40), 1);
        fixture_free(&fixture);
    }
}

TEST(shot_expires_when_its_target_dies) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(GUN("'damage': 1, 'rate': 0.01, 'range': 9, 'shot-speed': 4"),
                                "{'key': 'a', 'hp': 1, " SLOW_SPEED "}"));
    fixture_build_tower(&fixture, "gun", 0, 1);
    fixture_build_tower(&fixture, "gun", 5, 1);
    fixture_spawn_enemies(&fixture, "a", 2);
    assert_int_equal(advance_and_get_damage(&fixture, 60), 1);
    assert_int_equal(fixture.event_counts[EVENT_SHOT_EXPIRED], 1);
    fixture_free(&fixture);
}

TEST(ground_and_air_filters_apply_to_targets_and_splash) {
    DefenseFixture fixture;
    init_gun_and_enemies(&fixture,
                         PACK(GUN("'damage': 1, 'rate': 1, 'range': 9, 'splash': 3") "," TOWER(
                                  "flak", "'damage': 10, 'rate': 1, 'range': 9, 'splash': 3, "
                                          "'hits-air': true, 'hits-ground': false"),
                              TARGET_DUMMY ", {'key': 'b', 'hp': 99, 'movement': 'air', " SLOW_SPEED
                                           "}"),
                         1);
    fixture_build_tower(&fixture, "flak", 1, 1);
    fixture_spawn_enemies(&fixture, "b", 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 100000 - 1);
    assert_int_equal(fixture_get_enemy(&fixture, 1).hp, 99 - 10);
    fixture_free(&fixture);
}

TEST(overlapping_splashes_hit_once_if_instant_and_once_per_projectile) {
#define VOLLEY "'damage': 1, 'rate': 0.01, 'range': 99, 'targets': 3, 'splash': 16"
    static const char *const CASES[] = {PACK(GUN(VOLLEY), TARGET_DUMMY),
                                        PACK(GUN(VOLLEY ", 'shot-speed': 50"), TARGET_DUMMY)};
#undef VOLLEY
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        init_gun_and_enemies(&fixture, CASES[i], 1);
        fixture_spawn_enemies(&fixture, "a", 1);
        fixture_spawn_enemies(&fixture, "a", 1);
        assert_int_equal(advance_and_get_damage(&fixture, 20), i == 0 ? 3 : 9);
        fixture_free(&fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(average_fire_rate_equals_the_rate_stat),
        cmocka_unit_test(armor_applies_once_and_excess_damage_reaches_first_children),
        cmocka_unit_test(every_fourth_blocked_hit_deals_one_damage),
        cmocka_unit_test(pierce_ignores_armor_and_the_bonus_requires_armor),
        cmocka_unit_test(attack_hits_each_enemy_once_and_not_its_new_children),
        cmocka_unit_test(instant_shots_never_target_a_dead_enemy),
        cmocka_unit_test(splash_chain_and_skewer_hit_the_expected_number),
        cmocka_unit_test(area_queries_stop_at_the_cost_limit_of_a_tick),
        cmocka_unit_test(only_the_strongest_slow_applies),
        cmocka_unit_test(wave_ends_despite_slows_stuns_and_knockback),
        cmocka_unit_test(knockback_applies_once_and_never_to_a_boss),
        cmocka_unit_test(burn_deals_its_full_damage_through_armor),
        cmocka_unit_test(criticals_brittle_spin_up_and_haste_add_their_stats),
        cmocka_unit_test(shot_hits_at_any_shot_or_target_speed),
        cmocka_unit_test(shot_expires_when_its_target_dies),
        cmocka_unit_test(ground_and_air_filters_apply_to_targets_and_splash),
        cmocka_unit_test(overlapping_splashes_hit_once_if_instant_and_once_per_projectile),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
