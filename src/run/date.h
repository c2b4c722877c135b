/* Calendar dates for daily challenges. A date is an int32_t of the form YYYYMMDD, such as 20270314,
 * in UTC and from 1970 to 9999. 0 is never a valid date. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Returns the date of a Unix time, clamped to the supported range. */
int32_t date_from_unix_seconds(int64_t seconds);

bool date_is_valid(int32_t date);

/* Parses "2027-03-14" or "2027-3-14". Returns 0 for other text, or a day that does not exist. */
[[nodiscard]] int32_t date_parse(const char *text);

/* Appends the ISO 8601 form, "2027-03-14", which scripts and the score server use. */
void date_format(int32_t date, Buffer *text);
