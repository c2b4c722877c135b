/* Resolved stats, second attacks and disabled towers. */
#include "defense/tower_disabling.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <string.h>

/* `a` survives every test, and stays within range 100 of every cell. */
#define DURABLE_ENEMY "{'key': 'a', 'hp': 1000000, 'speed': 0.25}"
#define JAMMER                                                                                     \
    "{'key': 'jammer', 'hp': 1000000, 'speed': 0.25, 'triggers': [{'when': 'timer', 'every': 60,"  \
    "'actions': [{'do': 'disable', 'range': 1, 'time': 1}]}]}"
#define PACK_WITH(towers) "'towers': [" towers "], 'enemies': [" DURABLE_ENEMY "], " STRAIGHT_ROAD
#define GUN "{'key': 'gun', 'cost': 1, 'stats': {'damage': 10, 'rate': 1, 'range': 100}}"

static ResolvedStats resolve_tower_at(const DefenseFixture *fixture, int32_t x, int32_t y) {
    const Tower *tower = defense_get_tower_at(fixture->game, x, y);
    ResolvedStats resolved;
    defense_resolve_stats(fixture->game, tower->kind, tower->ranks, tower->cell, &resolved);
    return resolved;
}

static int32_t get_stat_at(const DefenseFixture *fixture, int32_t x, int32_t y, Stat stat) {
    return resolve_tower_at(fixture, x, y).attacks[ATTACK_MAIN].values[stat];
}

static void sell_tower(DefenseFixture *fixture, int32_t x, int32_t y) {
    fixture_apply(fixture, make_cell_command(COMMAND_SELL, x, y, 0));
}

TEST(the_highest_addend_of_each_stat_applies) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK_WITH(GUN ", {'key': 'flag', 'cost': 1, 'stats': {'range': 2},"
                                         "'aura': {'damage': 3, 'rate': 1, 'detect': true}},"
                                         "{'key': 'horn', 'cost': 1, 'stats': {'range': 2},"
                                         "'aura': {'damage': 5}}"));
    fixture_build_tower(&fixture, "gun", 5, 0);
    fixture_build_tower(&fixture, "flag", 3, 0);
    fixture_build_tower(&fixture, "horn", 7, 0);
    fixture_build_tower(&fixture, "gun", 9, 1); /* 2.24 from the horn. */
    assert_int_equal(get_stat_at(&fixture, 5, 0, STAT_DETECT), 1);
    assert_int_equal(get_stat_at(&fixture, 9, 1, STAT_DETECT), 0);

    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 40);
    assert_int_equal(defense_get_tower_at(fixture.game, 5, 0)->damage, 4 * 15);
    assert_int_equal(defense_get_tower_at(fixture.game, 9, 1)->damage, 2 * 10);
    sell_tower(&fixture, 7, 0);
    fixture_advance(&fixture, 40);
    assert_int_equal(defense_get_tower_at(fixture.game, 5, 0)->damage, 4 * 15 + 4 * 13);
    fixture_free(&fixture);
}

TEST(an_aura_of_detection_lets_a_tower_hit_an_enemy_with_stealth) {
    DefenseFixture fixture;
    fixture_init(&fixture, "'towers': [" GUN ", {'key': 'lamp', 'cost': 1, 'stats': {'range': 1},"
                           "'aura': {'detect': true}}], 'enemies': [{'key': 'a', 'hp': 1000,"
                           "'speed': 0.25, 'stealth': true}], " STRAIGHT_ROAD);
    fixture_build_tower(&fixture, "gun", 5, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 20);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 1000);
    fixture_build_tower(&fixture, "lamp", 6, 0);
    fixture_advance(&fixture, 20);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 990);
    fixture_free(&fixture);
}

TEST(auras_do_not_feed_each_other_or_create_attacks) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 PACK_WITH(GUN ", {'key': 'mast', 'cost': 1, 'stats': {'damage': 1, 'rate': 1,"
                               "'range': 1}, 'aura': {'range': 5, 'rate': 2, 'haste': 50}},"
                               "{'key': 'farm', 'cost': 1, 'stats': {'income': 1}}"));
    fixture_build_tower(&fixture, "mast", 1, 0);
    assert_int_equal(get_stat_at(&fixture, 1, 0, STAT_RANGE), FIXED_ONE);
    fixture_build_tower(&fixture, "mast", 2, 0);
    fixture_build_tower(&fixture, "gun", 4, 0);
    fixture_build_tower(&fixture, "farm", 0, 0);

    ResolvedStats mast = resolve_tower_at(&fixture, 2, 0);
    assert_int_equal(mast.attacks[ATTACK_MAIN].values[STAT_RANGE], 6 * FIXED_ONE);
    assert_int_equal(resolved_stats_get_hasted_rate(&mast, ATTACK_MAIN), 4500);
    assert_int_equal(mast.attacks[ATTACK_SECOND].values[STAT_RATE], 0);
    assert_int_equal(get_stat_at(&fixture, 4, 0, STAT_RATE), 1000);
    assert_int_equal(resolve_tower_at(&fixture, 4, 0).haste_percent, 0);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_RATE), 0);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_RANGE), 0);
    fixture_free(&fixture);
}

TEST(addends_keep_to_the_limits_and_never_restrict_an_attack) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK_WITH("{'key': 'gun', 'cost': 1, 'stats': {'damage': 1, 'rate': 50,"
                                     "'range': 150, 'splash': 1, 'slow': 80, 'slow-time': 1}},"
                                     "{'key': 'flag', 'cost': 1, 'stats': {'range': 1}, 'aura': {"
                                     "'rate': 50, 'range': 150, 'slow': 30, 'shot-speed': 2,"
                                     "'splash-limit': 2, 'traps': 2}}"));
    fixture_build_tower(&fixture, "gun", 0, 0);
    fixture_build_tower(&fixture, "flag", 1, 0);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_RATE), 60000);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_RANGE), 200 * FIXED_ONE);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_SLOW), 90);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_SHOT_SPEED), 0);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_SPLASH_LIMIT), 0);
    assert_int_equal(get_stat_at(&fixture, 0, 0, STAT_TRAPS), 0);
    fixture_free(&fixture);
}

TEST(a_shot_has_the_stats_of_its_origin_after_its_tower_is_sold) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK_WITH("{'key': 'gun', 'cost': 1, 'stats': {'damage': 10, 'rate': 1,"
                                     "'range': 100, 'shot-speed': 4}}, {'key': 'flag', 'cost': 1,"
                                     "'stats': {'range': 1}, 'aura': {'damage': 7}}"));
    fixture_build_tower(&fixture, "gun", 0, 0);
    fixture_build_tower(&fixture, "flag", 1, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 1);
    sell_tower(&fixture, 0, 0);
    assert_int_equal(defense_get_progress(fixture.game)->damage, 0);
    fixture_advance(&fixture, 200);
    assert_int_equal(defense_get_progress(fixture.game)->damage_by_sold_towers, 17);
    fixture_free(&fixture);
}

TEST(boosted_income_needs_the_aura_at_both_ends_of_the_wave) {
    for (int presence = 0; presence < 4; presence++) {
        bool is_at_start = presence & 1, is_at_end = presence & 2;
        DefenseFixture fixture;
        fixture_init(&fixture, PACK_WITH("{'key': 'farm', 'cost': 1, 'stats': {'income': 20}},"
                                         "{'key': 'market', 'cost': 1, 'stats': {'range': 1},"
                                         "'aura': {'income': 7}}"));
        fixture_build_tower(&fixture, "farm", 0, 0);
        if (is_at_start) fixture_build_tower(&fixture, "market", 1, 0);
        fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
        fixture_advance(&fixture, 5);
        if (is_at_start && !is_at_end) sell_tower(&fixture, 1, 0);
        if (!is_at_start && is_at_end) fixture_build_tower(&fixture, "market", 1, 0);

        Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
        defense_copy(copy, fixture.game);
        defense_advance(copy, WAVE_TICKS_MAX);
        assert_int_equal(defense_get_tower_at(copy, 0, 0)->earned,
                         is_at_start && is_at_end ? 27 : 20);
        defense_destroy(copy);
        fixture_free(&fixture);
    }
}

TEST(each_attack_has_its_own_charge_and_critical_counter) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 PACK_WITH("{'key': 'ship', 'cost': 1, 'stats': {'damage': 1, 'rate': 2, 'range':"
                           "100, 'critical-every': 3, 'critical-damage': 10000}, 'second': {"
                           "'damage': 100, 'rate': 0.5, 'range': 100, 'critical-every': 2,"
                           "'critical-damage': 1000}}"));
    const Tower *ship = fixture_build_tower(&fixture, "ship", 0, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 10 * DEFENSE_TICKS_PER_SECOND);
    assert_int_equal(ship->damage, 20 * 1 + 6 * 10000 + 5 * 100 + 2 * 1000);
    fixture_free(&fixture);
}

TEST(a_second_attack_spins_up_while_the_main_one_has_no_target) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK_WITH("{'key': 'ship', 'cost': 1, 'stats': {'damage': 1000, 'rate':"
                                     "2, 'range': 1}, 'second': {'damage': 1, 'rate': 2, 'range':"
                                     "100, 'spin-up': 100}}"));
    const Tower *ship = fixture_build_tower(&fixture, "ship", 0, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 5 * DEFENSE_TICKS_PER_SECOND);
    int64_t damage_before = ship->damage;
    fixture_advance(&fixture, 5 * DEFENSE_TICKS_PER_SECOND);
    assert_int_equal(ship->damage - damage_before, 5 * 4);
    assert_int_equal(fixture.last_events[EVENT_TOWER_FIRED].shot.attack, ATTACK_SECOND);
    fixture_free(&fixture);
}

TEST(weighted_enemies_avoid_the_range_of_a_second_attack) {
    DefenseFixture fixture;
    fixture_init(&fixture, "'towers': [{'key': 'ship', 'cost': 1, 'stats': {'damage': 1, 'rate': 1,"
                           "'range': 9, 'hits-air': true, 'hits-ground': false}, 'second': {"
                           "'damage': 1, 'rate': 1, 'range': 1}}], 'enemies': [" DURABLE_ENEMY "],"
                           "'waves': [{'groups': [{'enemy': 'a'}]}], 'maps': [{'key': 'm',"
                           "'rows': ['.....', 'S...E', '.....']}]");
    fixture_build_tower(&fixture, "ship", 2, 0);
    const Maze *maze = fixture.game->maze;
    assert_int_equal(maze->towers_in_range[grid_get_node(&maze->grid, (Cell){2, 1})], 1);
    assert_int_equal(maze->towers_in_range[grid_get_node(&maze->grid, (Cell){2, 2})], 0);
    fixture_free(&fixture);
}

TEST(a_disabled_tower_skips_its_ticks_even_if_it_is_sold_and_restored) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 "'towers': [{'key': 'gun', 'cost': 1, 'stats': {'damage': 1, 'rate': 20,"
                 "'range': 100}}], 'enemies': [" DURABLE_ENEMY ", " JAMMER "], " STRAIGHT_ROAD);
    fixture_build_tower(&fixture, "gun", 2, 0);
    fixture_build_tower(&fixture, "gun", 3, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    towers_disable_in_circle(fixture.game, (Point){}, 2 * FIXED_ONE, 30, 1, 0);
    towers_disable_in_circle(fixture.game, (Point){}, 2 * FIXED_ONE, 5, 1, 0);
    fixture_advance(&fixture, 10);
    assert_int_equal(fixture.event_counts[EVENT_TOWER_DISABLED], 1);
    sell_tower(&fixture, 2, 0);

    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    defense_copy(copy, fixture.game);
    assert_false(defense_apply_command(copy, (Command){.kind = COMMAND_UNSELL}).rejection);
    defense_advance(copy, 40);
    assert_int_equal(defense_get_tower_at(copy, 2, 0)->damage, 50 - 30);
    assert_int_equal(defense_get_tower_at(copy, 3, 0)->damage, 50);

    towers_disable_in_circle(copy, (Point){}, 2 * FIXED_ONE, WAVE_TICKS_MAX, 1, 0);
    defense_advance(copy, WAVE_TICKS_MAX);
    assert_int_equal(defense_get_status(copy)->phase, PHASE_READY);
    assert_int_equal(defense_get_tower_at(copy, 2, 0)->disabled_ticks, 0);
    defense_destroy(copy);
    fixture_free(&fixture);
}

static int32_t scan_for_addend(const Defense *game, const Tower *receiver, Stat stat) {
    int32_t addend = 0;
    for (int32_t i = 0; i < tower_list_get_unit_count(&game->towers); i++) {
        const Tower *source = tower_list_get_unit(&game->towers, i);
        if (source == receiver || (source->id == HERO_TOWER_ID && game->hero.is_walking)) continue;
        const TowerKind *kind = &game->pack->towers[source->kind];
        const int32_t *ranks = source->ranks;
        int32_t range = fixed_floor(kind->stats[ranks[0]][ranks[1]].values[STAT_RANGE]);
        if (cell_distance_squared(source->cell, receiver->cell) <= range * range)
            addend = max32(addend, kind->aura_stats[ranks[0]][ranks[1]].values[stat]);
    }
    return addend;
}

/* Every zone of the test's pack adds 1000 damage within 6 cells for all of its life. */
static int32_t scan_for_zone_damage(const Defense *game, Cell cell) {
    for (int32_t i = 0; i < game->abilities.zone_count; i++)
        if (cell_distance_squared(cell_from_point(game->abilities.zones[i].center), cell) <= 6 * 6)
            return 1000;
    return 0;
}

/* Returns the number of attacks with a boost. */
static int32_t assert_attacks_match_scan(Defense *game) {
    static const Stat STATS[] = {STAT_DAMAGE, STAT_RANGE, STAT_PIERCE};
    int32_t boosted_count = 0;
    tower_list_update_attacks(&game->towers);
    for (int32_t i = 0; i < game->towers.attack_count; i++) {
        const ResolvedAttack *attack = &game->towers.attacks[i];
        const Tower *unit = attack->tower;
        const TowerStats *listed =
            tower_kind_get_attack(&game->pack->towers[unit->kind], unit->ranks, attack->index);
        TowerStats expected = *listed;
        for (int j = 0; j < COUNT_OF(STATS); j++)
            expected.values[STATS[j]] += scan_for_addend(game, unit, STATS[j]);
        expected.values[STAT_DAMAGE] += scan_for_zone_damage(game, unit->cell);
        assert_memory_equal(attack->stats, &expected, sizeof expected);
        assert_int_equal(attack->area.circle.radius, expected.values[STAT_RANGE]);
        boosted_count += memcmp(listed, &expected, sizeof expected) != 0;
    }
    return boosted_count;
}

TEST(cached_stats_match_a_scan_after_any_commands) {
    int32_t boosted_count = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        DefenseFixture fixture;
        fixture_init_with_hero(
            &fixture,
            "'abilities': [{'key': 'rally', 'cooldown': 0.5, 'aimed': true, 'radius': 6,"
            "'duration': 1, 'boost': {'damage': 1000}}], 'rules': {'abilities': ['rally']},"
            "'heroes': [{'key': 'h', 'speed': 20, 'stats': {'damage': 1, 'rate': 1, 'range': 9},"
            "'aura': {'damage': 6, 'pierce': 1}}]," PACK_WITH(
                "{'key': 'ship', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 3},"
                "'second': {'damage': 2, 'rate': 1, 'range': 2}, 'branches': [{'ranks': ["
                "{'name': 'r', 'cost': 1, 'aura': {'range': 1, 'damage': 4}}]}]},"
                "{'key': 'flag', 'cost': 1, 'stats': {'range': 5}, 'aura': {'damage': 4},"
                "'branches': [{'ranks': [{'name': 'r', 'cost': 1, 'add': {'range': -2}, 'aura':"
                "{'damage': 5, 'pierce': 2}}, {'name': 'r', 'cost': 1, 'add': {'range': 6}}]}]}"),
            1);
        Random random = random_make(seed, 0);
        Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
        for (int i = 0; i < 200; i++) {
            fixture_try_command(&fixture, make_random_command(fixture.game, &random));
            boosted_count += assert_attacks_match_scan(fixture.game);
            if (i % 4 != 0) continue;
            defense_copy(copy, fixture.game);
            assert_attacks_match_scan(copy);
            fixture_advance(&fixture, 7);
            defense_advance(copy, 7);
            assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
        }
        defense_destroy(copy);
        fixture_free(&fixture);
    }
    assert_true(boosted_count > 1000);
}

/* Comparing all pairs of towers after each command would take 5 billion distance tests. */
TEST(thousands_of_aura_towers_can_be_built_and_sold) {
    constexpr int32_t SIDE = 40;
    constexpr int32_t TOWER_COUNT = 2000;
    Buffer members = {};
    buffer_append_string(
        &members, "'towers': [{'key': 'flag', 'cost': 1, 'stats': {'damage': 1,"
                  "'rate': 1, 'range': 30}, 'aura': {'damage': 2}}], 'enemies': [" DURABLE_ENEMY
                  "], 'waves': [{'groups': [{'enemy': 'a'}]}],"
                  "'maps': [{'key': 'm', 'rows': [");
    for (int32_t y = 0; y <= TOWER_COUNT / SIDE; y++) buffer_append_string(&members, ROW_OF_40 ",");
    buffer_append_string(&members, "], 'roads': [{'corners': [[0, 0], [9, 0]]}]}]");
    DefenseFixture fixture;
    fixture_init(&fixture, members.data);
    buffer_free(&members);
    for (int32_t i = 0; i < TOWER_COUNT; i++)
        fixture_build_tower(&fixture, "flag", i % SIDE, 1 + i / SIDE);
    assert_int_equal(get_stat_at(&fixture, 0, 1, STAT_DAMAGE), 3);
    for (int32_t i = TOWER_COUNT - 1; i > 0; i--) sell_tower(&fixture, i % SIDE, 1 + i / SIDE);
    assert_int_equal(get_stat_at(&fixture, 0, 1, STAT_DAMAGE), 1);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_addend_of_each_stat_applies),
        cmocka_unit_test(an_aura_of_detection_lets_a_tower_hit_an_enemy_with_stealth),
        cmocka_unit_test(auras_do_not_feed_each_other_or_create_attacks),
        cmocka_unit_test(addends_keep_to_the_limits_and_never_restrict_an_attack),
        cmocka_unit_test(a_shot_has_the_stats_of_its_origin_after_its_tower_is_sold),
        cmocka_unit_test(boosted_income_needs_the_aura_at_both_ends_of_the_wave),
        cmocka_unit_test(each_attack_has_its_own_charge_and_critical_counter),
        cmocka_unit_test(a_second_attack_spins_up_while_the_main_one_has_no_target),
        cmocka_unit_test(weighted_enemies_avoid_the_range_of_a_second_attack),
        cmocka_unit_test(a_disabled_tower_skips_its_ticks_even_if_it_is_sold_and_restored),
        cmocka_unit_test(cached_stats_match_a_scan_after_any_commands),
        cmocka_unit_test(thousands_of_aura_towers_can_be_built_and_sold),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
