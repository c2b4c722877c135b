#include "base/integer_math.h"
#include "base/json_parse.h"
#include "base/json_write.h"
#include "base/random.h"
#include "base/spelling.h"
#include "support/check.h"

#include <string.h>

static const JsonLimits LIMITS = {.max_bytes = 1000, .max_depth = 4};

static void assert_reformats_to(const char *text, const char *expected) {
    Arena arena = {};
    Buffer output = {};
    Json *json = json_parse(text, strlen(text), LIMITS, &arena, &(Error){});
    assert_non_null(json);
    json_write_tree(&(JsonWriter){.output = &output}, nullptr, json);
    assert_string_equal(output.data, expected);
    buffer_free(&output);
    arena_free(&arena);
}

/* `expected` is part of "LINE:COLUMN: message". */
static void assert_rejected(const char *text, size_t length, ErrorCode code, const char *expected) {
    Arena arena = {};
    Error error = {};
    assert_null(json_parse(text, length, LIMITS, &arena, &error));
    assert_contains(text_format("%d:%d: %s", error.line, error.column, error.message).text,
                    expected);
    assert_int_equal(error.code, code);
    arena_free(&arena);
}

TEST(accepts_bom_trailing_commas_and_equivalent_notations) {
    static const char *const CASES[][2] = {
        {"\xEF\xBB\xBF{\"a\":\r\n\t[1, 2,],\r\n}\r\n", "{\"a\":[1,2]}"},
        {"[5.0, 1e2, 0.5E+1, -0, 25e-2, -1.50, 1e30]", "[5,100,5,0,0.25,-1.5,1e30]"},
        {"[\"\\u5854 \\u00e9\\/\", \"塔 é/\"]", "[\"塔 é/\",\"塔 é/\"]"},
        {"[\"\\ud83c\\udf88\", \"\\ud83c!\"]", "[\"🎈\",\"\xEF\xBF\xBD!\"]"},
        {"[\"\\\"\\\\\\n\"]", "[\"\\\"\\\\\\u000a\"]"},
        {"[true, false, null, {}, [], \"\"]", "[true,false,null,{},[],\"\"]"},
        {"7", "7"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_reformats_to(CASES[i][0], CASES[i][1]);
}

TEST(errors_have_a_code_a_position_and_a_message) {
    static const struct {
        const char *text, *expected;
        ErrorCode code;
    } CASES[] = {
        {" \n", "2:1: the file is empty", JSON_ERROR_EMPTY},
        {"{\"a\": 1\n \"b\": 2}", "2:2: expected a comma, or the } that closes the { at 1:1",
         JSON_ERROR_EXPECTED_COMMA},
        {"{\"a\": [1, 2}", "1:12: expected a comma, or the ] that closes the [ at 1:7",
         JSON_ERROR_EXPECTED_COMMA},
        {"{\r\n\"a\": {\r\n", "3:1: expected a comma, or the } that closes the { at 2:6",
         JSON_ERROR_EXPECTED_COMMA},
        {"[1 2]", "1:4: expected a comma", JSON_ERROR_EXPECTED_COMMA},
        {"[1,,2]", "1:4: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"[,]", "1:2: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"[1:2]", "1:2: a number is written", JSON_ERROR_INVALID_NUMBER},
        {"{\"a\" 1}", "1:6: expected a colon", JSON_ERROR_EXPECTED_COLON},
        {"{\"a\":}", "1:6: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"{a: 1}", "1:2: expected a key in double quotes", JSON_ERROR_EXPECTED_KEY},
        {"{'a': 1}", "1:2: a text needs straight double quotes", JSON_ERROR_WRONG_QUOTES},
        {"[“a”]", "1:2: a text needs straight double quotes", JSON_ERROR_WRONG_QUOTES},
        {"[1, // one\n2]", "1:5: JSON has no comments", JSON_ERROR_COMMENT},
        {"[tru]", "1:2: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"[True]", "1:2: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"[01]", "1:2: a number is written", JSON_ERROR_INVALID_NUMBER},
        {"[1.]", "1:2: a number is written", JSON_ERROR_INVALID_NUMBER},
        {"[.5]", "1:2: a number is written", JSON_ERROR_INVALID_NUMBER},
        {"[1.2.3]", "1:2: a number is written", JSON_ERROR_INVALID_NUMBER},
        {"[\"塔塔\", x]", "1:8: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"\xEF\xBB\xBF[x]", "1:2: expected a value", JSON_ERROR_EXPECTED_VALUE},
        {"[\"a,\n\"b\"]", "1:5: the line ends inside a text", JSON_ERROR_NEWLINE_IN_STRING},
        {"[\"C:\\games\"]", "1:2: this text has no closing", JSON_ERROR_INVALID_STRING},
        {"[\"caf\xE9\"]", "1:6: this character is not UTF-8", JSON_ERROR_INVALID_UTF8},
        {"[\"\xC0\xAF\"]", "1:3: this character is not UTF-8", JSON_ERROR_INVALID_UTF8},
        {"[\"\\u0000\"]", "1:3: a text cannot hold \\u0000", JSON_ERROR_NUL_ESCAPE},
        {"\xFF\xFE{", "1:1: the file is in UTF-16", JSON_ERROR_UTF16},
        {"[\"a\tb\"]", "1:4: a text cannot hold a tab", JSON_ERROR_CONTROL_CHARACTER},
        {"[\xC2\xA0]", "1:2: this is a no-break space", JSON_ERROR_NO_BREAK_SPACE},
        {"{}}", "1:3: the file goes on", JSON_ERROR_TRAILING_CONTENT},
        {"[[[[[]]]]]", "1:5: brackets may be nested 4 deep at most", JSON_ERROR_TOO_DEEP},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_rejected(CASES[i].text, strlen(CASES[i].text), CASES[i].code, CASES[i].expected);
}

TEST(rejects_nul_bytes_and_oversized_input) {
    assert_rejected("[1]\0[2]", 7, JSON_ERROR_TRAILING_CONTENT, "1:4: the file goes on");
    static const char LONG[1001];
    assert_rejected(LONG, sizeof LONG, JSON_ERROR_TOO_LARGE,
                    "has 1001 bytes, and the limit is 1000");
}

static uint64_t hash_text(const char *text) {
    Arena arena = {};
    uint64_t hash = json_hash(json_parse(text, strlen(text), LIMITS, &arena, &(Error){}));
    arena_free(&arena);
    return hash;
}

TEST(hash_ignores_notation_and_member_order) {
    uint64_t hash = hash_text("{\"a\":[1,2],\"b\":\"é\"}");
    assert_int_equal(hash, hash_text("{ \"b\": \"\\u00e9\", \"a\": [1.0, 20e-1,] }"));
    assert_int_not_equal(hash, hash_text("{\"a\":[2,1],\"b\":\"é\"}"));
    assert_int_not_equal(hash, hash_text("{\"b\":[1,2],\"a\":\"é\"}"));
}

static int64_t parse_scaled(const char *text, int32_t scale, bool *is_exact) {
    Decimal decimal;
    assert_true(decimal_parse(text, strlen(text), &decimal));
    return decimal_scale(decimal, scale, is_exact);
}

TEST(decimals_scale_to_the_nearest_and_saturate) {
    bool is_exact;
    assert_int_equal(parse_scaled("2.5", 65536, &is_exact), 163840);
    assert_true(is_exact);
    assert_int_equal(parse_scaled("0.1", 65536, &is_exact), 6554);
    assert_false(is_exact);
    assert_int_equal(parse_scaled("-0.169830", 1000000, &is_exact), -169830);
    assert_int_equal(parse_scaled("0.30000000000000004", 1000, &is_exact), 300);
    assert_int_equal(parse_scaled("1e-999999999999", 1000, &is_exact), 0);
    assert_false(is_exact);
    assert_int_equal(parse_scaled("123456789012345678901234567890", 20, &is_exact),
                     1000000000000000000);
}

TEST(formatted_decimals_round_trip) {
    static const int32_t SCALES[] = {1, 20, 1000, 20000, 65536, 1000000};
    assert_string_equal(decimal_format_scaled(6554, 65536).text, "0.1");
    Random random = random_make(1, 0);
    for (int i = 0; i < 6000; i++) {
        int32_t value = (int32_t)random_next(&random) / (1 << i % 29);
        int32_t scale = SCALES[i % COUNT_OF(SCALES)];
        bool is_exact;
        assert_int_equal(parse_scaled(decimal_format_scaled(value, scale).text, scale, &is_exact),
                         value);
    }
}

TEST(suggests_only_a_close_spelling) {
    static const char *const CASES[][2] = {
        {"dammage", "damage"}, {"rnage", "range"}, {"RATE", "rate"}, {"wibble", nullptr}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        SpellingSuggestion spelling = {.word = CASES[i][0]};
        spelling_add_candidate(&spelling, "damage");
        spelling_add_candidate(&spelling, "rate");
        spelling_add_candidate(&spelling, "range");
        if (CASES[i][1]) assert_string_equal(spelling.best_match, CASES[i][1]);
        if (!CASES[i][1]) assert_null(spelling.best_match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accepts_bom_trailing_commas_and_equivalent_notations),
        cmocka_unit_test(errors_have_a_code_a_position_and_a_message),
        cmocka_unit_test(rejects_nul_bytes_and_oversized_input),
        cmocka_unit_test(hash_ignores_notation_and_member_order),
        cmocka_unit_test(decimals_scale_to_the_nearest_and_saturate),
        cmocka_unit_test(formatted_decimals_round_trip),
        cmocka_unit_test(suggests_only_a_close_spelling),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
