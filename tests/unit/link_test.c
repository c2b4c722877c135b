/* The encoding of links. */
#include "base/integer_math.h"
#include "base/random.h"
#include "features/link/link_codec.h"
#include "support/check.h"

#include <string.h>

static LinkResult decode_and_compare(const char *fragment, const char *expected) {
    Buffer bytes = {};
    LinkResult result = link_decode(fragment, "pack", &bytes);
    if (result == LINK_OK) assert_string_equal(buffer_get_string(&bytes), expected);
    buffer_free(&bytes);
    return result;
}

TEST(any_payload_round_trips_and_any_truncation_is_detected) {
    Random random = random_make(1, 0);
    for (size_t length = 0; length < 200; length++) {
        uint8_t payload[200];
        /* Runs of one bits exercise the two five-bit digits. */
        for (size_t i = 0; i < length; i++)
            payload[i] =
                (uint8_t)(random_next_below(&random, 3) ? random_next_below(&random, 256) : 255);
        Buffer text = {}, bytes = {};
        link_encode(&text, "pack", payload, length);
        assert_null(strpbrk(text.data + strlen("pack="), "-_+/=.*~"));
        assert_int_equal(link_decode(text.data, "pack", &bytes), LINK_OK);
        assert_int_equal(bytes.length, length);
        assert_memory_equal(buffer_get_string(&bytes), payload, length);
        for (size_t prefix_length = text.length - 1; prefix_length >= strlen("pack");
             prefix_length--) {
            buffer_truncate(&text, prefix_length);
            assert_int_equal(link_decode(text.data, "pack", &bytes), LINK_TRUNCATED);
        }
        buffer_free(&text);
        buffer_free(&bytes);
    }
}

TEST(decoding_ignores_what_mail_and_chat_add) {
    static const char *const LINKS[] = {
        "pack=a7xK65oON1bT0",
        "pack=a7xK65oON1bT0).",
        "pack=a7xK65oON1bT0and%20more",
        "pack=a7xK65oON1bT0?utm_source=chat&x=1",
        "pack%3Da7xK65oON1bT0",
        "pack%253Da7xK65o%2520ON1bT0",
        "pack=a7xK65o%0D%0A%3E%20ON1bT0",
        "pack=a7xK65o\n> ON%E2%80%8B1b-T0",
    };
    Buffer text = {};
    link_encode(&text, "pack", "Parapet", 7);
    assert_string_equal(text.data, LINKS[0]);
    buffer_free(&text);
    for (int i = 0; i < COUNT_OF(LINKS); i++)
        assert_int_equal(decode_and_compare(LINKS[i], "Parapet"), LINK_OK);
}

TEST(each_error_has_its_own_result) {
    assert_int_equal(decode_and_compare("", ""), LINK_NAME_MISMATCH);
    assert_int_equal(decode_and_compare("replay=a1x00", ""), LINK_NAME_MISMATCH);
    assert_int_equal(decode_and_compare("packs=a1x00", ""), LINK_NAME_MISMATCH);
    assert_int_equal(decode_and_compare("pack=a1x%", ""), LINK_TRUNCATED);
    assert_int_equal(decode_and_compare("pack=1x00", ""), LINK_CORRUPT);
    assert_int_equal(decode_and_compare("pack=a1Kx00", ""), LINK_CORRUPT);
    assert_int_equal(decode_and_compare("pack=b1x00", ""), LINK_UNSUPPORTED_VERSION);
    assert_int_equal(decode_and_compare("pack=zzzz", ""), LINK_CORRUPT);
    assert_int_equal(decode_and_compare("pack=a99999999999999999999999x", ""), LINK_TOO_LONG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_payload_round_trips_and_any_truncation_is_detected),
        cmocka_unit_test(decoding_ignores_what_mail_and_chat_add),
        cmocka_unit_test(each_error_has_its_own_result),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
