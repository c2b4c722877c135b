#include "base/decimal.h"

#include <stdckdint.h>
#include <stdio.h>

constexpr int64_t SCALED_MAX = 1000000000000000000;

constexpr int32_t EXPONENT_MAX = 400;

typedef struct {
    const char *next, *end;
} DecimalScanner;

static bool accept_character(DecimalScanner *scanner, char expected) {
    bool found = scanner->next < scanner->end && *scanner->next == expected;
    scanner->next += found;
    return found;
}

static bool is_at_digit(const DecimalScanner *scanner) {
    return scanner->next < scanner->end && *scanner->next >= '0' && *scanner->next <= '9';
}

static bool scan_digits(DecimalScanner *scanner, Decimal *decimal, bool is_fraction) {
    if (!is_at_digit(scanner)) return false;
    for (; is_at_digit(scanner); scanner->next++) {
        bool fits = decimal->digits < SCALED_MAX / 10;
        if (fits) decimal->digits = decimal->digits * 10 + (*scanner->next - '0');
        decimal->exponent += !fits - is_fraction;
    }
    return true;
}

static bool scan_exponent(DecimalScanner *scanner, Decimal *decimal) {
    bool negative = !accept_character(scanner, '+') && accept_character(scanner, '-');
    if (!is_at_digit(scanner)) return false;
    int32_t power = 0;
    for (; is_at_digit(scanner); scanner->next++) {
        if (power < 100000000) power = power * 10 + (*scanner->next - '0');
    }
    decimal->exponent += negative ? -power : power;
    return true;
}

bool decimal_parse(const char *text, size_t length, Decimal *decimal) {
    DecimalScanner scanner = {text, text + length};
    *decimal = (Decimal){};
    bool negative = accept_character(&scanner, '-');
    if (!accept_character(&scanner, '0') && !scan_digits(&scanner, decimal, false)) return false;
    if (accept_character(&scanner, '.') && !scan_digits(&scanner, decimal, true)) return false;
    bool has_exponent = accept_character(&scanner, 'e') || accept_character(&scanner, 'E');
    if (has_exponent && !scan_exponent(&scanner, decimal)) return false;

    if (decimal->digits == 0) decimal->exponent = 0;
    for (; decimal->digits && decimal->digits % 10 == 0; decimal->digits /= 10) decimal->exponent++;
    if (decimal->exponent > EXPONENT_MAX) decimal->exponent = EXPONENT_MAX;
    if (decimal->exponent < -EXPONENT_MAX) decimal->exponent = -EXPONENT_MAX;
    if (negative) decimal->digits = -decimal->digits;
    return scanner.next == scanner.end;
}

static int64_t multiply_saturating(int64_t a, int64_t b) {
    int64_t product;
    return ckd_mul(&product, a, b) || product > SCALED_MAX ? SCALED_MAX : product;
}

int64_t decimal_scale(Decimal decimal, int32_t scale, bool *is_exact) {
    int64_t integer_part = decimal.digits < 0 ? -decimal.digits : decimal.digits;
    for (int32_t i = 0; i < decimal.exponent; i++)
        integer_part = multiply_saturating(integer_part, 10);

    /* Long multiplication of the fraction, from its last digit. */
    int64_t carry = 0, first_dropped = 0;
    *is_exact = true;
    for (int32_t i = decimal.exponent; i < 0; i++, integer_part /= 10) {
        int64_t column = integer_part % 10 * scale + carry;
        first_dropped = column % 10;
        carry = column / 10;
        if (first_dropped) *is_exact = false;
    }
    int64_t scaled = multiply_saturating(integer_part, scale) + carry + (first_dropped >= 5);
    if (scaled > SCALED_MAX) scaled = SCALED_MAX;
    return decimal.digits < 0 ? -scaled : scaled;
}

double decimal_to_double(Decimal decimal) {
    double power = 1;
    for (int32_t i = 0; i < decimal.exponent || i < -decimal.exponent; i++) power *= 10;
    return decimal.exponent < 0 ? (double)decimal.digits / power : (double)decimal.digits * power;
}

/* Avoids snprintf(), which would dominate the time to write a large pack. */
static DecimalString format_parts(bool negative, uint64_t integer_part, uint64_t fraction,
                                  int decimal_places) {
    DecimalString result;
    char reversed[sizeof result.text];
    int length = 0;
    for (; length < decimal_places; fraction /= 10)
        reversed[length++] = (char)('0' + fraction % 10);
    if (decimal_places) reversed[length++] = '.';
    do {
        reversed[length++] = (char)('0' + integer_part % 10);
        integer_part /= 10;
    } while (integer_part);
    if (negative) reversed[length++] = '-';
    for (int i = 0; i < length; i++) result.text[i] = reversed[length - 1 - i];
    result.text[length] = '\0';
    return result;
}

static uint64_t get_magnitude(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

DecimalString decimal_to_string(Decimal decimal) {
    uint64_t magnitude = get_magnitude(decimal.digits), power = 1;
    bool is_positional =
        decimal.exponent >= -18 && decimal.exponent <= (magnitude < 1000000000 ? 9 : 0);
    if (!is_positional) {
        DecimalString result;
        snprintf(result.text, sizeof result.text, "%llde%d", (long long)decimal.digits,
                 decimal.exponent);
        return result;
    }
    int decimal_places = 0;
    for (; decimal_places < -decimal.exponent; decimal_places++) power *= 10;
    for (int32_t i = 0; i < decimal.exponent; i++) magnitude *= 10;
    return format_parts(decimal.digits < 0, magnitude / power, magnitude % power, decimal_places);
}

DecimalString decimal_format_scaled(int64_t value, int32_t scale) {
    uint64_t magnitude = get_magnitude(value), unit = (uint64_t)scale;
    uint64_t remainder = magnitude % unit, power = 1, fraction = 0;
    int decimal_places = 0;
    while ((fraction * unit + power / 2) / power != remainder) {
        decimal_places++;
        power *= 10;
        fraction = (remainder * power + unit / 2) / unit;
    }
    return format_parts(value < 0, magnitude / unit, fraction, decimal_places);
}
