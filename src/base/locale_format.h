/* Numbers, lists, durations and dates in the player's locale. Every result is a Text value.
 *
 * The page installs a LocaleHost, which formats with Intl. Without one the results are English, as
 * in the examples below. Host results for numbers are cached, and integers under 1,000 never reach
 * the host, so a panel may call these functions on every frame. */
#pragma once

#include "base/buffer.h"
#include "base/text.h"

#include <stdint.h>

/* In full, with grouping: "1,234,567". */
Text locale_format_integer(int64_t value);

/* In full below 100,000, and otherwise to three significant digits: "99,999", "123K", "1.23M".
 * Truncates, so that it never shows more cash than the player has. */
Text locale_format_compact(int64_t value);

/* `value / scale`, which is not negative, rounded to at most two decimals: "2.5". From 1,000 up it
 * is the integer part, as locale_format_compact() writes it. */
Text locale_format_decimal(int64_t value, int32_t scale);

/* 40 is "40%". */
Text locale_format_percent(int64_t percent);

/* A duration that is not negative, as minutes and seconds: 754 is "12:34". */
Text locale_format_duration(int64_t seconds);

/* `date` is a valid year * 10000 + month * 100 + day: 20270314 is "14 Mar 2027". */
Text locale_format_date(int32_t date);

typedef enum : uint8_t { TIME_UNIT_MINUTE, TIME_UNIT_HOUR, TIME_UNIT_DAY } TimeUnit;

/* "5 minutes ago", "1 day ago". */
Text locale_format_time_ago(int32_t count, TimeUnit unit);

typedef enum : uint8_t {
    LIST_STYLE_AND,   /* "a, b and c" */
    LIST_STYLE_OR,    /* "a, b or c" */
    LIST_STYLE_PLAIN, /* "a, b, c" */
} ListStyle;

/* Joins `count` strings, which are already translated. */
Text locale_format_list(const char *const *items, int32_t count, ListStyle style);

/* These values and those of ListStyle cross to JavaScript: see web/locale_host.ts. */
typedef enum : int32_t {
    LOCALE_STYLE_NUMBER, /* With grouping and at most two decimals. */
    LOCALE_STYLE_COMPACT,
    LOCALE_STYLE_PERCENT,
    LOCALE_STYLE_DURATION,
    LOCALE_STYLE_DATE,
    LOCALE_STYLE_MINUTES_AGO,
    LOCALE_STYLE_HOURS_AGO,
    LOCALE_STYLE_DAYS_AGO,
} LocaleStyle;

/* Each function appends UTF-8 to `out`. If it appends nothing, as where a browser lacks the
 * formatter, the English form is used. */
typedef struct {
    /* `value` has the units of the matching function above. */
    void (*format_value)(LocaleStyle style, double value, Buffer *out);
    /* `items` are separated by U+001F. */
    void (*format_list)(ListStyle style, const char *items, Buffer *out);
} LocaleHost;

/* Installs `host`, which must outlive its use, and clears the cache. nullptr selects English. */
void locale_set_host(const LocaleHost *host);
