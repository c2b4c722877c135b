/* Calling a wave while others run. */
#include "support/check.h"
#include "support/defense_fixture.h"

#define ROW ROW_OF_40
#define WAVE(enemy) "{'groups': [{'enemy': '" enemy "'}]},"
/* `slow` crosses the map in 624 ticks, and `fast` in 156. Hit points double with each wave. */
#define PACK(rules)                                                                                \
    "'maps': [{'key': 'm', 'rows': [" ROW "," ROW                                                  \
    "], 'roads': [{'corners': [[0, 1], [39, 1]]}]}],"                                              \
    "'rules': {'prize': 1000, 'growth': {'hp': 2, 'hp-after': 1}" rules "},"                       \
    "'towers': [{'key': 'farm', 'cost': 0, 'stats': {'income': 7}}],"                              \
    "'enemies': [{'key': 'slow', 'hp': 10, 'speed': 1.25}, {'key': 'fast', 'hp': 10, 'speed': "    \
    "5}],"                                                                                         \
    "'waves': [" WAVE("fast") WAVE("slow") WAVE("fast") WAVE("fast") WAVE("fast") WAVE("fast") "]"

static const Command CALL = {.kind = COMMAND_WAVE};

TEST(the_rules_must_allow_it) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(""));
    fixture_apply(&fixture, CALL);
    assert_int_equal(fixture_try_command(&fixture, CALL).rejection, REJECTION_WAVE_RUNNING);
    fixture_free(&fixture);
}

TEST(the_bonus_falls_with_time_to_a_fifth) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(", 'early-call': 50"));
    fixture_apply(&fixture, make_amount_command(COMMAND_ROUND, 2));
    assert_int_equal(fixture_try_command(&fixture, CALL).cost, 0);
    /* The only spawn is at once, so it falls over ten seconds. */
    static const int64_t BONUSES[] = {50, 30, 10, 10};
    for (int i = 0; i < COUNT_OF(BONUSES); i++) {
        assert_int_equal(defense_validate_command(fixture.game, CALL).cost, -BONUSES[i]);
        fixture_advance(&fixture, 100);
    }
    fixture_apply(&fixture, CALL);
    assert_int_equal(defense_get_status(fixture.game)->cash, 1000010);
    assert_int_equal(fixture.last_events[EVENT_WAVE_CALLED_EARLY].wave.prize, 10);
    fixture_free(&fixture);
}

TEST(overlapping_waves_keep_their_own_stats_and_end_in_order) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(", 'early-call': 50"));
    const GameStatus *status = defense_get_status(fixture.game);
    for (int i = 0; i < 3; i++) fixture_apply(&fixture, CALL);
    fixture_advance(&fixture, 1);
    for (int i = 0; i < 3; i++) assert_int_equal(fixture_get_enemy(&fixture, i).hp, 10 << i);

    /* The farm stands only through the waves from 4 on. */
    fixture_build_tower(&fixture, "farm", 0, 0);
    fixture_apply(&fixture, CALL);
    assert_int_equal(fixture_try_command(&fixture, CALL).rejection, REJECTION_TOO_MANY_WAVES);
    fixture_advance(&fixture, 300);
    assert_int_equal(defense_get_progress(fixture.game)->rounds_cleared, 1);
    assert_int_equal(defense_get_running_wave_count(fixture.game), 3);
    fixture_apply(&fixture, CALL); /* It reuses the slot of wave 1. */
    fixture_advance(&fixture, 1);
    assert_int_equal(fixture_get_enemy(&fixture, 0).hp, 20);
    assert_int_equal(fixture_get_enemy(&fixture, 1).hp, 160);

    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    defense_copy(copy, fixture.game);
    fixture_finish_wave(&fixture);
    defense_advance(copy, 1000);
    assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
    assert_int_equal(status->tick, 625);
    assert_int_equal(fixture.event_counts[EVENT_WAVE_ENDED], 5);
    /* Five prizes, three full bonuses and a minimal one, and the income of waves 4 and 5. */
    assert_int_equal(status->cash, 1000000 + 5 * 1000 + 3 * 50 + 10 + 2 * 7);
    defense_destroy(copy);
    fixture_free(&fixture);
}

TEST(no_wave_can_be_called_past_the_last) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(", 'early-call': 50, 'waves-to-win': 2"));
    fixture_apply(&fixture, CALL);
    fixture_apply(&fixture, CALL);
    assert_int_equal(fixture_try_command(&fixture, CALL).rejection, REJECTION_NO_WAVE_TO_CALL);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_status(fixture.game)->phase, PHASE_WON);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_must_allow_it),
        cmocka_unit_test(the_bonus_falls_with_time_to_a_fifth),
        cmocka_unit_test(overlapping_waves_keep_their_own_stats_and_end_in_order),
        cmocka_unit_test(no_wave_can_be_called_past_the_last),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
