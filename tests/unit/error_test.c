#include "base/error.h"
#include "support/check.h"

enum : ErrorCode { FIRST_CODE = ERROR_DOMAIN_APP, SECOND_CODE };

TEST(first_error_is_kept) {
    Error error = {};
    assert_false(error_is_set(&error));
    assert_false(error_set_at(&error, FIRST_CODE, 3, 7, MSG("no {key}", ARG_TEXT("key", "%s"))));
    assert_false(error_set_format(&error, SECOND_CODE, "%d", 2));
    assert_int_equal(error.code, FIRST_CODE);
    assert_int_equal(error.line, 3);
    assert_int_equal(error.column, 7);
    assert_string_equal(error.message, "no %s");
}

static void assert_stored_length(const char *character, int count, int expected_count) {
    Buffer text = {}, expected = {};
    for (int i = 0; i < count; i++) buffer_append_string(&text, character);
    for (int i = 0; i < expected_count; i++) buffer_append_string(&expected, character);
    if (expected_count < count) buffer_append_string(&expected, "...");
    Error error = {};
    error_set(&error, FIRST_CODE, MSG_VERBATIM(text.data));
    assert_string_equal(error.message, expected.data);
    buffer_free(&text);
    buffer_free(&expected);
}

TEST(long_message_is_truncated_at_a_character_boundary) {
    assert_stored_length("a", 319, 319);
    assert_stored_length("a", 320, 316);
    assert_stored_length("я", 319, 319);
    assert_stored_length("塔", 213, 213);
    assert_stored_length("塔", 214, 212);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_error_is_kept),
        cmocka_unit_test(long_message_is_truncated_at_a_character_boundary),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
