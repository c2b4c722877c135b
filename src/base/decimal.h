/* Decimal numbers, converted without floating point so that every machine gets the same result. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* `digits` * 10^`exponent`, normalized so that `digits` has no trailing zero: 5, 5.0 and 0.5e1 are
 * the same Decimal. Digits after the eighteenth are dropped. */
typedef struct {
    int64_t digits;
    int32_t exponent;
} Decimal;

/* Returns false unless the `length` bytes of `text` are exactly one JSON number. */
[[nodiscard]] bool decimal_parse(const char *text, size_t length, Decimal *decimal);

/* Returns `decimal` * `scale`, rounded half away from zero and saturated at 10^18 in magnitude.
 * `scale` must be positive. Sets `*is_exact` to whether no rounding was needed. */
int64_t decimal_scale(Decimal decimal, int32_t scale, bool *is_exact);

/* Not for the simulations. */
double decimal_to_double(Decimal decimal);

/* A number in JSON syntax, whatever the locale. */
typedef struct {
    char text[48];
} DecimalString;

/* Returns text that parses back to `decimal`. */
DecimalString decimal_to_string(Decimal decimal);

/* Returns the shortest decimal that decimal_scale() converts back to `value`: 163840 at a `scale`
 * of 65536 is "2.5". */
DecimalString decimal_format_scaled(int64_t value, int32_t scale);
