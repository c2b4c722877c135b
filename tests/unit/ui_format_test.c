/* The HTML builder, formatted stats and key names, and the attributes that the page returns. */
#include "base/integer_math.h"
#include "support/check.h"
#include "ui/stat_lists.h"
#include "ui/widgets.h"

#include <string.h>

TEST(text_never_becomes_markup) {
    Buffer out = {};
    html_append(&out, "<b title='%s'>%s</b>", "' onclick=\"x\"", "<img>&amp; 100%s é");
    assert_string_equal(out.data,
                        "<b title='&#39; onclick=&#34;x&#34;'>&#60;img&#62;&#38;amp; 100%s é</b>");
    buffer_free(&out);
}

TEST(templates_format_every_int) {
    Buffer out = {};
    html_append(&out, "%d %d %d %d%%", 0, -7, INT32_MIN, INT32_MAX);
    assert_string_equal(out.data, "0 -7 -2147483648 2147483647%");
    buffer_free(&out);
}

TEST(stats_are_formatted_with_their_units) {
    assert_string_equal(format_stat_value(nullptr, STAT_RATE, 450).text, "0.45/s");
    assert_string_equal(format_stat_value(nullptr, STAT_RATE, 1050).text, "1.05/s");
    assert_string_equal(format_stat_value(nullptr, STAT_RATE, 1999).text, "2/s");
    assert_string_equal(format_stat_value(nullptr, STAT_RANGE, 5 * FIXED_HALF).text, "2.5");
    assert_string_equal(format_stat_value(nullptr, STAT_RANGE, RANGE_WHOLE_MAP).text, "All");
    assert_string_equal(format_stat_value(nullptr, STAT_SLOW, 40).text, "40%");
    assert_string_equal(format_stat_value(nullptr, STAT_SLOW_TIME, 30).text, "1.5 s");
    assert_string_equal(format_stat_value(nullptr, STAT_HITS_AIR, 1).text, "Yes");
}

TEST(ratings_are_products) {
    TowerStats gun = {
        .values = {[STAT_DAMAGE] = 2, [STAT_RATE] = 4000, [STAT_RANGE] = 4 * FIXED_ONE}};
    assert_int_equal(stat_list_rate_tower(&gun), 32);
    assert_int_equal(stat_list_rate_enemy(150, 5 * FIXED_HALF), 375);
    assert_int_equal(stat_list_rate_enemy(HP_MAX, 40 * FIXED_ONE), INT64_C(40) * HP_MAX);
}

TEST(long_text_is_truncated_at_a_character_boundary) {
    char truncated[6];
    text_copy(truncated, sizeof truncated, "ab日本");
    assert_string_equal(truncated, "ab日");
    text_copy(truncated, sizeof truncated, "abc日本");
    assert_string_equal(truncated, "abc");
    assert_int_equal(strlen(text_format("%510s日", "").text), 510);
}

TEST(key_codes_map_to_key_labels) {
    assert_string_equal(format_key_name("KeyQ").text, "Q");
    assert_string_equal(format_key_name("Numpad4").text, "Num 4");
    assert_string_equal(format_key_name("Equal").text, "=");
    assert_string_equal(format_key_name("Space").text, "Space");
    assert_string_equal(format_key_name("ArrowLeft").text, "Left");
    assert_string_equal(format_key_name("F5").text, "F5");
}

TEST(an_action_attribute_round_trips) {
    Action expected = {ACTION_COMMAND, -1, 0, {COMMAND_UPGRADE, 4, 7, 1, 0}, 2, 3}, parsed;
    Buffer out = {};
    action_write_attribute(&out, &expected);
    buffer_truncate(&out, out.length - 1);
    assert_true(action_parse(strchr(out.data, '\'') + 1, &parsed));
    assert_int_equal(parsed.kind, ACTION_COMMAND);
    assert_int_equal(parsed.value, -1);
    assert_memory_equal(&parsed.command, &expected.command, sizeof expected.command);
    buffer_free(&out);
}

TEST(malformed_attributes_are_rejected) {
    static const char *const MALFORMED[] = {
        "", "x", "-1", "999", "1 ", "1,2", "1 99999999999999999999", "1 0 0 0 0 0 0 0 0 0 0",
    };
    Action action;
    PortraitKey key;
    for (int i = 0; i < COUNT_OF(MALFORMED); i++) {
        assert_false(action_parse(MALFORMED[i], &action));
        assert_false(portrait_key_parse(MALFORMED[i], &key));
    }
    assert_false(portrait_key_parse("0 0 0 4", &key));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_never_becomes_markup),
        cmocka_unit_test(templates_format_every_int),
        cmocka_unit_test(stats_are_formatted_with_their_units),
        cmocka_unit_test(ratings_are_products),
        cmocka_unit_test(long_text_is_truncated_at_a_character_boundary),
        cmocka_unit_test(key_codes_map_to_key_labels),
        cmocka_unit_test(an_action_attribute_round_trips),
        cmocka_unit_test(malformed_attributes_are_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
