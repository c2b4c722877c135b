#include "base/locale_format.h"

#include <inttypes.h>
#include <string.h>

static constexpr int64_t COMPACT_MIN = 100000;
static constexpr int CACHE_INDEX_BITS = 8;

/* A direct-mapped cache of the host's results. An empty `text` marks an unused entry. */
typedef struct {
    double value;
    LocaleStyle style;
    char text[36];
} LocaleCacheEntry;

static const LocaleHost *active_host;
static LocaleCacheEntry cache[1 << CACHE_INDEX_BITS];

void locale_set_host(const LocaleHost *host) {
    active_host = host;
    memset(cache, 0, sizeof cache);
}

static LocaleCacheEntry *get_cache_entry(LocaleStyle style, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    /* Fibonacci hashing. Small integers differ only in a double's high bits, so fold those down. */
    uint64_t hash = (bits ^ bits >> 32 ^ (uint64_t)style) * UINT64_C(0x9e3779b97f4a7c15);
    return &cache[hash >> (64 - CACHE_INDEX_BITS)];
}

/* Returns false if there is no host, or if the host cannot format `style`. */
static bool format_with_host(LocaleStyle style, double value, Text *result) {
    if (!active_host) return false;
    LocaleCacheEntry *entry = get_cache_entry(style, value);
    if (*entry->text && entry->style == style && entry->value == value) {
        memcpy(result->text, entry->text, sizeof entry->text);
        return true;
    }
    Buffer formatted = {};
    active_host->format_value(style, value, &formatted);
    *result = text_from_buffer(&formatted);
    if (strlen(result->text) < sizeof entry->text) {
        *entry = (LocaleCacheEntry){.value = value, .style = style};
        text_copy(entry->text, sizeof entry->text, result->text);
    }
    return *result->text != '\0';
}

static Text format_english_integer(int64_t value) {
    char digits[32], *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    *--first = '\0';
    for (int digit_count = 0; rest || digit_count == 0; digit_count++, rest /= 10) {
        if (digit_count > 0 && digit_count % 3 == 0) *--first = ',';
        *--first = (char)('0' + rest % 10);
    }
    if (value < 0) *--first = '-';
    return text_from_string(first);
}

Text locale_format_integer(int64_t value) {
    /* The host uses Latin digits, so a number without a sign or a separator is the same in all. */
    bool depends_on_locale = value < 0 || value >= 1000;
    Text result;
    if (depends_on_locale && format_with_host(LOCALE_STYLE_NUMBER, (double)value, &result))
        return result;
    return format_english_integer(value);
}

static Text format_english_compact(int64_t value) {
    const char *suffix = "KMBTQ";
    int64_t thousandths = value;
    for (; thousandths >= 1000000 && suffix[1]; thousandths /= 1000) suffix++;
    int whole = (int)(thousandths / 1000), fraction = (int)(thousandths % 1000);
    if (whole >= 100) return text_format("%d%c", whole, *suffix);
    if (whole >= 10) return text_format("%d.%d%c", whole, fraction / 100, *suffix);
    return text_format("%d.%02d%c", whole, fraction / 10, *suffix);
}

Text locale_format_compact(int64_t value) {
    if (value < COMPACT_MIN) return locale_format_integer(value);
    /* Truncating here keeps the host from rounding up, and lets nearby values share an entry. */
    int64_t unit = 1;
    while (value / unit >= 1000) unit *= 10;
    int64_t truncated = value - value % unit;
    Text result;
    if (format_with_host(LOCALE_STYLE_COMPACT, (double)truncated, &result)) return result;
    return format_english_compact(value);
}

Text locale_format_decimal(int64_t value, int32_t scale) {
    int64_t hundredths = (value * 100 + scale / 2) / scale, whole = hundredths / 100;
    int fraction = (int)(hundredths % 100);
    if (fraction == 0 || whole >= 1000) return locale_format_compact(whole);
    Text result;
    if (format_with_host(LOCALE_STYLE_NUMBER, (double)hundredths / 100, &result)) return result;
    return fraction % 10 ? text_format("%d.%02d", (int)whole, fraction)
                         : text_format("%d.%d", (int)whole, fraction / 10);
}

Text locale_format_percent(int64_t percent) {
    Text result;
    if (format_with_host(LOCALE_STYLE_PERCENT, (double)percent, &result)) return result;
    return text_format("%s%%", format_english_integer(percent).text);
}

Text locale_format_duration(int64_t seconds) {
    Text result;
    if (format_with_host(LOCALE_STYLE_DURATION, (double)seconds, &result)) return result;
    return text_format("%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
}

Text locale_format_date(int32_t date) {
    static constexpr char MONTHS[12][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                           "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    Text result;
    if (format_with_host(LOCALE_STYLE_DATE, date, &result)) return result;
    return text_format("%d %s %d", date % 100, MONTHS[date / 100 % 100 - 1], date / 10000);
}

Text locale_format_time_ago(int32_t count, TimeUnit unit) {
    static const struct {
        LocaleStyle style;
        const char *english_name;
    } UNITS[] = {
        [TIME_UNIT_MINUTE] = {LOCALE_STYLE_MINUTES_AGO, "minute"},
        [TIME_UNIT_HOUR] = {LOCALE_STYLE_HOURS_AGO, "hour"},
        [TIME_UNIT_DAY] = {LOCALE_STYLE_DAYS_AGO, "day"},
    };
    Text result;
    if (format_with_host(UNITS[unit].style, count, &result)) return result;
    return text_format("%s %s%s ago", format_english_integer(count).text, UNITS[unit].english_name,
                       count == 1 ? "" : "s");
}

static void join_items(Buffer *out, const char *const *items, int32_t count, const char *separator,
                       const char *last_separator) {
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) buffer_append_string(out, i == count - 1 ? last_separator : separator);
        buffer_append_string(out, items[i]);
    }
}

Text locale_format_list(const char *const *items, int32_t count, ListStyle style) {
    static const char *const ENGLISH_LAST_SEPARATORS[] = {
        [LIST_STYLE_AND] = " and ", [LIST_STYLE_OR] = " or ", [LIST_STYLE_PLAIN] = ", "};
    Buffer list = {};
    if (active_host && count > 1) {
        Buffer host_items = {};
        join_items(&host_items, items, count, "\x1f", "\x1f");
        active_host->format_list(style, host_items.data, &list);
        buffer_free(&host_items);
    }
    if (list.length == 0) join_items(&list, items, count, ", ", ENGLISH_LAST_SEPARATORS[style]);
    return text_from_buffer(&list);
}
