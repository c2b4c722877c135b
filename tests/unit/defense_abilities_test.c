/* The hero, abilities and their zones. */
#include "defense/tower_disabling.h"
#include "defense/zones.h"
#include "support/check.h"
#include "support/defense_fixture.h"

/* The hero has one shot in each tick. Every range of 100 covers the road. */
#define MEMBERS                                                                                    \
    "'rules': {'abilities': ['bomb', 'rain', 'rally', 'snipe', 'moat', 'flak']},"                  \
    "'abilities': ["                                                                               \
    "{'key': 'bomb', 'cooldown': 5, 'aimed': true, 'radius': 2, 'strike': {'damage': 50}},"        \
    "{'key': 'rain', 'cooldown': 5, 'delay': 1, 'duration': 2, 'every': 0.5,"                      \
    "'strike': {'damage': 3}},"                                                                    \
    "{'key': 'rally', 'cooldown': 0.5, 'aimed': true, 'radius': 1, 'delay': 0.5, 'duration': 1,"   \
    "'boost': {'damage': 100, 'haste': 50}},"                                                      \
    "{'key': 'snipe', 'cooldown': 5, 'limit': 1, 'strike': {'damage': 7}},"                        \
    "{'key': 'moat', 'cooldown': 5, 'radius': 1, 'duration': 600, 'strike': {'damage': 1}},"       \
    "{'key': 'flak', 'cooldown': 5, 'strike': {'damage': 1, 'hits-ground': false}},"               \
    "{'key': 'shout', 'cooldown': 5, 'strike': {'damage': 11}},"                                   \
    "{'key': 'roar', 'cooldown': 5, 'level': 2, 'strike': {'damage': 13}},"                        \
    "{'key': 'quake', 'cooldown': 5, 'delay': 0.05, 'strike': {'damage': 17}}],"                   \
    "'heroes': [{'key': 'knight', 'speed': 2.5, 'abilities': ['shout', 'roar'],"                   \
    "'stats': {'damage': 1, 'rate': 20, 'range': 100, 'shot-speed': 0}, 'levels': ["               \
    "{'experience': 10, 'add': {'damage': 2}}, {'experience': 20}, {'experience': 21},"            \
    "{'experience': 22, 'add': {'damage': 4}}]},"                                                  \
    "{'key': 'bard', 'speed': 2.5, 'stats': {'range': 2}, 'aura': {'damage': 1000},"               \
    "'levels': [{'experience': 3, 'aura': {'damage': 500}}]}],"                                    \
    "'towers': [{'key': 'gun', 'cost': 1, 'stats': {'damage': 1, 'rate': 20, 'range': 100}},"      \
    "{'key': 'flag', 'cost': 1, 'stats': {'range': 1}, 'aura': {'damage': 10}},"                   \
    "{'key': 'drum', 'cost': 1, 'branches': [{'ranks': ["                                          \
    "{'name': 'r', 'cost': 100, 'ability': 'quake'}]}]}],"                                         \
    "'enemies': [{'key': 'a', 'hp': 100000, 'speed': 1}, {'key': 'weak', 'hp': 1, 'speed': 1},"    \
    "{'key': 'ghost', 'hp': 1000, 'speed': 1, 'stealth': true},"                                   \
    "{'key': 'bird', 'hp': 500, 'speed': 1, 'flying': true},"                                      \
    "{'key': 'nest', 'hp': 1, 'speed': 1, 'triggers': [{'when': 'death', 'actions': ["             \
    "{'do': 'summon', 'enemy': 'weak', 'count': 3}, {'do': 'disable', 'range': 1, 'time': "        \
    "1}]}]}],"                                                                                     \
    "'waves': [{'groups': [{'enemy': 'a'}]}, {'groups': [{'enemy': 'a'}]}],"                       \
    "'maps': [{'key': 'm', 'rows': [" ROW_OF_40 "," ROW_OF_40 "," ROW_OF_40 "," ROW_OF_40          \
    ", 'r~m.....................................'], 'roads': [{'corners': [[0, 2], [39, 2]]}]}]"

enum { NO_HERO, KNIGHT, BARD };

static Command make_move(int32_t x, int32_t y) {
    return make_cell_command(COMMAND_MOVE, x, y, 0);
}

static Command make_aimed_cast(const DefenseFixture *fixture, const char *key, int32_t x,
                               int32_t y) {
    return make_cell_command(COMMAND_CAST, x, y, pack_find_ability(fixture->pack, key));
}

static Command make_cast(const DefenseFixture *fixture, const char *key) {
    return make_aimed_cast(fixture, key, NO_AIM, NO_AIM);
}

static AbilityStatus get_ability(const DefenseFixture *fixture, const char *key) {
    return defense_get_ability_status(fixture->game, pack_find_ability(fixture->pack, key));
}

static int32_t count_zones(const DefenseFixture *fixture) {
    int32_t count;
    defense_get_zones(fixture->game, &count);
    return count;
}

static void start_wave(DefenseFixture *fixture) {
    fixture_apply(fixture, (Command){.kind = COMMAND_WAVE});
}

static void build_upgraded_drum(DefenseFixture *fixture, int32_t x) {
    fixture_build_tower(fixture, "drum", x, 0);
    fixture_apply(fixture, make_cell_command(COMMAND_UPGRADE, x, 0, 0));
}

#define assert_rejected(fixture, command, expected)                                                \
    assert_int_equal(fixture_try_command((fixture), (command)).rejection, (expected))

TEST(the_hero_stands_on_free_ground_mud_or_road) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    assert_null(defense_get_hero(fixture.game));
    assert_rejected(&fixture, make_move(5, 0), REJECTION_NO_HERO);
    assert_rejected(&fixture, make_cast(&fixture, "shout"), REJECTION_ABILITY_NOT_OWNED);
    fixture_free(&fixture);

    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    fixture_build_tower(&fixture, "gun", 0, 0);
    assert_rejected(&fixture, make_move(0, 0), REJECTION_OCCUPIED);
    assert_rejected(&fixture, make_move(40, 0), REJECTION_OFF_BOARD);
    assert_rejected(&fixture, make_move(0, 4), REJECTION_HERO_CANNOT_STAND);
    assert_rejected(&fixture, make_move(1, 4), REJECTION_HERO_CANNOT_STAND);
    assert_false(defense_get_hero(fixture.game)->is_placed);
    fixture_apply(&fixture, make_move(2, 4));
    fixture_apply(&fixture, make_move(9, 2));

    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 0, 0, 0));
    fixture_apply(&fixture, make_move(0, 0));
    assert_int_equal(defense_get_hero(fixture.game)->position.x, 0);
    assert_rejected(&fixture, fixture_make_build_command(&fixture, "gun", 0, 0),
                    REJECTION_HERO_ON_CELL);
    assert_rejected(&fixture, (Command){.kind = COMMAND_UNSELL}, REJECTION_HERO_ON_CELL);
    assert_rejected(&fixture, make_cell_command(COMMAND_SELL, 0, 0, 0), REJECTION_NO_TOWER);
    assert_rejected(&fixture, make_cell_command(COMMAND_UPGRADE, 0, 0, 0), REJECTION_NO_TOWER);
    fixture_apply(&fixture, make_cell_command(COMMAND_TARGET, 0, 0, TARGET_WEAK));
    assert_int_equal(defense_get_hero(fixture.game)->unit.targeting, TARGET_WEAK);
    fixture_free(&fixture);
}

TEST(the_hero_walks_straight_and_attacks_only_when_it_stands) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    const Hero *hero = defense_get_hero(fixture.game);
    start_wave(&fixture);
    fixture_apply(&fixture, make_move(10, 0));
    fixture_advance(&fixture, 10);
    assert_int_equal(hero->unit.damage, 10);

    /* The hypotenuse of a 3-4-5 triangle takes 40 ticks, and one more for rounding. */
    fixture_apply(&fixture, make_move(13, 4));
    fixture_advance(&fixture, 20);
    assert_in_range(hero->position.x, 23 * FIXED_HALF - 50, 23 * FIXED_HALF + 50);
    assert_in_range(hero->position.y, 2 * FIXED_ONE - 50, 2 * FIXED_ONE + 50);
    fixture_advance(&fixture, 19);
    assert_true(hero->is_walking);
    assert_int_equal(hero->unit.damage, 10);
    fixture_advance(&fixture, 2);
    assert_false(hero->is_walking);
    assert_in_range(hero->unit.damage, 11, 12);

    /* The enemy needs 780 ticks for the road, so the wave ends during this walk. */
    fixture_advance(&fixture, 700);
    fixture_apply(&fixture, make_move(39, 0));
    fixture_finish_wave(&fixture);
    assert_false(hero->is_walking);
    assert_int_equal(hero->position.x, 39 * FIXED_ONE);
    fixture_free(&fixture);
}

TEST(the_hero_is_disabled_where_it_is_and_not_where_it_is_going) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    fixture_apply(&fixture, make_move(0, 0));
    start_wave(&fixture);
    fixture_apply(&fixture, make_move(20, 0));
    towers_disable_in_circle(fixture.game, (Point){20 * FIXED_ONE, 0}, FIXED_ONE, 50, 1, 0);
    towers_disable_in_circle(fixture.game, (Point){}, FIXED_ONE, 8, 1, 0);
    fixture_apply(&fixture, make_move(0, 0));
    fixture_advance(&fixture, 20);
    assert_int_equal(defense_get_hero(fixture.game)->unit.damage, 20 - 8);
    fixture_free(&fixture);
}

TEST(the_hero_receives_auras_and_gives_its_own_while_it_stands) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    fixture_build_tower(&fixture, "flag", 1, 0);
    fixture_apply(&fixture, make_move(0, 0));
    start_wave(&fixture);
    fixture_advance(&fixture, 3);
    assert_int_equal(defense_get_hero(fixture.game)->unit.damage, 3 * 11);
    fixture_free(&fixture);

    fixture_init_with_hero(&fixture, MEMBERS, BARD);
    const Tower *gun = fixture_build_tower(&fixture, "gun", 1, 0);
    fixture_apply(&fixture, make_move(0, 0));
    start_wave(&fixture);
    fixture_advance(&fixture, 3);
    assert_int_equal(gun->damage, 3 * 1001);
    fixture_apply(&fixture, make_move(2, 0)); /* 16 ticks. */
    fixture_advance(&fixture, 20);
    assert_int_equal(gun->damage, 3 * 1001 + 15 + 5 * 1001);
    fixture_free(&fixture);
}

TEST(the_hero_levels_from_its_kills) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    const Hero *hero = defense_get_hero(fixture.game);
    fixture_apply(&fixture, make_move(0, 0));
    fixture_spawn_enemies(&fixture, "weak", 10);
    fixture_advance(&fixture, 2);
    assert_int_equal(hero->experience, 8);
    assert_rejected(&fixture, make_cast(&fixture, "roar"), REJECTION_ABILITY_LOCKED);
    fixture_advance(&fixture, 1);
    assert_int_equal(hero->level, 2);
    assert_false(get_ability(&fixture, "roar").is_locked);
    fixture_finish_wave(&fixture);
    assert_int_equal(hero->level, 5);
    assert_int_equal(hero->experience, 22);
    assert_int_equal(fixture.last_events[EVENT_HERO_LEVELED].hero.level, 5);

    start_wave(&fixture);
    fixture_advance(&fixture, 1);
    assert_int_equal(hero->unit.damage, 10 + (1 + 2 + 4));
    fixture_free(&fixture);
}

TEST(a_placed_hero_gains_a_share_of_other_kills_and_nothing_from_time) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, BARD);
    const Hero *hero = defense_get_hero(fixture.game);
    const Tower *gun = fixture_build_tower(&fixture, "gun", 1, 0);
    fixture_spawn_enemies(&fixture, "weak", 5);
    fixture_finish_wave(&fixture);
    fixture_apply(&fixture, make_move(0, 0));
    fixture_spawn_enemies(&fixture, "bird", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(hero->experience, 0);

    fixture_spawn_enemies(&fixture, "weak", 3);
    fixture_advance(&fixture, 2);
    assert_int_equal(hero->experience, 2);
    fixture_finish_wave(&fixture);
    start_wave(&fixture);
    fixture_advance(&fixture, 1);
    assert_int_equal(gun->damage, 5 + 3 + 1501);
    fixture_free(&fixture);
}

TEST(summoned_enemies_give_no_experience) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    fixture_apply(&fixture, make_move(0, 0));
    fixture_spawn_enemies(&fixture, "nest", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_hero(fixture.game)->unit.damage, 1 + 3);
    assert_int_equal(defense_get_hero(fixture.game)->experience, 4);
    fixture_free(&fixture);
}

TEST(a_cast_needs_its_source_a_wave_and_the_right_aim) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    assert_rejected(&fixture, make_cast(&fixture, "rain"), REJECTION_ABILITY_NEEDS_WAVE);
    start_wave(&fixture);
    assert_rejected(&fixture, make_cast(&fixture, "unknown"), REJECTION_UNKNOWN_CHOICE);
    assert_rejected(&fixture, make_cell_command(COMMAND_CAST, 0, 0, 9), REJECTION_UNKNOWN_CHOICE);
    assert_rejected(&fixture, make_cast(&fixture, "quake"), REJECTION_ABILITY_NOT_OWNED);
    assert_rejected(&fixture, make_cast(&fixture, "shout"), REJECTION_ABILITY_NOT_OWNED);
    assert_rejected(&fixture, make_cast(&fixture, "bomb"), REJECTION_ABILITY_NEEDS_AIM);
    assert_rejected(&fixture, make_aimed_cast(&fixture, "bomb", NO_AIM, 0), REJECTION_OFF_BOARD);
    assert_rejected(&fixture, make_aimed_cast(&fixture, "rain", 0, 0), REJECTION_ABILITY_NOT_AIMED);
    assert_int_equal(count_zones(&fixture), 0);
    fixture_free(&fixture);
}

TEST(a_cooldown_runs_only_during_waves) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    fixture_spawn_enemies(&fixture, "weak", 1);
    fixture_apply(&fixture, make_cast(&fixture, "rain"));
    assert_int_equal(fixture_advance(&fixture, 1000), 21);
    assert_int_equal(count_zones(&fixture), 0);
    assert_int_equal(fixture_advance(&fixture, 1000), 1000);
    start_wave(&fixture);
    fixture_advance(&fixture, 100 - 21 - 1);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 100000);
    assert_rejected(&fixture, make_cast(&fixture, "rain"), REJECTION_ABILITY_COOLING_DOWN);
    fixture_advance(&fixture, 1);
    fixture_apply(&fixture, make_cast(&fixture, "rain"));
    assert_int_equal(get_ability(&fixture, "rain").cast_count, 2);
    fixture_free(&fixture);
}

TEST(a_cast_cannot_be_had_for_free_or_repeated_by_rebuilding) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    start_wave(&fixture);
    build_upgraded_drum(&fixture, 0);
    fixture_apply(&fixture, make_cast(&fixture, "quake"));
    assert_rejected(&fixture, (Command){.kind = COMMAND_UNDO}, REJECTION_NOTHING_TO_UNDO);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 0, 0, 0));
    assert_int_equal(get_ability(&fixture, "quake").source, ABILITY_SOURCE_NONE);
    build_upgraded_drum(&fixture, 0);
    assert_rejected(&fixture, make_cast(&fixture, "quake"), REJECTION_ABILITY_COOLING_DOWN);
    fixture_free(&fixture);
}

TEST(a_zone_strikes_after_its_delay_and_then_at_each_interval) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    start_wave(&fixture);
    fixture_apply(&fixture, make_cast(&fixture, "rain"));
    for (int32_t tick = 1; tick <= 80; tick++) {
        fixture_advance(&fixture, 1);
        int32_t strike_count = (tick >= 21) + (tick >= 31) + (tick >= 41) + (tick >= 51);
        assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 100000 - 3 * strike_count);
        assert_int_equal(count_zones(&fixture), tick < 60);
    }
    assert_int_equal(fixture.event_counts[EVENT_ABILITY_STRUCK], 4);
    fixture_free(&fixture);
}

TEST(a_strike_hits_within_its_radius) {
    for (int32_t x = 7; x <= 13; x++) {
        DefenseFixture fixture;
        fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
        start_wave(&fixture);
        fixture_advance(&fixture, 200); /* The enemy is near (10, 2). */
        fixture_apply(&fixture, make_aimed_cast(&fixture, "bomb", x, 1));
        fixture_advance(&fixture, 5);
        assert_int_equal(get_ability(&fixture, "bomb").damage, x >= 9 && x <= 11 ? 50 : 0);
        fixture_free(&fixture);
    }
}

TEST(a_strike_selects_by_strength_and_altitude_but_ignores_stealth) {
    static const struct {
        const char *key;
        int32_t ghost_damage, bird_damage;
    } CASES[] = {{"snipe", 7, 0}, {"flak", 0, 1}, {"rain", 3, 3}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
        fixture_spawn_enemies(&fixture, "bird", 1);
        fixture_spawn_enemies(&fixture, "ghost", 1);
        fixture_apply(&fixture, make_cast(&fixture, CASES[i].key));
        fixture_advance(&fixture, 25);
        assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 500 - CASES[i].bird_damage);
        assert_int_equal(fixture_get_enemy(&fixture, 1).hp, 1000 - CASES[i].ghost_damage);
        fixture_free(&fixture);
    }
}

TEST(a_boost_adds_to_auras_for_its_duration_and_does_not_stack_with_itself) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    fixture_build_tower(&fixture, "flag", 0, 0);
    fixture_build_tower(&fixture, "gun", 1, 0);
    fixture_build_tower(&fixture, "gun", 4, 0);
    const Tower *inside = defense_get_tower_at(fixture.game, 1, 0);
    start_wave(&fixture);
    fixture_apply(&fixture, make_aimed_cast(&fixture, "rally", 2, 0));
    fixture_advance(&fixture, 10);
    assert_int_equal(inside->damage, 10 * 11);
    fixture_apply(&fixture, make_aimed_cast(&fixture, "rally", 2, 0));
    fixture_advance(&fixture, 40);
    /* The two zones cover ticks 11 to 40, at 1.5 shots in each. */
    assert_int_equal(inside->damage, 20 * 11 + 45 * 111);
    assert_int_equal(defense_get_tower_at(fixture.game, 4, 0)->damage, 50);
    fixture_free(&fixture);
}

TEST(an_unaimed_zone_is_centered_on_each_source_and_credited_to_it) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    for (int32_t x = 3; x <= 4; x++) build_upgraded_drum(&fixture, x);
    fixture_build_tower(&fixture, "drum", 5, 0);
    fixture_apply(&fixture, make_move(8, 1));
    start_wave(&fixture);
    static const char *const KEYS[] = {"moat", "shout", "quake", "snipe"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) fixture_apply(&fixture, make_cast(&fixture, KEYS[i]));

    static const Cell CENTERS[] = {{39, 2}, {8, 1}, {3, 0}, {4, 0}, {39, 2}};
    int32_t count;
    const Zone *zones = defense_get_zones(fixture.game, &count);
    assert_int_equal(count, COUNT_OF(CENTERS));
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(point_distance(zones[i].center, cell_get_center(CENTERS[i])), 0);

    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 4, 0, 0));
    fixture_advance(&fixture, 2);
    const DefenseProgress *progress = defense_get_progress(fixture.game);
    assert_int_equal(progress->damage_by_keep, 7);
    assert_int_equal(defense_get_hero(fixture.game)->unit.damage, 11 + 2);
    assert_int_equal(defense_get_tower_at(fixture.game, 3, 0)->damage, 17);
    assert_int_equal(progress->damage_by_sold_towers, 17);
    assert_int_equal(get_ability(&fixture, "quake").damage, 2 * 17);
    assert_int_equal(progress->damage, 100000 - fixture_get_enemy(&fixture, 0).hp);
    assert_int_equal(progress->damage, 7 + 13 + 2 * 17);
    fixture_free(&fixture);
}

TEST(a_zone_beyond_the_limit_ends_the_oldest_and_its_boost) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, NO_HERO);
    const Tower *gun = fixture_build_tower(&fixture, "gun", 1, 0);
    start_wave(&fixture);
    fixture_apply(&fixture, make_aimed_cast(&fixture, "rally", 1, 0));
    fixture_advance(&fixture, 12);
    assert_int_equal(gun->damage, 10 + 3 * 101);
    for (int32_t i = 0; i < ZONES_MAX; i++)
        zones_add(fixture.game, (Zone){pack_find_ability(fixture.pack, "rain"), KEEP_TOWER_ID});
    assert_int_equal(count_zones(&fixture), ZONES_MAX);
    fixture_advance(&fixture, 2);
    assert_int_equal(gun->damage, 10 + 3 * 101 + 2);
    fixture_free(&fixture);
}

TEST(a_state_with_a_zone_or_a_walk_outside_combat_is_rejected) {
    for (int i = 0; i < 2 * PHASE_LOST; i++) {
        DefenseFixture fixture;
        fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
        fixture_apply(&fixture, make_move(8, 0));
        GamePhase phase = fixture.game->status.phase = (GamePhase)(i / 2);
        if (i % 2)
            zones_add(fixture.game, (Zone){0, KEEP_TOWER_ID});
        else
            fixture.game->hero.position.x = 0;
        Buffer bytes = {};
        Codec writer = codec_make_writer(&bytes);
        defense_visit(fixture.game, &writer);
        Codec reader = codec_make_reader(bytes.data, bytes.length);
        defense_visit(fixture.game, &reader);
        assert_int_equal(reader.failed, phase != PHASE_RUNNING);
        buffer_free(&bytes);
        fixture_free(&fixture);
    }
}

/* Each corrupt state is either rejected, or plays on under the sanitizers and saves validly. */
TEST(a_state_with_any_one_byte_changed_is_rejected_or_safe) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture, MEMBERS, KNIGHT);
    build_upgraded_drum(&fixture, 3);
    fixture_apply(&fixture, make_move(8, 0));
    start_wave(&fixture);
    fixture_apply(&fixture, make_aimed_cast(&fixture, "rally", 2, 0));
    fixture_advance(&fixture, 12);
    fixture_apply(&fixture, make_cast(&fixture, "quake"));
    fixture_apply(&fixture, make_move(2, 0));
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    defense_visit(fixture.game, &writer);

    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    int32_t accepted_count = 0, rejected_count = 0;
    for (size_t i = 0; i < 7 * bytes.length; i++) {
        uint8_t *byte = (uint8_t *)&bytes.data[i / 7], bit = (uint8_t)(1 << i % 7);
        *byte ^= bit;
        Codec reader = codec_make_reader(bytes.data, bytes.length);
        defense_visit(fixture.game, &reader);
        *byte ^= bit;
        ++*(reader.failed ? &rejected_count : &accepted_count);
        if (reader.failed) continue;
        const Hero *hero = defense_get_hero(fixture.game);
        assert_null(defense_get_tower_at(fixture.game, hero->unit.cell.x, hero->unit.cell.y));
        defense_advance(fixture.game, 25);
        event_buffer_clear(&fixture.events);
        defense_copy(copy, fixture.game);
        assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
    }
    assert_true(accepted_count > 100 && rejected_count > 100);
    defense_destroy(copy);
    buffer_free(&bytes);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_stands_on_free_ground_mud_or_road),
        cmocka_unit_test(the_hero_walks_straight_and_attacks_only_when_it_stands),
        cmocka_unit_test(the_hero_is_disabled_where_it_is_and_not_where_it_is_going),
        cmocka_unit_test(the_hero_receives_auras_and_gives_its_own_while_it_stands),
        cmocka_unit_test(the_hero_levels_from_its_kills),
        cmocka_unit_test(a_placed_hero_gains_a_share_of_other_kills_and_nothing_from_time),
        cmocka_unit_test(summoned_enemies_give_no_experience),
        cmocka_unit_test(a_cast_needs_its_source_a_wave_and_the_right_aim),
        cmocka_unit_test(a_cooldown_runs_only_during_waves),
        cmocka_unit_test(a_cast_cannot_be_had_for_free_or_repeated_by_rebuilding),
        cmocka_unit_test(a_zone_strikes_after_its_delay_and_then_at_each_interval),
        cmocka_unit_test(a_strike_hits_within_its_radius),
        cmocka_unit_test(a_strike_selects_by_strength_and_altitude_but_ignores_stealth),
        cmocka_unit_test(a_boost_adds_to_auras_for_its_duration_and_does_not_stack_with_itself),
        cmocka_unit_test(an_unaimed_zone_is_centered_on_each_source_and_credited_to_it),
        cmocka_unit_test(a_zone_beyond_the_limit_ends_the_oldest_and_its_boost),
        cmocka_unit_test(a_state_with_a_zone_or_a_walk_outside_combat_is_rejected),
        cmocka_unit_test(a_state_with_any_one_byte_changed_is_rejected_or_safe),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
