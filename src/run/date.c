#include "run/date.h"

#include "base/integer_math.h"

#include <time.h>

static constexpr int32_t FIRST_DATE = 1970'01'01;
static constexpr int32_t LAST_DATE = 9999'12'31;
static constexpr int64_t LAST_UNIX_SECONDS = 253'402'300'799; /* The end of LAST_DATE. */
static constexpr int TM_YEAR_BASE = 1900;

int32_t date_from_unix_seconds(int64_t seconds) {
    time_t clamped = clamp64(seconds, 0, LAST_UNIX_SECONDS);
    struct tm utc;
    gmtime_r(&clamped, &utc);
    return (utc.tm_year + TM_YEAR_BASE) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

/* timegm() normalizes a month or a day that is out of range, which gives a different date. */
bool date_is_valid(int32_t date) {
    struct tm utc = {.tm_year = date / 10000 - TM_YEAR_BASE,
                     .tm_mon = date / 100 % 100 - 1,
                     .tm_mday = date % 100};
    return date >= FIRST_DATE && date <= LAST_DATE && date_from_unix_seconds(timegm(&utc)) == date;
}

int32_t date_parse(const char *text) {
    int32_t date = 0;
    for (int part = 0; part < 3; part++) {
        if (part && *text++ != '-') return 0;
        int32_t number = 0;
        for (int digits = part ? 2 : 4; digits && *text >= '0' && *text <= '9'; digits--)
            number = number * 10 + (*text++ - '0');
        date = date * 100 + number;
    }
    return !*text && date_is_valid(date) ? date : 0;
}

void date_format(int32_t date, Buffer *text) {
    buffer_printf(text, "%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}
