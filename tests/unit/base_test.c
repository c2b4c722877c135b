/* The integer helpers, the arena and the codec. */
#include "base/codec.h"
#include "base/fixed.h"
#include "base/integer_math.h"
#include "base/memory.h"
#include "support/check.h"

TEST(amounts_saturate) {
    assert_int_equal(amount_add(AMOUNT_MAX, AMOUNT_MAX), AMOUNT_MAX);
    assert_int_equal(amount_add(5, -7), 0);
    assert_int_equal(amount_scale(7, 150, 100), 10);
    assert_int_equal(amount_scale(AMOUNT_MAX, 2, 1), AMOUNT_MAX);
    assert_int_equal(amount_scale(AMOUNT_MAX, AMOUNT_MAX, 1000), AMOUNT_MAX);
}

TEST(square_root_rounds_down_exactly) {
    for (int64_t root = 1; root < INT32_MAX; root = root * 3 + 1) {
        assert_int_equal(fixed_sqrt(root * root), root);
        assert_int_equal(fixed_sqrt(root * root - 1), root - 1);
    }
}

TEST(arena_memory_is_zeroed_and_aligned) {
    Arena arena = {};
    for (size_t size = 1; size < 200000; size = size * 2 + 1) {
        unsigned char *bytes = arena_allocate(&arena, size, 1);
        assert_int_equal((uintptr_t)bytes % alignof(max_align_t), 0);
        assert_int_equal(bytes[0] | bytes[size - 1], 0);
        bytes[0] = bytes[size - 1] = 1;
    }
    arena_free(&arena);
}

TEST(codec_writes_zigzag_varints) {
    int32_t values[] = {0, -1, 1, 64};
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    for (int i = 0; i < COUNT_OF(values); i++) codec_visit_i32(&writer, &values[i], -1, 64);
    assert_int_equal(bytes.length, 5);
    assert_memory_equal(bytes.data, "\x00\x01\x02\x80\x01", 5);
    buffer_free(&bytes);
}

TEST(codec_reads_minimums_after_a_failure) {
    Codec reader = codec_make_reader("\x0a\x0a\x0a", 3);
    int32_t value;
    codec_visit_i32(&reader, &value, 2, 5);
    assert_int_equal(value, 5);
    assert_false(reader.failed);
    codec_visit_i32(&reader, &value, 2, 4);
    assert_int_equal(value, 2);
    codec_visit_i32(&reader, &value, 3, 9);
    assert_int_equal(value, 3);
    assert_true(reader.failed);
}

TEST(codec_rejects_a_count_beyond_the_input) {
    Codec reader = codec_make_reader("\x06xx", 3);
    int32_t count;
    codec_visit_count(&reader, &count, 100);
    assert_true(reader.failed);
    assert_int_equal(count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(amounts_saturate),
        cmocka_unit_test(square_root_rounds_down_exactly),
        cmocka_unit_test(arena_memory_is_zeroed_and_aligned),
        cmocka_unit_test(codec_writes_zigzag_varints),
        cmocka_unit_test(codec_reads_minimums_after_a_failure),
        cmocka_unit_test(codec_rejects_a_count_beyond_the_input),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
