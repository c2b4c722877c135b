/* Integer helpers. An amount (cash, score or a total) saturates instead of wrapping. */
#pragma once

#include <stdckdint.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The largest amount: fifteen digits, which a JavaScript number holds exactly. */
constexpr int64_t AMOUNT_MAX = 999999999999999;

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

static inline int32_t clamp32(int64_t value, int32_t low, int32_t high) {
    return (int32_t)clamp64(value, low, high);
}

/* Returns `amount` + `change`, clamped to 0..AMOUNT_MAX. Neither may exceed AMOUNT_MAX in
 * magnitude, so the sum cannot overflow. */
static inline int64_t amount_add(int64_t amount, int64_t change) {
    return clamp64(amount + change, 0, AMOUNT_MAX);
}

/* Returns `amount` * `numerator` / `denominator`, rounded down and capped at AMOUNT_MAX. A product
 * that overflows gives AMOUNT_MAX. No argument may be negative. */
static inline int64_t amount_scale(int64_t amount, int64_t numerator, int64_t denominator) {
    /* In WebAssembly the overflow check is a 128-bit multiplication, which small factors skip. */
    if ((amount | numerator) <= INT32_MAX)
        return clamp64(amount * numerator / denominator, 0, AMOUNT_MAX);
    int64_t product;
    if (ckd_mul(&product, amount, numerator)) return AMOUNT_MAX;
    return clamp64(product / denominator, 0, AMOUNT_MAX);
}
