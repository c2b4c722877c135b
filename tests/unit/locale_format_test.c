/* The English formats, and when a LocaleHost is called. */
#include "base/integer_math.h"
#include "base/locale_format.h"
#include "support/check.h"

#include <string.h>

TEST(compact_numbers_never_round_up) {
    static const struct {
        int64_t value;
        const char *expected;
    } CASES[] = {
        {0, "0"},
        {999, "999"},
        {1000, "1,000"},
        {99999, "99,999"},
        {100000, "100K"},
        {999999, "999K"},
        {1000000, "1.00M"},
        {1059999, "1.05M"},
        {12399999, "12.3M"},
        {2000000000, "2.00B"},
        {AMOUNT_MAX, "999T"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(locale_format_compact(CASES[i].value).text, CASES[i].expected);
    for (int64_t value = 1; value <= AMOUNT_MAX; value = value * 3 / 2 + 1)
        assert_in_range(strlen(locale_format_compact(value).text), 1, 6);
}

TEST(values_are_english_without_a_host) {
    assert_string_equal(locale_format_integer(AMOUNT_MAX).text, "999,999,999,999,999");
    assert_string_equal(locale_format_integer(-1234).text, "-1,234");
    assert_string_equal(locale_format_decimal(2500, 1000).text, "2.5");
    assert_string_equal(locale_format_decimal(1049, 1000).text, "1.05");
    assert_string_equal(locale_format_decimal(12345, 10).text, "1,234");
    assert_string_equal(locale_format_percent(40).text, "40%");
    assert_string_equal(locale_format_duration(4505).text, "75:05");
    assert_string_equal(locale_format_date(20270904).text, "4 Sep 2027");
    assert_string_equal(locale_format_time_ago(1, TIME_UNIT_DAY).text, "1 day ago");
    assert_string_equal(locale_format_time_ago(5, TIME_UNIT_MINUTE).text, "5 minutes ago");
}

static const char *const ITEMS[] = {"a", "b", "c"};

TEST(lists_are_english_without_a_host) {
    assert_string_equal(locale_format_list(ITEMS, 0, LIST_STYLE_AND).text, "");
    assert_string_equal(locale_format_list(ITEMS, 1, LIST_STYLE_AND).text, "a");
    assert_string_equal(locale_format_list(ITEMS, 2, LIST_STYLE_OR).text, "a or b");
    assert_string_equal(locale_format_list(ITEMS, 3, LIST_STYLE_AND).text, "a, b and c");
    assert_string_equal(locale_format_list(ITEMS, 3, LIST_STYLE_PLAIN).text, "a, b, c");
}

static int host_call_count;

/* Like an older browser, this host cannot format durations. */
static void format_fake_value(LocaleStyle style, double value, Buffer *out) {
    host_call_count++;
    if (style != LOCALE_STYLE_DURATION) buffer_printf(out, "%d:%.2f", (int)style, value);
}

static void format_fake_list(ListStyle style, const char *items, Buffer *out) {
    buffer_printf(out, "%d:%s", (int)style, items);
}

static int install_host(void **) {
    static const LocaleHost HOST = {format_fake_value, format_fake_list};
    locale_set_host(&HOST);
    host_call_count = 0;
    return 0;
}

static int remove_host(void **) {
    locale_set_host(nullptr);
    return 0;
}

TEST(a_host_formats_what_it_can) {
    assert_string_equal(locale_format_integer(1234).text, "0:1234.00");
    assert_string_equal(locale_format_percent(1234).text, "2:1234.00");
    assert_string_equal(locale_format_decimal(2499, 1000).text, "0:2.50");
    assert_string_equal(locale_format_compact(1999999).text, "1:1990000.00");
    assert_string_equal(locale_format_list(ITEMS, 2, LIST_STYLE_OR).text, "1:a\037b");
    assert_string_equal(locale_format_duration(65).text, "1:05");
}

TEST(small_and_repeated_values_do_not_reach_the_host) {
    for (int i = 0; i < 1000; i++) {
        assert_string_equal(locale_format_compact(i).text, text_format("%d", i).text);
        assert_string_equal(locale_format_compact(5000000 + i).text, "1:5000000.00");
    }
    assert_int_equal(host_call_count, 1);
    /* Values that share a cache entry do not share a result. */
    for (int i = 1000; i < 5000; i++)
        assert_string_equal(locale_format_integer(i).text, text_format("0:%d.00", i).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compact_numbers_never_round_up),
        cmocka_unit_test(values_are_english_without_a_host),
        cmocka_unit_test(lists_are_english_without_a_host),
        cmocka_unit_test_setup_teardown(a_host_formats_what_it_can, install_host, remove_host),
        cmocka_unit_test_setup_teardown(small_and_repeated_values_do_not_reach_the_host,
                                        install_host, remove_host),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
