/* The damage pipeline and the traits that it passes through, and the warnings about them. */
#include "defense/counters.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#define ROW ROW_OF_40
#define ROAD                                                                                       \
    "'maps': [{'key': 'm', 'rows': [" ROW "," ROW "," ROW                                          \
    "], 'roads': [{'corners': [[0, 2], [39, 2]]}]}]"
#define MAZE "'maps': [{'key': 'm', 'rows': ['..........', '..........', 'S...r....E']}]"
#define TOWER(key, stats) "{'key': '" key "', 'cost': 1, 'stats': {'range': 200, " stats "}},"
/* It fires in the first tick, and then not for 100 seconds. */
#define ONE_SHOT(key, stats) TOWER(key, "'rate': 0.01, " stats)
#define ENEMY(key, members) "{'key': '" key "', 'speed': 0.06, " members "},"
#define WAVE(traits) "'waves': [{'groups': [{'enemy': 'a'" traits "}]}]"
#define WITH_TRAITS(traits) ", 'traits': {" traits "}"
#define PACK_ON(map, towers, enemies, traits)                                                      \
    map ", 'towers': [" towers "], 'enemies': [" enemies "], " WAVE(traits)
#define PACK(towers, enemies) PACK_ON(ROAD, towers, enemies, "")

/* Builds one tower of each kind, which fire in that order, and starts the wave. */
static void start_wave(DefenseFixture *fixture, const char *members) {
    fixture_init(fixture, members);
    for (int32_t kind = 0; kind < fixture->pack->tower_count; kind++)
        fixture_apply(fixture, make_cell_command(COMMAND_BUILD, 5 + kind, 0, kind));
    fixture_apply(fixture, (Command){.kind = COMMAND_WAVE});
}

TEST(a_hit_passes_through_resistance_then_shield_then_armor) {
#define FIRE(stats) ONE_SHOT("fire", "'damage-type': 'fire', " stats)
#define TARGET(members) ENEMY("a", "'hp': 1000, " members)
#define EVERY_TICK(stats) TOWER("t", "'rate': 20, " stats)
    static const struct {
        const char *members;
        int32_t ticks, hp, shield;
    } CASES[] = {
        {PACK(FIRE("'damage': 10"), TARGET("'resist': {'fire': 50}")), 1, 995},
        {PACK(FIRE("'damage': 10"), TARGET("'resist': {'fire': 100}")), 1, 1000},
        {PACK(FIRE("'damage': 10"), TARGET("'resist': {'fire': -50}")), 1, 985},
        {PACK(FIRE("'damage': 10"), TARGET("'resist': {'frost': 100, 'physical': 100}")), 1, 990},
        {PACK(ONE_SHOT("t", "'damage': 10"), TARGET("'resist': {'physical': 30}")), 1, 993},
        /* Ten hits of 0.7 deal exactly 7. */
        {PACK(EVERY_TICK("'damage': 1"), TARGET("'resist': {'physical': 30}")), 10, 993},
        {PACK(FIRE("'damage': 10"), TARGET("'shield': 30, 'armour': 4")), 1, 1000, 20},
        /* 100 is halved, the shield takes 30, and armor 4. */
        {PACK(FIRE("'damage': 100"), TARGET("'shield': 30, 'armour': 4, 'resist': {'fire': 50}")),
         1, 984},
        {PACK(FIRE("'damage': 1, 'bonus-against': 'shielded', 'bonus-damage': 9"),
              TARGET("'shield': 30")),
         1, 1000, 20},
        {PACK(FIRE("'damage': 1, 'bonus-against': 'slowed', 'bonus-damage': 9"),
              TARGET("'boss': false")),
         1, 999},
        {PACK(ONE_SHOT("ice", "'stun-time': 1")
                  FIRE("'damage': 1, 'bonus-against': 'stunned', 'bonus-damage': 9"),
              TARGET("'boss': false")),
         1, 990},
        {PACK(ONE_SHOT("lens", "'expose': 50, 'expose-time': 1") FIRE("'damage': 10"),
              TARGET("'armour': 2")),
         1, 987},
        {PACK(ONE_SHOT("acid", "'shred': 3, 'shred-time': 1") FIRE("'damage': 10"),
              TARGET("'armour': 5")),
         1, 992},
        /* The shred covers the hits of the first 10 ticks: 10 of 8, then 10 of 5. */
        {PACK(ONE_SHOT("acid", "'shred': 3, 'shred-time': 0.5") EVERY_TICK("'damage': 10"),
              TARGET("'armour': 5")),
         20, 870},
        /* A burn stops at a shield and is resisted, and poison passes the shield. */
        {PACK(FIRE("'burn': 10, 'burn-time': 2"), TARGET("'shield': 5, 'armour': 9")), 60, 985},
        {PACK(FIRE("'burn': 10, 'burn-time': 2"), TARGET("'resist': {'fire': 80}")), 60, 996},
        {PACK(FIRE("'burn': 10, 'burn-time': 2"), TARGET("'resist': {'fire': 100}")), 60, 1000},
        {PACK(FIRE("'poison': 7, 'poison-time': 2, 'burn': 1, 'burn-time': 2"),
              TARGET("'shield': 5, 'armour': 9")),
         60, 986, 3},
        /* Regeneration is exact for odd rates, stops at the maximum, and waits for poison to end.
         */
        {PACK(FIRE("'damage': 100"), TARGET("'regen': 3")), 100, 915},
        {PACK(FIRE("'damage': 10"), TARGET("'regen': 3")), 100, 1000},
        {PACK(FIRE("'damage': 100, 'poison': 1, 'poison-time': 2"), TARGET("'regen': 4")), 100,
         910},
        /* Leftover damage meets the shield of a child. */
        {PACK(FIRE("'damage': 10"), ENEMY("a", "'hp': 1, 'children': [{'enemy': 'b'}]")
                                        ENEMY("b", "'hp': 50, 'shield': 4")),
         1, 45},
        /* A wave's resistance replaces the kind's, and its shield is on the outer layer only. */
        {PACK_ON(ROAD, FIRE("'damage': 10"), TARGET("'resist': {'fire': 50}"),
                 WITH_TRAITS("'resist': {'fire': 90}")),
         1, 999},
        {PACK_ON(ROAD, FIRE("'damage': 10"),
                 ENEMY("a", "'hp': 1, 'children': [{'enemy': 'b'}]") ENEMY("b", "'hp': 50"),
                 WITH_TRAITS("'shield': 6")),
         1, 47},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        start_wave(&fixture, CASES[i].members);
        fixture_advance(&fixture, CASES[i].ticks);
        EnemySnapshot enemy = fixture_get_enemy(&fixture, 0);
        if (enemy.hp != CASES[i].hp || enemy.shield != CASES[i].shield)
            fail_msg("case %d: hp %d, shield %d", i, enemy.hp, enemy.shield);
        fixture_free(&fixture);
    }
}

TEST(immunity_also_stops_status_effects) {
    DefenseFixture fixture;
    start_wave(&fixture, PACK(FIRE("'slow': 50, 'slow-time': 9, 'stun-time': 9"),
                              TARGET("'resist': {'fire': 100}")));
    fixture_advance(&fixture, 2);
    EnemySnapshot enemy = fixture_get_enemy(&fixture, 0);
    assert_false(enemy.slowed || enemy.stunned);
    assert_int_equal(fixture.event_counts[EVENT_HIT_RESISTED], 1);
    fixture_free(&fixture);
}

TEST(stealth_and_flight_decide_who_can_target_and_the_warning_agrees) {
#define GUN EVERY_TICK("'damage': 1")
#define ON_BOTH_MAPS(towers, enemies, traits)                                                      \
    {PACK_ON(ROAD, towers, enemies, traits), PACK_ON(MAZE, towers, enemies, traits)}
#define PLAIN TARGET("'boss': false")
    static const struct {
        const char *members[2];
        int64_t damage; /* In 10 ticks. */
        TraitMask missing;
    } CASES[] = {
        {ON_BOTH_MAPS(GUN, TARGET("'stealth': true"), ""), 0, 1U << TRAIT_STEALTH},
        {ON_BOTH_MAPS(GUN, PLAIN, WITH_TRAITS("'stealth': true")), 0, 1U << TRAIT_STEALTH},
        {ON_BOTH_MAPS(EVERY_TICK("'damage': 1, 'detect': true"), TARGET("'stealth': true"), ""),
         10},
        /* It is revealed in the first tick, for four ticks. */
        {ON_BOTH_MAPS(ONE_SHOT("lamp", "'detect': true, 'reveal-time': 0.2") GUN,
                      TARGET("'stealth': true"), ""),
         4},
        {ON_BOTH_MAPS(GUN, PLAIN, WITH_TRAITS("'flying': true")), 0, 1U << TRAIT_FLYING},
        {ON_BOTH_MAPS(EVERY_TICK("'damage': 1, 'hits-air': true, 'hits-ground': false"),
                      TARGET("'flying': true"), ""),
         10},
        {ON_BOTH_MAPS(EVERY_TICK("'damage': 1, 'hits-air': true, 'hits-ground': false"),
                      PLAIN ENEMY("b", "'hp': 1, 'flying': true"), ""),
         0},
        {ON_BOTH_MAPS(GUN, TARGET("'resist': {'physical': 100}"), ""), 0, 1U << TRAIT_RESISTANT},
        {ON_BOTH_MAPS(GUN, TARGET("'armour': 1"), ""), 2, 1U << TRAIT_ARMORED},
        /* The warning covers what an enemy turns into. */
        {ON_BOTH_MAPS(GUN,
                      TARGET("'children': [{'enemy': 'b'}]") ENEMY("b", "'hp': 1, 'stealth': true"),
                      ""),
         10, 1U << TRAIT_STEALTH},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        start_wave(&fixture, CASES[i / 2].members[i % 2]);
        fixture_advance(&fixture, 10);
        assert_int_equal(defense_get_progress(fixture.game)->damage, CASES[i / 2].damage);
        WavePreview preview;
        defense_preview_wave(fixture.game, 1, &preview);
        MissingCounter missing = {};
        assert_int_equal(counters_find_missing(fixture.game, 1, &preview, &missing),
                         CASES[i / 2].missing != 0);
        assert_int_equal(missing.traits, CASES[i / 2].missing);
        fixture_free(&fixture);
    }
}

TEST(splash_hits_a_hidden_enemy_and_a_chain_does_not) {
    static const char *const MEMBERS[] = {
        PACK(ONE_SHOT("t", "'damage': 1, 'splash': 1"),
             PLAIN ENEMY("b", "'hp': 9, 'stealth': true")),
        PACK(ONE_SHOT("t", "'damage': 1, 'chain': 1"),
             PLAIN ENEMY("b", "'hp': 9, 'stealth': true")),
    };
    for (int i = 0; i < 2; i++) {
        DefenseFixture fixture;
        start_wave(&fixture, MEMBERS[i]);
        fixture_spawn_enemies(&fixture, "b", 1);
        fixture_advance(&fixture, 1);
        assert_int_equal(fixture_get_enemy(&fixture, 0).hp, i == 0 ? 8 : 9);
        fixture_free(&fixture);
    }
}

TEST(a_flier_crosses_the_walls_of_a_maze) {
    DefenseFixture fixture;
    start_wave(&fixture, PACK_ON(MAZE, GUN, "{'key': 'a', 'hp': 1, 'speed': 1.25}",
                                 WITH_TRAITS("'flying': true")));
    /* It spawns in the first tick, and flies 9 cells at 16 ticks each. */
    assert_int_equal(fixture_advance(&fixture, 1000), 1 + 9 * 16);
    fixture_free(&fixture);
}

#define LAYERS                                                                                     \
    ENEMY("a", "'hp': 1, 'bounty': 100, 'score': 100, 'lives': 4, 'children': [{'enemy': 'b', "    \
               "'count': 2}]")                                                                     \
    ENEMY("b", "'hp': 1, 'bounty': 10, 'score': 10, 'lives': 2, 'children': [{'enemy': 'c'}]")     \
    ENEMY("c", "'hp': 9, 'bounty': 1, 'score': 1")

TEST(regrowth_restores_layers_one_at_a_time_and_pays_nothing) {
    DefenseFixture fixture;
    /* Every five seconds it takes the two outer layers of the strongest enemy. */
    start_wave(&fixture, PACK_ON(ROAD, TOWER("t", "'rate': 0.2, 'damage': 2"), LAYERS,
                                 WITH_TRAITS("'regrow': 1")));
    fixture_apply(&fixture, make_cell_command(COMMAND_TARGET, 5, 0, TARGET_STRONG));
    const GameStatus *status = defense_get_status(fixture.game);
    fixture_advance(&fixture, 1);
    int64_t cash = status->cash;
    assert_int_equal(status->score, 110);
    /* A second after the hit in tick 1, the next pulse is in tick 30. */
    fixture_advance(&fixture, 28);
    assert_int_equal(fixture_get_enemy(&fixture, 0).kind, 2);
    fixture_advance(&fixture, 1);
    assert_int_equal(fixture_get_enemy(&fixture, 0).kind, 1);
    fixture_advance(&fixture, 20);
    assert_int_equal(fixture_get_enemy(&fixture, 0).kind, 0);
    assert_int_equal(fixture_get_enemy(&fixture, 1).kind, 1); /* Its sibling has lost nothing. */

    fixture_advance(&fixture, 1030);
    assert_int_equal(defense_get_progress(fixture.game)->kills, 2 * 11);
    assert_int_equal(defense_get_enemy_count(fixture.game), 2);
    assert_int_equal(status->cash, cash);
    assert_int_equal(status->score, 110);

    /* Both leak: layers a, b and c of one, and b and c of the other. */
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 5, 0, 0));
    fixture_advance(&fixture, 20000);
    assert_int_equal(LIVES_MAX - status->lives, 7 + 3);
    fixture_free(&fixture);
}

TEST(an_aura_reaches_nearby_cells_but_no_other_aura) {
    DefenseFixture fixture;
    fixture_init(
        &fixture,
        PACK(ONE_SHOT("t", "'damage': 100, 'targets': 99"),
             ENEMY("a", "'hp': 1000")
                 ENEMY("strong", "'hp': 1000, 'aura': {'range': 2, 'heal': 10, 'speed': "
                                 "100, 'armour': 3, 'conceal': true}")
                     ENEMY("weak", "'hp': 1000, 'aura': {'range': 4, 'heal': 2, 'armour': 1}")));
    fixture_build_tower(&fixture, "t", 5, 0);
    fixture_spawn_enemies(&fixture, "strong", 1);
    fixture_spawn_enemies(&fixture, "weak", 1);
    fixture_spawn_enemies(&fixture, "a", 10); /* At x = 0, 3.51, 7.02 and so on. */
    fixture_advance(&fixture, 20);
    static const struct {
        int32_t hp, armor, speed_factor;
        bool hidden;
    } EXPECTED[] = {{900, 0, 1}, {900, 0, 1}, {910, 3, 2, true}, {902, 1, 1}, {900, 0, 1}};
    Fixed speed = fixture_get_enemy(&fixture, 0).velocity.x;
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        EnemySnapshot enemy = fixture_get_enemy(&fixture, i);
        assert_int_equal(enemy.hp, EXPECTED[i].hp);
        assert_int_equal(enemy.armor, EXPECTED[i].armor);
        assert_int_equal(enemy.velocity.x, EXPECTED[i].speed_factor * speed);
        assert_int_equal(enemy.hidden, EXPECTED[i].hidden);
    }
    /* It outruns the source, and then loses the aura at least for a while. */
    for (int32_t i = 0; i < 140 && fixture_get_enemy(&fixture, 2).hidden; i++)
        fixture_advance(&fixture, 10);
    assert_false(fixture_get_enemy(&fixture, 2).hidden);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_passes_through_resistance_then_shield_then_armor),
        cmocka_unit_test(immunity_also_stops_status_effects),
        cmocka_unit_test(stealth_and_flight_decide_who_can_target_and_the_warning_agrees),
        cmocka_unit_test(splash_hits_a_hidden_enemy_and_a_chain_does_not),
        cmocka_unit_test(a_flier_crosses_the_walls_of_a_maze),
        cmocka_unit_test(regrowth_restores_layers_one_at_a_time_and_pays_nothing),
        cmocka_unit_test(an_aura_reaches_nearby_cells_but_no_other_aura),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
