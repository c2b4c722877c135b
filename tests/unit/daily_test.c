#include "support/check.h"
#include "support/run_fixtures.h"

static GameRegistry registry;

TEST(dates_follow_the_calendar_in_utc) {
    assert_int_equal(date_from_unix_seconds(-5), 19700101);
    assert_int_equal(date_from_unix_seconds(951868799), 20000229);
    assert_int_equal(date_from_unix_seconds(951868800), 20000301);
    assert_int_equal(date_from_unix_seconds(4107542400), 21000301);
    assert_int_equal(date_from_unix_seconds(INT64_MAX), 99991231);
    assert_int_equal(date_parse("2028-02-29"), 20280229);
    assert_int_equal(date_parse("2027-3-4"), 20270304);
    assert_int_equal(date_parse("2100-02-29"), 0);
    assert_int_equal(date_parse("14-03-2027"), 0);
    assert_int_equal(date_parse("2027-03-14x"), 0);
    assert_int_equal(date_parse("2027"), 0);
    assert_true(date_is_valid(19700101) && date_is_valid(99991231));
    const int32_t invalid[] = {0,        -20270314, 19691231, 20270001, 20271301,
                               20270100, 20270431,  99991232, INT32_MAX};
    for (int i = 0; i < COUNT_OF(invalid); i++) assert_false(date_is_valid(invalid[i]));
}

TEST(the_challenge_of_a_date_is_pinned) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, "isles"));
    run_options_set_daily(&options, 20270314);
    assert_int_equal(options.setup.seed, 0xe62dd575);
    assert_int_equal(options.setup.map, 1);
    assert_int_equal(options.setup.modifier, MODIFIER_GLASS_KEEP);
}

TEST(a_month_includes_every_map_and_modifier) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, "isles"));
    unsigned map_mask = 0, modifier_mask = 0;
    for (int32_t date = 20270301; date <= 20270331; date++) {
        uint64_t previous_seed = options.setup.seed;
        run_options_set_daily(&options, date);
        assert_int_not_equal(options.setup.seed, previous_seed);
        map_mask |= 1U << options.setup.map;
        modifier_mask |= 1U << options.setup.modifier;
    }
    assert_int_equal(map_mask, 0x7);
    assert_int_equal(modifier_mask, (1U << MODIFIER_COUNT) - 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_follow_the_calendar_in_utc),
        cmocka_unit_test(the_challenge_of_a_date_is_pinned),
        cmocka_unit_test(a_month_includes_every_map_and_modifier),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
